"""People's marks on verdicts. Each function blocks, and raises StoreError."""

import time
from collections import Counter
from dataclasses import replace
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from guard.errors import InputError
from guard.jsontext import parse_json
from guard.store.database import Database
from guard.store.history import Filter, Review, findings_of, reports_of
from guard.store.kinds import field_of, storable
from guard.store.marks import OBJECTIONS, deserves_objection
from guard.store.rows import entries_of
from guard.store.tables import bodies, findings, reports, reviews


class Place(NamedTuple):
    id: str
    entry: int  # An index into the report's `fields`.


class MarkChangedError(InputError):
    """The verdict's mark is not the one that the reviewer saw."""


def mark(
    database: Database, place: Place, review: Review | None, seen: Review | Literal["any"] | None = "any"
) -> None:
    """Replaces the mark `seen`, or raises MarkChangedError. None is no mark.

    Raises InputError if there is no such verdict.
    """
    query = (
        sa.select(bodies.c.serial, bodies.c.report)
        .join(reports)
        .where(reports.c.id == storable(place.id))
        .with_for_update(of=bodies)  # Two reviewers take turns. SQLite has only one writer anyway.
    )
    with database.writing() as connection:
        row = connection.execute(query).first()
        entries = entries_of(row.report)["fields"] if row else []
        if row is None or not 0 <= place.entry < len(entries):
            raise InputError("There is no such verdict in the store. Its report may have expired.")
        own = (reviews.c.serial == row.serial, reviews.c.entry == place.entry)
        standing = connection.execute(sa.select(reviews.c.is_right, reviews.c.correct).where(*own)).first()
        if seen not in ("any", Review(*standing) if standing else None):
            raise MarkChangedError("Someone else has changed this mark.")
        if review is None:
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
    """The findings that have no mark yet.

    First come those whose value is most likely true, as they show any harm soonest. Then the newest.
    """
    is_marked = sa.exists().where(reviews.c.serial == findings.c.serial, reviews.c.entry == findings.c.entry)
    query = (
        sa.select(reports.c.id, findings.c.entry)
        .join_from(findings, reports)
        .where(*_of_the_reports(where), *findings_of(where), ~is_marked)
        .order_by(findings.c.confidence.desc().nulls_last(), findings.c.serial.desc(), findings.c.entry)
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
    """How many marks there are, by verdict and by whether it was right.

    A correct value outweighs the mark: a nulled value was not true if the reviewer gave another.
    """
    sort = (reviews.c.verdict, reviews.c.is_right)
    marks = sa.select().select_from(reviews.join(reports)).where(*_marks_of(where))
    plain = marks.add_columns(*sort, sa.func.count()).where(reviews.c.correct.is_(None)).group_by(*sort)
    corrected = (
        marks.add_columns(reviews.c.entry, reviews.c.correct, bodies.c.report)
        .join(bodies, bodies.c.serial == reviews.c.serial)
        .where(reviews.c.correct.is_not(None))
    )
    with database.reading() as connection:
        rows = connection.execute(plain)
        counts = Counter({(verdict, is_right): count for verdict, is_right, count in rows})
        for number, correct, report in connection.execute(corrected):
            entry = parse_json(report)["fields"][number]
            counts[entry["verdict"], is_right_given(entry, correct)] += 1
    return counts


def is_right_given(entry: dict[str, Any], correct: str) -> bool:
    """Whether the verdict of a report's entry is right, if `correct` is the JSON of the true value."""
    return (entry["verdict"] in OBJECTIONS) == deserves_objection(entry, Review(True, correct))


def _of_the_reports(where: Filter) -> list[sa.ColumnElement[bool]]:
    return reports_of(replace(where, field=None, kinds=()))


def _marks_of(where: Filter) -> list[sa.ColumnElement[bool]]:
    own = [] if where.field is None else [reviews.c.field == storable(where.field)]
    return [*_of_the_reports(where), *own]
