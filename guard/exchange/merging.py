"""Merges the values from a re-ask into the first answer, as far as the source supports them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from guard.actions import apply_edits
from guard.checkers import CheckerError
from guard.engine import Consultation, Guarded
from guard.exchange import missing_rows
from guard.exchange.outputs import Checked, Values, check, outputs_of, run, with_values
from guard.exchange.plan import Plan
from guard.pointer import Path, to_pointer
from guard.report import Report, weightiest
from guard.schema import compile_schema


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
    own = first.values.get(number, {})
    old = missing_rows.at(with_values(first.found[number].json.value, own), path)
    rows = [row for row in rows if row not in old]
    while rows:
        if not await run(_allows_list, plan, first, number, path, old + rows):
            break
        values = {**first.values, number: missing_rows.with_list(own, path, old + rows)}
        second = await _check_again(plan, first, values, first.consultation)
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
    values = await run(_all_allowed, plan, first, offered)
    consulted = first.consultation
    # Fields are judged together, so those that remain are judged again without those that failed.
    while any(values.values()):
        second = await _check_again(plan, first, values, consulted)
        if consulted and second.consultation and second.consultation.failure != consulted.failure:
            raise CheckerError(f"The checker could not judge the new values. {second.consultation.failure}")
        consulted = second.consultation
        supported = _supported(first.report, second.report, values)
        if supported == values:
            return _with_supported(first, second, values)
        values = await run(_all_allowed, plan, first, supported)
    usage = consulted.report if consulted else None
    if usage and first.report.checker:
        usage = usage.model_copy(update={"disagreements": first.report.checker.disagreements})
    return replace(first, report=first.report.model_copy(update={"checker": usage}))


async def _check_again(plan: Plan, first: Checked, values: Values, earlier: Consultation | None) -> Guarded:
    return await check(plan, outputs_of(plan, first.found, first.prose, values), _unchanged, earlier)


def _unchanged(_: Plan, guarded: Guarded) -> Guarded:
    return guarded


def _allows_list(_: Plan, first: Checked, number: int, path: Path, rows: list[Any]) -> bool:
    """Whether the longer list breaks no rule of the app's schema which the guarded output met."""
    found, edits = first.found[number], first.edits[number]
    schema = compile_schema(found.shape.schema or {})
    data = with_values(found.json.value, first.values.get(number, {}))
    before = schema.faults(apply_edits(data, edits))
    return not schema.faults(apply_edits(with_values(data, {path: rows}), edits)) - before


def _all_allowed(_: Plan, first: Checked, offered: Values) -> Values:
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
        if not schema.faults(apply_edits(with_values(json.value, tried), edits)) - before:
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


def _with_supported(first: Checked, second: Guarded, values: Values) -> Checked:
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
