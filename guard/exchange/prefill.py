"""An answer whose start the app wrote itself, as a last assistant message. The app joins the two."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from guard.dialects import Answer
from guard.dialects.document import objects, string
from guard.errors import InputError
from guard.exchange.plan import Plan
from guard.jsontext import find_json
from guard.pointer import Path

_BRACKET_BEFORE_ANY_KEY = re.compile(r"""[^"'{\[]*+[{\[]""")
_FIRST_KEY = re.compile(r'\s*+"[^"\n]++"\s*+:')


def prefill_of(plan: Plan) -> str:
    """The start of the answer that the app wrote itself. Empty unless it leaves some JSON open."""
    body = plan.request.value
    _, last = (objects(body.get("messages") or body.get("input")) or [(0, {})])[-1]
    if last.get("role") != "assistant" or plan.ask.text is None or plan.signature:
        return ""
    content = last.get("content")
    text = string(content) or "".join(string(part.get("text")) for _, part in objects(content))
    return text if sum(map(text.count, "{[")) > sum(map(text.count, "}]")) else ""


def prefills(plan: Plan, answers: Sequence[Answer]) -> dict[Path, str]:
    """What goes before the first text of each choice, by its key."""
    prefill = prefill_of(plan)
    firsts = {each.place.choice: each for each in reversed(answers) if each.place.tool is None and each.text}
    if prefill:
        return {each.key: prefill for each in firsts.values() if _continues(prefill, each.text)}
    if plan.ask.text is None or plan.may_be_prose:
        return {}
    return {each.key: "{" for each in firsts.values() if _FIRST_KEY.match(each.text)}  # A chat template's.


def _continues(prefill: str, text: str) -> bool:
    """Some servers ignore a prefill, and the model starts afresh."""
    with suppress(InputError):
        if any(each.start < len(prefill) < each.end for each in find_json(prefill + text)):
            return True
    return not _BRACKET_BEFORE_ANY_KEY.match(text)


def without_prefills(texts: Mapping[Path, str], before: Mapping[Path, str]) -> dict[Path, str] | None:
    """The new texts without their prefills, or None if a change reaches back into one."""
    starts = {key: before.get(key, "").rstrip() for key in texts}
    if not all(text.startswith(starts[key]) for key, text in texts.items()):
        return None
    return {
        key: text.removeprefix(before[key] if key in before and text.startswith(before[key]) else starts[key])
        for key, text in texts.items()
    }
