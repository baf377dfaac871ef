"""What a reviewer's mark means. The page's rates, replay, suggestions and exported cases all ask here."""

from typing import Any

from guard.jsontext import parse_json
from guard.store.history import Review

OBJECTIONS = ("unsupported", "doubtful", "missed")

Key = tuple[int, str, int | None]


def key_of(entry: dict[str, Any]) -> Key:
    """Identifies a value or a claim across two checks of one request."""
    return entry["output"], entry["path"], entry["span"] and entry["span"]["start"]


def deserves_objection(entry: dict[str, Any], review: Review) -> bool | None:
    """Whether the model's value, or its null, was wrong. None where the mark does not say.

    `entry` is one of a report's `fields`. A correct value outranks "right" and "wrong".
    """
    if review.correct is not None:
        return bool(parse_json(review.correct) != entry["original"])
    if entry["verdict"] == "unchecked":
        return None
    return (entry["verdict"] in OBJECTIONS) == review.is_right
