"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None

_SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def _of_a_report() -> sa.Column[int]:
    report = sa.ForeignKey("guard_reports.serial", ondelete="CASCADE")
    return sa.Column("serial", _SERIAL, report, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "guard_reports",
        sa.Column("serial", _SERIAL, primary_key=True),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("reply_id", sa.Text),
        sa.Column("owner", sa.LargeBinary, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("route", sa.Text, nullable=False),
        sa.Column("outcome", sa.Text, nullable=False),
        sa.Column("has_source", sa.Boolean, nullable=False),
        sa.Index("guard_reports_id", "id", unique=True),
        sa.Index("guard_reports_reply_id", "reply_id"),
        sa.Index("guard_reports_created", "created"),
    )
    op.create_table(
        "guard_bodies",
        _of_a_report(),
        sa.Column("report", sa.Text, nullable=False),
        sa.Column("answers", sa.Text, nullable=False),
        sa.Column("source", sa.Text),
    )
    op.create_table(
        "guard_findings",
        _of_a_report(),
        sa.Column("entry", sa.Integer, primary_key=True),
        sa.Column("field", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Index("guard_findings_kind", "kind", "serial"),
        sa.Index("guard_findings_field", "field", "serial"),
    )
    counts = ("reports", "skipped", "leaves", "nulled", "unsupported", "doubtful", "missed", "unchecked")
    op.create_table(
        "guard_tallies",
        sa.Column("seconds", sa.Integer, primary_key=True),
        sa.Column("start", sa.BigInteger, primary_key=True),
        sa.Column("route", sa.Text, primary_key=True),
        sa.Column("field", sa.Text, primary_key=True),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in counts),
    )
    op.create_table(
        "guard_reviews",
        _of_a_report(),
        sa.Column("entry", sa.Integer, primary_key=True),
        sa.Column("field", sa.Text, nullable=False),
        sa.Column("verdict", sa.Text, nullable=False),
        sa.Column("is_right", sa.Boolean, nullable=False),
        sa.Column("correct", sa.Text),
        sa.Column("created", sa.Double, nullable=False),
    )
