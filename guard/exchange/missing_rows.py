"""Adds the rows that a re-ask gave to the end of the list that lacked them."""

from collections.abc import Mapping
from typing import Any

from guard.pointer import Path, to_pointer
from guard.report import FieldReport, Report


def at(data: Any, path: Path) -> Any:
    for step in path:
        data = data[step]
    return data


def with_list(values: Mapping[Path, Any], path: Path, rows: list[Any]) -> dict[Path, Any]:
    """`rows` already holds the values that lie inside it."""
    return {**{each: value for each, value in values.items() if each[: len(path)] != path}, path: rows}


def entries_of(report: Report, output: int, row: Path) -> list[FieldReport]:
    prefix = f"{to_pointer(row)}/"
    return [each for each in report.fields if each.output == output and each.path.startswith(prefix)]


def is_borne_out(entries: list[FieldReport]) -> bool:
    return all(each.action == "kept" for each in entries) and any(
        each.verdict == "supported" for each in entries
    )
