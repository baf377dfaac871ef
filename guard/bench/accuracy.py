"""What `guard.check` does to labelled values: which it keeps, flags and removes, and how it ranks them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Any, Literal, NamedTuple

import guard
from guard.bench.json_values import realigned, value_at
from guard.bench.labelled import Label, Labelled
from guard.bench.results import Rate
from guard.bench.scoring import check_failure
from guard.report import FieldReport

Fate = Literal["kept", "flagged", "removed"]

_NO_OPINION = 0.5  # The confidence of a value that was not checked.


class Judged(NamedTuple):
    """What became of one labelled value."""

    answer: Labelled
    path: str
    label: Label
    fate: Fate
    entries: Sequence[FieldReport]  # The report's, on the value and its parts.
    failure: str | None = None  # Why the check did not run in full.

    @property
    def confidence(self) -> float:
        known = [each.confidence for each in self.entries if each.confidence is not None]
        return min(known, default=_NO_OPINION)

    @property
    def is_error(self) -> bool:
        """A true value that was removed, or a false one that passed without a flag."""
        return self.fate == ("removed" if self.label.is_true else "kept")


def judge(answer: Labelled, policy: Any = None) -> list[Judged]:
    """Checks one answer. A value is removed if the app does not get it. `policy` is as for `guard.check`."""
    result = guard.check(answer.source, answer.output, answer.schema, policy)
    report = result.report
    received = None if report.outcome == "rejected" else realigned(result.data, answer.output)
    judged = []
    for path, label in answer.labels.items():
        entries = [each for each in report.fields if each.path == path or each.path.startswith(f"{path}/")]
        fate: Fate = "flagged" if any(each.action == "flagged" for each in entries) else "kept"
        if value_at(received, path) != value_at(answer.output, path):
            fate = "removed"
        judged.append(Judged(answer, path, label, fate, entries, check_failure(report)))
    return judged


def rate_of(judged: Iterable[Judged], *fates: Fate) -> Rate:
    """How many of the values met one of these fates."""
    return Rate.of(each.fate in fates for each in judged)


def auroc(judged: Sequence[Judged]) -> float | None:
    """The chance that a true value has more confidence than a false one. A tie counts half."""
    true = [each.confidence for each in judged if each.label.is_true]
    false = sorted(each.confidence for each in judged if not each.label.is_true)
    if not true or not false:
        return None
    return fmean((bisect_left(false, each) + bisect_right(false, each)) / 2 for each in true) / len(false)
