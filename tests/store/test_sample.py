"""The false-null rate counts a random sample of the removals, and not the marks that a reviewer chose."""

import pytest

from guard.store import reviews
from guard.store.history import Filter, Review
from guard.store.sample import Sample, sample_of
from tests.support.records import record, stored

ALL = Filter()
RIGHT, WRONG = Review(True, None), Review(False, None)


def shuffled(database):
    return reviews.waiting(database, ALL, shuffled=True)


def test_a_mark_counts_once_all_removals_before_it_have_one(database):
    ids = stored(database, *(record() for _ in range(6)))
    first, second, third, *_ = places = shuffled(database)
    assert [place.id for place in places] not in (ids, ids[::-1])
    reviews.mark(database, first, RIGHT)
    reviews.mark(database, third, WRONG)
    assert sample_of(database, ALL) == Sample(0, 1, 1, other_marks=1, other_false_nulls=1)
    reviews.mark(database, second, RIGHT)
    assert sample_of(database, ALL) == Sample(1, 3, 3)


def test_later_traffic_takes_no_mark_out_of_the_sample(database):
    stored(database, record(), record())
    places = shuffled(database)
    for place in places:
        reviews.mark(database, place, RIGHT)
    stored(database, *(record() for _ in range(8)))
    for place in places:
        reviews.mark(database, place, WRONG)
    assert sample_of(database, ALL) == Sample(2, 2, 2)


def test_many_values_of_one_request_are_one_trial():
    assert Sample(0, 500, 1).interval == pytest.approx((0, 0.793), abs=0.001)
    assert Sample(50, 500, 100).interval == Sample(10, 100, 100).interval
