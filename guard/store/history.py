"""Questions to a database about past traffic. Each blocks, and raises StoreError."""

import json
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import sqlalchemy as sa

from guard.store.database import Database
from guard.store.kinds import ALL_FIELDS, Kind, storable
from guard.store.tables import bodies, disagreements, findings, reports, reviews, tallies
from guard.store.writes import COUNTS, HOUR, MINUTE, MINUTES_KEPT_FOR

_STEPS = (MINUTE, 5 * MINUTE, HOUR, 6 * HOUR, 24 * HOUR, 7 * 24 * HOUR)
_MOST_STEPS = 62
_MOST_FIELDS = 200
_MOST_CALLS = 200
_READ_AT_ONCE = 100


@dataclass(frozen=True, slots=True)
class Filter:
    """What is left out does not narrow."""

    since: float | None = None  # Seconds since 1970.
    route: str | None = None  # "" is the default route.
    field: str | None = None  # As `field_of` names it. Selects the reports with a finding there.
    kinds: Sequence[Kind] = ()  # Selects the reports with a finding of one of these kinds.
    outcome: str | None = None
    call: str | None = None  # "" selects the reports that name no call.
    task: str | None = None
    # Select the reports where a checker changed a verdict from the one to the other, at `field` if given.
    rules: str | None = None
    with_checker: str | None = None

    def of_reports(self) -> "Filter":
        """Without the conditions on single values."""
        return replace(self, field=None, kinds=(), rules=None, with_checker=None)


class Series(NamedTuple):
    step: int  # In seconds.
    points: list[dict[str, Any]]  # `start` and the counts, for each step that had traffic.


class Review(NamedTuple):
    is_right: bool
    correct: str | None  # JSON.


class Stored(NamedTuple):
    """One request in full."""

    id: str
    created: float
    route: str
    report: str  # JSON.
    answers: list[dict[str, Any]]  # `choice`, `tool`, `tool_call_id`, `original` and `guarded`.
    source: str | None  # JSON, for `guard.traffic.capture`.
    reviews: dict[int, Review]  # By index into the report's `fields`.
    call: str = ""  # "" if the report names none.


def routes(database: Database) -> list[str]:
    with database.reading() as connection:
        return sorted(connection.scalars(sa.select(tallies.c.route).distinct()))


def calls(database: Database) -> list[str]:
    """The names with the most traffic, in alphabetical order. "" stands for the reports that name none."""
    query = sa.select(tallies.c.call).where(*_tallies_of(Filter(field=ALL_FIELDS))).group_by(tallies.c.call)
    busiest = query.order_by(sa.func.sum(tallies.c.reports).desc()).limit(_MOST_CALLS)
    with database.reading() as connection:
        return sorted(connection.scalars(busiest))


def by_call(database: Database, where: Filter) -> list[dict[str, Any]]:
    """`route`, `call`, `task` and the counts, the busiest first. A call may have had several tasks."""
    sort = (tallies.c.route, tallies.c.call, tallies.c.task)
    query = (
        sa.select(*sort, *_sums())
        .where(*_tallies_of(replace(where, field=where.field or ALL_FIELDS)))
        .group_by(*sort)
        .order_by(sa.func.sum(tallies.c.reports).desc(), *sort)
    )
    with database.reading() as connection:
        return [dict(row) for row in connection.execute(query).mappings()]


def series(database: Database, where: Filter) -> Series:
    """Counts over time. The kinds and the outcome do not narrow them."""
    conditions = _tallies_of(replace(where, field=where.field or ALL_FIELDS))
    with database.reading() as connection:
        since = where.since or connection.scalar(sa.select(sa.func.min(tallies.c.start)).where(*conditions))
        length = time.time() - (since or 0)
        least = _resolution(where)
        step = next((each for each in _STEPS if each >= least and length / each <= _MOST_STEPS), _STEPS[-1])
        start = (tallies.c.start // sa.literal_column(str(step), sa.Integer) * step).label("step_start")
        query = sa.select(start, *_sums()).where(*conditions).group_by(start).order_by(start)
        rows = connection.execute(query).all()
    return Series(step, [{"start": at, **dict(zip(COUNTS, sums, strict=True))} for at, *sums in rows])


def by_field(database: Database, where: Filter) -> list[dict[str, Any]]:
    """`route`, `field` and the counts: each route's totals, then the fields with the most findings."""
    notable = sa.func.sum(tallies.c.nulled + tallies.c.unsupported + tallies.c.doubtful + tallies.c.missed)
    query = (
        sa.select(tallies.c.route, tallies.c.field, *_sums())
        .where(*_tallies_of(where))
        .group_by(tallies.c.route, tallies.c.field)
        .order_by(tallies.c.field != ALL_FIELDS, notable.desc(), tallies.c.route, tallies.c.field)
        .limit(_MOST_FIELDS)
    )
    with database.reading() as connection:
        return [dict(row) for row in connection.execute(query).mappings()]


def requests(
    database: Database, where: Filter, before: int | None = None, limit: int = 50
) -> list[dict[str, Any]]:
    """The newest first, each with its `findings`. For the next page, pass the last `serial` as `before`."""
    columns = reports.c["serial", "id", "created", "route", "call", "task", "outcome", "has_source"]
    query = sa.select(*columns).where(*reports_of(where)).order_by(reports.c.serial.desc()).limit(limit)
    if before is not None:
        query = query.where(reports.c.serial < before)
    with database.reading() as connection:
        rows = {row.serial: {**row._asdict(), "findings": []} for row in connection.execute(query)}
        found = sa.select(*findings.c["serial", "entry", "field", "kind"])
        found = found.where(findings.c.serial.in_(rows)).order_by(findings.c.entry)
        for serial, entry, field, kind in connection.execute(found):
            rows[serial]["findings"].append({"entry": entry, "field": field, "kind": kind})
    return list(rows.values())


def count(database: Database, where: Filter, *, with_source: bool = False, reviewed: bool = False) -> int:
    query = sa.select(sa.func.count()).select_from(reports).where(*_chosen(where, with_source, reviewed))
    with database.reading() as connection:
        return connection.scalar(query) or 0


def each_request(
    database: Database, where: Filter, *, with_source: bool = False, reviewed: bool = False
) -> Iterator[Stored]:
    """The newest first. No connection is held between two of them, and only one is in memory."""
    chosen = _chosen(where, with_source, reviewed)
    page = sa.select(reports.c.serial).where(*chosen).order_by(reports.c.serial.desc()).limit(_READ_AT_ONCE)
    query = page
    while True:
        with database.reading() as connection:
            serials = connection.scalars(query).all()
        if not serials:
            return
        for serial in serials:
            if stored := _one(database, reports.c.serial == serial):  # It may have just expired.
                yield stored
        query = page.where(reports.c.serial < serials[-1])


def request(database: Database, any_id: str) -> Stored | None:
    """By guard's id or the upstream's, whoever owns it."""
    return _one(database, _named(any_id))


def owned_report(database: Database, any_id: str, owner: bytes) -> str | None:
    query = sa.select(bodies.c.report).join(reports).where(_named(any_id), reports.c.owner == owner)
    with database.reading() as connection:
        report: str | None = connection.scalar(query.order_by(reports.c.serial.desc()).limit(1))
    return report


def reports_of(where: Filter) -> list[sa.ColumnElement[bool]]:
    conditions = [*_grouped_as(reports, where), *_equal(reports, outcome=where.outcome)]
    if where.since is not None:
        conditions.append(reports.c.created >= where.since)
    if where.rules or where.with_checker:
        conditions.append(
            reports.c.serial.in_(sa.select(disagreements.c.serial).where(*disagreements_of(where)))
        )
        where = replace(where, field=None)  # A value that the checker cleared is no finding.
    if sought := findings_of(where):
        conditions.append(reports.c.serial.in_(sa.select(findings.c.serial).where(*sought)))
    return conditions


def findings_of(where: Filter) -> list[sa.ColumnElement[bool]]:
    conditions: list[sa.ColumnElement[bool]] = [findings.c.kind.in_(where.kinds)] if where.kinds else []
    return conditions if where.field is None else [*conditions, findings.c.field == storable(where.field)]


def disagreements_of(where: Filter) -> list[sa.ColumnElement[bool]]:
    return _equal(disagreements, field=where.field, rules=where.rules, with_checker=where.with_checker)


def _grouped_as(table: sa.Table, where: Filter) -> list[sa.ColumnElement[bool]]:
    return _equal(table, route=where.route, call=where.call, task=where.task)


def _equal(table: sa.Table, **wanted: str | None) -> list[sa.ColumnElement[bool]]:
    return [table.c[name] == storable(value) for name, value in wanted.items() if value is not None]


def _chosen(where: Filter, with_source: bool, reviewed: bool) -> list[sa.ColumnElement[bool]]:
    conditions = reports_of(where)
    if with_source:
        conditions.append(reports.c.has_source)
    if reviewed:
        conditions.append(reports.c.serial.in_(sa.select(reviews.c.serial)))
    return conditions


def _named(any_id: str) -> sa.ColumnElement[bool]:
    return (reports.c.id == storable(any_id)) | (reports.c.reply_id == storable(any_id))


def _one(database: Database, condition: sa.ColumnElement[bool]) -> Stored | None:
    query = (
        sa.select(reports, bodies.c.report, bodies.c.answers, bodies.c.source).join(bodies).where(condition)
    )
    with database.reading() as connection:
        row = connection.execute(query.order_by(reports.c.serial.desc()).limit(1)).first()
        if row is None:
            return None
        marks = connection.execute(sa.select(reviews).where(reviews.c.serial == row.serial))
        by_entry = {mark.entry: Review(mark.is_right, mark.correct) for mark in marks}
    answers = json.loads(row.answers)
    return Stored(row.id, row.created, row.route, row.report, answers, row.source, by_entry, row.call)


def _resolution(where: Filter) -> int:
    return MINUTE if where.since and time.time() - where.since < MINUTES_KEPT_FOR else HOUR


def _tallies_of(where: Filter) -> list[sa.ColumnElement[bool]]:
    seconds = _resolution(where)
    conditions = [tallies.c.seconds == seconds]
    if where.since is not None:
        conditions.append(tallies.c.start > int(where.since) - seconds)
    return [*conditions, *_grouped_as(tallies, where), *_equal(tallies, field=where.field)]


def _sums() -> list[sa.Label[int]]:
    return [sa.cast(sa.func.sum(tallies.c[name]), sa.BigInteger).label(name) for name in COUNTS]
