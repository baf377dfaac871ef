"""Partial reads: the page that holds the answer never arrived, and the text shows it."""

from guard.bench.suite import Suite
from guard.bench.suites.partial.cases import load_cases
from guard.bench.suites.partial.prose import ask_judge
from guard.bench.suites.partial.scores import score


def load() -> Suite:
    return Suite(
        name="partial",
        title="Partial reads",
        description="Six documents arrive whole, or with the answer's page out of reach. The right answers "
        'are the value, "absent" and "cannot verify". Model-written and model-labelled for this project.',
        cases=load_cases(),
        score=score,
        judge=ask_judge,
    )
