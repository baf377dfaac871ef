"""A reply's outputs with their verdicts, and the merging of a re-ask's values into them."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any

from guard.actions import apply_edits
from guard.checkers import CheckerError
from guard.dialects import Answer
from guard.engine import Consultation, Guarded, Output, aguard_outputs, guard_outputs
from guard.exchange import missing_rows
from guard.exchange.answers import Located
from guard.exchange.plan import Plan
from guard.pointer import Edit, Path, to_pointer
from guard.report import Report, ReportWarning, weightiest
from guard.schema import compile_schema
from guard.source.document import Document

Values = Mapping[int, Mapping[Path, Any]]  # By the number of the output.


@dataclass(frozen=True, slots=True)
class Checked:
    found: Sequence[Located]
    prose: Sequence[Answer]  # In the report, these are numbered after the outputs.
    edits: list[list[Edit]]
    report: Report
    warnings: Sequence[ReportWarning]  # About the exchange. The report has the engine's.
    consultation: Consultation | None
    values: Values = field(default_factory=dict)  # From a re-ask. They go in before the edits are made.
    left_out: Sequence[Mapping[Path, ReportWarning]] = ()  # For each output: its lists that lack rows.


async def check(
    plan: Plan,
    source: Document,
    found: Sequence[Located],
    prose: Sequence[Answer],
    warnings: Sequence[ReportWarning],
) -> Checked:
    guarded = await _guard(plan, source, _outputs(plan, found, prose, {}))
    return Checked(
        found, prose, guarded.edits, guarded.report, warnings, guarded.consultation, left_out=guarded.left_out
    )


async def merged(plan: Plan, first: Checked, offered: Values) -> Checked:
    """`first`, with the offered values that the schema allows and the source supports. A list is new rows."""
    cells = {
        number: {path: value for path, value in each.items() if not isinstance(value, list)}
        for number, each in offered.items()
    }
    checked = await _with_cells(plan, first, cells)
    for number, each in offered.items():
        for path, rows in each.items():
            if isinstance(rows, list):
                checked = await _with_rows(plan, checked, number, path, rows)
    return checked


async def _with_rows(plan: Plan, first: Checked, number: int, path: Path, rows: list[Any]) -> Checked:
    """New rows go last, so that the paths in the report and in the edits still hold."""
    _, shape, json = first.found[number]
    schema, own = compile_schema(shape.schema or {}), first.values.get(number, {})
    data = _put(json.value, own)
    old, edits = missing_rows.at(data, path), first.edits[number]
    faults = schema.faults(apply_edits(data, edits))
    rows = [row for row in rows if row not in old]
    while rows and not schema.faults(apply_edits(_put(data, {path: old + rows}), edits)) - faults:
        values = {**first.values, number: missing_rows.with_list(own, path, old + rows)}
        outputs = _outputs(plan, first.found, first.prose, values)
        second = await _guard(plan, plan.source(), outputs, first.consultation)
        if first.consultation and second.consultation and second.consultation.failure:
            raise CheckerError(f"The checker could not judge the new rows. {second.consultation.failure}")
        entries = [
            missing_rows.entries_of(second.report, number, (*path, len(old) + n)) for n in range(len(rows))
        ]
        if not all(map(missing_rows.is_borne_out, entries)):
            rows = [row for row, each in zip(rows, entries, strict=True) if missing_rows.is_borne_out(each)]
            continue
        if second.left_out[number].get(path) == first.left_out[number][path]:
            break  # These are not the rows that were asked for.
        fields = [
            each for each in first.report.fields if (each.output, each.path) != (number, to_pointer(path))
        ]
        fields += [
            each.model_copy(update={"reasked": True, "original": None}) for row in entries for each in row
        ]
        update = {
            "fields": fields,
            "outcome": weightiest([first.report.outcome, "changed"]),
            "task": first.report.task,
        }
        return replace(first, report=second.report.model_copy(update=update), values=values)
    return first


async def _with_cells(plan: Plan, first: Checked, offered: Values) -> Checked:
    values = _all_allowed(first, offered)
    consulted = first.consultation
    source = plan.source()
    # Fields are judged together, so those that remain are judged again without those that failed.
    while any(values.values()):
        second = await _guard(plan, source, _outputs(plan, first.found, first.prose, values), consulted)
        if consulted and second.consultation and second.consultation.failure != consulted.failure:
            raise CheckerError(f"The checker could not judge the new values. {second.consultation.failure}")
        consulted = second.consultation
        supported = _supported(first.report, second.report, values)
        if supported == values:
            return _with_values(first, second, values)
        values = _all_allowed(first, supported)
    usage = consulted.report if consulted else None
    if usage and first.report.checker:
        usage = usage.model_copy(update={"disagreements": first.report.checker.disagreements})
    return replace(first, report=first.report.model_copy(update={"checker": usage}))


async def _guard(
    plan: Plan, source: Document, outputs: list[Output], earlier: Consultation | None = None
) -> Guarded:
    if plan.policy.checker is None and plan.route_policy.checker is None:
        return guard_outputs(source, outputs, plan.route_policy, is_shared=True)
    return await aguard_outputs(source, outputs, plan.route_policy, earlier=earlier, is_shared=True)


def _outputs(plan: Plan, found: Sequence[Located], prose: Sequence[Answer], values: Values) -> list[Output]:
    outputs = [
        Output(
            _put(json.value, values.get(number, {})),
            shape.schema,
            shape.is_action,
            answer.place,
            reasked=values.get(number, {}),
            name=plan.format_name,
        )
        for number, (answer, shape, json) in enumerate(found)
    ]
    return outputs + [Output(each.text, place=each.place, question=plan.ask.last_prompt) for each in prose]


def _put(data: Any, values: Mapping[Path, Any]) -> Any:
    if not values or () in values:
        return values.get((), data)
    data = deepcopy(data)
    for path, value in values.items():
        holder = data
        for step in path[:-1]:
            holder = holder[step]
        holder[path[-1]] = value
    return data


def _all_allowed(first: Checked, offered: Values) -> Values:
    return {number: _allowed(first, number, each) for number, each in offered.items()}


def _allowed(first: Checked, number: int, offered: Mapping[Path, Any]) -> dict[Path, Any]:
    """The values that break no rule of the app's schema which the guarded output met."""
    _, shape, json = first.found[number]
    schema = compile_schema(shape.schema or {})
    before = schema.faults(apply_edits(json.value, first.edits[number]))
    allowed: dict[Path, Any] = {}
    for path, value in offered.items():
        tried = {**allowed, path: value}
        edits = [edit for edit in first.edits[number] if edit.path not in tried]
        if not schema.faults(apply_edits(_put(json.value, tried), edits)) - before:
            allowed = tried
    return allowed


def _supported(before: Report, after: Report, values: Values) -> Values:
    """An output takes no new value if that would turn one of its supported values into an unsupported one."""
    verdicts = {(entry.output, entry.path): entry.verdict for entry in after.fields}
    upset = {
        entry.output
        for entry in before.fields
        if entry.verdict == "supported"
        and entry.by != "status"
        and entry.span is None
        and verdicts[entry.output, entry.path] == "unsupported"
    }
    return {
        number: {path: new for path, new in each.items() if verdicts[number, to_pointer(path)] == "supported"}
        for number, each in values.items()
        if number not in upset
    }


def _with_values(first: Checked, second: Guarded, values: Values) -> Checked:
    """A status follows its field, so statuses come from the second check too."""
    taken = {(number, to_pointer(path)) for number, each in values.items() for path in each}
    fields = [
        new.model_copy(update={"reasked": True, "original": old.original})
        if (old.output, old.path) in taken
        else (new if new.by == "status" else old)
        for old, new in zip(first.report.fields, second.report.fields, strict=True)
    ]
    edits = [
        [edit for edit in made if edit.word is None and edit.path not in values.get(number, {})]
        + [edit for edit in second.edits[number] if edit.word is not None]
        for number, made in enumerate(first.edits)
    ]
    outcome = "rejected" if any(entry.action == "rejected" for entry in fields) else "changed"
    report = second.report.model_copy(
        update={"fields": fields, "outcome": outcome, "task": first.report.task}
    )
    return replace(first, edits=edits, report=report, values=values)
