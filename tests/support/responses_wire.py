"""Replies as the Responses API writes them."""

import json

REASONING = {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "c2VhbGVk"}
USAGE = {
    "input_tokens": 5,
    "input_tokens_details": {"cached_tokens": 0},
    "output_tokens": 6,
    "output_tokens_details": {"reasoning_tokens": 0},
    "total_tokens": 11,
}


def message(text, item_id="msg_1", **part):
    content = [{"type": "output_text", "text": text, "annotations": [], "logprobs": [], **part}]
    return {"type": "message", "id": item_id, "role": "assistant", "status": "completed", "content": content}


def call(name, arguments, number=0):
    ids = {"id": f"fc_{number}", "call_id": f"call_{number}"}
    return {"type": "function_call", **ids, "name": name, "arguments": arguments, "status": "completed"}


def items(text, calls=()):
    return [*([] if text is None else [message(text)]), *(call(*each, n) for n, each in enumerate(calls))]


def response(*output, request=None, **top):
    """With `request`, the reply echoes it as the provider does."""
    echoed = {"instructions": None, "text": {"format": {"type": "text"}}, "tools": [], "tool_choice": "auto"}
    return {
        "id": "resp_68af3c1d9e0b47a2b5c8d7e6",
        "object": "response",
        "created_at": 1,
        "model": "scripted",
        "status": "completed",
        "error": None,
        "incomplete_details": None,
        "parallel_tool_calls": True,
        **{key: (request or {}).get(key, default) for key, default in echoed.items()},
        "output": list(output),
        "usage": USAGE,
        **top,
    }


def events(body, size=7):
    """The stream that ends in this response."""
    begun = {**body, "status": "in_progress", "output": [], "usage": None}
    steps = [("created", {"response": begun}), ("in_progress", {"response": begun})]
    for index, item in enumerate(body["output"]):
        steps += [(name, {"output_index": index, **fields}) for name, fields in _item_steps(item, size)]
    steps.append((body["status"], {"response": body}))
    bodies = [
        {"type": f"response.{name}", "sequence_number": n, **fields} for n, (name, fields) in enumerate(steps)
    ]
    return [f"event: {each['type']}\ndata: {json.dumps(each)}\n\n".encode() for each in bodies]


def _item_steps(item, size):
    empty = {"message": {"content": []}, "function_call": {"arguments": ""}}.get(item["type"], {})
    yield "output_item.added", {"item": {**item, **empty, "status": "in_progress"}}
    at = {"item_id": item["id"]}
    if item["type"] == "function_call":
        text = item["arguments"]
        for start in range(0, len(text), size):
            yield "function_call_arguments.delta", {**at, "delta": text[start : start + size]}
        yield "function_call_arguments.done", {**at, "name": item["name"], "arguments": text}
    for index, part in enumerate(item["content"] if item["type"] == "message" else ()):
        yield from _part_steps(part, {**at, "content_index": index}, size)
    yield "output_item.done", {"item": item}


def _part_steps(part, at, size):
    if part["type"] == "output_text":
        text, logprobs = part["text"], {"logprobs": part["logprobs"]}
        yield "content_part.added", {**at, "part": {**part, "text": "", "annotations": [], "logprobs": []}}
        for start in range(0, len(text), size):
            yield "output_text.delta", {**at, "delta": text[start : start + size], **logprobs}
        for index, annotation in enumerate(part["annotations"]):
            yield "output_text.annotation.added", {**at, "annotation_index": index, "annotation": annotation}
        yield "output_text.done", {**at, "text": text, **logprobs}
    else:
        yield "content_part.added", {**at, "part": part}
    yield "content_part.done", {**at, "part": part}
