"""Times the questions of the traffic view on a store of many reports.

    python benchmarks/store.py [--reports N] [--postgres URL]

The URL must name an empty database. Reports have 12 fields, and are spread over 4 routes and 30 days.
"""

import argparse
import random
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from guard.report import FieldReport, Report, Verdict, new_report_id
from guard.store import history, reviews
from guard.store.database import Database
from guard.store.history import Filter
from guard.store.rows import Rows, rows_of
from guard.store.writes import write

DAY = 86_400
VERDICTS: dict[Verdict, int] = {
    "supported": 75,
    "unsupported": 8,
    "doubtful": 5,
    "missed": 2,
    "unchecked": 10,
}


def sample(chance: random.Random, route: str) -> Rows:
    verdicts = chance.choices(list(VERDICTS), list(VERDICTS.values()), k=12)
    fields = [
        FieldReport(
            path=f"/{route}_{number}",
            verdict=verdict,
            reason="verbatim",
            state="known",
            action="nullified" if verdict == "unsupported" else "kept",
            original="Harbor desk lamp",
            by="match",
            message="The source has this value, under a label that fits the field.",
        )
        for number, verdict in enumerate(verdicts)
    ]
    return rows_of(Report(route=route, outcome="changed", fields=fields).model_dump_json(), (), 0)


def fill(database: Database, count: int) -> None:
    chance, now = random.Random(1), time.time()
    samples = [sample(chance, route) for route in "abcd" * 250]
    for start in range(0, count, 200):
        batch = []
        for number in range(start, min(start + 200, count)):
            rows = chance.choice(samples)
            own = {"id": new_report_id(), "created": now - 30 * DAY * (1 - number / count)}
            batch.append(rows._replace(report=rows.report | own))
        write(database, batch)


def view(database: Database, where: Filter) -> None:
    history.routes(database)
    history.series(database, where)
    history.by_field(database, where)
    history.requests(database, where)


def slowest(question: Callable[[], object]) -> float:
    times = []
    for _ in range(3):
        start = time.perf_counter()
        question()
        times.append(time.perf_counter() - start)
    return max(times)


def measure(database: Database, count: int) -> None:
    if history.count(database, Filter()):
        raise SystemExit("The database already holds reports.")
    start = time.perf_counter()
    fill(database, count)
    print(f"{count} reports written, {count / (time.perf_counter() - start):.0f} a second")
    filters = {
        "everything": Filter(),
        "the last day": Filter(since=time.time() - DAY),
        "one route": Filter(route="b"),
        "one field": Filter(field="/b_3"),
        "nulled or flagged": Filter(kinds=("nulled", "unsupported", "doubtful")),
        "no match": Filter(route="b", kinds=("nulled", "unchecked"), outcome="rejected"),
    }
    for name, where in filters.items():
        traffic = slowest(partial(view, database, where))
        queue = slowest(partial(reviews.waiting, database, where))
        print(f"{name:18} traffic {traffic * 1000:5.0f} ms   review queue {queue * 1000:5.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reports", type=int, default=100_000)
    parser.add_argument("--postgres", metavar="URL")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        measure(Database(options.postgres or Path(folder, "guard.db")), options.reports)


if __name__ == "__main__":
    main()
