"""The three APIs behind one face, each driven through its real SDK."""

import json
from typing import Any, NamedTuple

import anthropic
import openai

from tests.support.lamp import PAGE, SCHEMA, chat, tool

SYSTEM = "Help the shop's staff."
ERRORS = (openai.APIError, anthropic.APIError)


class Got(NamedTuple):
    text: str
    calls: list
    report: dict | None
    reply: Any

    @property
    def data(self):
        return self.calls[0] if self.calls else json.loads(self.text)

    @property
    def warnings(self):
        return [each["code"] for each in self.report["warnings"]]

    def field(self, path):
        return next(each for each in self.report["fields"] if each["path"] == path)


class Api:
    def __init__(self, server, route=None):
        self.client = server.client(route)

    def call(self, request, stream=False):
        if not stream:
            return self.read(self.endpoint.create(**request))
        with self.endpoint.stream(**request) as live:
            return self.read(getattr(live, self.final)())

    def events(self, request):
        return self.endpoint.create(**request, stream=True)


class Chat(Api):
    path, final = "/chat/completions", "get_final_completion"
    endpoint = property(lambda self: self.client.chat.completions)

    @staticmethod
    def request(form="schema", schema=SCHEMA, user=PAGE, system=SYSTEM, **options):
        if form == "schema":
            options["response_format"] = {
                "type": "json_schema",
                "json_schema": {"name": "p", "schema": schema},
            }
        elif form == "tool":
            options |= {"tools": [tool("product", schema)], "tool_choice": "required"}
        return chat(system, user, **options)

    def read(self, reply):
        message = reply.choices[0].message
        calls = [json.loads(each.function.arguments) for each in message.tool_calls or ()]
        return Got(message.content or "", calls, getattr(reply, "guard", None), reply)


class Responses(Api):
    path, final = "/responses", "get_final_response"
    endpoint = property(lambda self: self.client.responses)

    @staticmethod
    def request(form="schema", schema=SCHEMA, user=PAGE, system=SYSTEM, **options):
        body = {"model": "scripted", "input": [{"role": "user", "content": user}]}
        if form == "schema":
            body["text"] = {"format": {"type": "json_schema", "name": "p", "schema": schema}}
        elif form == "tool":
            body["tools"] = [{"type": "function", "name": "product", "parameters": schema}]
            body["tool_choice"] = {"type": "function", "name": "product"}
        return {**body, **({"instructions": system} if system else {}), **options}

    def read(self, reply):
        calls = [json.loads(item.arguments) for item in reply.output if item.type == "function_call"]
        return Got(reply.output_text, calls, getattr(reply, "guard", None), reply)


class Messages(Api):
    path, final = "/messages", "get_final_message"
    endpoint = property(lambda self: self.client.messages)
    http = anthropic.DefaultHttpxClient(trust_env=False)

    def __init__(self, server, route=None):
        url = f"{server.url}/{route}" if route else server.url
        self.client = anthropic.Anthropic(
            base_url=url, api_key="client-key", max_retries=0, timeout=60, http_client=self.http
        )

    @staticmethod
    def request(form="schema", schema=SCHEMA, user=PAGE, system=SYSTEM, **options):
        body = {"model": "scripted", "max_tokens": 999, "messages": [{"role": "user", "content": user}]}
        if form == "schema":
            body["output_config"] = {"format": {"type": "json_schema", "schema": schema}}
        elif form == "tool":
            body["tools"] = [{"name": "product", "input_schema": schema}]
            body["tool_choice"] = {"type": "tool", "name": "product"}
        return {**body, **({"system": system} if system else {}), **options}

    def read(self, reply):
        text = "".join(block.text for block in reply.content if block.type == "text")
        calls = [block.input for block in reply.content if block.type == "tool_use"]
        return Got(text, calls, getattr(reply, "guard", None), reply)


def say(upstream, form, answer):
    upstream.say(**({"calls": [("product", answer)]} if form == "tool" else {"content": answer}))


def script(upstream, wire, body, stream):
    upstream.stream(*wire.events(body)) if stream else upstream.reply(body)


def events_in(body):
    return [json.loads(line[6:]) for line in body.splitlines() if line.startswith(b"data: {")]
