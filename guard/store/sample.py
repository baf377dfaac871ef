"""The false-null rate, from a random sample of the values that guard removes or would remove.

Marks that a reviewer chose are no such sample. By confidence, they overstate the rate where confidence
ranks well, and miss altogether a mistake that guard is sure of. So every removal has a fixed place in a
shuffled order, and a mark counts only once all removals before it are marked too, whichever way they came
to be. Removals that arrived after the mark do not hold it back.
"""

from dataclasses import dataclass, replace

import sqlalchemy as sa

from guard.store.database import Database
from guard.store.history import Filter, findings_of, reports_of
from guard.store.intervals import wilson_interval
from guard.store.kinds import REMOVALS
from guard.store.reviews import MARK_OF_FINDING, SHUFFLED, is_right_in, report_if_corrected
from guard.store.tables import findings, reports, reviews


@dataclass(frozen=True, slots=True)
class Sample:
    false_nulls: int = 0
    values: int = 0
    requests: int = 0  # That those values come from.
    other_marks: int = 0  # On removals that are not in the sample yet.
    other_false_nulls: int = 0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's at 95%, with each request as one trial, since its values tend to be wrong together."""
        return wilson_interval(self.false_nulls * self.requests / (self.values or 1), self.requests)

    def with_more(self, count: int) -> "Sample":
        """After reviews of further requests that find no false null."""
        return replace(self, values=self.values + count, requests=self.requests + count)


def sample_of(database: Database, where: Filter) -> Sample:
    """Blocks, and raises StoreError."""
    unmarked_since = sa.case((reviews.c.serial.is_(None), reports.c.created))
    removals = (
        sa.select(
            *reviews.c["serial", "entry", "is_right", "correct", "created"],
            sa.func.min(unmarked_since).over(order_by=SHUFFLED).label("oldest_before"),
        )
        .select_from(findings.join(reports).outerjoin(reviews, MARK_OF_FINDING))
        .where(*reports_of(where.of_reports()), *findings_of(replace(where, kinds=REMOVALS)))
        .subquery()
    )
    query = sa.select(removals, report_if_corrected(removals)).where(removals.c.serial.is_not(None))
    sampled, others, requests = list[bool](), list[bool](), set[int]()
    with database.reading() as connection:
        for row in connection.execute(query):
            if row.oldest_before is None or row.oldest_before > row.created:
                sampled.append(not is_right_in(row))
                requests.add(row.serial)
            else:
                others.append(not is_right_in(row))
    return Sample(sum(sampled), len(sampled), len(requests), len(others), sum(others))
