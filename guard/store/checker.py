"""What a checker was asked in past traffic, and where it disagreed with the rules."""

from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from guard.store.database import Database
from guard.store.history import Filter, disagreements_of, reports_of
from guard.store.tables import disagreements, reports

_MOST_KINDS = 200


def by_call(database: Database, where: Filter) -> list[dict[str, Any]]:
    """For each call that reached a checker: `reports`, `asked` (values) and its commonest `disagreements`.

    Blocks, and raises StoreError.
    """
    chosen, call = reports_of(where.of_reports()), reports.c["route", "call"]
    count = sa.func.count().label("count")
    asked = sa.cast(sa.func.sum(reports.c.checker_fields), sa.BigInteger).label("asked")
    totals = (
        sa.select(*call, sa.func.count().label("reports"), asked)
        .where(*chosen, reports.c.checker_fields > 0)
        .group_by(*call)
        .order_by(asked.desc(), *call)
    )
    kind = disagreements.c["field", "rules", "with_checker"]
    kinds = (
        sa.select(*call, *kind, count)
        .join_from(disagreements, reports)
        .where(*chosen, *disagreements_of(replace(where, rules=None, with_checker=None)))
        .group_by(*call, *kind)
        .order_by(count.desc(), *call, *kind)
        .limit(_MOST_KINDS)
    )
    with database.reading() as connection:
        rows = {
            (row.route, row.call): {**row._asdict(), "disagreements": []}
            for row in connection.execute(totals)
        }
        for row in connection.execute(kinds):
            if own := rows.get((row.route, row.call)):
                own["disagreements"].append({key: row._mapping[key] for key in (*kind.keys(), "count")})
    return list(rows.values())
