"""Finds the outputs that are to be checked in a reply's answers, and writes guarded ones back."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from guard.dialects import Answer, Shape
from guard.errors import InputError
from guard.exchange import dspy
from guard.exchange.json_text import rewritten_json
from guard.exchange.plan import Plan
from guard.jsontext import Found, find_json, parse_json
from guard.pointer import Edit, Path
from guard.report import ReportWarning
from guard.schema import Node

_FENCE = re.compile(r"^ {0,3}```(\w*)", re.MULTILINE)
_OBSTACLES = {
    "cut_off": "was cut off",
    "refusal": "is a refusal",
    "not_json": "is not JSON",
}


class Located(NamedTuple):
    """One output, and where in its answer it stands."""

    answer: Answer
    shape: Shape
    json: Found


def find_outputs(plan: Plan, answers: Sequence[Answer]) -> tuple[list[Located], list[ReportWarning]]:
    found: list[Located] = []
    warnings = []
    calling = {answer.place.choice for answer in answers if answer.place.tool is not None}
    for answer in answers:
        tool, choice = answer.place.tool, answer.place.choice
        shape = plan.ask.text if tool is None else plan.ask.tools.get(tool, Shape(None, is_action=True))
        values = []
        signature = _signature_for(plan, answer)
        if shape is not None and not answer.obstacle:
            if signature is None:
                values = _scalar_in(answer.text, shape) or json_in(answer, plan.may_be_prose)
            elif reading := dspy.read_answer(signature, answer.text, _earlier_answers(plan)):
                shape = shape._replace(schema=reading.schema)
                values = [Found(0, len(answer.text), reading.value)]
                warnings += [_unread(name, choice) for name in reading.unread]
        if shape is not None and values:
            found += [Located(answer, shape, value) for value in values]
            continue
        # Words beside a tool call are no missing output, and nor is a call that takes no arguments.
        is_missed = bool(answer.text) if tool is not None else choice not in calling and plan.output_shapes
        if is_missed:
            code = answer.obstacle or "not_json"
            what = f"Choice {choice}" if tool is None else f"The call to {tool!r} in choice {choice}"
            fault = "is not in DSPy's format" if signature and not answer.obstacle else _OBSTACLES[code]
            message = f"{what} {fault}, so it was not checked."
            warnings.append(ReportWarning(code=code, message=message))
    return found, warnings


def find_prose(plan: Plan, answers: Sequence[Answer], found: Sequence[Located]) -> list[Answer]:
    """The texts that hold no output. Words beside a tool call are not yet the answer."""
    if not plan.checks_prose:
        return []
    calling = {answer.place.choice for answer in answers if answer.place.tool is not None}
    structured = {each.answer.key for each in found}
    return [
        answer
        for answer in answers
        if answer.text.strip()
        and answer.place.choice not in calling
        and answer.key not in structured
        and not _is_data(answer)
    ]


def _is_data(answer: Answer) -> bool:
    """JSON that nobody asked for, or that broke off. A notice after it could break the app's parser."""
    return answer.text[_thinking_end(answer.text) :].lstrip().startswith(("{", "[{", '["', "[\n", "```json"))


def rewritten(plan: Plan, output: Located, edits: Sequence[Edit], values: Mapping[Path, object]) -> str:
    """The text that takes the place of the output's span, in the notation that the model used."""
    text = output.answer.text[output.json.start : output.json.end]
    values = {**values, **{edit.path: edit.word for edit in edits if edit.word is not None}}
    edits = [edit for edit in edits if edit.word is None]
    if signature := _signature_for(plan, output.answer):
        return dspy.write_answer(signature, text, edits, values)
    return rewritten_json(text, edits, values)


def _signature_for(plan: Plan, answer: Answer) -> dspy.Signature | None:
    """None for an answer in JSON."""
    signature = plan.signature
    return signature if signature and signature.notation != "json" and answer.place.tool is None else None


def _earlier_answers(plan: Plan) -> list[str]:
    return [turn.text for turn in plan.conversation() if turn.role == "assistant" and turn.kind == "text"]


def _unread(field: str, choice: int | None) -> ReportWarning:
    message = f"The field {field!r} in choice {choice} is not in DSPy's format, so it was not checked."
    return ReportWarning(code="not_json", message=message)


def json_in(answer: Answer, may_be_prose: bool) -> list[Found]:
    """The JSON that is the answer, as against a draft in the model's thinking, a "[1]" or a program."""
    text = answer.text
    begin = _thinking_end(text)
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


def _thinking_end(text: str) -> int:
    is_thinking = text.lstrip().startswith("<think>") and "</think>" in text
    return text.find("</think>") + len("</think>") if is_thinking else 0


def _scalar_in(text: str, shape: Shape) -> list[Found]:
    """The answer, if all of it is one string, number, boolean or null, and the schema provides for that."""
    bare = text[_thinking_end(text) :].strip()
    if not shape.schema or bare.startswith(("{", "[")):
        return []
    try:
        value = parse_json(bare)
    except InputError:
        return []
    root = Node.of(shape.schema)
    if not root.options and root.types <= {"object", "array"}:
        return []
    end = len(text.rstrip())
    return [Found(end - len(bare), end, value)]
