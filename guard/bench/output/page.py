"""`report.html`: one file with no script, in which documents and answers stay text."""

import json
import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from guard.bench.output import summary
from guard.bench.results import ARM_TITLES, Arm, BenchReport, Document, Failure, Mark, Rate
from guard.bench.user_cases.spellings import spellings


class Piece(NamedTuple):
    text: str
    mark: str | None = None


def page(report: BenchReport) -> str:
    limits = {check.name.removeprefix("max_"): check.limit for check in report.gate.checks}
    return _template().render(report=report, limits=limits, deployed=report.gate.arm)


@cache
def _template() -> Template:
    environment = Environment(
        loader=PackageLoader("guard.bench.output", "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        json=_json, moment=_moment, percent=_percent, pieces=pieces, by_kind=_by_kind, scale=_scale
    )
    environment.globals.update(summary=summary, arms=ARM_TITLES)
    return environment.get_template("report.html")


def pieces(document: Document, failures: Sequence[Failure] = (), is_twin: bool = False) -> Iterator[Piece]:
    """The source, cut at the failing fields' marks and values, never inside a word or a number."""
    marks: dict[str, str] = {}
    for failure in () if is_twin else failures:
        kind, value = (
            ("destroyed", failure.expected) if failure.kind == "destroyed" else ("received", failure.received)
        )
        marks |= dict.fromkeys(spellings(value, document.source), kind)
    marks |= {mark.text: mark.kind for mark in document.marks if _is_about(mark, failures)}
    kinds = {text: kind for text, kind in marks.items() if text.strip()}
    texts = [_whole(text) for text in sorted(kinds, key=len, reverse=True)]
    parts = re.split(f"({'|'.join(texts)})", document.source) if texts else [document.source]
    return (Piece(part, kinds[part] if number % 2 else None) for number, part in enumerate(parts) if part)


def _is_about(mark: Mark, failures: Sequence[Failure]) -> bool:
    return not mark.field or any(f"{each.field}/".startswith(f"{mark.field}/") for each in failures)


def _whole(text: str) -> str:
    before, after = (
        "[0-9]" if end.isdigit() else "[A-Za-z]" if end.isalpha() else "" for end in (text[0], text[-1])
    )
    return (before and f"(?<!{before})") + re.escape(text) + (after and f"(?!{after})")


def _by_kind(arm: Arm) -> dict[str, dict[str, list[Failure]]]:
    """By kind, then by case."""
    kinds: dict[str, dict[str, list[Failure]]] = {}
    for failure in sorted(arm.failures, key=lambda each: (each.kind != "destroyed", each.kind, each.case)):
        kinds.setdefault(failure.kind, {}).setdefault(failure.case, []).append(failure)
    return kinds


def _scale(rates: dict[str, Rate], limit: float | None) -> float:
    """Where a chart's axis ends, so that small rates can be told apart."""
    highest = max((rate.interval[1] for rate in rates.values() if rate.total), default=1)
    return next(end for end in (0.05, 0.1, 0.2, 0.5, 1) if max(highest, limit or 0) <= end)


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _moment(iso: str) -> str:
    return f"{datetime.fromisoformat(iso).astimezone(UTC):%Y-%m-%d %H:%M} UTC"


def _percent(share: float) -> str:
    return f"{share:.1%}"
