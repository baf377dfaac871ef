"""Times guard's proxy on loopback, beside a direct call, a bare aiohttp relay and LiteLLM's proxy.

    python benchmarks/proxy.py [--rounds N] [--litellm PATH | --no-litellm]

It needs Linux and an idle machine, and takes about four minutes. LiteLLM's proxy has no guardrail; .ci/run
installs it in .venv-gateway. All call one upstream, which takes 50 ms. The servers take turns in each round,
no receipt is sent twice, and every reply is compared with the right one. Exit 1: a target is missed.
"""

import argparse
import asyncio
import json
import os
import sys
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from itertools import chain, islice
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

import loopback
import uvloop
from loopback.load import KEY, Arm, Call, Connections, Done, calls, verify
from loopback.receipts import extraction
from speed import register

UPSTREAM_SECONDS = 0.05
CONNECTIONS = 64  # With that upstream, no server can pass 1,280 requests a second.
CALLS_A_TURN = 20
TURNS_A_ROUND = 3
LOAD_SECONDS = 1.5
SMALL_A_SECOND = 40  # Far enough below what a worker can serve that they do not queue behind each other.
STARTS = 3
SETTLE_SECONDS = 1.5
LITELLM = Path(__file__).parents[1] / ".venv-gateway/bin/litellm"
OFFLINE = ("MODEL_COST_MAP", "ANTHROPIC_BETA_HEADERS", "AUTOROUTER_PRESETS", "BLOG_POSTS", "POLICY_TEMPLATES")


class Load(NamedTuple):
    per_second: float
    cpu_ms: float  # The server's, for each request.


class Target(NamedTuple):
    name: str
    value: float
    bound: float
    unit: str
    is_floor: bool = False

    @property
    def is_met(self) -> bool:
        return self.value >= self.bound if self.is_floor else self.value <= self.bound


def start_litellm(stack: ExitStack, command: Path, upstream: loopback.Server) -> loopback.Server:
    model = {"model": "openai/gpt-4o-mini", "api_base": upstream.base_url, "api_key": KEY}
    config = Path(stack.enter_context(TemporaryDirectory())) / "config.yaml"
    settings = {"model_list": [{"model_name": "gpt-4o-mini", "litellm_params": model}]}
    config.write_text(json.dumps({**settings, "general_settings": {"master_key": KEY}}))
    env = {f"LITELLM_LOCAL_{name}": "True" for name in OFFLINE}
    env |= {"LITELLM_MODE": "PRODUCTION", "LITELLM_LOG": "ERROR", "LITELLM_TELEMETRY_DISABLED": "true"}
    options = ("--config", str(config), "--host", "127.0.0.1")
    return stack.enter_context(loopback.running(command, *options, ready="/health/liveliness", env=env))


def start_and_idle(upstream: loopback.Server, starts: int) -> list[Target]:
    seconds, megabytes = [], []
    for _ in range(starts):
        with loopback.guard("--upstream", upstream.base_url) as server:
            time.sleep(SETTLE_SECONDS)
            seconds.append(server.seconds_to_ready)
            megabytes.append(server.megabytes())
    return [
        Target("start to ready", median(seconds), 1.5, " s"),
        Target("memory when idle", median(megabytes), 120, " MB"),
    ]


async def one_at_a_time(arm: Arm) -> list[float]:
    with closing(Connections(arm.server)) as connections:
        done = [await connections.post(call) for call in list(islice(calls(arm), CALLS_A_TURN + 1))]
    verify(arm, done)
    return [each.seconds * 1000 for each in done[1:]]  # The first pays for the new connection.


async def under_load(arm: Arm, expected_per_second: float) -> Load:
    ready = list(islice(calls(arm), int(expected_per_second * LOAD_SECONDS * 1.2)))
    waiting = chain(ready, calls(arm))
    done: list[Done] = []
    began, cpu = time.perf_counter(), arm.server.cpu_seconds()

    async def keep_busy(connections: Connections) -> None:
        while time.perf_counter() - began < LOAD_SECONDS:
            done.append(await connections.post(next(waiting)))

    with closing(Connections(arm.server)) as connections:
        await asyncio.gather(*(keep_busy(connections) for _ in range(CONNECTIONS)))
    seconds, cpu = time.perf_counter() - began, arm.server.cpu_seconds() - cpu
    verify(arm, done)
    return Load(len(done) / seconds, cpu / len(done) * 1000)


async def beside(arm: Arm, work: asyncio.Future[Done] | asyncio.Future[None]) -> list[float]:
    """Small requests go at a fixed rate, so that a stall counts against each one that it would hold up."""
    sent, waiting = [], calls(arm)
    with closing(Connections(arm.server)) as connections:
        while not work.done():
            sent.append(asyncio.create_task(connections.post(next(waiting))))
            await asyncio.sleep(1 / SMALL_A_SECOND)
        done = await asyncio.gather(*sent)
    verify(arm, done)
    return [each.seconds * 1000 for each in done]


async def beside_large_checks(arm: Arm, rounds: int) -> None:
    alone, crowded, large = [], [], []
    for number in range(rounds):
        alone += await beside(arm, asyncio.ensure_future(asyncio.sleep(1)))
        # A reply lists every field only up to 1,000.
        page = register(1000 - number, "amount", in_rows=True, is_present=True)
        body = extraction(page.source, page.schema, metadata={"answer": json.dumps(page.data)})
        with closing(Connections(arm.server)) as connections:
            checking = asyncio.ensure_future(connections.post(Call(number, body)))
            crowded += await beside(arm, checking)
        verdicts = [field["verdict"] for field in json.loads(checking.result().reply)["guard"]["fields"]]
        if len(verdicts) != len(page.data["rows"]) or "unchecked" in verdicts:
            sys.exit("guard did not check every field of the large reply.")
        large.append(checking.result().seconds)
    print(f"\n| receipts, {SMALL_A_SECOND} a second | requests | median | p99 |\n" + "| --- " * 4 + "|")
    for name, times in (("alone", alone), (f"beside a 1 MB check of {median(large):.2f} s", crowded)):
        print(f"| {name} | {len(times)} | {median(times):.1f} ms | {p99(times):.1f} ms |")


def p99(times: list[float]) -> float:
    return quantiles(times, n=100, method="inclusive")[-1]


async def added_latency(arms: list[Arm], rounds: int) -> dict[str, float]:
    times: dict[str, list[float]] = defaultdict(list)
    for arm in arms:
        await one_at_a_time(arm)  # To warm it up.
    for turn in range(rounds * TURNS_A_ROUND):
        for arm in arms[::-1] if turn % 2 else arms:
            times[arm.name] += await one_at_a_time(arm)
    added = {}
    print("\n| one connection | median | p99 | added |\n" + "| --- " * 4 + "|")
    for arm in arms:
        own = times[arm.name]
        added[arm.name] = median(own) - median(times["direct, plain" if arm.is_plain else "direct"])
        print(f"| {arm.name} | {median(own):.2f} ms | {p99(own):.2f} ms | {added[arm.name]:.2f} ms |")
    return added


async def throughput(arms: list[Arm], rounds: int) -> dict[str, float]:
    warm = {arm.name: await under_load(arm, 500) for arm in arms}
    loads: dict[str, list[Load]] = defaultdict(list)
    for turn in range(rounds):
        for arm in arms[::-1] if turn % 2 else arms:
            loads[arm.name].append(await under_load(arm, warm[arm.name].per_second))
    print(
        f"\n| {CONNECTIONS} connections | requests a second | range | CPU a request |\n" + "| --- " * 4 + "|"
    )
    for name, each in loads.items():
        rates, cpu = [load.per_second for load in each], median(load.cpu_ms for load in each)
        print(f"| {name} | {median(rates):.0f} | {min(rates):.0f}–{max(rates):.0f} | {cpu:.2f} ms |")
    return {name: median(load.per_second for load in each) for name, each in loads.items()}


async def compare(arms: list[Arm], two_workers: Arm, rounds: int) -> list[Target]:
    added = await added_latency(arms, rounds)
    rate = await throughput(
        [*(arm for arm in arms if not arm.name.startswith("direct")), two_workers], rounds
    )
    scaling = rate[two_workers.name] / rate["guard"]
    print(f"\nTwo workers serve {scaling:.2f}× as many. The client and the provider share the processors.")
    await beside_large_checks(next(arm for arm in arms if arm.is_checked), rounds)
    targets = [
        Target("added latency, to the relay's", added["guard"] / added["relay"], 3, "×"),
        Target("plain request, to the relay's", added["guard, plain"] / added["relay, plain"], 1.5, "×"),
    ]
    if "LiteLLM" in added:
        targets += [
            Target("added latency, to LiteLLM's", added["guard"] / added["LiteLLM"], 1 / 8, "×"),
            Target("requests a second, to LiteLLM's", rate["guard"] / rate["LiteLLM"], 5, "×", is_floor=True),
        ]
    return targets


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, choices=range(1, 51), default=5, metavar="N")
    parser.add_argument("--litellm", type=Path, default=LITELLM, metavar="PATH")
    parser.add_argument("--no-litellm", dest="litellm", action="store_const", const=None)
    options = parser.parse_args()
    if options.litellm and not options.litellm.exists():
        parser.error(f"{options.litellm} is missing. Install it as .ci/run does, or pass --no-litellm.")
    print(f"{len(os.sched_getaffinity(0))} processors, with a load of {os.getloadavg()[0]:.1f} at the start.")
    with ExitStack() as stack:
        upstream = stack.enter_context(loopback.provider(UPSTREAM_SECONDS))
        at_rest = start_and_idle(upstream, min(STARTS, options.rounds))
        relay = stack.enter_context(loopback.relay(upstream))
        one = stack.enter_context(loopback.guard("--upstream", upstream.base_url))
        two = stack.enter_context(loopback.guard("--upstream", upstream.base_url, "--workers", "2"))
        arms = [Arm("direct", upstream), Arm("relay", relay), Arm("guard", one, is_checked=True)]
        arms += [Arm(f"{arm.name}, plain", arm.server, is_plain=True) for arm in arms]
        if options.litellm:
            arms.append(Arm("LiteLLM", start_litellm(stack, options.litellm.absolute(), upstream)))
        targets = uvloop.run(compare(arms, Arm("guard, 2 workers", two, is_checked=True), options.rounds))
    print("\n| guard | measured | target | |\n" + "| --- " * 4 + "|")
    for each in targets + at_rest:
        bound = f"{'≥' if each.is_floor else '≤'} {each.bound:g}{each.unit}"
        print(
            f"| {each.name} | {each.value:.3g}{each.unit} | {bound} | {'met' if each.is_met else 'MISSED'} |"
        )
    sys.exit(0 if all(each.is_met for each in targets + at_rest) else 1)


if __name__ == "__main__":
    main()
