"""Rates over the model-written, model-labelled rows in `corpus/`. No single row is a promise.

A row has a `source`, a `field`, and its `right`, `wrong` or `disputed` values. It may add keywords for the
field's `schema`, and other fields `beside` it. The rules were made with these rows in sight, so the rates
guard against regressions and say nothing of unseen text.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml

import guard

CORPUS = Path(__file__).parent / "corpus"
TYPES = {bool: "boolean", int: "number", float: "number", str: "string"}


class Bounds(NamedTuple):
    right_flagged: float = 0  # At most.
    wrong_removed: float = 0  # At least.
    wrong_noticed: float = 0  # Removed or flagged, at least.


BOUNDS = {
    "corrections": Bounds(0.1, 0.15, 0.47),
    "labels": Bounds(0.03, 0.65, 0.85),
    "left_open": Bounds(0, 0.05, 0.72),
    "look_alikes": Bounds(0.19),
    "notations": Bounds(0.6, 0.5, 0.8),
    "options": Bounds(0.3, 0.3, 0.6),
    "paraphrases": Bounds(0.76),
    "stated": Bounds(0.38, 0.2, 0.85),
    "structure": Bounds(0.04, 0.51, 0.66),
}


def fate(row, value):
    name, beside = row["field"], row.get("beside", {})
    own = {"type": [TYPES[type(value)], "null"], **row.get("schema", {})}
    schema = {"type": "object", "properties": {name: own, **{key: {} for key in beside}}}
    result = guard.check(row["source"], {name: value, **beside}, schema)
    return result.report.fields[0].action if result.data[name] == value else "removed"


@cache
def fates(group, kind):
    rows = yaml.safe_load((CORPUS / f"{group}.yaml").read_text(encoding="utf-8"))
    return [
        (fate(row, value), row["field"], value, row["source"]) for row in rows for value in row.get(kind, ())
    ]


def share(judged, *outcomes):
    return sum(each[0] in outcomes for each in judged) / len(judged)


@pytest.mark.parametrize("group", sorted(path.stem for path in CORPUS.glob("*.yaml")))
def test_no_true_value_is_removed(group):
    assert [each for each in fates(group, "right") + fates(group, "disputed") if each[0] == "removed"] == []


@pytest.mark.parametrize("group", [group for group in BOUNDS if group != "left_open"])
def test_few_true_values_are_flagged(group):
    assert share(fates(group, "right"), "flagged") <= BOUNDS[group].right_flagged


@pytest.mark.parametrize("group", [group for group in BOUNDS if BOUNDS[group].wrong_noticed])
def test_faults_are_removed_or_flagged(group):
    assert share(fates(group, "wrong"), "removed") >= BOUNDS[group].wrong_removed
    assert share(fates(group, "wrong"), "removed", "flagged") >= BOUNDS[group].wrong_noticed


def test_disputed_values_are_flagged():
    assert share(fates("conflicts", "disputed"), "flagged") >= 0.3
