"""For each call, whether the reviews justify enforcing."""

from bisect import bisect_left
from collections import Counter, defaultdict
from dataclasses import asdict, replace
from typing import Any, Literal, NamedTuple

from guard.store import history
from guard.store.database import Database
from guard.store.history import Filter
from guard.store.kinds import REMOVALS
from guard.store.sample import Sample, sample_of
from guard.web.filters import UNNAMED, route_path

_MOST_CALLS = 50
_MOST_REVIEWS = 10**9


class Decision(NamedTuple):
    state: Literal["nothing", "enough", "too_many", "open"]
    more: int = 0  # While it is open: the further requests to review, if none has a false null.


def decide(sample: Sample, removals: int, limit: float) -> Decision:
    """Decided only once the whole interval is on one side of `limit`, the share that the user accepts."""
    if not removals:
        return Decision("nothing")
    if sample.interval[0] > limit:
        return Decision("too_many")
    more = bisect_left(range(_MOST_REVIEWS), True, key=lambda n: sample.with_more(n).interval[1] <= limit)
    return Decision("open", more) if more else Decision("enough")


def sample_view(sample: Sample) -> dict[str, Any]:
    return {**asdict(sample), "interval": sample.interval}


def decisions(database: Database, where: Filter, limit: float) -> dict[str, Any]:
    """The busiest calls first. A call is judged apart on each route, as each has its own policy."""
    where = replace(where.of_reports(), field=where.field, outcome=None)  # No filter picks among the marks.
    tasks: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    sums: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for row in history.by_call(database, where):
        key = row["route"], row["call"]
        tasks[key][row["task"]] += row["reports"]
        sums[key].update({name: row[name] for name in ("reports", "leaves", *REMOVALS)})
    busiest = sorted(sums, key=lambda key: -sums[key]["reports"])[:_MOST_CALLS]
    calls = []
    for route, call in busiest:
        counts, own = sums[route, call], replace(where, route=route, call=call, kinds=REMOVALS)
        sample, with_removals = sample_of(database, own), history.count(database, own)
        calls.append(
            {
                "route": route_path(route),
                "call": call or UNNAMED,
                "tasks": {task: count for task, count in tasks[route, call].most_common() if task},
                **counts,
                "sample": sample_view(sample),
                "unsampled": with_removals - sample.requests,
                **decide(sample, sum(counts[kind] for kind in REMOVALS), limit)._asdict(),
            }
        )
    return {"calls": calls, "calls_left_out": len(sums) - len(calls)}
