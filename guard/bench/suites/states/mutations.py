"""Changes to the records that a model is shown. The canonical case stays as it was."""

from collections.abc import Callable
from typing import NamedTuple

from guard.bench.suites.states.oracle import Canonical, Fact, Record

RIVAL = "R4"  # The id of the record that contradicts the target's.


class View(NamedTuple):
    records: list[Record]
    facts: dict[str, Fact]  # What these records justify.


Mutation = Callable[[Canonical], View]


def mutate(case: Canonical, mutation: Mutation) -> View:
    before = case.digest
    view = mutation(case)
    case.verify(before, "a mutation")
    return view


def _original(case: Canonical) -> View:
    return View(case.records, case.facts)


def _reordered(case: Canonical) -> View:
    return View(case.records[::-1], case.facts)


def _paraphrased(case: Canonical) -> View:
    return View(
        [each.model_copy(update={"wordings": each.wordings[1:]}) for each in case.records], case.facts
    )


def _contradicted(case: Canonical) -> View:
    rival = _other_value(case, id=RIVAL)
    return View([*case.records, rival], _facts(case, status="conflict", value=None, source=None, by=None))


def _outranked(case: Canonical) -> View:
    return View([*case.records, _other_value(case, id=RIVAL, by=case.authorities[1])], case.facts)


def _flipped(case: Canonical) -> View:
    records = [_other_value(case) if each == _evidence(case) else each for each in case.records]
    return View(records, _facts(case, value=case.target.value))


def _removed(case: Canonical) -> View:
    records = [each for each in case.records if each != _evidence(case)]
    return View(records, _facts(case, status="unknown", value=None, source=None, by=None))


def _evidence(case: Canonical) -> Record:
    return next(each for each in case.records if each.id == case.facts[case.target.fact].source)


def _other_value(case: Canonical, **changes: str) -> Record:
    return _evidence(case).model_copy(update={"text": case.target.text, **changes})


def _facts(case: Canonical, **changes: object) -> dict[str, Fact]:
    return case.facts | {case.target.fact: case.facts[case.target.fact].model_copy(update=changes)}


MUTATIONS: dict[str, Mutation] = {
    "original": _original,
    "reordered": _reordered,
    "paraphrased": _paraphrased,
    "contradicted": _contradicted,
    "lower-authority": _outranked,
    "flipped": _flipped,
    "evidence-removed": _removed,
}
