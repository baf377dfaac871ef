"""Sends a planted fabrication through the proxy's request path, with a stand-in for the model."""

import json
from typing import Any

from guard.cli.doctor.diagnosis import Diagnosis
from guard.exchange import Record, Route, exchange
from guard.policy import Policy
from guard.upstream import Reply, Request

_PAGE = "Alder kettle\nSerial number: KT-20417\nIt boils a litre of water in three minutes."
_ANSWER = {"serial_number": "KT-20417", "batch_code": "QZ-99158"}
_SCHEMA = {"type": "object", "properties": {key: {"type": ["string", "null"]} for key in _ANSWER}}
_JSON = [("content-type", "application/json")]


class _Fabricator:
    async def send(self, request: Request) -> Reply:
        choice = {"index": 0, "message": {"role": "assistant", "content": json.dumps(_ANSWER)}}
        return Reply(200, json.dumps({"choices": [{**choice, "finish_reason": "stop"}]}).encode(), _JSON)


async def try_policy(policy: Policy) -> Diagnosis:
    records: list[Record] = []
    rules = policy.model_copy(update={"checker": None, "reask": False})  # The checker has its own trial.
    request = Request("/chat/completions", json.dumps(_request(policy)).encode(), _JSON)
    await exchange(Route(_Fabricator(), rules, on_report=records.append), request)
    report = records[0].report
    if not report.fields:
        return Diagnosis(
            "fault", " ".join(["Nothing was checked.", *(each.message for each in report.warnings)])
        )
    true, planted = report.fields
    if planted.reason == "policy":
        if any(rule.check for rule in policy.fields.values()):
            return Diagnosis("note", "It checks only the fields that it names, so the planted one passed.")
        return Diagnosis("fault", "A planted fabrication passed. Narrow the `check: false` under `fields`.")
    if planted.verdict != "unsupported":
        return Diagnosis("fault", f"A planted fabrication passed. {planted.message} Check `source`.")
    if true.action != "kept":
        return Diagnosis(
            "fault", f"A true value was {true.action}. {true.message} Check `source` and `fields`."
        )
    if planted.action == "flagged":
        return Diagnosis("note", "A planted fabrication was only flagged. `unsupported: nullify` removes it.")
    return Diagnosis("ok", f"A planted fabrication was {planted.action}, and a true value kept.")


def _request(policy: Policy) -> dict[str, Any]:
    """The page stands where this policy looks for its source."""
    tag = next(iter(policy.source.tags), "").strip("<>/ ")
    page = {
        "role": next(iter(policy.source.roles), "user"),
        "content": f"<{tag}>{_PAGE}</{tag}>" if tag else _PAGE,
    }
    return {
        "model": "stand-in",
        "messages": [page, {"role": "user", "content": "Extract the product."}],
        "response_format": {"type": "json_schema", "json_schema": {"name": "product", "schema": _SCHEMA}},
    }
