"""Memory comes back after a burst."""

import json
import platform
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.support.checker import eventually
from tests.support.lamp import chat
from tests.support.server import guard_server


def megabytes(process):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) >> 10


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="needs Linux with glibc")
def test_bursts_of_images_leave_the_server_small(upstream):
    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64," + "A" * (8 << 20)}}
    body = json.dumps(chat(user=[{"type": "text", "text": "What is this?"}, image])).encode()
    with guard_server("--upstream", upstream.url) as server, ThreadPoolExecutor(20) as clients:
        before = megabytes(server.process)
        for _ in range(3):
            upstream.reset()
            for _ in range(20):
                upstream.reply({"choices": []})
            assert {reply.status for reply in clients.map(server.send, [body] * 20)} == {200}
        eventually(lambda: megabytes(server.process) < before + 120)
