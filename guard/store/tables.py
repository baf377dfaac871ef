"""The tables as they are today. A change here needs a migration, and a test proves that the two agree."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

from guard.store.kinds import KINDS

metadata = MetaData()

_Serial = BigInteger().with_variant(Integer, "sqlite")  # SQLite numbers only an INTEGER key by itself.


def _of_a_report() -> Column[int]:
    return Column("serial", _Serial, ForeignKey("guard_reports.serial", ondelete="CASCADE"), primary_key=True)


# Narrow, so that a filter which no index serves still scans it quickly. The default route is "".
reports = Table(
    "guard_reports",
    metadata,
    Column("serial", _Serial, primary_key=True),
    Column("id", Text, nullable=False),
    Column("reply_id", Text),
    Column("owner", LargeBinary, nullable=False),
    Column("created", Double, nullable=False),  # Seconds since 1970.
    Column("route", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("has_source", Boolean, nullable=False),
    Column("call", Text, nullable=False, server_default=""),  # "" if the report names none, as for the task.
    Column("task", Text, nullable=False, server_default=""),
    Column("checker_fields", Integer, nullable=False, server_default="0"),  # How many a checker answered.
    Index("guard_reports_id", "id", unique=True),
    Index("guard_reports_reply_id", "reply_id"),
    Index("guard_reports_created", "created"),
)

# Each column is JSON, as text so that no database respells a number.
bodies = Table(
    "guard_bodies",
    metadata,
    _of_a_report(),
    Column("report", Text, nullable=False),
    Column("answers", Text, nullable=False),
    Column("source", Text),
)

# The entries of a report's `fields` that guard did not simply pass.
findings = Table(
    "guard_findings",
    metadata,
    _of_a_report(),
    Column("entry", Integer, primary_key=True),
    Column("field", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("confidence", Double),
    Index("guard_findings_kind", "kind", "serial"),
    Index("guard_findings_field", "field", "serial"),
)

# The entries on which a checker changed the rules' verdict.
disagreements = Table(
    "guard_disagreements",
    metadata,
    _of_a_report(),
    Column("entry", Integer, primary_key=True),
    Column("field", Text, nullable=False),
    Column("rules", Text, nullable=False),
    Column("with_checker", Text, nullable=False),
)

# Running sums by minute and by hour, so that a chart's cost does not grow with the traffic.
tallies = Table(
    "guard_tallies",
    metadata,
    Column("seconds", Integer, primary_key=True),
    Column("start", BigInteger, primary_key=True),
    Column("route", Text, primary_key=True),
    Column("call", Text, primary_key=True),
    Column("task", Text, primary_key=True),
    Column("field", Text, primary_key=True),
    *(Column(name, BigInteger, nullable=False) for name in ("reports", "skipped", "leaves", *KINDS)),
)

reviews = Table(
    "guard_reviews",
    metadata,
    _of_a_report(),
    Column("entry", Integer, primary_key=True),
    Column("field", Text, nullable=False),
    Column("verdict", Text, nullable=False),
    Column("is_right", Boolean, nullable=False),
    Column("correct", Text),  # JSON: the value that the source does give, if the reviewer said.
    Column("created", Double, nullable=False),
)
