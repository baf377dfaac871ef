"""Finds the outputs that are to be checked in a reply's answers, and writes guarded ones back."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from guard.dialects import Answer, Shape, dspy
from guard.dialects.json_text import rewritten_json
from guard.errors import InputError
from guard.exchange.plan import Plan
from guard.exchange.repair import repaired_json, unwrapped
from guard.jsontext import Found, dump_json, find_json, parse_json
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


class Contents(NamedTuple):
    """What a reply holds to be checked."""

    outputs: list[Located]
    prose: list[Answer]
    warnings: list[ReportWarning]
    unchecked: list[ReportWarning]  # Those of the warnings that are about data which the app may yet use.

    @property
    def shapes(self) -> list[Shape]:
        return [*{id(each.shape.schema): each.shape for each in self.outputs}.values()]


def find_outputs(plan: Plan, answers: Sequence[Answer]) -> tuple[list[Located], list[ReportWarning]]:
    found = read_answers(plan, answers)
    return found.outputs, found.warnings


def read_answers(plan: Plan, answers: Sequence[Answer]) -> Contents:
    """Finds the outputs and the prose in a reply's answers, and warns of what cannot be read."""
    found = Contents([], [], [], [])
    calling = {answer.place.choice for answer in answers if answer.place.tool is not None}
    for answer in answers:
        tool, choice = answer.place.tool, answer.place.choice
        shape = plan.ask.text if tool is None else plan.ask.tools.get(tool, Shape(None, is_action=True))
        outputs, unread = _outputs_in(plan, answer, shape) if shape else ([], [])
        found.outputs.extend(outputs)
        found.warnings.extend(unread)
        found.unchecked.extend(unread)
        if outputs:
            if answer.obstacle and not all(map(_is_whole, outputs)):
                found.warnings.append(_warning(plan, answer, "so only what arrived was checked"))
            continue
        # Words beside a tool call are no missing output, and nor is a call that takes no arguments.
        if bool(answer.text) if tool is not None else choice not in calling and plan.output_shapes:
            found.warnings.append(_warning(plan, answer, "so it was not checked"))
            if _may_pass_for_data(plan, answer, shape):
                found.unchecked.append(found.warnings[-1])
    return found._replace(prose=find_prose(plan, answers, found.outputs))


def _outputs_in(plan: Plan, answer: Answer, shape: Shape) -> tuple[list[Located], list[ReportWarning]]:
    """With a warning for each field that could not be read."""
    if (signature := _signature_for(plan, answer)) is None:
        values = _scalar_in(answer.text, shape) or json_in(answer, plan.may_be_prose)
        values = [each._replace(value=unwrapped(each.value, shape.schema)) for each in values]
        return [Located(answer, shape, each) for each in values], []
    if answer.obstacle or not (reading := dspy.read_answer(signature, answer.text, _earlier_answers(plan))):
        return [], []
    output = Located(answer, shape._replace(schema=reading.schema), Found(0, len(answer.text), reading.value))
    return [output], [_unread(name, answer.place.choice) for name in reading.unread]


def _warning(plan: Plan, answer: Answer, result: str) -> ReportWarning:
    tool, choice, code = answer.place.tool, answer.place.choice, answer.obstacle or "not_json"
    what = f"Choice {choice}" if tool is None else f"The call to {tool!r} in choice {choice}"
    is_dspys = _signature_for(plan, answer) and not answer.obstacle
    fault = "is not in DSPy's format" if is_dspys else _OBSTACLES[code]
    return ReportWarning(code=code, message=f"{what} {fault}, {result}.")


def _may_pass_for_data(plan: Plan, answer: Answer, shape: Shape | None) -> bool:
    """Not a refusal, which clients know as one, nor prose where the request allows prose."""
    if not answer.text.strip() or answer.obstacle == "refusal":
        return False
    if shape and shape.is_action:
        return answer.place.tool is not None and plan.tool_policy(answer.place.tool).action_tools == "enforce"
    if answer.place.tool is not None or plan.ask.must_call_output_tool:
        return True
    return shape is not None and (not plan.may_be_prose or "{" in answer.text)


def _is_whole(output: Located) -> bool:
    return bool(_strictly(output.answer.text[output.json.start : output.json.end]))


def _strictly(text: str) -> list[Any]:
    """The text's one value, or none if it is not valid JSON."""
    with suppress(InputError):
        return [parse_json(text)]
    return []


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
    if _strictly(text) == [output.json.value]:
        return rewritten_json(text, edits, values)
    mended = rewritten_json(dump_json(output.json.value, ensure_ascii=False), edits, values)
    # What was cut off must not look whole.
    return mended[:-1] if output.answer.obstacle and not _is_whole(output) else mended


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
    if answer.obstacle and not begin and text.lstrip().startswith("<think>"):
        return []
    if may_be_prose and any(name.lower() not in ("", "json") for name in _FENCE.findall(text, begin)):
        return []
    valid = find_json(text[begin:])
    whole, broken = (
        [Found(start + begin, end + begin, value) for start, end, value in found]
        for found in (valid, repaired_json(text[begin:], valid))
    )
    # A piece of a broken value may look valid by itself.
    whole = [each for each in whole if not any(start < each.start < end for start, end, _ in broken)]
    whole = [each for each in whole if _holds_objects(each) or _stands_alone(text, each, begin)]
    # Beside a valid answer, something broken within a sentence is a remark, such as a template.
    broken = [
        each for each in broken if _stands_alone(text, each, begin) or (_holds_objects(each) and not whole)
    ]
    return sorted([*whole, *broken], key=lambda each: each.start)


def _holds_objects(found: Found) -> bool:
    return isinstance(found.value, dict) or any(isinstance(item, dict) for item in found.value)


def _stands_alone(text: str, found: Found, begin: int) -> bool:
    before = text[max(found.start - 20, begin) : found.start].rstrip(" ")
    after = text[found.end : found.end + 20].lstrip(" ")
    return before[-1:] in ("", "\n", ":", "`") and after[:1] in ("", "\r", "\n", "`")


def _thinking_end(text: str) -> int:
    """A chat template may write the opening tag itself, so that the reply has only the closing one."""
    thinking, tag, rest = text.partition("</think>")
    if tag and not thinking.lstrip().startswith("<think>"):
        is_quoted = any(start < len(thinking) < end for start, end, _ in find_json(text))
        if is_quoted or not rest.strip():
            return 0
    return len(thinking + tag) if tag else 0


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
