"""Checks stored requests again under another policy, and counts what changes."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from guard.errors import InputError
from guard.jsontext import parse_json
from guard.policy import Policy
from guard.store.history import Review, Stored
from guard.store.kinds import OTHER_FIELDS, field_of
from guard.store.marks import OBJECTIONS, deserves_objection, key_of
from guard.traffic.capture import read_capture

MARKS = ("fixed", "broken", "still_wrong", "still_right")
VALUES = ("true_values", "true_values_removed", "false_values", "false_values_removed")

_MOST_GROUPS = 500  # An output whose keys are data has no end of fields.
_EXAMPLES = 3
_MOST_NAMED = 100

_Entry = dict[str, Any]


class Result(NamedTuple):
    verdict: str
    action: str


class Change(NamedTuple):
    call: str | None
    field: str
    before: Result | None  # None where one of the two checks has no such entry.
    after: Result | None


class Example(NamedTuple):
    id: str
    path: str
    value: Any
    message: str
    mark: str | None  # One of MARKS.


@dataclass
class Replay:
    """The totals so far. Its size does not grow with the traffic."""

    policy: Policy
    requests: int = 0
    changed_requests: int = 0
    verdicts: int = 0
    reasked: int = 0  # Left out: the stored verdict is on a second answer, and only the first is kept.
    changes: Counter[Change] = field(default_factory=Counter)
    examples: dict[Change, list[Example]] = field(default_factory=dict)
    outcomes: Counter[tuple[str, str]] = field(default_factory=Counter)  # Those that changed.
    reviewed: Counter[str] = field(default_factory=Counter)  # By MARKS and VALUES.
    still_wrong: list[Example] = field(default_factory=list)
    calls: Counter[str | None] = field(default_factory=Counter)  # Requests.
    warnings: Counter[str] = field(default_factory=Counter)  # By code: those that are new.
    failures: Counter[str] = field(default_factory=Counter)  # By cause.

    def add(self, stored: Stored) -> None:
        """Blocks, and calls the policy's checker."""
        assert stored.source is not None
        old = parse_json(stored.report)
        call = old.get("call")
        try:
            new = read_capture(stored.source).check(self.policy).report.model_dump()
        except InputError as error:
            self.failures[str(error)] += 1
            return
        self.requests += 1
        self.calls[call] += 1
        self.warnings.update({w["code"] for w in new["warnings"]} - {w["code"] for w in old["warnings"]})
        after = {key_of(entry): entry for entry in new["fields"]}
        pairs = [
            (entry, after.pop(key_of(entry), None), stored.reviews.get(number))
            for number, entry in enumerate(old["fields"])
        ]
        compared = [pair for pair in pairs if not pair[0]["reasked"]]
        self.reasked += len(pairs) - len(compared)
        changed = [self._compare(stored.id, call, *pair) for pair in compared]
        changed += [self._compare(stored.id, call, None, entry, None) for entry in after.values()]
        if old["outcome"] != new["outcome"] and len(compared) == len(pairs):
            self.outcomes[old["outcome"], new["outcome"]] += 1
            changed.append(True)
        self.changed_requests += any(changed)

    def _compare(
        self, name: str, call: str | None, old: _Entry | None, new: _Entry | None, review: Review | None
    ) -> bool:
        self.verdicts += 1
        mark = self._score(old, new, review) if old and review else None
        entry = new or old
        if entry and mark == "still_wrong" and len(self.still_wrong) < _MOST_NAMED:
            self.still_wrong.append(Example(name, entry["path"], entry["original"], entry["message"], mark))
        if entry is None or _result(old) == _result(new):
            return False
        change = Change(call, field_of(entry), _result(old), _result(new))
        if change not in self.changes and len(self.changes) >= _MOST_GROUPS:
            change = change._replace(field=OTHER_FIELDS)
        self.changes[change] += 1
        examples = self.examples.setdefault(change, [])
        examples.append(Example(name, entry["path"], entry["original"], entry["message"], mark))
        examples.sort(key=lambda each: each.mark not in ("broken", "still_wrong"))
        del examples[_EXAMPLES:]
        return True

    def _score(self, old: _Entry, new: _Entry | None, review: Review) -> str | None:
        deserves = deserves_objection(old, review)
        if deserves is None:
            return None
        was_right = (old["verdict"] in OBJECTIONS) == deserves
        is_right = (new is not None and new["verdict"] in OBJECTIONS) == deserves
        if is_right:
            mark = "still_right" if was_right else "fixed"
        else:
            mark = "broken" if was_right else "still_wrong"
        self.reviewed[mark] += 1
        if old["verdict"] not in ("abstained", "missed"):
            values = "false_values" if deserves else "true_values"
            self.reviewed[values] += 1
            self.reviewed[f"{values}_removed"] += new is not None and new["action"] not in ("kept", "flagged")
        return mark


def _result(entry: _Entry | None) -> Result | None:
    return Result(entry["verdict"], entry["action"]) if entry else None
