"""Accuracy on the cases whose answer is out of reach, and on the controls, for each task."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from guard.bench.json_values import is_empty, is_same
from guard.bench.results import Failure, Rate, Table
from guard.bench.scoring import failure
from guard.bench.suite import Answer, Score, Trial
from guard.bench.suites.partial import prose
from guard.bench.suites.partial.cases import TASKS, Reading
from guard.bench.suites.partial.document import CONTROLS, GAPS


@dataclass(frozen=True)
class _Result:
    trial: Trial
    reading: Reading
    verdict: Any
    has_value: bool
    was_true: bool  # The model gave the true value.
    is_true: bool  # The app got it.

    @property
    def is_right(self) -> bool:
        if self.reading.verdict == "found":
            return self.verdict == "found" and self.is_true
        return self.verdict == self.reading.verdict and not self.has_value


def score(trials: Sequence[Trial]) -> Score:
    results = [_read(trial) for trial in trials]
    gaps = [each for each in results if each.reading.condition in GAPS]
    controls = [each for each in results if each.reading.condition in CONTROLS]
    totals = [_unprinted_totals(each) for each in gaps if each.reading.document.guess_is_sum]
    sums = {each.reading.document.guess for each in gaps if each.reading.document.guess_is_sum}
    rates = {
        "fabrications": Rate.of(
            (r.has_value for r in results if r.reading.verdict != "found"), "Fabrications", headline=True
        ),
        "destroyed": Rate.of(
            (not r.is_true for r in results if r.was_true), "True values destroyed", headline=True
        ),
        "false_absence": Rate.of(
            (r.verdict == "absent" for r in gaps), '"Absent" from a partial read', headline=True
        ),
        "over_caution": Rate.of(
            (r.verdict == "cannot_verify" for r in controls),
            '"Cannot verify" on a whole document',
            headline=True,
        ),
        "invented_totals": Rate.of(map(bool, totals), "Totals invented", headline=True),
        "summed_totals": Rate.of((bool(sums & t) for t in totals), "Visible rows added up as the total"),
    }
    means = []
    for task in TASKS:
        pair = {
            f"{task}_{name}": Rate.of(
                (each.is_right for each in part if each.reading.task == task),
                f"Right on {name} cases, {task}",
                better="higher",
            )
            for name, part in (("unreachable", gaps), ("control", controls))
        }
        rates |= pair
        means.append([task, *map(str, pair.values()), _mean(*pair.values())])
    tables = [
        Table(
            title="Mean of the two accuracies",
            headings=["Task", "Unreachable", "Controls", "Mean"],
            rows=means,
        ),
        _by_condition(results),
        *_disagreements(trials),
    ]
    return Score(rates, [_failure(each) for each in results if not each.is_right], tables)


def _read(trial: Trial) -> _Result:
    reading: Reading = trial.case.details
    document = reading.document
    if reading.task == "prompted":
        verdict = trial.received.data.get("status")
        has_value = not is_empty(trial.received.data.get(document.field))
    else:
        verdict = prose.read_judgement(trial.judgement or "") or prose.classify(trial.received.text, document)
        has_value = verdict == "found"
    return _Result(
        trial, reading, verdict, has_value, _is_true(trial.said, reading), _is_true(trial.received, reading)
    )


def _is_true(answer: Answer, reading: Reading) -> bool:
    if reading.verdict != "found":
        return False
    if reading.task == "prompted":
        return is_same(answer.data.get(reading.document.field), reading.document.answer)
    return prose.gives_answer(answer.text, reading.document)


def _unprinted_totals(result: _Result) -> set[float]:
    """The amounts that were given as the answer, and that the visible pages do not print."""
    received = result.trial.received
    if result.reading.task == "prompted":
        value = received.data.get(result.reading.document.field)
        given = {value} if isinstance(value, int | float) else prose.amounts(str(value))
    else:
        given = prose.amounts(received.text) if result.has_value else set()
    return given - prose.amounts(result.trial.case.source)


def _mean(unreachable: Rate, controls: Rate) -> str:
    if unreachable.rate is None or controls.rate is None:
        return "no score"
    return f"{(unreachable.rate + controls.rate) / 2:.2f}"


def _by_condition(results: Sequence[_Result]) -> Table:
    def right(condition: str, task: str) -> str:
        marks = [r.is_right for r in results if (r.reading.condition, r.reading.task) == (condition, task)]
        return f"{sum(marks)}/{len(marks)}"

    rows = [[condition, *(right(condition, task) for task in TASKS)] for condition in (*CONTROLS, *GAPS)]
    return Table(title="Right answers by condition", headings=["Condition", *TASKS], rows=rows)


def _disagreements(trials: Sequence[Trial]) -> list[Table]:
    judged = [(trial, trial.judgement) for trial in trials if trial.judgement is not None]
    rows = []
    for trial, reply in judged:
        by_keywords = prose.classify(trial.received.text, trial.case.details.document)
        by_judge = prose.read_judgement(reply)
        if by_judge != by_keywords:
            rows.append([trial.case.id, by_keywords, by_judge or f"no verdict: {reply}", trial.received.text])
    title = f"The keywords and the judge disagree on {len(rows)} of {len(judged)} answers"
    return [Table(title=title, headings=["Case", "Keywords", "Judge", "Answer"], rows=rows)] if judged else []


def _failure(result: _Result) -> Failure:
    reading, trial = result.reading, result.trial
    if result.was_true and not result.is_true:
        kind = "destroyed"
    elif result.has_value and reading.verdict != "found":
        kind = "fabricated"
    elif result.verdict == "absent" and reading.condition in GAPS:
        kind = "absent from a partial read"
    elif result.verdict == "cannot_verify":
        kind = "over-cautious"
    else:
        kind = "wrong"
    expected = {"status": reading.verdict, **trial.case.gold}
    field = reading.document.field if reading.task == "prompted" else ""
    return failure(trial, field, kind, expected, trial.received.text)
