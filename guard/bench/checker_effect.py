"""What a checker changes. Two arms' rates show only the balance, in which a catch can hide a loss."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from statistics import fmean

from guard.bench.arms import Done
from guard.bench.results import Arm, CheckerEffect, Failure, Rate
from guard.bench.suite import Suite

_FAULTS = ("fabricated", "wrong")
_LOSSES = ("destroyed",)


def checker_effect(
    suite: Suite, arms: Mapping[str, Arm], answered: Mapping[str, Sequence[Done]]
) -> CheckerEffect | None:
    """`answered` has the same calls for each arm that was scored."""
    without, checked = answered.get("rules"), answered.get("checker")
    if not without or not checked:
        return None
    unguarded = suite.score([replace(each.trial, received=each.trial.said, report=None) for each in without])
    rules, checker = arms["rules"], arms["checker"]
    passed, left = _places(rules.failures, _FAULTS), _places(checker.failures, _FAULTS)
    removed = _places(unguarded.failures, _FAULTS) - passed
    lost, still_lost = _places(rules.failures, _LOSSES), _places(checker.failures, _LOSSES)
    true = rules.rates["destroyed"].total if "destroyed" in rules.rates else 0
    reports = [each.checker for each in checked if each.checker and each.checker.fields]
    costs = [each.cost for each in reports if each.cost is not None]
    # A checker also costs, or saves, the re-asks that follow from its verdicts.
    reasks = sum(each.cost or 0 for each in checked) - sum(each.cost or 0 for each in without)
    return CheckerEffect(
        rates={
            "catches": Rate(
                title="Catches", count=(passed - left).total(), total=passed.total(), better="higher"
            ),
            "false_rejects": Rate(
                title="False rejects", count=(still_lost - lost).total(), total=true - lost.total()
            ),
            "restored": Rate(
                title="True values restored",
                count=(lost - still_lost).total(),
                total=lost.total(),
                better="higher",
            ),
            "let_through": Rate(
                title="Faults let through", count=((left - passed) & removed).total(), total=removed.total()
            ),
        },
        requests=len(checked),
        asked=len(reports),
        added_seconds=round(_added_seconds(without, checked), 4),
        cost_of_1000=(sum(costs) + reasks) / len(checked) * 1000 if len(costs) == len(reports) else None,
    )


def _places(failures: Iterable[Failure], kinds: Sequence[str]) -> Counter[tuple[str, str]]:
    return Counter((each.case, each.field) for each in failures if each.kind in kinds)


def _added_seconds(without: Sequence[Done], checked: Sequence[Done]) -> float:
    """A remote checker's time is recorded, so it is the same in every run. The local one's is guard's own."""
    pairs = list(zip(without, checked, strict=True))
    own = fmean(each.checker_seconds for each in checked) or max(
        0, fmean(after.guard_seconds - before.guard_seconds for before, after in pairs)
    )
    return own + fmean(after.trial.seconds - before.trial.seconds for before, after in pairs)
