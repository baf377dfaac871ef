"""States: known, unknown, absent and conflict stay apart, whatever the format."""

from guard.bench.suite import Suite
from guard.bench.suites.states.cases import load_cases
from guard.bench.suites.states.scores import score


def load() -> Suite:
    return Suite(
        name="states",
        title="States",
        description="Three cases in five formats, as they are and under six mutations, with another "
        "person's record beside them. Model-written and model-labelled for this project.",
        cases=load_cases(),
        score=score,
    )
