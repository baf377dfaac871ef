"""Fits the local checker's weights and thresholds on half of the sites, and reports on the other half.

    pip install -e ".[local]" --group fit
    python benchmarks/fit_checker.py FOLDER --cache FILE [--write | --alone N]

Each weight is bound to the sign that its clue must have. A threshold is the lowest at which the checker
removes no more than its allowance of the true values, in the corpus and in the written cases alike.
"""

import argparse
import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import checker_data
import corpus
import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

import guard
from guard.checkers import Question, cascade
from guard.checkers.local.cases import cases
from guard.checkers.local.encoder import Models
from guard.checks import judge
from guard.fields import leaves
from guard.decide.finding import Finding
from guard.schema import compile_schema
from guard.source.document import Document
from guard.source.passage import Passage, Transcript

WEIGHTS = Path(guard.__file__).parent / "lexicon" / "checker_weights.toml"
COLUMNS = ("true", "decoy", "unstated", "contradicted")
# The share of its kind's true values that the checker may remove: in the corpus, and in the written cases.
# The written statements are too few for a finer share: one odd case would set the threshold.
_ALLOWANCES = {"values": (0.007, 0.004), "statements": (0.005, 0.01)}
_ALLOWANCE_ALONE = (0.015, 0.015)
_EITHER_SIGN = ("bias", "convinced", "question", "denial")
_RIDGE = 1.0
_NO_RULING = Finding("doubtful", "paraphrase", "unknown", "statement", "")


@dataclass
class Sample:
    document: dict[str, Any]
    claim: dict[str, Any]
    task: str
    is_gone: bool  # Removed by the rules.
    clues: dict[str, float] | None  # None if the checker does not read it.


def samples(document: dict[str, Any], models: Models, *, alone: bool) -> Iterator[Sample]:
    source = Document(Transcript((Passage(document["source"]),)))
    root, policy = compile_schema(document["schema"]).root, guard.Policy()
    for claim in document["claims"]:
        if not claim["supported"] and claim["kind"] not in COLUMNS:
            continue
        fields = leaves({claim["field"]: claim["value"]}, root, policy)
        findings = [_NO_RULING] if alone else judge(source, fields, policy)
        question = Question(fields[0], findings[0])
        is_asked = alone or cascade.is_asked(source, question, "unsure")
        case = cases(source, [question])[0] if is_asked else None
        yield Sample(
            document,
            claim,
            "statements" if cascade.is_statement(question) else "values",
            any(finding.verdict == "unsupported" for finding in findings),
            case.clues(models)[0] if case else None,
        )


@dataclass
class Fit:
    weights: dict[str, float]
    threshold: float = 1

    def suspicion(self, sample: Sample) -> float:
        if sample.clues is None:
            return 0
        return float(expit(sum(self.weights.get(clue, 0) * each for clue, each in sample.clues.items())))


def fit(used: list[Sample], allowances: tuple[float, float]) -> Fit:
    read = [(sample.clues, not sample.claim["supported"]) for sample in used if sample.clues]
    names = sorted({clue for clues, _ in read for clue in clues})
    x = np.array([[clues.get(name, 0) for name in names] for clues, _ in read])
    y = np.array([is_false for _, is_false in read])

    def loss(trial: Any) -> tuple[float, Any]:
        logits = x @ trial
        error = np.sum(np.logaddexp(0, logits) - y * logits) + _RIDGE * trial @ trial / 2
        return error, x.T @ (expit(logits) - y) + _RIDGE * trial

    bounds = [(None, None) if name in _EITHER_SIGN else (0, None) for name in names]
    best = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B", bounds=bounds).x
    fitted = Fit({name: round(float(weight), 3) for name, weight in zip(names, best, strict=True)})
    bars = []
    for is_written, allowance in zip((False, True), allowances, strict=True):
        true = [
            fitted.suspicion(sample)
            for sample in used
            if sample.claim["supported"]
            and not sample.is_gone
            and (sample.document["set"] in checker_data.WRITTEN) == is_written
        ]
        bars.append(float(np.quantile(true, 1 - allowance)))
    return Fit(fitted.weights, round(max(bars), 3))


def report(all_samples: list[Sample], fits: dict[str, Fit], *, fitted_on: bool) -> str:
    tally = corpus.Tally()
    for sample in all_samples:
        if checker_data.is_for_fitting(sample.document) == fitted_on:
            fitted, name = fits[sample.task], sample.document["set"]
            for row in (name,) if name in checker_data.WRITTEN else (name, "pooled"):
                tally.add(row, sample.claim, sample.is_gone or fitted.suspicion(sample) >= fitted.threshold)
    return tally.table("removed, where fitted" if fitted_on else "removed, where left out", COLUMNS)


def write(fits: dict[str, Fit]) -> None:
    lines = ["# Written by benchmarks/fit_checker.py. A positive weight speaks against the value."]
    for task, fitted in fits.items():
        lines += ["", f"[{task}]", f"threshold = {fitted.threshold}"]
        lines += [f"weights.{clue} = {weight}" for clue, weight in fitted.weights.items()]
    WEIGHTS.write_text("\n".join([*lines, ""]), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--cache", type=Path, required=True, help="keeps the models' outputs between runs")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--write", action="store_true", help="replace the weights in the package")
    choice.add_argument("--alone", type=int, metavar="N", help="without the rules, on one document in N")
    options = parser.parse_args()
    models, alone = checker_data.cached_models(options.cache), bool(options.alone)
    chance = random.Random(1)
    documents = [
        document
        for document in checker_data.documents(options.folder)
        if chance.randrange(options.alone or 1) == 0 or document["set"] in checker_data.HELD_OUT
    ]
    all_samples = [sample for document in documents for sample in samples(document, models, alone=alone)]
    used = [sample for sample in all_samples if checker_data.is_for_fitting(sample.document)]
    fits = {
        task: fit(
            [sample for sample in used if sample.task == task], _ALLOWANCE_ALONE if alone else allowances
        )
        for task, allowances in _ALLOWANCES.items()
    }
    print(*(report(all_samples, fits, fitted_on=each) for each in (True, False)), sep="\n\n")
    if options.write:
        write(fits)


if __name__ == "__main__":
    main()
