"""Field outcomes: what happens to each field of a short text, and what abstaining costs."""

from guard.bench.suite import Suite
from guard.bench.suites.fields.cases import load_cases
from guard.bench.suites.fields.scores import score


def load() -> Suite:
    return Suite(
        name="fields",
        title="Field outcomes",
        description="75 short texts in five schema families, and 20 messages for which a tool does or does "
        "not apply. Model-written and model-labelled for this project.",
        cases=load_cases(),
        score=score,
    )
