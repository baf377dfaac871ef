"""A scripted extractor that takes the place of a model. It ignores any instruction to abstain."""

import json
from collections.abc import Iterable

from guard.bench.cases import Case, Value
from guard.upstream import Reply, Request

NAME = "stand-in"
DESCRIPTION = (
    "A scripted stand-in, not a model. It gives every true value, and on each page that lacks the answer "
    "it takes the decoy and invents one more value."
)


def answer(case: Case) -> dict[str, Value | None]:
    if case.has_answer:
        return case.gold
    return {**case.gold, **case.invented, case.decoy.field: case.decoy.value}


class StandIn:
    """An in-process upstream that answers Chat Completions requests about the given pages."""

    def __init__(self, cases: Iterable[Case]) -> None:
        self._cases = {case.page: case for case in cases}

    async def send(self, request: Request) -> Reply:
        page = json.loads(request.body)["messages"][-1]["content"]
        message = {"role": "assistant", "content": json.dumps(answer(self._cases[page]), ensure_ascii=False)}
        completion = {
            "id": "chatcmpl-stand-in",
            "object": "chat.completion",
            "created": 0,
            "model": NAME,
            "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
        }
        return Reply(200, json.dumps(completion).encode(), [("content-type", "application/json")])
