"""What a reviewer's mark says of a field's true value."""

from typing import Any, NamedTuple

from guard.jsontext import parse_json
from guard.store.history import Review

OBJECTIONS = ("unsupported", "doubtful", "missed")

Key = tuple[int, str, int | None]


class Truth(NamedTuple):
    value: Any  # None: the source does not give one.


def truth_of(entry: dict[str, Any], review: Review) -> Truth | None:
    """`entry` is one of a report's `fields`. None where the mark leaves the true value open."""
    if review.correct is not None:
        return Truth(parse_json(review.correct))
    if entry["span"] or entry["reasked"]:  # The verdict is not on `original`.
        return None
    verdict = entry["verdict"]
    if verdict in ("abstained", "missed"):
        return Truth(None) if review.is_right == (verdict == "abstained") else None
    if verdict == "unchecked":
        return None
    if review.is_right == (verdict == "supported"):
        return Truth(entry["original"])
    # A false value is not an absent one: the source may give another, or say the opposite.
    is_absent = (
        entry["candidate"] is None and entry["reason"] != "contradicted" and entry["state"] != "conflict"
    )
    return Truth(None) if is_absent else None


def deserves_objection(entry: dict[str, Any], review: Review) -> bool | None:
    """Whether the model's value, or its null, was wrong. None where the mark does not say."""
    if review.correct is not None:
        return bool(parse_json(review.correct) != entry["original"])
    if entry["verdict"] == "unchecked":
        return None
    return (entry["verdict"] in OBJECTIONS) == review.is_right


def key_of(entry: dict[str, Any]) -> Key:
    """The same for one value or claim in two checks of a request."""
    return entry["output"], entry["path"], entry["span"] and entry["span"]["start"]
