"""Names a kind of call, so that a policy, the store and the metrics can tell it from the others."""

import hashlib
import re
from typing import Any

_LONGEST = 64  # As providers allow for a tool's name.
_MOST_PARTS = 5000
_KEYS_SHOWN = 3
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W\d_]+")
# A name made of these alone is a framework's or a tutorial's, and many kinds of call share it.
_GENERIC = re.compile(
    r"(answer|call|data|default|ds|extract(ed|ion|or)?|final|format|function|iterable|json|model|my|object"
    r"|output|program|py|response|result|root|schema|set|structured|tool)s?"
)
_NO_SUBSCHEMA = ("properties", "examples", "default", "enum", "const")


def call_name(name: str | None, schema: Any) -> str | None:
    """The name that the app gave, or else the schema's title, or else one made from the schema's keys."""
    title = schema.get("title") if isinstance(schema, dict) else None
    given = [_printable(each) for each in (name, title) if isinstance(each, str)]
    for each in given:
        if not all(_GENERIC.fullmatch(word.lower()) for word in _WORD.findall(each)):
            return each
    if not (keys := _keys(schema)):
        return next(filter(None, given), None)
    digest = hashlib.sha256(ascii(sorted(keys)).encode()).hexdigest()[:6]
    shown = [re.sub(r"\W+", "_", key)[:16] for key in keys[:_KEYS_SHOWN]]
    return "-".join([*shown, digest])


def _printable(name: str) -> str:
    return "".join(filter(str.isprintable, name[:_LONGEST])).strip()


def _keys(schema: Any) -> list[str]:
    """The keys at every depth, as many schemas have only `items` at the top. The outermost come first."""
    keys: list[str] = []
    level, room = [schema], _MOST_PARTS
    while level := level[:room]:
        room -= len(level)
        found: list[str] = []
        below: list[Any] = []
        for part in level:
            if isinstance(part, list):
                below += part
            elif isinstance(part, dict):
                if isinstance(properties := part.get("properties"), dict):
                    found += map(str, properties)
                    below += properties.values()
                below += [value for key, value in part.items() if key not in _NO_SUBSCHEMA]
        keys += sorted(found)
        level = [each for each in below if isinstance(each, dict | list)]
    return list(dict.fromkeys(keys))
