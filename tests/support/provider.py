"""A provider with two models in all three dialects: `judge`, a scripted checker, and any other."""

import json

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from tests.support.checker import ScriptedChecker
from tests.support.guide import DATA, REFUSAL
from tests.support.upstream import said

_LIMITS = ("max_tokens", "max_completion_tokens", "max_output_tokens")


class Provider:
    """An ASGI app."""

    def __init__(self):
        self.reset()

    def reset(self):
        self.judge = ScriptedChecker()
        self.judge.verdicts = REFUSAL
        self.asked = []  # The key, path and body of each call to the judge.
        self.statuses = {}  # By key: how the judge refuses it.
        self.refused, self.names_refused = (), True  # Options that the judge does not take.
        self.thinks = 0  # Tokens that the judge spends before it answers.

    async def __call__(self, scope, receive, send):
        if scope["type"] == "http":
            request = Request(scope, receive)
            key = request.headers.get("x-api-key") or request.headers.get("authorization", "")
            body = await request.json() if request.method == "POST" else {}
            await self._reply(key.removeprefix("Bearer "), scope["path"], body)(scope, receive, send)

    def _reply(self, key, path, body):
        if body.get("model") != "judge":
            reply = said(path, body, DATA)
            if isinstance(reply, dict):
                return JSONResponse(reply)
            return Response(b"".join(reply), media_type="text/event-stream")
        self.asked.append((key, path, body))
        if key in self.statuses:
            return JSONResponse({"error": {"message": f"Not for {key}."}}, self.statuses[key])
        if option := next((each for each in self.refused if each in body), None):
            option = "text.format" if option == "text" else option
            message = f"Unsupported parameter: '{option}'." if self.names_refused else "Bad request."
            return JSONResponse({"error": {"message": message}}, 400)
        if any(body[name] < self.thinks for name in _LIMITS if name in body):
            cut = {"stop_reason": "max_tokens", "incomplete_details": {"reason": "max_output_tokens"}}
            reply = said(path, body, "") | cut
            for choice in reply.get("choices", ()):
                choice["finish_reason"] = "length"
            return JSONResponse(reply)
        _, answer = self.judge.respond(
            {}, {"model": "judge", "messages": body.get("input") or body["messages"]}
        )
        return JSONResponse(said(path, body, json.loads(answer["choices"][0]["message"]["content"])))
