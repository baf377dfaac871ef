"""Writes guarded values back into an answer's JSON."""

from collections.abc import Mapping, Sequence

from guard.dialects.document import becomes, changed
from guard.jsontext import dump_json, splice
from guard.pointer import Edit, Path


def rewritten_json(text: str, edits: Sequence[Edit], values: Mapping[Path, object]) -> str:
    """The JSON with the values put in and the edits made, and every other character as it was."""
    emptied = splice(text, [Edit(path, drop=False) for path in values])  # Every copy of a repeated key.
    filled = {path: becomes(dump_json(new, ensure_ascii=False)) for path, new in values.items()}
    return splice(changed(emptied, filled), edits)
