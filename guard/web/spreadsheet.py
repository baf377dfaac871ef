"""Findings as CSV."""

import csv
import io
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from guard.jsontext import dump_json, parse_json
from guard.store.history import Filter, Stored
from guard.store.kinds import KINDS, field_of, kind_of
from guard.store.rows import disagreements_in
from guard.web.filters import route_path
from guard.web.inspection import name_of

_HEAD = (
    "time",
    "id",
    "route",
    "field",
    "value",
    "verdict",
    "reason",
    "action",
    "message",
    "review",
    "call",
    "rules_alone",
)


def findings_csv(requests: Iterable[Stored], where: Filter) -> Iterator[bytes]:
    yield "\ufeff".encode() + _lines([_HEAD])  # Without the mark, Excel misreads UTF-8.
    for stored in requests:
        yield _lines(_rows(stored, where))


def _rows(stored: Stored, where: Filter) -> Iterator[Iterable[str]]:
    time = datetime.fromtimestamp(stored.created, UTC).isoformat(timespec="seconds")
    report = parse_json(stored.report)
    disagreements = disagreements_in(report)
    for number, entry in enumerate(report["fields"]):
        verdicts = disagreements.get(number, {})
        if where.rules:
            is_listed = verdicts == {"rules": where.rules, "with_checker": where.with_checker}
        else:
            is_listed = kind_of(entry) in (where.kinds or KINDS)
        if not is_listed or where.field not in (None, field_of(entry)):
            continue
        value, review = entry["original"], stored.reviews.get(number)
        yield (
            *(time, stored.id, route_path(stored.route), name_of(entry)),
            value if isinstance(value, str) else dump_json(value),
            *(entry[key] for key in ("verdict", "reason", "action", "message")),
            "" if review is None else "right" if review.is_right else "wrong",
            stored.call,
            verdicts.get("rules", ""),
        )


def _lines(rows: Iterable[Iterable[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode(errors="backslashreplace")


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    is_formula = cell.startswith(("\t", "\r", "\n")) or cell.lstrip().startswith(tuple("=+-@＝＋－＠"))
    return f"'{cell}" if is_formula else cell
