"""Lays out the JSON in a text as indented `key: value` lines, so that it reads like YAML.

JSON that breaks off and Python's `repr` of a dict are read too, as tools send both.
"""

import re

from guard.source.characters import ESCAPE, unescape
from guard.source.rewrite import Rewrite

_OPENING = re.compile(r"""\{\s{0,200}(?:"[^"\n]{1,200}"|'[^'\n]{1,200}')\s{0,8}:""")
_TOKEN = re.compile(
    r"""[\s,]*+(?:
        (?P<open>[{\[]) | (?P<close>[}\]])
        | (?: "(?P<double>(?:[^"\\\n]++|\\.)*+)"? | '(?P<single>(?:[^'\\\n]++|\\.)*+)'?
            | (?P<bare>-?\d[\d.eE+-]*+|(?:true|false|null|True|False|None)\b)
        )(?P<colon>\s*+:)?
    )""",
    re.VERBOSE,
)
_MAX_INDENT = 16


def outline_json(text: str) -> Rewrite | None:
    opening = _OPENING.search(text) if "{" in text else None
    if opening is None:
        return None
    rewrite = Rewrite(text)
    position = 0
    while opening:
        before = text[position : opening.start()].rstrip()
        start = position + len(before) - 1 if before.endswith("[") else opening.start()
        rewrite.copy(position, start)
        position = _outline(rewrite, start)
        rewrite.put("\n", position, position)
        opening = _OPENING.search(text, position)
    rewrite.copy(position, len(text))
    return rewrite


def _outline(rewrite: Rewrite, position: int) -> int:
    """Writes the value that starts at `position`, and returns where it ends."""
    brackets: list[str] = []
    after_key = starts_item = False
    while token := _TOKEN.match(rewrite.original, position):
        position = token.end()
        if token["open"]:
            starts_item = starts_item or brackets[-1:] == ["["]
            brackets.append(token["open"])
            after_key = False
        elif token["close"]:
            brackets.pop()
            starts_item = False
            if not brackets:
                break
        else:
            group = "double" if token["double"] is not None else "bare" if token["bare"] else "single"
            start, end = token.span(group)
            depth = min(len(brackets) - 1, _MAX_INDENT)
            if after_key:
                lead = " "
            elif starts_item or brackets[-1] == "[":
                lead = "\n" + "  " * (depth - starts_item) + "- "
            else:
                lead = "\n" + "  " * depth
            rewrite.put(lead, start, start)
            rewrite.copy_replacing(start, end, ESCAPE, unescape)
            after_key, starts_item = bool(token["colon"]), False
            if after_key:
                rewrite.put(":", end, end)
    return position
