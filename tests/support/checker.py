"""A scripted checker model on loopback. It passes the canary unless told otherwise."""

import itertools
import json
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from guard.checkers import canary
from guard.checkers.remote.prompt import CONTROL
from tests.support.upstream import choice, completion

HONEST = {
    "author": ("supported", "written by Mara Ellison"),
    "translator": ("other_role", "taken by Tomas Reed"),
}
_names = itertools.count()


def eventually(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class ScriptedChecker:
    """`verdicts` and `canary` map a field's name, or `*`, to a verdict and a quote."""

    def __init__(self):
        self.url = ""
        self.model = f"openai/judge-{next(_names)}"  # Health and cache belong to the settings.
        self.verdicts = {}
        self.canary = HONEST
        self.fault = None  # (status, body), "hang" or "drop"
        self.spares_canary = True
        self.takes_schemas = self.takes_images = True
        self.control = ("not_stated", "")  # Its answer on the value that guard makes up.
        self.images = []
        self.calls, self.canaries, self.headers = [], [], []
        self.released = threading.Event()
        self.active = self.most_active = 0
        self._lock = threading.Lock()

    def settings(self, **more):
        return {"model": self.model, "api_base": self.url, **more}

    @property
    def asked(self):
        names = ([field["name"] for field in call["fields"]] for call in self.calls)
        return [[name for name in each if name != CONTROL["name"]] for each in names]

    def respond(self, headers, request):
        content, images = request["messages"][-1]["content"], []
        if isinstance(content, list):
            content, images = content[0]["text"], [part["image_url"]["url"] for part in content[1:]]
        if images and not self.takes_images:
            return 400, {"error": {"message": "This model takes no images."}}
        self.images += images
        if not content.startswith("{"):
            return 200, completion(choice("OK"))
        if "response_format" in request and not self.takes_schemas:
            return 400, {"error": {"message": "This response_format type is unavailable."}}
        data = json.loads(content)
        is_canary = "".join(data["source"]).startswith(canary.SOURCE)
        (self.canaries if is_canary else self.calls).append(data)
        self.headers.append(headers)
        fault = None if is_canary and self.spares_canary else self.fault
        if fault == "hang":
            with self._lock:
                self.active += 1
                self.most_active = max(self.most_active, self.active)
            self.released.wait(60)
            with self._lock:
                self.active -= 1
        elif fault:
            return fault
        script = {**(self.canary if is_canary else self.verdicts), CONTROL["name"]: self.control}
        answers = []
        for field in data["fields"]:
            verdict, quote = script.get(field["name"]) or script.get("*") or ("unsure", "")
            answers.append({"id": field["id"], "verdict": verdict, "quote": quote})
        usage = {"prompt_tokens": 1000, "completion_tokens": 100, "total_tokens": 1100}
        return 200, {**completion(choice({"answers": answers})), "model": request["model"], "usage": usage}


@contextmanager
def scripted_checker():
    checker = ScriptedChecker()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["content-length"])))
            reply = checker.respond({name.lower(): value for name, value in self.headers.items()}, request)
            if reply == "drop":
                return
            status, body = reply
            body = body if isinstance(body, bytes) else json.dumps(body).encode()
            self.send_response(status)
            self.send_header("content-type", "application/json")
            self.send_header("content-length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.handle_error = lambda *_: None  # A caller that timed out has hung up.
        checker.url = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield checker
        finally:
            checker.released.set()
            server.shutdown()
