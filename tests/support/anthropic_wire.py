"""Replies as Anthropic's Messages API writes them."""

import json

THINKING = {"type": "thinking", "thinking": "Let me read the page.", "signature": "c2lnbmVk"}


def text(words):
    return {"type": "text", "text": words}


def call(name, arguments, number=0):
    return {"type": "tool_use", "id": f"toolu_{number}", "name": name, "input": json.loads(arguments)}


def blocks(words, calls=()):
    return [*([] if words is None else [text(words)]), *(call(*each, n) for n, each in enumerate(calls))]


def message(*content, **top):
    return {
        "id": "msg_1",
        "type": "message",
        "role": "assistant",
        "model": "scripted",
        "content": list(content),
        "stop_reason": "tool_use" if any(block["type"] == "tool_use" for block in content) else "end_turn",
        "stop_sequence": None,
        "usage": {"input_tokens": 5, "output_tokens": 6},
        **top,
    }


def events(body, size=7):
    """The stream that adds up to this message."""
    begun = {**body, "content": [], "stop_reason": None, "usage": {**body["usage"], "output_tokens": 1}}
    steps = [("message_start", {"message": begun}), ("ping", {})]
    for index, block in enumerate(body["content"]):
        start, deltas = _opened(block, size)
        steps.append(("content_block_start", {"index": index, "content_block": start}))
        steps += [("content_block_delta", {"index": index, "delta": delta}) for delta in deltas]
        steps.append(("content_block_stop", {"index": index}))
    stop = {"stop_reason": body["stop_reason"], "stop_sequence": None}
    steps.append(
        ("message_delta", {"delta": stop, "usage": {"output_tokens": body["usage"]["output_tokens"]}})
    )
    steps.append(("message_stop", {}))
    return [
        f"event: {name}\ndata: {json.dumps({'type': name, **fields})}\n\n".encode() for name, fields in steps
    ]


def _opened(block, size):
    def cut(kind, key, whole):
        return [{"type": kind, key: whole[at : at + size]} for at in range(0, len(whole), size)]

    if block["type"] == "text":
        return {**block, "text": ""}, cut("text_delta", "text", block["text"])
    if block["type"] == "thinking":
        signature = {"type": "signature_delta", "signature": block["signature"]}
        thoughts = cut("thinking_delta", "thinking", block["thinking"])
        return {**block, "thinking": "", "signature": ""}, [*thoughts, signature]
    if "input" in block:
        return {**block, "input": {}}, cut("input_json_delta", "partial_json", json.dumps(block["input"]))
    return block, []
