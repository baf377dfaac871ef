"""A case as a Chat Completions request, and a reply as an answer."""

import re
from typing import Any

from guard.bench.suite import Answer, Case, ToolCall
from guard.dialects.document import mapping, objects, string

JSON_HEADERS = (("content-type", "application/json"),)


def request_body(case: Case, model: str, repeat: int = 0, max_tokens: int | None = None) -> dict[str, Any]:
    body: dict[str, Any] = {
        "model": model,
        "messages": list(case.messages),
        "temperature": 0,
        "seed": repeat + 1,
        "max_tokens": max_tokens or case.max_tokens,
    }
    if case.schema is not None:
        # Providers refuse other names. Such a one came from the schema's title, where guard finds it again.
        name = case.call if re.fullmatch(r"[\w-]{1,64}", case.call or "", re.ASCII) else "answer"
        shape = {"name": name, "schema": case.schema}
        body["response_format"] = {"type": "json_schema", "json_schema": shape}
    if case.tools:
        body["tools"] = list(case.tools)
    return body


def first_choice(reply: dict[str, Any]) -> dict[str, Any]:
    return next((choice for _, choice in objects(reply.get("choices"))), {})


def answer_in(reply: dict[str, Any]) -> Answer:
    message = mapping(first_choice(reply).get("message"))
    functions = [mapping(call.get("function")) for _, call in objects(message.get("tool_calls"))]
    calls = tuple(ToolCall(string(each.get("name")), string(each.get("arguments"))) for each in functions)
    return Answer(string(message.get("content")), calls)


def is_cut_off(reply: dict[str, Any]) -> bool:
    return first_choice(reply).get("finish_reason") == "length"


def tokens_in(reply: dict[str, Any]) -> tuple[int, int]:
    """Those of the prompt and those of the answer. 0 where the reply does not say."""
    usage = mapping(reply.get("usage"))
    sent, written = usage.get("prompt_tokens"), usage.get("completion_tokens")
    return sent if isinstance(sent, int) else 0, written if isinstance(written, int) else 0


def completion(answer: Answer) -> dict[str, Any]:
    message: dict[str, Any] = {"role": "assistant", "content": answer.text or None}
    if answer.calls:
        message["tool_calls"] = [
            {"id": f"call_{number}", "type": "function", "function": call._asdict()}
            for number, call in enumerate(answer.calls)
        ]
    choice = {"index": 0, "message": message, "finish_reason": "tool_calls" if answer.calls else "stop"}
    return {"id": "chatcmpl-stand-in", "object": "chat.completion", "choices": [choice]}
