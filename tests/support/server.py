"""Real servers on free loopback ports: a `guard serve` process, or an ASGI app under uvicorn."""

import http.client
import json
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import openai
import uvicorn
import yaml
from prometheus_client.parser import text_string_to_metric_families

GUARD = [sys.executable, "-c", "from guard.cli import main; main()"]


class RawReply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class GuardServer:
    def __init__(self, url, log, key="client-key", process=None):
        self.process = process
        self.key = key
        self.url = url
        self.log = log
        # Well under the server's own limit, so that it never closes a connection as the client takes it up.
        limits = type(openai.DEFAULT_CONNECTION_LIMITS)(max_connections=1000, keepalive_expiry=1)
        self.http = openai.DefaultHttpxClient(trust_env=False, limits=limits)

    def client(self, route=None):
        base_url = f"{self.url}/{route}/v1" if route else f"{self.url}/v1"
        return openai.OpenAI(
            base_url=base_url, api_key=self.key, max_retries=0, timeout=60, http_client=self.http
        )

    @contextmanager
    def open(self, body=None, path="/v1/chat/completions", headers=(), method="POST"):
        """A request exactly as given, for what an SDK would tidy up or refuse."""
        with closing(http.client.HTTPConnection(self.url.removeprefix("http://"), timeout=60)) as connection:
            connection.request(
                method, path, json.dumps(body) if isinstance(body, dict) else body, dict(headers)
            )
            with connection.getresponse() as response:
                yield response

    def send(self, *args, **kwargs):
        with self.open(*args, **kwargs) as response:
            return RawReply(response.status, response.headers, response.read())

    def events(self, name):
        """The log's lines so far about one kind of event."""
        entries = [json.loads(line) for line in list(self.log) if line.startswith("{")]
        return [entry for entry in entries if entry.get("event") == name]

    def connect(self):
        return socket.create_connection(("127.0.0.1", int(self.url.rpartition(":")[2])), timeout=60)

    def get(self, path, headers=()):
        return self.send(path=path, headers=headers, method="GET")

    def total(self, metric, **labels):
        """The sum of a metric's series that have these labels."""
        families = text_string_to_metric_families(self.get("/metrics").body.decode())
        samples = (sample for family in families for sample in family.samples if sample.name == metric)
        return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())

    def workers(self):
        """The process ids of `--workers`. Needs Linux."""
        pid = self.process.pid
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return [int(each) for each in children if b"spawn_main" in _command_of(each)]

    @contextmanager
    def only(self, worker):
        """Pauses the other workers, so that this one takes every new connection."""
        others = set(self.workers()) - {worker}
        for other in others:
            os.kill(other, signal.SIGSTOP)
        try:
            self.wait_until_ready()
            yield
        finally:
            for other in others:
                os.kill(other, signal.SIGCONT)

    def wait_until_ready(self):
        deadline = time.monotonic() + 120
        while self.get("/readyz").status != 200:
            assert time.monotonic() < deadline, "".join(self.log)
            time.sleep(0.02)


def _command_of(pid):
    try:
        return Path(f"/proc/{pid}/cmdline").read_bytes()
    except OSError:
        return b""


@contextmanager
def guard_server(*options, wait=True, **popen_options):
    command = [*GUARD, "serve", "--port", "0", *map(str, options)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **popen_options) as process:
        log = []
        reader = threading.Thread(target=lambda: log.extend(process.stderr))
        try:
            first = process.stderr.readline()
            assert '"serving"' in first, first + process.stderr.read()
            reader.start()
            url = json.loads(first)["url"].replace("//0.0.0.0", "//127.0.0.1")
            server = GuardServer(url, log, process=process)
            server.page = json.loads(first)["page"]
            with server.http:
                if wait:
                    server.wait_until_ready()
                yield server
        finally:
            process.terminate()
            try:
                process.wait(20)
            finally:
                process.kill()
                if reader.ident:
                    reader.join()


def server_with_policies(folder, upstream, policies):
    """Each policy gets a route of its name."""
    for name, policy in policies.items():
        (folder / f"{name}.yaml").write_text(yaml.safe_dump(policy))
    routes = {name: {"policy": f"{name}.yaml"} for name in policies}
    config = {"upstream": {"base_url": upstream.url}, "routes": routes}
    (folder / "proxy.yaml").write_text(yaml.safe_dump(config))
    return guard_server("--config", folder / "proxy.yaml")


@contextmanager
def asgi_server(app):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        running = uvicorn.Server(uvicorn.Config(app, log_config=None, timeout_graceful_shutdown=5))
        thread = threading.Thread(target=running.run, args=([listener],), daemon=True)
        thread.start()
        server = GuardServer(f"http://127.0.0.1:{listener.getsockname()[1]}", [])
        try:
            with server.http:
                yield server
        finally:
            running.should_exit = True
            thread.join(20)
