"""What a reviewer's mark says of a field's true value."""

from typing import Any, NamedTuple

from guard.jsontext import parse_json
from guard.store.history import Review
from guard.store.marks import deserves_objection

Key = tuple[int, str, int | None]


class Truth(NamedTuple):
    value: Any  # None: the source does not give one.


def truth_of(entry: dict[str, Any], review: Review) -> Truth | None:
    """`entry` is one of a report's `fields`. None where the mark leaves the true value open."""
    if review.correct is not None:
        return Truth(parse_json(review.correct))
    if entry["span"] or entry["reasked"]:  # The verdict is not on `original`.
        return None
    deserves = deserves_objection(entry, review)
    if deserves is None or (deserves and entry["verdict"] in ("abstained", "missed")):
        return None
    if not deserves:
        return Truth(None if entry["verdict"] in ("abstained", "missed") else entry["original"])
    # A false value is not an absent one: the source may give another, or say the opposite.
    is_absent = (
        entry["candidate"] is None and entry["reason"] != "contradicted" and entry["state"] != "conflict"
    )
    return Truth(None) if is_absent else None


def key_of(entry: dict[str, Any]) -> Key:
    """The same for one value or claim in two checks of a request."""
    return entry["output"], entry["path"], entry["span"] and entry["span"]["start"]
