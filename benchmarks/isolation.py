"""The latency of small checked requests, alone and while 1 MB sources with 1,000 fields are being checked.

    python benchmarks/isolation.py [--seconds N]

It starts `guard serve` and a stand-in upstream on loopback. Times are wall-clock times at the client.
"""

import argparse
import asyncio
import json
import sys
from statistics import median, quantiles
from time import perf_counter

import aiohttp
from aiohttp import web
from speed import Page, receipt, register

PAGES = {"small": receipt(), "large": register(1000, "amount", in_rows=True, is_present=True)}
PAUSE_SECONDS = 0.01


def request_for(page: Page) -> bytes:
    response_format = {"type": "json_schema", "json_schema": {"name": "data", "schema": page.schema}}
    messages = [{"role": "user", "content": page.source}]
    return json.dumps({"model": "m", "messages": messages, "response_format": response_format}).encode()


async def answer(request: web.Request) -> web.Response:
    await request.read()
    message = {"role": "assistant", "content": json.dumps(PAGES[request.query["page"]].data)}
    return web.json_response({"choices": [{"index": 0, "message": message, "finish_reason": "stop"}]})


async def latencies(session: aiohttp.ClientSession, page: str, seconds: float) -> list[float]:
    """In milliseconds, of one request after another."""
    body, times, end = request_for(PAGES[page]), [], perf_counter() + seconds
    while (began := perf_counter()) < end:
        async with session.post(f"/v1/chat/completions?page={page}", data=body) as reply:
            await reply.read()
            if reply.headers.get("x-guard-outcome") in (None, "skipped"):
                raise SystemExit(f"A {page} request was not checked.")
        times.append((perf_counter() - began) * 1000)
        await asyncio.sleep(PAUSE_SECONDS)
    return times


def show(case: str, times: list[float]) -> None:
    p99 = quantiles(times, n=100, method="inclusive")[-1] if len(times) > 1 else times[0]
    print(f"| {case} | {len(times)} | {median(times):.1f} ms | {p99:.1f} ms |")


async def measure(url: str, seconds: float) -> None:
    async with aiohttp.ClientSession(url) as session:
        for page in PAGES:
            await latencies(session, page, 1)
        print("| requests | count | median | p99 |\n| --- | --- | --- | --- |")
        show("small, alone", await latencies(session, "small", seconds))
        small, large = await asyncio.gather(*(latencies(session, page, seconds) for page in PAGES))
        show("small, beside large", small)
        show("large", large)


async def main(seconds: float) -> None:
    app = web.Application(client_max_size=1 << 24)
    app.router.add_post("/v1/chat/completions", answer)
    runner = web.AppRunner(app)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    options = ("serve", "--port", "0", "--upstream", f"http://127.0.0.1:{runner.addresses[0][1]}/v1")
    guard = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "guard", *options, stderr=asyncio.subprocess.PIPE
    )
    assert guard.stderr
    try:
        url = json.loads(await guard.stderr.readline())["url"]
        draining = asyncio.create_task(guard.stderr.read())
        await measure(url, seconds)
    finally:
        guard.terminate()
        await runner.cleanup()
    await asyncio.gather(draining, guard.wait())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seconds", type=float, default=20)
    asyncio.run(main(parser.parse_args().seconds))
