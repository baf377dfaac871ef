"""Writing reports and asking about them, on SQLite and on PostgreSQL."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from guard.errors import InputError
from guard.store import history, owner_of, reviews
from guard.store.history import Filter, Review
from guard.store.memory import MemoryStore
from guard.store.reviews import Place
from guard.store.writes import prune
from tests.support.lamp import INVENTED, TRUE
from tests.support.records import OWNER, record, stored

DAY = 86_400
SKU = 2  # Its entry in a report.


def counts(database, **where):
    return {(row["route"], row["field"]): row for row in history.by_field(database, Filter(**where))}


def ids(database, **where):
    return [row["id"] for row in history.requests(database, Filter(**where))]


def test_a_request_comes_back_whole(database):
    one = record(reply_id="chatcmpl-1", source='{"turns":[]}')
    stored(database, one)
    found = history.request(database, "chatcmpl-1")
    assert (found.id, found.report, found.source) == (one.report.id, one.report_json, '{"turns":[]}')
    assert json.loads(found.answers[0]["original"]) == INVENTED
    assert json.loads(found.answers[0]["guarded"]) == TRUE


def test_only_its_owner_gets_a_report(database):
    [name] = stored(database, record())
    assert json.loads(history.owned_report(database, name, OWNER))["id"] == name
    assert history.owned_report(database, name, owner_of(["other"])) is None


def test_rates_are_counted_by_route_and_field(database):
    stored(database, record(), record(TRUE), record(route="trial", policy="shadow"))
    stored(database, record({"lines": [{"sku": "ZX-55021"}, {"sku": "ZX-77340"}]}))
    found = counts(database)
    assert [found["", "/sku"][name] for name in ("leaves", "nulled", "unsupported")] == [2, 1, 0]
    assert [found["trial", "/sku"][name] for name in ("leaves", "nulled", "unsupported")] == [1, 0, 1]
    assert [found["", "/lines/*/sku"][name] for name in ("reports", "leaves", "nulled")] == [1, 2, 2]
    assert [found["", "(all)"][name] for name in ("reports", "leaves", "nulled")] == [3, 8, 3]
    assert history.routes(database) == ["", "trial"]


def test_a_series_follows_the_range(database):
    stored(database, record(), record(age=600), record(age=3 * DAY))
    hour = history.series(database, Filter(since=time.time() - 3600, field="/sku"))
    assert (hour.step, [point["nulled"] for point in hour.points]) == (60, [1, 1])
    ever = history.series(database, Filter())
    assert (ever.step, sum(point["reports"] for point in ever.points)) == (6 * 3600, 3)
    assert history.series(database, Filter(route="none")).points == []


def test_filters_and_pages(database):
    old, clean, trial = stored(database, record(age=DAY), record(TRUE), record(route="t", policy="shadow"))
    assert ids(database) == [trial, clean, old]
    assert ids(database, route="") == [clean, old]
    assert ids(database, since=time.time() - 60) == [trial, clean]
    assert ids(database, kinds=["nulled"]) == [old]
    assert ids(database, field="/sku") == [trial, old]
    assert ids(database, outcome="clean") == [clean]
    [first] = history.requests(database, Filter(), limit=1)
    assert first["findings"] == [{"entry": SKU, "field": "/sku", "kind": "unsupported"}]
    assert [row["id"] for row in history.requests(database, Filter(), first["serial"])] == [clean, old]


def test_a_batch_that_is_sent_again_counts_once(database):
    one = record()
    stored(database, one)
    stored(database, one, record())
    assert counts(database)["", "(all)"]["reports"] == 2


def test_writers_at_the_same_time_lose_no_count(database):
    batches = [[record(route=route) for route in order] for order in ("abc", "cba") * 10]
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda batch: stored(database, *batch), batches))
    assert [counts(database)[route, "/sku"]["nulled"] for route in "abc"] == [20, 20, 20]


@pytest.mark.parametrize("key", ["a\0b", "\ud83d", "'; DROP TABLE guard_reports; --", "%s ? :x", "長" * 5000])
def test_any_text_can_be_a_key_or_an_id(database, key):
    one = record({key: "ZX-99817", "count": 10**30}, reply_id=key)
    stored(database, one)
    assert json.loads(history.request(database, key).report) == json.loads(one.report_json)
    assert ids(database, field=f"/{key}") == [one.report.id]


def test_an_output_with_endless_keys_adds_few_tallies(database):
    stored(database, record({f"code_{number}": "ZX-99817" for number in range(500)}))
    assert counts(database, field="(other)")["", "(other)"]["nulled"] == 300
    assert len(history.requests(database, Filter())[0]["findings"]) == 500


def test_reviews(database):
    first, second = stored(database, record(), record())
    assert reviews.waiting(database, Filter()) == [(second, SKU), (first, SKU)]
    reviews.mark(database, Place(second, SKU), Review(True, None))
    reviews.mark(database, Place(second, SKU), Review(False, '"ZX-1"'))
    reviews.mark(database, Place(second, 0), Review(True, None))
    assert reviews.waiting(database, Filter()) == [(first, SKU)]
    assert reviews.scores(database, Filter()) == {("unsupported", True): 1, ("supported", True): 1}
    assert reviews.marked_wrong(database, Filter()) == [(second, SKU)]
    [reviewed] = history.each_request(database, Filter(), reviewed=True)
    assert reviewed.reviews == {0: (True, None), SKU: (False, '"ZX-1"')}
    reviews.mark(database, Place(second, SKU), None)
    assert len(reviews.waiting(database, Filter())) == 2
    for missing in (Place(first, 3), Place(first, -1), Place("grd_0", 0)):
        with pytest.raises(InputError, match="no such verdict"):
            reviews.mark(database, missing, Review(True, None))


def test_all_requests_are_walked(database):
    names = stored(database, *(record(source="{}" if number % 2 else None) for number in range(230)))
    walked = history.each_request(database, Filter(), with_source=True)
    assert [each.id for each in walked] == names[::-2]
    assert history.count(database, Filter(), with_source=True) == 115


def test_an_expired_report_goes_with_its_source_and_reviews(database):
    old, new = stored(database, record(age=31 * DAY, source="{}"), record())
    reviews.mark(database, Place(old, SKU), Review(True, None))
    assert not prune(database, time.time() - 30 * DAY, time.time())
    assert ids(database) == [new]
    assert counts(database)["", "(all)"]["reports"] == 1
    with database.reading() as connection:
        tables = ("bodies", "findings", "reviews")
        left = [connection.exec_driver_sql(f"SELECT count(*) FROM guard_{name}").scalar() for name in tables]
    assert left == [1, 1, 0]


def test_reports_in_memory_answer_the_same_questions():
    store, records = MemoryStore(max_reports=2), [record(age=age) for age in (3, 2, 1)]
    for each in records[:2]:
        store.add(each)
    reviews.mark(store.database(), Place(records[1].report.id, SKU), Review(True, None))
    store.add(records[2])
    assert ids(store.database()) == [records[2].report.id, records[1].report.id]
    assert reviews.waiting(store.database(), Filter()) == [(records[2].report.id, SKU)]
