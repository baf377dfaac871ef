"""People's marks on verdicts. Each function blocks, and raises StoreError."""

import time
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

import sqlalchemy as sa

from guard.errors import InputError
from guard.store.database import Database
from guard.store.history import Filter, Review, findings_of, reports_of
from guard.store.kinds import field_of, storable
from guard.store.rows import entries_of
from guard.store.tables import bodies, findings, reports, reviews


class Place(NamedTuple):
    id: str
    entry: int  # An index into the report's `fields`.


def mark(database: Database, place: Place, review: Review | None) -> None:
    """Replaces any earlier mark. None takes it back. Raises InputError if there is no such verdict."""
    query = (
        sa.select(bodies.c.serial, bodies.c.report).join(reports).where(reports.c.id == storable(place.id))
    )
    with database.writing() as connection:
        row = connection.execute(query).first()
        entries = entries_of(row.report)["fields"] if row else []
        if row is None or not 0 <= place.entry < len(entries):
            raise InputError("There is no such verdict in the store. Its report may have expired.")
        if review is None:
            own = (reviews.c.serial == row.serial, reviews.c.entry == place.entry)
            connection.execute(reviews.delete().where(*own))
            return
        entry = entries[place.entry]
        changing = {**review._asdict(), "created": time.time()}
        fixed = {
            "serial": row.serial,
            "entry": place.entry,
            "field": field_of(entry),
            "verdict": entry["verdict"],
        }
        adding = database.insert(reviews).values(**fixed, **changing)
        connection.execute(
            adding.on_conflict_do_update(index_elements=list(reviews.primary_key), set_=changing)
        )


def waiting(database: Database, where: Filter, limit: int = 50) -> list[Place]:
    """The findings that have no mark yet, the newest first."""
    is_marked = sa.exists().where(reviews.c.serial == findings.c.serial, reviews.c.entry == findings.c.entry)
    query = (
        sa.select(reports.c.id, findings.c.entry)
        .join_from(findings, reports)
        .where(*_of_the_reports(where), *findings_of(where), ~is_marked)
        .order_by(findings.c.serial.desc(), findings.c.entry)
        .limit(limit)
    )
    with database.reading() as connection:
        return [Place(*row) for row in connection.execute(query)]


def marked_wrong(database: Database, where: Filter, limit: int = 200) -> list[Place]:
    """The most recently marked first."""
    query = sa.select(reports.c.id, reviews.c.entry).join_from(reviews, reports)
    query = (
        query.where(*_marks_of(where), ~reviews.c.is_right).order_by(reviews.c.created.desc()).limit(limit)
    )
    with database.reading() as connection:
        return [Place(*row) for row in connection.execute(query)]


def scores(database: Database, where: Filter) -> Counter[tuple[str, bool]]:
    """How many marks there are, by verdict and by whether it was right."""
    sort = (reviews.c.verdict, reviews.c.is_right)
    query = sa.select(*sort, sa.func.count()).join_from(reviews, reports).where(*_marks_of(where))
    with database.reading() as connection:
        rows = connection.execute(query.group_by(*sort))
        return Counter({(verdict, is_right): count for verdict, is_right, count in rows})


def _of_the_reports(where: Filter) -> list[sa.ColumnElement[bool]]:
    return reports_of(replace(where, field=None, kinds=()))


def _marks_of(where: Filter) -> list[sa.ColumnElement[bool]]:
    own = [] if where.field is None else [reviews.c.field == storable(where.field)]
    return [*_of_the_reports(where), *own]
