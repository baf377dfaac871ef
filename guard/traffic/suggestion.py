"""The lines under `calls` that the marks justify, each replayed over all stored requests of its call."""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from guard.errors import InputError
from guard.jsontext import dump_json, parse_json
from guard.policy import Policy, call_policy, overlay
from guard.store import history
from guard.store.database import Database
from guard.store.history import Filter, Stored
from guard.store.marks import OBJECTIONS, deserves_objection
from guard.traffic.advice import Case, Fix
from guard.traffic.capture import read_capture
from guard.traffic.truth import Key, key_of

_LEAST_TO_ONLY_FLAG = 3  # True values saved. Fewer do not justify letting a field's inventions through.


class Line(NamedTuple):
    call: str
    pointer: str
    settings: dict[str, Any]


@dataclass
class Suggestion:
    lines: list[Line] = field(default_factory=list)  # A later one is laid over an earlier.
    notes: list[str] = field(default_factory=list)  # What each line does, and what none could.


class _Ruling(NamedTuple):
    objects: bool
    removes: bool


_Rulings = dict[tuple[str, Key], _Ruling]  # By request and value.


def suggest(database: Database, where: Filter, policy: Policy, seconds: float | None = None) -> Suggestion:
    """Blocks, but asks no remote checker. Raises InputError after `seconds`."""
    deadline = None if seconds is None else time.monotonic() + seconds
    found, left_out = Suggestion(), Counter[str]()
    reviewed: dict[str, list[Stored]] = {}
    for stored in history.each_request(database, where, reviewed=True):
        name = parse_json(stored.report).get("call")
        if stored.source is None:
            left_out["whose source was not kept"] += 1
        elif name is None:
            left_out["whose report names no call"] += 1
        else:
            reviewed.setdefault(name, []).append(stored)
    if policy.checker and not policy.checker.is_local:
        policy = policy.model_copy(update={"checker": None})
        found.notes.append("Replayed without the remote checker.")
    for name, marked in sorted(reviewed.items()):
        call = _Call(database, replace(where, call=name), name, marked, policy, deadline)
        call.mend(found)
        policy = call.policy
    found.notes += [f"Left out: reviewed requests {cause}: {count:,}." for cause, count in left_out.items()]
    if not reviewed and not left_out:
        found.notes.append("No verdict has a mark yet. Mark some on the page at /guard/.")
    return found


@dataclass
class _Call:
    database: Database
    where: Filter
    name: str
    marked: list[Stored]
    policy: Policy  # With the lines accepted so far.
    deadline: float | None
    deserved: dict[tuple[str, Key], bool] = field(default_factory=dict)
    now: _Rulings = field(default_factory=dict)

    def mend(self, found: Suggestion) -> None:
        cases = dict(self._cases())
        self.now = self._rulings(self.policy, iter(self.marked))
        if not any(map(self._is_wrong, cases)):
            return
        self.now = self._rulings(self.policy, self._all())
        for is_last_resort in (False, True):  # A later mark's label may save an earlier mark's value.
            tried: set[str] = set()
            for place, case in cases.items():
                if not self._is_wrong(place):
                    continue
                case = replace(case, policy=call_policy(self.policy, self.name))
                for fix in case.fixes():
                    trial = dump_json([case.pointer, fix.settings])
                    if fix.is_last_resort != is_last_resort or trial in tried:
                        continue
                    tried.add(trial)
                    if self._accept(case.pointer, fix, self.deserved[place], found) and not self._is_wrong(
                        place
                    ):
                        break
        for place, case in cases.items():
            if self._is_wrong(place):
                found.notes.append(
                    f"{self.name} {case.entry['path']}: the verdict in {place[0]} is still wrong. "
                    "No line puts it right without harm."
                )

    def _cases(self) -> Iterator[tuple[tuple[str, Key], Case]]:
        """Notes what every mark deserves, and gives those that a field's settings can reach."""
        for stored in self.marked:
            entries, capture = parse_json(stored.report)["fields"], read_capture(stored.source or "")
            for number, review in sorted(stored.reviews.items()):
                entry = entries[number]
                if entry["reasked"] or (deserves := deserves_objection(entry, review)) is None:
                    continue
                self.deserved[stored.id, key_of(entry)] = deserves
                if entry["path"] and not entry["span"]:
                    yield (stored.id, key_of(entry)), Case(entry, review, self.policy, capture)

    def _is_wrong(self, place: tuple[str, Key]) -> bool:
        return place in self.now and self.now[place].objects != self.deserved[place]

    def _accept(self, pointer: str, fix: Fix, is_stricter: bool, found: Suggestion) -> bool:
        if fix.settings.get("check") is False:  # It would agree with any mark, and check nothing.
            return False
        line = Policy.model_validate({"calls": {self.name: {"fields": {pointer: fix.settings}}}})
        policy = overlay(self.policy, line)
        gains = self._gains(self._rulings(policy, iter(self.marked)))  # Most lines fail on these few.
        if gains < (_LEAST_TO_ONLY_FLAG if fix.is_last_resort else 1):
            return False
        after = self._rulings(policy, self._all())
        others = [
            (self.now[at], new) for at, new in after.items() if at in self.now and at not in self.deserved
        ]
        harsher = sum(new.objects > old.objects or new.removes > old.removes for old, new in others)
        milder = sum(new.objects < old.objects or new.removes < old.removes for old, new in others)
        if harsher and not is_stricter:  # A label that saves one value can make decoys of others.
            return False
        self.policy, self.now = policy, after
        found.lines.append(Line(self.name, pointer, fix.settings))
        found.notes.append(
            f"{self.name} {pointer}: {fix.explanation} Requests replayed: {len({at[0] for at in after}):,}. "
            f"Reviewed values: {gains:,} better, 0 worse. "
            f"Values with no mark: {harsher:,} newly objected to, {milder:,} newly let through."
        )
        return True

    def _gains(self, after: _Rulings) -> int:
        """How many reviewed values fare better, or 0 if any fares worse."""
        better = 0
        for place, deserves in self.deserved.items():
            old, new = (each.get(place, _Ruling(False, False)) for each in (self.now, after))
            changes = [is_now == deserves for was, is_now in zip(old, new, strict=True) if was != is_now]
            if not all(changes):
                return 0
            better += bool(changes)
        return better

    def _all(self) -> Iterator[Stored]:
        return history.each_request(self.database, self.where, with_source=True)

    def _rulings(self, policy: Policy, requests: Iterator[Stored]) -> _Rulings:
        rulings: _Rulings = {}
        for stored in requests:
            if self.deadline is not None and time.monotonic() > self.deadline:
                raise InputError("There is too much to replay here. Choose one call, or run `guard suggest`.")
            try:
                report = read_capture(stored.source or "").check(policy).report
            except InputError:  # No setting of a field makes a request checkable.
                continue
            for each in report.fields:
                ruling = _Ruling(each.verdict in OBJECTIONS, each.action not in ("kept", "flagged"))
                rulings[stored.id, key_of(each.model_dump())] = ruling
        return rulings
