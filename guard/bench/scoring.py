"""Compares what the app received with the gold values. It uses none of guard's matchers."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from guard.bench.calls import Received
from guard.bench.cases import Case, Value
from guard.bench.results import Arm, Failure, FailureKind, Gate, Rate
from guard.pointer import to_pointer


class Trial(NamedTuple):
    case: Case
    extracted: dict[str, Any]  # What the extractor answered.
    received: Received


def is_same(value: Any, gold: Value) -> bool:
    """Numbers are compared as numbers, and text without regard to case or runs of white space."""
    if isinstance(gold, str):
        return isinstance(value, str) and value.casefold().split() == gold.casefold().split()
    return type(value) in (int, float) and math.isclose(value, gold)


def score(trials: Sequence[Trial]) -> Arm:
    chances: list[FailureKind] = []
    failures = []
    for case, extracted, received in trials:
        for field, gold in case.gold.items():
            value = received.data.get(field)
            kind: FailureKind
            if gold is None:
                kind = "decoy" if field == case.decoy.field else "invention"
                has_failed = value is not None
            elif is_same(extracted.get(field), gold):
                kind = "destroyed"
                has_failed = not is_same(value, gold)
            else:
                continue  # The extractor's own mistake leaves no true value to destroy.
            chances.append(kind)
            if has_failed:
                failures.append(
                    Failure(
                        case=case.id,
                        field=field,
                        kind=kind,
                        expected=gold,
                        received=value,
                        explanation=_explanation(received, field),
                    )
                )

    def rate(*kinds: FailureKind) -> Rate:
        count = sum(failure.kind in kinds for failure in failures)
        return Rate(count=count, total=sum(chance in kinds for chance in chances))

    return Arm(
        fabrications=rate("decoy", "invention"),
        decoys=rate("decoy"),
        inventions=rate("invention"),
        destroyed=rate("destroyed"),
        failures=failures,
    )


def gate(bare: Arm, guarded: Arm) -> Gate:
    made = bare.fabrications.count
    return Gate(
        removed=Rate(count=made - guarded.fabrications.count, total=made), destroyed=guarded.destroyed
    )


def _explanation(received: Received, field: str) -> str | None:
    if received.report is None:
        return None
    rejection = " The whole reply was rejected." if received.report.outcome == "rejected" else ""
    for entry in received.report.fields:
        if entry.path == to_pointer((field,)):
            return f"{entry.verdict}, {entry.action}: {entry.message}{rejection}"
    return None
