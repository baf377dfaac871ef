"""People's marks on verdicts. Each function blocks, and raises StoreError."""

import time
from collections import Counter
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

MARK_OF_FINDING = (reviews.c.serial == findings.c.serial) & (reviews.c.entry == findings.c.entry)

# A hash of a finding's key that both databases can compute within 64 bits.
_PRIME = 2**31 - 1
_SEED = (findings.c.serial * 1_000_003 + findings.c.entry) % _PRIME * 1_583_458_089 % _PRIME
SHUFFLED = _SEED * _SEED % _PRIME * _SEED % _PRIME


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
        current = connection.execute(sa.select(reviews.c.is_right, reviews.c.correct).where(*own)).first()
        if seen not in ("any", Review(*current) if current else None):
            raise MarkChangedError("Someone else has changed this mark.")
        if review is None:
            connection.execute(reviews.delete().where(*own))
            return
        entry = entries[place.entry]
        fixed = {
            "serial": row.serial,
            "entry": place.entry,
            "field": field_of(entry),
            "verdict": entry["verdict"],
            "created": time.time(),  # Of the first mark, so that a change keeps its place in the sample.
        }
        adding = database.insert(reviews).values(**fixed, **review._asdict())
        connection.execute(
            adding.on_conflict_do_update(index_elements=list(reviews.primary_key), set_=review._asdict())
        )


def waiting(database: Database, where: Filter, limit: int = 50, *, shuffled: bool = False) -> list[Place]:
    """The findings that have no mark yet, in the order of the random sample if `shuffled`.

    Otherwise those whose value is most likely true come first, as they show any harm soonest.
    """
    by_confidence = (findings.c.confidence.desc().nulls_last(), findings.c.serial.desc(), findings.c.entry)
    query = (
        sa.select(reports.c.id, findings.c.entry)
        .join_from(findings, reports)
        .where(*reports_of(where.of_reports()), *findings_of(where), ~sa.exists().where(MARK_OF_FINDING))
        .order_by(*([SHUFFLED] if shuffled else by_confidence))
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
    query = (
        sa.select(reviews, report_if_corrected(reviews)).join_from(reviews, reports).where(*_marks_of(where))
    )
    with database.reading() as connection:
        return Counter((row.verdict, is_right_in(row)) for row in connection.execute(query))


def report_if_corrected(marks: sa.FromClause) -> sa.Label[Any]:
    """The column that `is_right_in` needs beside a mark's own."""
    report = sa.select(bodies.c.report).where(bodies.c.serial == marks.c.serial).scalar_subquery()
    return sa.case((marks.c.correct.is_not(None), report)).label("report")


def is_right_in(row: sa.Row[Any]) -> bool:
    """Whether a marked verdict was right. A correct value, if one was given, outranks the mark."""
    if row.correct is None:
        return bool(row.is_right)
    return is_right_given(parse_json(row.report)["fields"][row.entry], row.correct)


def is_right_given(entry: dict[str, Any], correct: str) -> bool:
    """Whether the verdict of a report's entry is right, if `correct` is the JSON of the true value."""
    return (entry["verdict"] in OBJECTIONS) == deserves_objection(entry, Review(True, correct))


def _marks_of(where: Filter) -> list[sa.ColumnElement[bool]]:
    own = [] if where.field is None else [reviews.c.field == storable(where.field)]
    return [*reports_of(where.of_reports()), *own]
