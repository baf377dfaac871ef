"""What a reviewer's mark says of a field's true value."""

from typing import Any, NamedTuple

from guard.jsontext import parse_json
from guard.store.history import Review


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
