"""A record as the rows that it becomes."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from guard.store import AnswerTexts
from guard.store.kinds import ALL_FIELDS, OTHER_FIELDS, field_of, kind_of, storable

# Past this, a report is still stored whole. It bounds only what the report adds to the tallies.
_MOST_FIELDS = 200  # An output whose keys are data has no end of them.


class Rows(NamedTuple):
    report: dict[str, Any]
    body: dict[str, Any]
    findings: list[dict[str, Any]]
    disagreements: list[dict[str, Any]]
    counts: dict[str, Counter[str]]  # By field, then by column of the tallies.


def entries_of(report_json: str) -> dict[str, Any]:
    """A report for its codes and paths. Its numbers stay text, as one may be too long to convert."""
    report: dict[str, Any] = json.loads(report_json, parse_int=str, parse_float=str)
    return report


def disagreements_in(report: Mapping[str, Any]) -> dict[int, dict[str, str]]:
    """The verdicts `rules` and `with_checker`, by index into the report's `fields`."""
    listed = {
        (each["output"], each["path"]): {key: each[key] for key in ("rules", "with_checker")}
        for each in (report.get("checker") or {}).get("disagreements", ())
    }
    places = enumerate((entry["output"], entry["path"]) for entry in report["fields"])
    return {number: listed[place] for number, place in places if place in listed}


def rows_of(
    report_json: str,
    answers: Sequence[AnswerTexts],
    created: float,
    owner: bytes = b"",
    reply_id: str | None = None,
    source: str | None = None,
) -> Rows:
    report = entries_of(report_json)
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    findings = []
    for number, entry in enumerate(report["fields"]):
        field = field_of(entry)
        if field not in counts and len(counts) >= _MOST_FIELDS:
            field = OTHER_FIELDS
        tally = counts[field]
        tally["leaves"] += 1
        if kind := kind_of(entry):
            tally[kind] += 1
            confidence = None if entry.get("confidence") is None else float(entry["confidence"])
            findings.append({"entry": number, "field": field, "kind": kind, "confidence": confidence})
    total = Counter(skipped=int(report["outcome"] == "skipped"))
    for tally in counts.values():
        total.update(tally)
    counts[ALL_FIELDS] = total
    for tally in counts.values():
        tally["reports"] = 1
    head = {
        "id": report["id"],
        "reply_id": reply_id and storable(reply_id),
        "owner": owner,
        "created": created,
        "route": report["route"] or "",
        "call": storable(report.get("call") or ""),
        "task": report.get("task") or "",
        "outcome": report["outcome"],
        "has_source": source is not None,
        "checker_fields": int(report["checker"]["fields"]) if report.get("checker") else 0,
    }
    texts = [{**place.model_dump(), "original": old, "guarded": new} for place, old, new in answers]
    body = {"report": _utf8(report_json), "answers": json.dumps(texts), "source": source and _utf8(source)}
    disagreements = [
        {"entry": number, "field": field_of(report["fields"][number]), **verdicts}
        for number, verdicts in disagreements_in(report).items()
    ]
    return Rows(head, body, findings, disagreements, counts)


def _utf8(json_text: str) -> str:
    """A lone surrogate can only be within a string, where Python's escape for it is also JSON's."""
    return json_text.encode("utf-8", "backslashreplace").decode()
