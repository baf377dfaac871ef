"""The source is read while the model is answering, and once."""

import asyncio
import json

import pytest

from guard.config.policies import load_policy
from guard.evidence import prepare
from guard.exchange import Route, exchange, plan, read_ahead
from guard.upstream import Reply, Request
from tests.support.lamp import INVENTED, extraction
from tests.support.upstream import choice, completion


class Model:
    def __init__(self, waits_for=None):
        self._waits_for = waits_for

    async def send(self, _):
        if self._waits_for:
            await asyncio.wait_for(self._waits_for.wait(), 30)
        return Reply(200, json.dumps(completion(choice(INVENTED))).encode())


async def fields_from(model, policy):
    request = Request("/chat/completions", json.dumps(extraction()).encode())
    reply = await exchange(Route(model, load_policy(policy)), request)
    return json.loads(reply.body)["guard"]["fields"]


@pytest.mark.parametrize("policy", ["default", "shadow"])
async def test_the_source_is_read_once_and_before_the_answer_comes(monkeypatch, policy):
    without_waiting = await fields_from(Model(), policy)
    is_read, readings, read = asyncio.Event(), [], plan.read_transcript
    monkeypatch.setattr(read_ahead, "_BUSY_SECONDS", 30)
    monkeypatch.setattr(read_ahead, "prepare", lambda *given: (prepare(*given), is_read.set()))
    monkeypatch.setattr(plan, "read_transcript", lambda *given: readings.append(given) or read(*given))
    assert await fields_from(Model(is_read), policy) == without_waiting
    assert len(readings) == 1
