"""Keeps many slow streams open through guard, with faults, and accounts for every reply.

    python benchmarks/soak.py [--minutes 10] [--streams 1000]

It needs Linux. Each stream has its own receipt, and lasts 10 to 30 seconds. One in four is plain chat, and
one in five meets a fault. Exit 1: a reply was lost, wrong or another's, guard's counts differ from the
client's, a call to the provider was left open, or memory grew.
"""

import argparse
import asyncio
import json
import resource
import sys
import time
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import aiohttp
import loopback
import uvloop
from loopback.receipts import chat, chat_answer, extraction, receipt

UPSTREAM_TIMEOUT = 15
LONGEST_SECONDS = 30
SAMPLES = 30
MOST_GROWTH = 0.05
FEWEST_MINUTES_FOR_MEMORY = 5  # In a shorter run, the caches and the store of reports are still filling.
ERRORS = {  # What the client must get: the status, and a text in the body.
    "429": (429, "R-{number}."),
    "html": (503, "R-{number}."),
    "reset": (502, "upstream_disconnected"),
    "silent": (504, "upstream_timeout"),
    "dropped": (200, "upstream_disconnected"),
    "stalled": (200, "upstream_timeout"),
}
FAULTS = (*ERRORS, "client leaves")


class Case(NamedTuple):
    number: int
    is_plain: bool
    fault: str | None
    seconds: float

    @classmethod
    def drawn(cls, number: int) -> "Case":
        random = Random(-number)
        fault = random.choice(FAULTS) if random.random() < 0.2 else None
        return cls(number, random.random() < 0.25, fault, random.uniform(10, LONGEST_SECONDS))

    @property
    def body(self) -> bytes:
        script = {"seconds": self.seconds, "fault": self.fault}
        return (chat if self.is_plain else extraction)(
            receipt(self.number).source, stream=True, metadata=script
        )


def is_right(case: Case, status: int, report_id: str | None, body: str) -> bool:
    lines = [line.removeprefix("data: ") for line in body.splitlines() if line.startswith("data: ")]
    events = [json.loads(line) for line in lines if line != "[DONE]"]
    choices = [choice for event in events for choice in event.get("choices", [])]
    text = "".join(choice["delta"].get("content") or "" for choice in choices)
    if case.fault:
        wanted_status, mark = ERRORS[case.fault]
        may_have_come = chat_answer(case.number) if case.is_plain else ""  # Never an unchecked value.
        return (
            status == wanted_status
            and mark.format(number=case.number) in body
            and may_have_come.startswith(text)
        )
    if status != 200 or lines[-1:] != ["[DONE]"]:
        return False
    reports = {event["guard"]["id"] for event in events if "guard" in event}
    if case.is_plain:
        return text == chat_answer(case.number) and not reports
    return json.loads(text) == receipt(case.number).truth and reports == {report_id}


class Soak:
    def __init__(self, server: loopback.Server, minutes: float) -> None:
        self.sent: Counter[str] = Counter()
        self.right: Counter[str] = Counter()
        self.megabytes: list[float] = []
        self._server = server
        self._seconds = minutes * 60
        self._end = time.monotonic() + self._seconds
        self._numbers = count(1_000_000)

    async def run(self, streams: int, upstream: loopback.Server) -> None:
        patience = aiohttp.ClientTimeout(total=2 * LONGEST_SECONDS + UPSTREAM_TIMEOUT)
        async with aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), timeout=patience
        ) as session:
            clients = [self._keep_streaming(session, delay=10 * at / streams) for at in range(streams)]
            await asyncio.gather(self._watch(upstream), *clients)

    async def _keep_streaming(self, session: aiohttp.ClientSession, delay: float) -> None:
        await asyncio.sleep(delay)
        while time.monotonic() < self._end:
            case = Case.drawn(next(self._numbers))
            kind = case.fault or ("plain" if case.is_plain else "checked")
            self.sent[kind] += 1
            try:
                problem = await self._problem_with(session, case)
            except (aiohttp.ClientError, TimeoutError, ValueError) as error:
                problem = repr(error)
            if problem:
                print(f"Receipt {case.number} ({kind}): {problem[:600]}", file=sys.stderr)
                await asyncio.sleep(1)  # If guard is down, this loop must not spin.
            else:
                self.right[kind] += 1

    async def _problem_with(self, session: aiohttp.ClientSession, case: Case) -> str | None:
        headers = {"content-type": "application/json", "authorization": f"Bearer key-{case.number}"}
        url = f"{self._server.base_url}/chat/completions"
        async with session.post(url, data=case.body, headers=headers) as response:
            if case.fault == "client leaves":
                await asyncio.sleep(case.seconds / 2)
                response.close()
                return None if response.status == 200 else f"status {response.status}"
            body = await response.text()
        if is_right(case, response.status, response.headers.get("x-guard-id"), body):
            return None
        return f"status {response.status}, ending in {body[-500:]!r}"

    async def _watch(self, upstream: loopback.Server) -> None:
        print("| seconds | open streams | ended | memory | open files |\n" + "| --- " * 5 + "|")
        for sample in range(1, SAMPLES + 1):
            await asyncio.sleep(self._end - self._seconds * (1 - sample / SAMPLES) - time.monotonic())
            streams = await asyncio.to_thread(upstream.get, "/open")
            self.megabytes.append(self._server.megabytes())
            print(
                f"| {self._seconds * sample / SAMPLES:.0f} | {streams} | {self.right.total()} "
                f"| {self.megabytes[-1]:.1f} MB | {self._server.open_files()} |",
                flush=True,
            )


def findings(soak: Soak, server: loopback.Server, upstream: loopback.Server) -> dict[str, bool]:
    sent, right, checked = soak.sent.total(), soak.right.total(), soak.sent["checked"]
    requests, reports, faults = (
        server.total(f"guard_{name}_total") for name in ("requests", "reports", "faults")
    )
    left_open = int(upstream.get("/open"))
    return {
        f"{right} of {sent} replies were the right one": right == sent > 0,
        f"guard counted {requests:.0f} of {sent} requests": requests == sent,
        f"guard counted {reports:.0f} reports for {checked} checked replies": reports == checked,
        f"guard's own code raised {faults:.0f} times": faults == 0,
        f"{left_open} calls to the provider were left open": left_open == 0,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--streams", type=int, default=1000)
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))  # The servers inherit it.
    with loopback.provider() as upstream, TemporaryDirectory() as folder:
        config = Path(folder, "proxy.yaml")
        config.write_text(
            json.dumps({"upstream": {"base_url": upstream.base_url, "timeout": UPSTREAM_TIMEOUT}})
        )
        with loopback.guard("--config", config) as server:
            soak = Soak(server, options.minutes)
            uvloop.run(soak.run(options.streams, upstream))
            time.sleep(1)  # For guard to notice the last client that left.
            found = findings(soak, server, upstream)
            print(f"\nguard used {server.cpu_seconds():.0f} s of CPU.")
    print("\n| stream | sent | right |\n| --- | --- | --- |")
    for kind, sent in soak.sent.most_common():
        print(f"| {kind} | {sent} | {soak.right[kind]} |")
    if options.minutes >= FEWEST_MINUTES_FOR_MEMORY:
        middle, last = median(soak.megabytes[SAMPLES // 2 :][:3]), median(soak.megabytes[-3:])
        found[f"memory was {middle:.1f} MB half-way, {last:.1f} MB at the end"] = last <= middle * (
            1 + MOST_GROWTH
        )
    else:
        print(f"\nMemory is judged only in a run of {FEWEST_MINUTES_FOR_MEMORY} minutes or more.")
    print("", *(f"{'ok' if is_ok else 'FAILED'}: {finding}" for finding, is_ok in found.items()), sep="\n")
    sys.exit(0 if all(found.values()) else 1)


if __name__ == "__main__":
    main()
