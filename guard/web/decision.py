"""For each call, whether the reviews justify enforcing."""

from bisect import bisect_left
from collections import Counter, defaultdict
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from guard.bench.results import Rate
from guard.store import history, reviews
from guard.store.database import Database
from guard.store.history import Filter
from guard.web.filters import UNNAMED, route_path

_MOST_CALLS = 50
_MOST_REVIEWS = 10**9


class Standing(NamedTuple):
    state: Literal["nothing", "enough", "too_many", "open"]
    more: int = 0  # While it is open: the reviews that make it enough, if none finds a false null.


def standing(false_nulls: Rate, removals: int, limit: float) -> Standing:
    """Decided only once the whole interval is on one side of `limit`, the share that the user accepts."""
    if not removals:
        return Standing("nothing")
    if false_nulls.interval[0] > limit:
        return Standing("too_many")

    def is_enough(more: int) -> bool:
        return Rate(count=false_nulls.count, total=false_nulls.total + more).interval[1] <= limit

    more = bisect_left(range(_MOST_REVIEWS), True, key=is_enough)
    return Standing("open", more) if more else Standing("enough")


def decisions(database: Database, where: Filter, limit: float) -> dict[str, Any]:
    """The busiest calls first. A call is judged apart on each route, as each has its own policy."""
    where = replace(where, kinds=(), outcome=None)  # They would pick which marks count.
    tasks: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    sums: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for row in history.by_call(database, where):
        key = row["route"], row["call"]
        tasks[key][row["task"]] += row["reports"]
        sums[key].update({name: row[name] for name in ("reports", "leaves", "nulled", "unsupported")})
    busiest = sorted(sums, key=lambda key: -sums[key]["reports"])[:_MOST_CALLS]
    calls = []
    for route, call in busiest:
        counts = sums[route, call]
        marks = reviews.scores(database, replace(where, route=route, call=call))
        wrong, right = marks["unsupported", False], marks["unsupported", True]
        false_nulls = Rate(count=wrong, total=wrong + right)
        removals = counts["nulled"] + counts["unsupported"]
        calls.append(
            {
                "route": route_path(route),
                "call": call or UNNAMED,
                "tasks": {task: count for task, count in tasks[route, call].most_common() if task},
                **counts,
                "false_nulls": false_nulls.model_dump(),
                "unreviewed": max(0, removals - false_nulls.total),
                **standing(false_nulls, removals, limit)._asdict(),
            }
        )
    return {"calls": calls, "calls_left_out": len(sums) - len(calls)}
