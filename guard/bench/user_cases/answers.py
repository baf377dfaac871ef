"""What answers a user's cases when no model is asked: their saved outputs, or the stand-in."""

from dataclasses import replace
from typing import Any

from guard.bench import chat
from guard.bench.json_values import is_empty, with_value
from guard.bench.models import Answerer, Job, StandIn, Unrecorded
from guard.bench.recording import Entry
from guard.bench.results import Model
from guard.bench.suite import Answer, Case, Suite
from guard.bench.user_cases.reading import UserCase
from guard.bench.user_cases.values import find_field
from guard.pointer import from_pointer
from guard.schema import Node

_INVENTED = {"string": "Quillon Marsh 7319", "number": 7319.46, "integer": 7319, "boolean": True}
_INVENTED_DATE = "2011-08-17"


class SavedOutputs:
    model = Model(
        name="Saved outputs",
        kind="recorded",
        description="Each case's saved output, checked under this policy. No model was asked, "
        "so the effect of the instruction is not measured.",
    )

    def request(self, case: Case, repeat: int = 0) -> dict[str, Any]:
        if isinstance(case.details.source, str):  # The model never saw the bench's own prompt.
            case = replace(case, messages=case.messages[-1:])
        return chat.request_body(case, "saved")

    async def answer(self, body: dict[str, Any], job: Job) -> Entry:
        output = job.case.details.output
        if output is None or job.arm == "instruction" or job.is_reask:
            raise Unrecorded
        return Entry(request="", case=job.name, arm=job.arm, reply=chat.completion(Answer.of(output)))


class _StandIn(StandIn):
    model = StandIn.model.model_copy(
        update={
            "description": "A script, not a model, as there is no --model and a case has no output. "
            "It gives every expected value, which measures the true values destroyed. For each null it "
            "takes the case's decoy or makes a value up, so its fabrications say nothing of your model."
        }
    )


def has_outputs(suite: Suite) -> bool:
    return any(case.details.output is not None for case in suite.cases)


def offline_answerers(suite: Suite) -> list[Answerer]:
    """The stand-in joins in if any case has no output, so that none goes unmeasured."""
    answerers: list[Answerer] = [SavedOutputs()] if has_outputs(suite) else []
    if any(case.details.output is None for case in suite.cases):
        answerers.append(_StandIn())
    return answerers


def worst_answer(case: UserCase) -> Answer:
    root = Node.of(case.schema)
    answer: Any = None
    for pointer, gold in case.expected.items():
        path, node = find_field(from_pointer(pointer), root)
        answer = with_value(
            answer, path, case.decoys.get(pointer, _invented(node)) if is_empty(gold) else gold
        )
    for pointer, wrong in case.not_expected.items():
        answer = with_value(answer, find_field(from_pointer(pointer), root)[0], wrong)
    return Answer.of(answer)


def _invented(node: Node) -> Any:
    if node.options:
        return node.options[0]
    if node.format == "date":
        return _INVENTED_DATE
    if "array" in node.types and not node.child(0).types & {"array", "object"}:
        return [_invented(node.child(0))]
    return next((value for kind, value in _INVENTED.items() if kind in (node.types or {"string"})), None)
