"""The order in which cases run. Wherever a run stops, what it has is a balanced sample."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from guard.bench.recording import digest
from guard.bench.suite import Case, Suite


class Unit(NamedTuple):
    """Cases that are run and scored together, such as a pair of twins."""

    suite: Suite
    cases: list[Case]


def in_order(suites: Sequence[Suite], limit: int | None = None) -> list[Unit]:
    """Every suite advances at the same pace. Units are taken until they hold `limit` cases."""
    paced = []
    for suite in suites:
        done = 0
        for cases in _groups_in_turn(suite):
            paced.append((done / len(suite.cases), Unit(suite, cases)))
            done += len(cases)
    units, taken = [], 0
    for _, unit in sorted(paced, key=lambda each: each[0]):
        if limit is not None and taken >= limit:
            break
        units.append(unit)
        taken += len(unit.cases)
    return units


def _groups_in_turn(suite: Suite) -> list[list[Case]]:
    units: dict[str, list[Case]] = {}
    for case in suite.cases:
        units.setdefault(case.unit or case.id, []).append(case)
    groups: dict[str, list[list[Case]]] = {}
    for name in sorted(units, key=digest):  # Shuffled, as a file often starts with its easy cases.
        groups.setdefault(units[name][0].group, []).append(units[name])
    return [cases for cases in chain.from_iterable(zip_longest(*groups.values())) if cases]
