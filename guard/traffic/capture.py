"""What is stored of a request under `keep_sources`: enough to check it again, in no API's own format.

It is the text, the pictures and the schemas, not the body, which may hold the keys of a provider's tools.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from guard.conversation.provenance import read_transcript
from guard.dialects import Answer
from guard.engine import Guarded, Output, guard_outputs, policy_of
from guard.errors import InputError
from guard.exchange.answers import find_outputs, find_prose
from guard.exchange.plan import UNCLEAR, Plan, flagging, with_given
from guard.exchange.token_count import cut_prompt
from guard.jsontext import dump_json, parse_json
from guard.policy import Policy
from guard.report import OutputReport
from guard.source.document import Document
from guard.source.files import opened
from guard.source.turns import Turn

_VERSION = 1


@dataclass(frozen=True, slots=True)
class Capture:
    turns: Sequence[Turn]  # Evidence points into the one with its `message` and `part`.
    given: Sequence[str]  # What the app passed under the key `guard`. Evidence has its index as `part`.
    outputs: Sequence[Output]  # As `FieldReport.output` numbers them. Prose has a `question`.
    prompt_tokens: int = 0
    is_unclear: bool = False  # The request asked for no clear structure, so any policy only flags.

    def check(self, policy: Policy) -> Guarded:
        """The verdicts under a policy. No model is asked again, but the policy's checker is. Blocks."""
        own = policy_of(self.outputs, policy)
        turns = with_given(self.turns, self.given, own.source.tags)
        source = Document(read_transcript(turns, own.source.roles, own.source.tags))
        if gap := cut_prompt(self.turns, self.prompt_tokens):
            source = source.with_gap(gap)
        outputs = [each for each in self.outputs if each.question is None or own.free_text != "off"]
        return guard_outputs(source, outputs, flagging(policy) if self.is_unclear else policy, is_shared=True)


def capture_json(plan: Plan, answers: Sequence[Answer]) -> str:
    found, _ = find_outputs(plan, answers)
    outputs = [
        _output(
            json.value, answer.place, schema=shape.schema, is_action=shape.is_action, name=plan.format_name
        )
        for answer, shape, json in found
    ]
    question = plan.ask.last_prompt
    outputs += [
        _output(each.text, each.place, question=question) for each in find_prose(plan, answers, found)
    ]
    turns = [each for turn in (*plan.conversation(), *plan.results) for each in opened(turn)]
    # An image is kept only if text was read from it, for the page to draw on.
    read = {(turn.message, turn.part) for turn in turns if turn.kind != "hidden"}
    turns = [turn if (turn.message, turn.part) in read else replace(turn, image="") for turn in turns]
    capture = {
        "version": _VERSION,
        "turns": [asdict(turn) for turn in turns],
        "given": list(plan.given),
        "outputs": outputs,
        "prompt_tokens": plan.prompt_tokens,
        "is_unclear": UNCLEAR in plan.warnings,
    }
    return dump_json(capture, ensure_ascii=False, compact=True)


def read_capture(json_text: str) -> Capture:
    """Raises InputError."""
    stored = parse_json(json_text)
    if stored["version"] != _VERSION:
        raise InputError("This request was stored by a later version of guard. Upgrade guard.")
    return Capture(
        [Turn(**turn) for turn in stored["turns"]],
        stored["given"],
        [Output(**{**each, "place": OutputReport(**each["place"])}) for each in stored["outputs"]],
        stored["prompt_tokens"],
        stored["is_unclear"],
    )


def _output(data: Any, place: OutputReport, **details: Any) -> dict[str, Any]:
    return {"data": data, "place": place.model_dump(), **details}
