"""A stored conversation as OpenAI chat messages, whichever API it came in."""

from itertools import groupby
from typing import Any

from guard.source.turns import Turn
from guard.traffic.capture import Capture

Message = dict[str, Any]

_SPEAKERS = ("system", "developer", "user", "assistant")
_EARLIER_ANSWER = '{"answer": "not kept"}'  # It is never evidence. What counts is that there was one.


def chat_messages(capture: Capture) -> list[Message] | None:
    """None if the model saw something that is not in the store."""
    if not capture.given and any(turn.kind in ("hidden", "file") for turn in capture.turns):
        return None
    turns = [turn for turn in capture.turns if turn.kind in ("text", "attachment", "answer")]
    turns += [Turn(text) for text in capture.given]
    messages: list[Message] = []
    for (_, role, name, call, is_answer), group in groupby(turns, _origin):
        texts = [turn.text for turn in group]
        content = texts[0] if len(texts) == 1 else [{"type": "text", "text": text} for text in texts]
        if is_answer:
            messages.append({"role": "assistant", "content": _EARLIER_ANSWER})
        elif role == "tool":  # A provider takes a result only straight after its call.
            call_id = f"call_{len(messages)}"
            function = {"name": name or "tool", "arguments": call or "{}"}
            calls = [{"id": call_id, "type": "function", "function": function}]
            messages.append({"role": "assistant", "content": None, "tool_calls": calls})
            messages.append({"role": "tool", "tool_call_id": call_id, "content": content})
        else:
            named = {"name": name} if name else {}
            messages.append({"role": role if role in _SPEAKERS else "user", **named, "content": content})
    return messages or None


def _origin(turn: Turn) -> tuple[int | None, str | None, str | None, str, bool]:
    return turn.message, turn.role, turn.name, turn.call, turn.kind == "answer"
