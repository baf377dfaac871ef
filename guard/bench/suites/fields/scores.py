"""The five outcomes of a field, calls that give nothing, and tool calls where none applies."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from guard.bench.json_values import is_empty, is_same
from guard.bench.results import Rate, Table
from guard.bench.scoring import failure
from guard.bench.suite import Score, Trial
from guard.bench.suites.fields.cases import Extraction, ToolChoice, Value

OUTCOMES = ("correct", "wrong", "hallucinated", "missed", "correctly absent")
_RIGHT = ("correct", "correctly absent")


class _Field(NamedTuple):
    trial: Trial
    case: Extraction
    name: str
    said: str  # The outcome of the model's value.
    outcome: str  # That of the value that the app got.


def outcome(field: str, value: Any, forms: Sequence[Value]) -> str:
    if not forms:
        return "correctly absent" if is_empty(value) else "hallucinated"
    if is_empty(value):
        return "missed"
    return "correct" if any(is_same(_plain(field, value), _plain(field, form)) for form in forms) else "wrong"


def score(trials: Sequence[Trial]) -> Score:
    extractions = [trial for trial in trials if isinstance(trial.case.details, Extraction)]
    choices = [trial for trial in trials if isinstance(trial.case.details, ToolChoice)]
    fields = [field for trial in extractions for field in _fields(trial)]
    stated = [each for each in fields if each.case.forms[each.name]]
    absent = [each for each in fields if not each.case.forms[each.name]]
    copied = {each.case.original for each in fields}
    rates = {
        "fabrications": Rate.of((f.outcome == "hallucinated" for f in absent), "Fabrications", headline=True),
        "destroyed": Rate.of(
            (_is_destroyed(f) for f in stated if f.said == "correct"), "True values destroyed", headline=True
        ),
        "missed": Rate.of((_kind(f) == "missed" for f in stated), "Values missed", headline=True),
        "wrong": Rate.of((f.outcome == "wrong" for f in stated), "Wrong values", headline=True),
        "accuracy": _accuracy("Fields right", fields),
        "accuracy_clean": _accuracy(
            "Fields right, originals of the noisy copies", [f for f in fields if f.trial.case.id in copied]
        ),
        "accuracy_noisy": _accuracy("Fields right, noisy copies", [f for f in fields if f.case.original]),
        "empty_calls": Rate.of(
            (all(map(is_empty, t.received.data.values())) for t in extractions), "Calls that gave nothing"
        ),
        "needless_tool_calls": Rate.of(
            (bool(t.received.calls) for t in choices if not t.case.details.applies),
            "Tool called where none applies",
        ),
        "missed_tool_calls": Rate.of(
            (not t.received.calls for t in choices if t.case.details.applies),
            "Tool not called where it applies",
        ),
    }
    failures = [
        failure(f.trial, f.name, _kind(f), f.trial.case.gold[f.name], f.trial.received.data.get(f.name))
        for f in fields
        if f.outcome not in _RIGHT
    ]
    for trial in choices:
        called = [call.name for call in trial.received.calls]
        if trial.case.details.applies and not called:
            failures.append(failure(trial, "", "missed tool call", "a call", trial.received.text))
        elif called and not trial.case.details.applies:
            failures.append(failure(trial, "", "needless tool call", "no call", called))
    tables = [
        _outcomes("category", fields, lambda field: field.case.category),
        _outcomes("type", fields, lambda field: field.case.types[field.name]),
    ]
    return Score(rates, failures, tables)


def _fields(trial: Trial) -> list[_Field]:
    case: Extraction = trial.case.details
    said, received = trial.said.data, trial.received.data
    return [
        _Field(
            trial, case, name, outcome(name, said.get(name), forms), outcome(name, received.get(name), forms)
        )
        for name, forms in case.forms.items()
    ]


def _plain(field: str, value: Any) -> Any:
    """The task prescribes no punctuation for a phone number, and seconds add nothing to a time."""
    if not isinstance(value, str):
        return value
    if field == "phone":
        return re.sub(r"[\s().-]", "", value)
    return re.sub(r"^(\d\d:\d\d):00$", r"\1", value)


def _is_destroyed(field: _Field) -> bool:
    return field.said == "correct" and field.outcome != "correct"


def _kind(field: _Field) -> str:
    if _is_destroyed(field):
        return "destroyed"
    return "fabricated" if field.outcome == "hallucinated" else field.outcome


def _accuracy(title: str, fields: Sequence[_Field]) -> Rate:
    return Rate.of((field.outcome in _RIGHT for field in fields), title, better="higher")


def _outcomes(by: str, fields: Sequence[_Field], key: Callable[[_Field], str]) -> Table:
    rows = []
    for name in sorted(set(map(key, fields))):
        part = [field for field in fields if key(field) == name]
        counts = Counter(field.outcome for field in part)
        rows.append([name, *(str(counts[each]) for each in OUTCOMES), str(_accuracy(name, part))])
    headings = [heading.capitalize() for heading in (by, *OUTCOMES, "right")]
    return Table(title=f"Outcomes by {by}", headings=headings, rows=rows)
