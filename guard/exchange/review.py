"""Checks the answers of one reply, and says what the client gets in their place."""

import asyncio
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from pydantic_core import PydanticSerializationError

from guard import telemetry
from guard.dialects import Answer, Failure, Shape
from guard.dialects.document import dump
from guard.engine import Output, guard_outputs
from guard.exchange.plan import Plan
from guard.jsontext import Found, find_json, splice
from guard.pointer import Path
from guard.report import Report, ReportWarning
from guard.source.provenance import read_transcript

T = TypeVar("T")

_ON_THE_LOOP_CHARS = 32_000  # Below this, a thread costs more than the wait that it spares others.
_FIELDS_NAMED = 10
_FENCE = re.compile(r"^ {0,3}```(\w*)", re.MULTILINE)
_OBSTACLES = {
    "cut_off": "was cut off",
    "refusal": "is a refusal",
    "not_json": "is not JSON",
}


class Review(NamedTuple):
    report: Report
    report_json: str
    texts: dict[Path, str]  # The new text of each answer that changed.

    @property
    def rejection(self) -> Failure | None:
        if self.report.outcome != "rejected":
            return None
        # Some clients keep nothing of an error but its message.
        rejected = [each for each in self.report.fields if each.action == "rejected"]
        fields = list(dict.fromkeys(f"{each.path} ({each.reason})" for each in rejected))
        more = f" and {len(fields) - _FIELDS_NAMED} more" if len(fields) > _FIELDS_NAMED else ""
        named = ", ".join(fields[:_FIELDS_NAMED]) + more
        message = f"guard rejected the reply, as the source does not support {named}."
        return Failure(422, "guard_rejected", message, self.report_json)


async def run_sized(size: int, work: Callable[[], T]) -> T:
    """Runs work on `size` characters, in a thread if it would stall other requests."""
    return work() if size < _ON_THE_LOOP_CHARS else await asyncio.to_thread(work)


async def review_answers(plan: Plan, answers: Sequence[Answer], report_id: str) -> Review | None:
    """None when the reply is prose and the request asked for nothing else. Never raises."""
    size = len(plan.request.text) + 8 * sum(len(answer.text) for answer in answers)
    try:
        result = await run_sized(size, lambda: _review(plan, answers, report_id))
    except Exception as error:
        result = after_fault(error, report_id, plan.route)
    if result is not None:
        telemetry.log_report(result.report)
    return result


def after_fault(error: Exception, report_id: str, route: str | None) -> Review:
    telemetry.log_fault(error, report_id, route)
    message = f"guard's own check failed ({type(error).__name__}), so the reply was not checked."
    warning = ReportWarning(code="check_failed", message=message)
    return _with_json(Report(id=report_id, route=route, outcome="skipped", warnings=[warning]), {})


def _review(plan: Plan, answers: Sequence[Answer], report_id: str) -> Review | None:
    found, warnings = _find_outputs(plan, answers)
    if not found and not plan.output_shapes and not warnings:
        return None
    report = Report(outcome="skipped")
    texts: dict[Path, str] = {}
    if found:
        transcript = read_transcript(plan.turns(), plan.policy.source.roles, plan.policy.source.tags)
        outputs = [Output(each.value, shape.schema, shape.is_action, at.place) for at, shape, each in found]
        guarded = guard_outputs(transcript, outputs, plan.policy)
        report = guarded.report
        # From the last to the first, so that the offsets of those still to come hold.
        for (answer, _, (start, end, _)), edits in reversed(list(zip(found, guarded.edits, strict=True))):
            if edits:
                text = texts.get(answer.key, answer.text)
                texts[answer.key] = text[:start] + splice(text[start:end], edits) + text[end:]
    elif not warnings:
        warnings = [ReportWarning(code="not_json", message="The reply holds no JSON to check.")]
    warnings = [*report.warnings, *plan.warnings, *warnings]
    stamp = {"id": report_id, "route": plan.route, "warnings": warnings}
    return _with_json(report.model_copy(update=stamp), texts)


def _find_outputs(
    plan: Plan, answers: Sequence[Answer]
) -> tuple[list[tuple[Answer, Shape, Found]], list[ReportWarning]]:
    found: list[tuple[Answer, Shape, Found]] = []
    warnings = []
    calling = {answer.place.choice for answer in answers if answer.place.tool is not None}
    for answer in answers:
        tool, choice = answer.place.tool, answer.place.choice
        shape = plan.ask.text if tool is None else plan.ask.tools.get(tool, Shape(None, is_action=True))
        values = [] if shape is None or answer.obstacle else _json_in(answer, plan.may_be_prose)
        if shape is not None and values:
            found += [(answer, shape, value) for value in values]
            continue
        # Words beside a tool call are no missing output, and nor is a call that takes no arguments.
        is_missed = bool(answer.text) if tool is not None else choice not in calling and plan.output_shapes
        if is_missed:
            code = answer.obstacle or "not_json"
            what = f"Choice {choice}" if tool is None else f"The call to {tool!r} in choice {choice}"
            message = f"{what} {_OBSTACLES[code]}, so it was not checked."
            warnings.append(ReportWarning(code=code, message=message))
    return found, warnings


def _json_in(answer: Answer, may_be_prose: bool) -> list[Found]:
    """The JSON that is the answer, as against a draft in the model's thinking, a "[1]" or a program."""
    text = answer.text
    is_thinking = text.lstrip().startswith("<think>")
    begin = text.find("</think>") + len("</think>") if is_thinking and "</think>" in text else 0
    if may_be_prose and any(name.lower() not in ("", "json") for name in _FENCE.findall(text, begin)):
        return []
    values = [Found(start + begin, end + begin, value) for start, end, value in find_json(text[begin:])]
    return [each for each in values if _holds_objects(each) or _stands_alone(text, each, begin)]


def _holds_objects(found: Found) -> bool:
    return isinstance(found.value, dict) or any(isinstance(item, dict) for item in found.value)


def _stands_alone(text: str, found: Found, begin: int) -> bool:
    before = text[max(found.start - 20, begin) : found.start].rstrip(" ")
    after = text[found.end : found.end + 20].lstrip(" ")
    return before[-1:] in ("", "\n", ":", "`") and after[:1] in ("", "\r", "\n", "`")


def _with_json(report: Report, texts: dict[Path, str]) -> Review:
    try:
        return Review(report, report.model_dump_json(), texts)
    except PydanticSerializationError:  # pydantic cannot write a lone surrogate.
        return Review(report, dump(report.model_dump()), texts)
