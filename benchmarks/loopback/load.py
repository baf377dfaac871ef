"""A lean HTTP client, which leaves the processors to the servers, and checks the replies afterwards."""

import asyncio
import json
import re
from collections.abc import Iterator
from itertools import count
from time import perf_counter
from typing import NamedTuple

from loopback import Server
from loopback.receipts import chat, chat_answer, extraction, receipt

KEY = "sk-benchmark-0123456789abcdef0123456789abcdef"
_LENGTH = re.compile(rb"(?i)content-length: (\d+)")
_HEAD = (
    b"POST /v1/chat/completions HTTP/1.1\r\nhost: 127.0.0.1:%d\r\nauthorization: Bearer %s\r\n"
    b"content-type: application/json\r\ncontent-length: %d\r\n\r\n"
)

_numbers = count(1_000_000)  # No receipt is sent twice in a run.


class Arm(NamedTuple):
    name: str
    server: Server
    is_plain: bool = False
    is_checked: bool = False


class Call(NamedTuple):
    number: int
    body: bytes


class Done(NamedTuple):
    number: int
    seconds: float
    reply: bytes


class Connections:
    """Opens one whenever none is free."""

    def __init__(self, server: Server) -> None:
        self._port = server.port
        self._free: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def post(self, call: Call) -> Done:
        reader, writer = (
            self._free.pop() if self._free else await asyncio.open_connection("127.0.0.1", self._port)
        )
        began = perf_counter()
        writer.write(_HEAD % (self._port, KEY.encode(), len(call.body)) + call.body)
        head = await reader.readuntil(b"\r\n\r\n")
        length = _LENGTH.search(head)
        reply = await reader.readexactly(int(length[1])) if length else b""
        seconds = perf_counter() - began
        if not head.startswith(b"HTTP/1.1 200"):
            raise SystemExit(f"A request failed: {(head + reply)[:1000]!r}")
        self._free.append((reader, writer))
        return Done(call.number, seconds, reply)

    def close(self) -> None:
        for _, writer in self._free:
            writer.close()


def calls(arm: Arm) -> Iterator[Call]:
    for number in _numbers:
        yield Call(number, (chat if arm.is_plain else extraction)(receipt(number).source))


def verify(arm: Arm, replies: list[Done]) -> None:
    """Each reply answers its own request. guard's judges every field, and nulls or flags an invented tip."""
    for number, _, body in replies:
        reply, wanted = json.loads(body), receipt(number)
        text = reply["choices"][0]["message"]["content"]
        if arm.is_plain:
            is_right = text == chat_answer(number) and "guard" not in reply
        elif arm.is_checked:
            fields = reply.get("guard", {}).get("fields", [])
            verdicts = [field["verdict"] for field in fields]
            is_judged = len(verdicts) == len(wanted.truth) and "unchecked" not in verdicts
            # By chance, some receipts have numbers from which the invented tip could be worked out.
            is_flagged = any((field["path"], field["action"]) == ("/tip", "flagged") for field in fields)
            is_right = is_judged and json.loads(text) == (wanted.answer if is_flagged else wanted.truth)
        else:
            is_right = json.loads(text) == wanted.answer
        if not is_right:
            raise SystemExit(f"{arm.name} gave a wrong reply for receipt {number}: {body.decode()}")
