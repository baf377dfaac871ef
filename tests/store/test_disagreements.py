"""Where a checker changed the rules' verdicts, by call."""

import json
from dataclasses import replace

from guard.store import checker, history
from guard.store.history import Filter
from tests.support.records import record, stored

CLEARED = {"rules": "unsupported", "with_checker": "supported"}


def with_checker(*disagreements):
    one = record()
    report = {**json.loads(one.report_json), "checker": {"fields": 2, "disagreements": disagreements}}
    return replace(one, report_json=json.dumps({**report, "call": "Lamp"}))


def test_disagreements_are_counted_and_lead_to_their_requests(database):
    cleared = {"output": 0, "path": "/price", **CLEARED}
    first, second, *_ = stored(
        database, with_checker(cleared), with_checker(cleared), with_checker(), record()
    )
    [row] = checker.by_call(database, Filter())
    assert (row["call"], row["reports"], row["asked"]) == ("Lamp", 3, 6)
    assert row["disagreements"] == [{"field": "/price", **CLEARED, "count": 2}]
    found = history.requests(database, Filter(field="/price", **CLEARED))
    assert [each["id"] for each in found] == [second, first]
