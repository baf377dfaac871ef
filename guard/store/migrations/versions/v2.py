"""Adds calls, tasks, confidences and disagreements, and lifts the cap on the findings of a field."""

import sqlalchemy as sa
from alembic import op

from guard.store.kinds import field_of, kind_of
from guard.store.rows import entries_of

revision = "2"
down_revision = "1"

_OLD_CAP = 20


def upgrade() -> None:
    # Earlier reports name no call, task, confidence or disagreement, so there is nothing to fill these from.
    op.add_column("guard_reports", sa.Column("call", sa.Text, nullable=False, server_default=""))
    op.add_column("guard_reports", sa.Column("task", sa.Text, nullable=False, server_default=""))
    op.add_column("guard_findings", sa.Column("confidence", sa.Double))
    op.add_column(
        "guard_reports", sa.Column("checker_fields", sa.Integer, nullable=False, server_default="0")
    )
    serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")
    op.create_table(
        "guard_disagreements",
        sa.Column(
            "serial", serial, sa.ForeignKey("guard_reports.serial", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("entry", sa.Integer, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("field", "rules", "with_checker")),
    )
    _widen_the_key_of_tallies()
    _add_findings_past_the_cap(op.get_bind())


def _widen_the_key_of_tallies() -> None:
    """By a copy, as SQLite cannot alter a key."""
    counts = ("reports", "skipped", "leaves", "nulled", "unsupported", "doubtful", "missed", "unchecked")
    op.create_table(
        "guard_tallies_2",
        sa.Column("seconds", sa.Integer, primary_key=True),
        sa.Column("start", sa.BigInteger, primary_key=True),
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("route", "call", "task", "field")),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in counts),
    )
    op.execute(
        "INSERT INTO guard_tallies_2"
        f" SELECT seconds, start, route, '', '', field, {', '.join(counts)} FROM guard_tallies"
    )
    op.drop_table("guard_tallies")
    op.rename_table("guard_tallies_2", "guard_tallies")


def _add_findings_past_the_cap(connection: sa.Connection) -> None:
    findings = sa.table("guard_findings", *map(sa.column, ("serial", "entry", "field", "kind")))
    bodies = sa.table("guard_bodies", sa.column("serial"), sa.column("report"))
    sorts = sa.select(findings.c.serial).group_by(findings.c.serial, findings.c.field, findings.c.kind)
    for serial in set(connection.scalars(sorts.having(sa.func.count() >= _OLD_CAP))):
        report = connection.scalars(sa.select(bodies.c.report).where(bodies.c.serial == serial)).one()
        listed = set(connection.scalars(sa.select(findings.c.entry).where(findings.c.serial == serial)))
        if rest := [
            {"serial": serial, "entry": number, "field": field_of(entry), "kind": kind}
            for number, entry in enumerate(entries_of(report)["fields"])
            if number not in listed and (kind := kind_of(entry))
        ]:
            connection.execute(findings.insert(), rest)
