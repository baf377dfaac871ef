"""Adds reports to a database, and takes old ones out."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import sqlalchemy as sa

from guard.store.database import Database
from guard.store.kinds import KINDS
from guard.store.rows import Rows
from guard.store.tables import bodies, disagreements, findings, reports, tallies

MINUTE = 60
HOUR = 3600
MINUTES_KEPT_FOR = 3 * HOUR
COUNTS = ("reports", "skipped", "leaves", *KINDS)

_PRUNED_AT_ONCE = 500  # SQLite has one lock, and other workers wait for it.


def write(database: Database, batch: Sequence[Rows]) -> None:
    """All or none. A report that is there already is skipped, so a batch can safely be sent again."""
    with database.writing() as connection:
        adding = database.insert(reports).on_conflict_do_nothing().returning(reports.c.id, reports.c.serial)
        serials = {row.id: row.serial for row in connection.execute(adding, [each.report for each in batch])}
        new = [(serials.pop(each.report["id"]), each) for each in batch if each.report["id"] in serials]
        if not new:
            return
        connection.execute(bodies.insert(), [{"serial": serial, **each.body} for serial, each in new])
        if found := [{"serial": serial, **row} for serial, each in new for row in each.findings]:
            connection.execute(findings.insert(), found)
        if found := [{"serial": serial, **row} for serial, each in new for row in each.disagreements]:
            connection.execute(disagreements.insert(), found)
        upsert = database.insert(tallies)
        sums = {name: tallies.c[name] + upsert.excluded[name] for name in COUNTS}
        connection.execute(
            upsert.on_conflict_do_update(index_elements=list(tallies.primary_key), set_=sums),
            _tallied([each for _, each in new]),
        )


def _tallied(batch: Sequence[Rows]) -> list[dict[str, object]]:
    """Sorted, so that two writers lock rows in one order and cannot deadlock."""
    sums: defaultdict[tuple[int, int, str, str, str, str], Counter[str]] = defaultdict(Counter)
    for each in batch:
        route, call, task = (each.report[name] for name in ("route", "call", "task"))
        for seconds in (MINUTE, HOUR):
            start = int(each.report["created"]) // seconds * seconds
            for field, counts in each.counts.items():
                sums[seconds, start, route, call, task, field].update(counts)
    keys = tallies.primary_key.columns.keys()
    return [
        {**dict(zip(keys, key, strict=True)), **{name: sums[key][name] for name in COUNTS}}
        for key in sorted(sums)
    ]


def prune(database: Database, before: float, now: float) -> bool:
    """Deletes some of the reports from before a time, with their sources and reviews. True if more remain."""
    old = sa.select(reports.c.serial).where(reports.c.created < before).limit(_PRUNED_AT_ONCE)
    with database.writing() as connection:
        if connection.execute(reports.delete().where(reports.c.serial.in_(old))).rowcount == _PRUNED_AT_ONCE:
            return True
        for seconds, end in ((MINUTE, max(before, now - MINUTES_KEPT_FOR)), (HOUR, before)):
            ended = tallies.c.start <= int(end) - seconds
            connection.execute(tallies.delete().where(tallies.c.seconds == seconds, ended))
    return False
