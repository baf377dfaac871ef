"""Fits the weights of the role check, and measures them on documents that were left out of the fit.

    pip install --group fit
    python benchmarks/fit_roles.py FOLDER [--write]

The model is a logistic regression over the clues of each place where a value stands. A claim is as suspect as
its least suspect place. Each weight is bound to the sign that its clue must have, so that no quirk of the
data can make a label for this field count against a value, or a label for another count for it.
"""

import argparse
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import corpus
import numpy as np
import twins
from scipy.optimize import minimize
from scipy.special import expit

import guard
from guard.checks.field import leaves
from guard.checks.roles import claim_of
from guard.checks.roles.clues import inquire
from guard.checks.roles.decoys import is_firm, real_role
from guard.schema import compile_schema
from guard.source.document import Document
from guard.source.layout import Layout
from guard.source.passage import Passage, Transcript
from guard.values import kinds

WEIGHTS = Path(guard.__file__).parent / "lexicon" / "weights.toml"
THRESHOLDS = (0.5, 0.6, 0.7, 0.8, 0.9)
_FOR = ("_score", "named", "is_dateline", "unit_fits")
_AGAINST = (
    "sibling",
    "displaced",
    "qualified",
    "opposed",
    "other_role",
    "narrower",
    "rival",
    "foreign",
    "declined",
    "replaced",
)
# What the data holds too few clean cases of, but any reader knows.
_AT_LEAST = {
    "foreign_heading": 3.0,
    "label_opposed": 0.9,
    "inline_sibling": 0.8,
    "struck": 2.0,
    "key_displaced": 1.4,
    "inline_displaced": 1.8,
    "mark_displaced": 1.6,
    "plainly_other_role_above": 2.0,
    "labelled_beside_rival": 0.5,
    "declined": 3.6,
    "replaced": 3.0,
    "keyed_beside_rival": 2.2,
}
_RAREST_CLUE = 8
_RIDGE = 0.7
# Twin pages are far richer in decoys than real traffic, so their true values count for more.
_TRUE_TWIN = 2.0


@dataclass
class Sample:
    document: dict[str, Any]
    claim: dict[str, Any]
    places: list[dict[str, float]]
    has_reason: bool
    is_gone: bool  # Removed before the role check.


def samples(document: dict[str, Any]) -> Iterator[Sample]:
    source = Document(Transcript((Passage(document["source"]),)))
    layout, root = Layout(source), compile_schema(document["schema"]).root
    for claim in document["claims"]:
        if not claim["supported"] and claim["kind"] != "decoy":
            continue
        sample = Sample(document, claim, [], has_reason=False, is_gone=False)
        field = leaves({claim["field"]: claim["value"]}, root, guard.Policy())[0]
        if not isinstance(field.value, bool) and not field.place.node.options:
            found = kinds.find(source.text, field.value, field.hint)
            sample.is_gone = not found.matches
            if (held := claim_of(source, layout, field, found)) and not (
                asked := inquire(source.text, held)
            ).is_settled:
                sample.places = [place.clues for place in asked.places]
                is_named = any(map(real_role, asked.places)) and is_firm(held, asked)
                sample.has_reason = is_named or bool(asked.rival and asked.rival.is_labelled)
        yield sample


def _bounds(clue: str) -> tuple[float | None, float | None]:
    if clue.endswith(_FOR):
        return None, 0
    if clue in _AT_LEAST:
        return _AT_LEAST[clue], None
    return (0, None) if any(word in clue for word in _AGAINST) else (None, None)


class Problem:
    def __init__(self, all_samples: list[Sample]) -> None:
        self.samples = all_samples
        places = [{"bias": 1, **clues} for sample in all_samples for clues in sample.places]
        counts = Counter(clue for clues in places for clue, strength in clues.items() if strength)
        self.clues = sorted(
            {clue for clue, count in counts.items() if count >= _RAREST_CLUE} | _AT_LEAST.keys()
        )
        self.x = np.array([[float(clues.get(clue, 0)) for clue in self.clues] for clues in places])
        self.owner = np.array([index for index, sample in enumerate(all_samples) for _ in sample.places])
        self.y = np.array([not all_samples[index].claim["supported"] for index in self.owner])
        self.sizes = np.bincount(self.owner)[self.owner]
        is_twin = np.array(["absent" in all_samples[index].document for index in self.owner])
        self.importance = np.where(is_twin & ~self.y, _TRUE_TWIN, 1.0)

    def least_suspect(self, scores: Any) -> Any:
        order = np.lexsort((scores, self.owner))
        is_first: Any = np.zeros(len(order), dtype=bool)
        is_first[order[np.r_[True, np.diff(self.owner[order]) != 0]]] = True
        return is_first

    def fit(self, used: Any) -> Any:
        """Every place of a decoy is wrong, but only one place of a true value need be right."""
        weights = -np.array([clue == "named" for clue in self.clues], dtype=float)
        for _ in range(3):
            deciding = self.least_suspect(self.x @ weights)
            share = np.where(self.y, 0.5 * deciding + 0.5 / self.sizes, deciding) * self.importance * used

            def loss(trial: Any, share: Any = share) -> tuple[float, Any]:
                logits = self.x @ trial
                error = share @ (np.logaddexp(0, logits) - self.y * logits) + _RIDGE * trial @ trial / 2
                return error, self.x.T @ (share * (expit(logits) - self.y)) + _RIDGE * trial

            weights = minimize(
                loss, weights, jac=True, method="L-BFGS-B", bounds=list(map(_bounds, self.clues))
            ).x
        return weights

    def left_out(self, part_of: Callable[[dict[str, Any]], Any]) -> list[float]:
        """Each sample's suspicion under weights fitted without its part of the data."""
        parts = np.array([part_of(self.samples[index].document) for index in self.owner])
        scores = np.zeros(len(parts))
        for part in set(parts):
            scores[parts == part] = expit(self.x @ self.fit(parts != part))[parts == part]
        suspicions = [float(sample.is_gone) for sample in self.samples]
        for row in np.flatnonzero(self.least_suspect(scores)):
            suspicions[self.owner[row]] = scores[row] * self.samples[self.owner[row]].has_reason
        return suspicions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--write", action="store_true", help="replace the weights in the package")
    options = parser.parse_args()
    documents = [*corpus.documents(options.folder), *twins.documents(twins.TUNING)]
    problem = Problem([sample for document in documents for sample in samples(document)])

    by_set, curve = corpus.Tally(), corpus.Tally()
    default = guard.Policy().decoy_threshold
    for sample, suspicion in zip(problem.samples, problem.left_out(lambda each: each["set"]), strict=True):
        for row in ("twins",) if "absent" in sample.document else (sample.document["set"], "pooled"):
            by_set.add(row, sample.claim, suspicion >= default)
    by_group = problem.left_out(lambda each: zlib.crc32(each["group"].encode()) % 5)
    for sample, suspicion in zip(problem.samples, by_group, strict=True):
        for threshold in THRESHOLDS:
            curve.add(
                f"{'twins' if 'absent' in sample.document else 'corpus'}, {threshold}",
                sample.claim,
                suspicion >= threshold,
            )
    print(by_set.table("set left out", ("true", "decoy")) + "\n")
    print(curve.table("sites left out, threshold", ("true", "decoy")))

    if options.write:
        fitted = zip(problem.clues, problem.fit(np.ones(len(problem.y))), strict=True)
        lines = [f"{clue} = {weight:.2f}" for clue, weight in fitted if abs(weight) >= 0.02]
        heading = "# Written by benchmarks/fit_roles.py. A positive weight speaks for a decoy."
        WEIGHTS.write_text("\n".join([heading, *lines, ""]), encoding="utf-8")


if __name__ == "__main__":
    main()
