"""Scores a user's cases value by value, also inside lists."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from guard.bench.json_values import is_empty, is_same, leaves, realigned, value_at
from guard.bench.results import Rate
from guard.bench.scoring import score_values
from guard.bench.suite import Answer, Score, Trial
from guard.pointer import to_pointer


def score(trials: Sequence[Trial]) -> Score:
    trials = [_by_single_values(trial) for trial in trials]
    values = score_values(trials)
    rates = dict(values.rates)
    taken = [
        is_same(value_at(trial.received.json, field), decoy)
        for trial in trials
        for field, decoy in trial.case.details.decoys.items()
    ]
    if taken:
        rates["decoys"] = Rate.of(taken, "Decoys taken")
    return Score(rates, values.failures)


def _by_single_values(trial: Trial) -> Trial:
    said = trial.said.json
    gold = {
        pointer: value
        for field, expected in trial.case.gold.items()
        for pointer, value in _single_values(field, expected, value_at(said, field))
    }
    received = Answer.of(realigned(trial.received.json, said))
    return replace(trial, case=replace(trial.case, gold=gold), received=received)


def _single_values(pointer: str, gold: Any, said: Any) -> Iterator[tuple[str, Any]]:
    if is_empty(gold):
        paths = [path for path, value in leaves(said) if not is_empty(value)] or [()]
        yield from ((pointer + to_pointer(path), None) for path in paths)
    elif isinstance(gold, dict):
        for key, each in gold.items():
            step = to_pointer((key,))
            yield from _single_values(pointer + step, each, value_at(said, step))
    elif isinstance(gold, list):
        items = said if isinstance(said, list) else []
        for index, (each, item) in enumerate(zip_longest(_in_order_of(items, gold), items)):
            yield from _single_values(f"{pointer}/{index}", each, item)
    else:
        yield pointer, gold


def _in_order_of(items: list[Any], gold: list[Any]) -> list[Any]:
    """For each item the expected one that it is most like, or None. Those that the model missed follow."""
    left = list(gold)
    matched: list[Any] = [None] * len(items)
    for is_exact in (True, False):  # An item that is wholly right has the first choice.
        for index, item in enumerate(items):
            if matched[index] is None and left:
                likeness = [_likeness(item, each) for each in left]
                if max(likeness) == 1 or (max(likeness) and not is_exact):
                    matched[index] = left.pop(likeness.index(max(likeness)))
    return matched + left


def _likeness(item: Any, gold: Any) -> float:
    wanted = [(to_pointer(path), value) for path, value in leaves(gold) if value is not None]
    return sum(is_same(value_at(item, pointer), value) for pointer, value in wanted) / (len(wanted) or 1)
