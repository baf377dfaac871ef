"""A scripted server on loopback that speaks the wire formats of Anthropic, Gemini and Ollama."""

import json


def _sse(data, named=False):
    return (f"event: {data['type']}\n" if named else "").encode() + f"data: {json.dumps(data)}\n\n".encode()


def _pieces(text):
    return [text[at : at + 9] for at in range(0, len(text), 9)]


def anthropic(data, tool, stream):
    text = json.dumps(data)
    usage = {"input_tokens": 11, "output_tokens": 7}
    message = {"id": "msg_1", "type": "message", "role": "assistant", "model": "claude", "usage": usage}
    stop = {"stop_reason": "tool_use" if tool else "end_turn", "stop_sequence": None}
    if tool:
        block = {"type": "tool_use", "id": "toolu_1", "name": tool, "input": data}
        start, deltas = (
            {"input": {}},
            [{"type": "input_json_delta", "partial_json": p} for p in _pieces(text)],
        )
    else:
        block = {"type": "text", "text": text}
        start, deltas = {"text": ""}, [{"type": "text_delta", "text": p} for p in _pieces(text)]
    if not stream:
        return {**message, "content": [block], **stop}
    events = [
        {"type": "message_start", "message": {**message, "content": [], "stop_reason": None}},
        {"type": "content_block_start", "index": 0, "content_block": block | start},
        *({"type": "content_block_delta", "index": 0, "delta": delta} for delta in deltas),
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": stop, "usage": {"output_tokens": 7}},
        {"type": "message_stop"},
    ]
    return [_sse(event, named=True) for event in events]


def gemini(data, tool, stream):
    def reply(part, is_last):
        candidate = {"index": 0, "content": {"role": "model", "parts": [part]}}
        usage = {"promptTokenCount": 11, "candidatesTokenCount": 7, "totalTokenCount": 18}
        ending = {"finishReason": "STOP"} if is_last else {}
        return {"candidates": [candidate | ending], "usageMetadata": usage, "responseId": "gem-1"}

    texts = _pieces(json.dumps(data)) if stream else [json.dumps(data)]
    parts = [{"functionCall": {"name": tool, "args": data}}] if tool else [{"text": text} for text in texts]
    replies = [reply(part, part is parts[-1]) for part in parts]
    return [_sse(each) for each in replies] if stream else replies[0]


def ollama(data, tool, stream):
    def reply(message, done):
        ending = {"done_reason": "stop", "prompt_eval_count": 11, "eval_count": 7} if done else {}
        message = {"role": "assistant", "content": "", **message}
        return {
            "model": "lamp",
            "created_at": "2025-01-01T00:00:00Z",
            "message": message,
            "done": done,
        } | ending

    texts = _pieces(json.dumps(data)) if stream else [json.dumps(data)]
    call = {"tool_calls": [{"function": {"name": tool, "arguments": data}}]}
    messages = [call] if tool else [{"content": text} for text in texts]
    if not stream:
        return reply(messages[0], True)
    return [
        json.dumps(each).encode() + b"\n" for each in (*(reply(m, False) for m in messages), reply({}, True))
    ]


FORMATS = {"anthropic": anthropic, "gemini": gemini, "ollama": ollama}


def script(upstream, provider, data, tool=None, stream=False):
    made = FORMATS[provider](data, tool, stream)
    if stream:
        upstream.stream(*made)
    else:
        upstream.reply(json.dumps(made).encode())
