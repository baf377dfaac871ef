"""The policy lines that the marks justify, each replayed over all stored requests that it would apply to."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from guard.errors import InputError
from guard.jsontext import dump_json, parse_json
from guard.policy import Policy, call_policy, overlay
from guard.store import history
from guard.store.database import Database
from guard.store.history import Filter, Stored
from guard.store.marks import OBJECTIONS, Key, deserves_objection, key_of
from guard.traffic.advice import Fix, WrongVerdict
from guard.traffic.capture import read_capture

_LEAST_TO_ONLY_FLAG = 3  # True values saved. Fewer do not justify letting a field's inventions through.


class Line(NamedTuple):
    call: str | None  # None: for every call.
    pointer: str
    settings: dict[str, Any]


@dataclass
class Suggestion:
    lines: list[Line] = field(default_factory=list)  # A later one is laid over an earlier.
    notes: list[str] = field(default_factory=list)  # What each line does, and what none could.


class _Result(NamedTuple):
    objects: bool
    removes: bool


_Results = dict[tuple[str, Key], _Result]  # By request and value.


def suggest(database: Database, where: Filter, policy: Policy, seconds: float | None = None) -> Suggestion:
    """Blocks, but asks no remote checker. Raises InputError after `seconds`."""
    deadline = None if seconds is None else time.monotonic() + seconds
    found = Suggestion()
    if policy.checker and not policy.checker.is_local:
        policy = policy.model_copy(update={"checker": None})
        found.notes.append("Replayed without the remote checker.")
    marked = list(history.each_request(database, replace(where, call=None), with_source=True, reviewed=True))
    names = {stored.call for stored in marked if where.call in (None, stored.call)}
    # A report from before calls were named does not tell what its call is named now. So its lines hold for
    # every call, are held to every call's marks, and come after the narrower ones.
    for name in sorted(names, key=lambda name: (not name, name)):
        own = [stored for stored in marked if name in ("", stored.call)]
        search = _Search(database, replace(where, call=name or None), own, policy, deadline)
        search.run(found)
        policy = search.policy
    reviewed = history.count(database, where, reviewed=True)
    if left_out := reviewed - history.count(database, where, reviewed=True, with_source=True):
        found.notes.append(f"Left out: reviewed requests whose source was not kept: {left_out:,}.")
    if not reviewed:
        found.notes.append("No verdict has a mark yet. Mark some on the page at /guard/.")
    return found


@dataclass
class _Search:
    """Looks for the lines of the call that `where` names, or else for lines that hold for every call."""

    database: Database
    where: Filter
    marked: list[Stored]
    policy: Policy  # With the lines accepted so far.
    deadline: float | None
    deserved: dict[tuple[str, Key], bool] = field(default_factory=dict)
    now: _Results = field(default_factory=dict)

    @property
    def title(self) -> str:
        return self.where.call or "Every call"

    def run(self, found: Suggestion) -> None:
        verdicts = dict(self._verdicts())
        self.now = self._results(self.policy, iter(self.marked))
        if not any(map(self._is_wrong, verdicts)):
            return
        self.now = self._results(self.policy, self._all())
        for is_last_resort in (False, True):  # A later mark's label may save an earlier mark's value.
            tried: set[str] = set()
            for place, verdict in verdicts.items():
                if not self._is_wrong(place):
                    continue
                verdict = replace(verdict, policy=call_policy(self.policy, self.where.call))
                for fix in verdict.fixes():
                    trial = dump_json([verdict.pointer, fix.settings])
                    if fix.is_last_resort != is_last_resort or trial in tried:
                        continue
                    tried.add(trial)
                    self._try(verdict.pointer, fix, self.deserved[place], found)
                    if not self._is_wrong(place):
                        break
        for place, verdict in verdicts.items():
            if self._is_wrong(place):
                found.notes.append(
                    f"{self.title} {verdict.entry['path']}: the verdict in {place[0]} is still wrong. "
                    "No line puts it right without harm."
                )

    def _verdicts(self) -> Iterator[tuple[tuple[str, Key], WrongVerdict]]:
        """Notes what every mark deserves, and gives those that a field's settings can reach."""
        for stored in self.marked:
            entries, capture = parse_json(stored.report)["fields"], read_capture(stored.source or "")
            for number, review in sorted(stored.reviews.items()):
                entry = entries[number]
                if entry["reasked"] or (deserves := deserves_objection(entry, review)) is None:
                    continue
                self.deserved[stored.id, key_of(entry)] = deserves
                if entry["path"] and not entry["span"] and stored.call == (self.where.call or ""):
                    yield (stored.id, key_of(entry)), WrongVerdict(entry, review, self.policy, capture)

    def _is_wrong(self, place: tuple[str, Key]) -> bool:
        return place in self.now and self.now[place].objects != self.deserved[place]

    def _try(self, pointer: str, fix: Fix, is_stricter: bool, found: Suggestion) -> None:
        """Adds the line if it does good and no harm."""
        if fix.settings.get("check") is False:  # It would agree with any mark, and check nothing.
            return
        keys = {"fields": {pointer: fix.settings}}
        line = Policy.model_validate({"calls": {self.where.call: keys}} if self.where.call else keys)
        policy = overlay(self.policy, line)
        gains = self._gains(self._results(policy, iter(self.marked)))  # Most lines fail on these few.
        if gains < (_LEAST_TO_ONLY_FLAG if fix.is_last_resort else 1):
            return
        after = self._results(policy, self._all())
        others = [
            (self.now[at], new) for at, new in after.items() if at in self.now and at not in self.deserved
        ]
        harsher = sum(new.objects > old.objects or new.removes > old.removes for old, new in others)
        milder = sum(new.objects < old.objects or new.removes < old.removes for old, new in others)
        if harsher and not is_stricter:  # A label that saves one value can make decoys of others.
            return
        self.policy, self.now = policy, after
        found.lines.append(Line(self.where.call, pointer, fix.settings))
        found.notes.append(
            f"{self.title} {pointer}: {fix.explanation} Requests replayed: {len({at[0] for at in after}):,}. "
            f"Reviewed values: {gains:,} better, 0 worse. "
            f"Values with no mark: {harsher:,} newly objected to, {milder:,} newly let through."
        )

    def _gains(self, after: _Results) -> int:
        """How many reviewed values fare better, or 0 if any fares worse."""
        better = 0
        for place, deserves in self.deserved.items():
            old, new = (each.get(place, _Result(False, False)) for each in (self.now, after))
            changes = [is_now == deserves for was, is_now in zip(old, new, strict=True) if was != is_now]
            if not all(changes):
                return 0
            better += bool(changes)
        return better

    def _all(self) -> Iterator[Stored]:
        return history.each_request(self.database, self.where, with_source=True)

    def _results(self, policy: Policy, requests: Iterator[Stored]) -> _Results:
        results: _Results = {}
        for stored in requests:
            if self.deadline is not None and time.monotonic() > self.deadline:
                raise InputError("There is too much to replay here. Choose one call, or run `guard suggest`.")
            try:
                report = read_capture(stored.source or "").check(policy).report
            except InputError:  # No setting of a field makes a request checkable.
                continue
            for each in report.fields:
                result = _Result(each.verdict in OBJECTIONS, each.action not in ("kept", "flagged"))
                results[stored.id, key_of(each.model_dump())] = result
        return results
