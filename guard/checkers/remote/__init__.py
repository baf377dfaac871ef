"""A checker that is any chat model."""

import asyncio
from collections.abc import Sequence

from guard.checkers import Answers, Question, Usage, cascade
from guard.checkers.remote import prompt
from guard.checkers.remote.calls import Call, Calls
from guard.checkers.remote.transport import Completion, RefusedError, Transport, transport_for
from guard.policy import CheckerPolicy
from guard.source.document import Document


class RemoteChecker:
    def __init__(self, settings: CheckerPolicy, transport: Transport | None = None) -> None:
        self._budget = settings.max_calls
        self._transport = transport or transport_for(settings)

    async def load(self) -> None:
        await self._transport.load()

    async def judge(self, document: Document, questions: Sequence[Question]) -> Answers:
        if images := cascade.images_of(document):
            try:
                return await self._judge(document, questions, images)
            except RefusedError:
                pass  # The model takes no images, or not these.
        return await self._judge(document, questions, ())

    async def _judge(
        self, document: Document, questions: Sequence[Question], images: Sequence[str]
    ) -> Answers:
        plan = await asyncio.to_thread(Calls, document, questions, self._budget, images)
        sent = [asyncio.create_task(self._send(call)) for call in plan.calls]
        try:
            replies = await asyncio.gather(*sent)
        finally:
            for task in sent:  # Once one has failed, the rest are of no use.
                task.cancel()
        answers = await asyncio.to_thread(plan.answers, [reply.text for reply in replies])
        return answers._replace(usage=_total([reply.usage for reply in replies]))

    async def _send(self, call: Call) -> Completion:
        messages = await asyncio.to_thread(call.messages)
        return await self._transport.send(messages, prompt.RESPONSE_FORMAT, call.fields)


def _total(usages: Sequence[Usage]) -> Usage:
    costs = [each.cost for each in usages if each.cost is not None]
    return Usage(
        sum(each.input_tokens for each in usages),
        sum(each.output_tokens for each in usages),
        sum(costs) if len(costs) == len(usages) else None,
    )
