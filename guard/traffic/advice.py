"""Finds the narrowest policy lines that correct one wrong verdict."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

import yaml

from guard.jsontext import parse_json
from guard.pointer import from_pointer, to_pointer
from guard.policy import FieldPolicy, Policy, call_policy, field_policy
from guard.report import FieldReport
from guard.store.history import Review, Stored
from guard.store.marks import OBJECTIONS, Key, deserves_objection, key_of
from guard.traffic.capture import Capture, read_capture
from guard.traffic.labels import label_in_message, labels_of

_MOST_TRIALS = 8  # Of labels. Each is a whole check, and someone is waiting.
_ALREADY_RIGHT = "The policy as it is now gets this verdict right, so it needs no change."


class Advice(NamedTuple):
    lines: str  # YAML: the field's whole entry for its call. Empty if the policy needs no change.
    explanation: str
    is_verified: bool  # The stored request was checked again with these lines.


class Fix(NamedTuple):
    settings: dict[str, Any]
    explanation: str
    verdicts: Sequence[str]  # Those that show that it worked.
    is_last_resort: bool = False  # It changes the whole field on purpose.


def advise(stored: Stored, entry: int, policy: Policy) -> Advice | None:
    """For a verdict that is wrong: `entry` is its index. None if no setting of a field helps. Blocks."""
    entries = parse_json(stored.report)["fields"]
    review = stored.reviews.get(entry, Review(is_right=False, correct=None))
    if review.is_right or not 0 <= entry < len(entries):
        return None
    marked = entries[entry]
    if marked["span"] or marked["reasked"] or not marked["path"]:
        return None
    policy = call_policy(policy, stored.call or None)
    capture = read_capture(stored.source) if stored.source else None
    wrong = WrongVerdict(marked, review, policy, capture)
    fixes = wrong.fixes()
    is_remote = policy.checker is not None and not policy.checker.is_local
    offline = policy.model_copy(update={"checker": None}) if is_remote else policy
    before = _verdicts(capture, offline) if capture else {}
    now = before.get(key_of(marked))
    is_repeated = now is not None and (now.verdict in OBJECTIONS) == (marked["verdict"] in OBJECTIONS)
    if capture is None or now is None or (is_remote and not is_repeated):
        fix = next(fixes, None)
        return fix and Advice(wrong.lines(fix, stored.call), fix.explanation, is_verified=False)
    if not is_repeated:
        return Advice("", _ALREADY_RIGHT, is_verified=True)
    deserved = {
        key_of(entries[n]): deserves_objection(entries[n], mark) for n, mark in stored.reviews.items()
    }
    for fix in fixes:
        after = _verdicts(capture, offline.model_copy(update={"fields": wrong.fields_with(fix)}))
        others = (
            key for key in before if key != key_of(marked) and before[key].verdict != after[key].verdict
        )
        is_harmless = all(
            _is_harmless(before[key], after[key], deserved.get(key), wrong, fix) for key in others
        )
        if after[key_of(marked)].verdict in fix.verdicts and is_harmless:
            return Advice(wrong.lines(fix, stored.call), fix.explanation, is_verified=True)
    return None


def _verdicts(capture: Capture, policy: Policy) -> dict[Key, FieldReport]:
    return {key_of(each.model_dump()): each for each in capture.check(policy).report.fields}


def _is_harmless(
    before: FieldReport, after: FieldReport, deserves: bool | None, wrong: "WrongVerdict", fix: Fix
) -> bool:
    """Whether a fix may change another verdict in this way."""
    is_same_field = _pattern(before.path) == _pattern(wrong.entry["path"])
    if is_same_field and fix.is_last_resort:
        return True
    if deserves is not None:
        return (after.verdict in OBJECTIONS) == deserves
    # The rows of a list tend to share a mistake. But only a mark can say that a supported value should go.
    return is_same_field and before.verdict != "supported"


def _pattern(path: str) -> str:
    return to_pointer(tuple("*" if re.fullmatch("[0-9]+", step) else step for step in from_pointer(path)))


@dataclass(frozen=True)
class WrongVerdict:
    """A verdict that a reviewer marked wrong, and the settings of its field that might correct it."""

    entry: dict[str, Any]
    review: Review
    policy: Policy
    capture: Capture | None

    @property
    def pointer(self) -> str:
        """For every row of a list, unless the policy has an entry for this very one."""
        path: str = self.entry["path"]
        return path if path in self.policy.fields else _pattern(path)

    @property
    def rules(self) -> FieldPolicy:
        return field_policy(self.policy, from_pointer(self.entry["path"]))

    def fields_with(self, fix: Fix) -> dict[str, FieldPolicy]:
        return {**self.policy.fields, self.pointer: FieldPolicy(**self._entry_with(fix))}

    def lines(self, fix: Fix, call: str) -> str:
        """YAML for that call alone, as others may have a field of the same name."""
        keys = {"fields": {self.pointer: self._entry_with(fix)}}
        return yaml.safe_dump(
            {"calls": {call: keys}} if call else keys,
            allow_unicode=self.pointer.isprintable(),
            default_flow_style=None,
            sort_keys=False,
            width=math.inf,
        )

    def fixes(self) -> Iterator[Fix]:
        """The narrowest first."""
        verdict, deserves = self.entry["verdict"], deserves_objection(self.entry, self.review)
        if verdict in ("unsupported", "doubtful") and not deserves:
            yield from self._for_a_true_value()
        elif verdict == "supported" and deserves:
            yield from self._for_a_false_value()
        elif verdict == "unchecked" and self.entry["reason"] in ("generated", "policy", "not_extraction"):
            explanation = "Checks this field against the source, whatever its name or the request suggests."
            yield Fix({"check": True}, explanation, OBJECTIONS if deserves else ("supported", *OBJECTIONS))

    def _entry_with(self, fix: Fix) -> dict[str, Any]:
        own = self.policy.fields.get(self.pointer, FieldPolicy())
        return own.model_dump(mode="json", exclude_unset=True) | fix.settings

    def _for_a_true_value(self) -> Iterator[Fix]:
        value, verdict = self.entry["original"], self.entry["verdict"]
        if self.entry["evidence"]:
            said = [label_in_message(self.entry["message"])] if self.capture is None else []
            found = [label for place in self._labels(value) for label in place]
            for label in islice(filter(None, dict.fromkeys(found + said)), _MOST_TRIALS):
                explanation = (
                    f"A value under “{label}” then counts as this field’s, in every document. "
                    "Where a document has one, any other value may be removed as a decoy."
                )
                yield Fix(self._adding([label], "labels", "not_labels"), explanation, ("supported",))
        if not isinstance(value, str | bool) and self.entry["reason"] != "decoy" and not self.rules.computed:
            explanation = "The model may then work this number out, and guard checks the arithmetic."
            yield Fix({"computed": True}, explanation, ("supported",))
        own = self.policy.fields.get(self.pointer, FieldPolicy()).model_dump(exclude_unset=True)
        if own.get(verdict) != "flag" and (verdict == "unsupported" or self.rules.doubtful != "flag"):
            explanation = (
                f"A last resort. The value is kept and flagged, but is still called {verdict}, "
                "so replay counts the verdict as still wrong. "
                "An invented value in this field will reach your app too."
            )
            yield Fix({verdict: "flag"}, explanation, (verdict,), is_last_resort=True)
        explanation = "A last resort. This field is no longer checked, so an invented value passes unflagged."
        yield Fix({"check": False}, explanation, ("unchecked",), is_last_resort=True)

    def _for_a_false_value(self) -> Iterator[Fix]:
        if self.entry["reason"] == "computed":
            explanation = "This number must then stand in the source, and may not be worked out."
            yield Fix({"computed": False}, explanation, ("unsupported",))
            return
        correct = parse_json(self.review.correct or "null")
        right = [] if correct is None else self._labels(correct)
        # One good place supports a value, so each of its places needs a refused label.
        shared = {each for place in right for each in place}
        places = [[each for each in at if each not in shared] for at in self._labels(self.entry["original"])]
        places = [place for place in places if place]
        for rank in range(min(max(map(len, places), default=0), _MOST_TRIALS // 2)):
            labels = list(dict.fromkeys(place[min(rank, len(place) - 1)] for place in places))
            named = " or ".join(f"“{label}”" for label in labels)
            explanation = f"A value that stands only under {named} is then a decoy, in every document."
            yield Fix(self._adding(labels, "not_labels", "labels"), explanation, ("unsupported",))
        for label in islice(dict.fromkeys(each for place in right for each in place), _MOST_TRIALS // 2):
            explanation = f"Where a document has a value under “{label}”, any other is then a decoy."
            yield Fix(self._adding([label], "labels", "not_labels"), explanation, ("unsupported",))

    def _labels(self, value: Any) -> list[list[str]]:
        return labels_of(self.capture, self.policy, self.entry, value) if self.capture else []

    def _adding(self, labels: list[str], key: str, opposite: str) -> dict[str, list[str]]:
        """A list replaces the one that it would inherit, so it repeats that."""
        settings = {key: list(dict.fromkeys([*getattr(self.rules, key), *labels]))}
        others = getattr(self.rules, opposite)
        if len(kept := [each for each in others if each.lower() not in labels]) < len(others):
            settings[opposite] = kept
        return settings
