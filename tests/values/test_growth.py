"""Time grows with the input and no faster. A square law is 64 times slower at 8 times the size."""

import re
from functools import partial
from time import thread_time

import pytest

import guard
from tests.support.patterns import is_searched_with, patterns_in, pumps

MOST_GROWTH = 30
# These read one line of at most 320 characters, or a page of at most 12,000.
WINDOWED = {
    "annexes._DEFERS",
    "endings._CONTINUED",
    "error_pages._MARKUP",
    "error_pages._ERROR",
    "paywalls._PAYWALL",
}
PATTERNS = patterns_in(
    "conversation", "decide", "evidence", "fields", "source", "values", "schema", "engine", "text", "jsontext"
)


def seconds(work, argument):
    began = thread_time()
    work(argument)
    return thread_time() - began


def grows_too_fast(work, of_size, size, negligible):
    """Load only adds time, so a fault must show in each of three tries."""
    small, large = of_size(size // 8), of_size(size)
    for _ in range(3):
        taken = seconds(work, large)
        if taken < negligible or taken < MOST_GROWTH * seconds(work, small):
            return False
    return True


def pumped(lead, pump, size):
    return lead + pump * (size // len(pump)) + "\0!"


def faults_of(pattern, *, is_searched):
    tries = [(pattern.fullmatch, lead, pump) for lead, pump in pumps(pattern)]
    if is_searched:
        tries += [
            (pattern.findall, *each)
            for lead, pump in pumps(pattern)
            for each in ((lead, pump), ("", lead + pump))
        ]
    return [
        (lead, pump)
        for work, lead, pump in tries
        if grows_too_fast(work, partial(pumped, lead, pump), 2000, 0.001)
    ]


@pytest.mark.parametrize("source", [r"\s*x", r"=\w*\d\w*;", r"<a.*?>"])
def test_a_pattern_that_backtracks_is_noticed(source):
    assert faults_of(re.compile(source), is_searched=True)


def test_no_pattern_backtracks():
    assert len(PATTERNS) > 300
    faults = {
        place: found[0]
        for pattern, place in PATTERNS.items()
        if place.removeprefix("guard.source.gaps.") not in WINDOWED
        and (found := faults_of(pattern, is_searched=is_searched_with(place)))
    }
    assert not faults


RECEIPT = "Harbour Bakery\nDate: 14 March 2026\nTotal: 19.98"
DATA = {
    "merchant": "Harbour Bakery",
    "date": "2026-03-14",
    "total": 19.98,
    "order_id": "AB-1204",
    "tip": None,
}


@pytest.mark.parametrize(
    "unit",
    [*' 1a\n[("_', "<div>", "<script>", ' y="<a "', '{"a":', "| a ", "one two ", "Total: 19.98\n"],
)
def test_a_source_that_repeats_itself(unit):
    guard.check(RECEIPT, DATA)
    check = partial(guard.check, data=DATA)
    assert not grows_too_fast(check, lambda size: RECEIPT + unit * (size // len(unit)), 80_000, 0.2)


@pytest.mark.parametrize("unit", ["a", "1", "a ", "1,", "a."])
def test_a_long_value_in_a_longer_run(unit):
    def check(size):
        guard.check(unit * size, {"name": unit * (size // 4) + unit[0]})

    assert not grows_too_fast(check, int, 40_000, 0.2)


def test_many_rows_with_one_value():
    def check(count):
        source = "".join(f"Part {number}x costs 19.98\n" for number in range(count))
        rows = [{"name": f"Part {number}x", "price": 19.98} for number in range(count)]
        assert guard.check(source, {"rows": rows}).data == {"rows": rows}

    assert not grows_too_fast(check, int, 1200, 0.2)


@pytest.mark.parametrize(
    ("source", "data"),
    [
        ("a" + ". " * 60 + "b at c.com", {"email": "a" + "." * 60 + "c@b.com"}),
        ("b" + "c" * 30 + "xd: 5", {"b" + "c" * 15 + "f": 5}),
        ("bc" * 40 + ": 5", {"b" + "c" * 25 + "f": 5}),
    ],
)
def test_a_pattern_made_from_a_value_or_a_key_does_not_explode(source, data):
    guard.check(RECEIPT, DATA)
    assert seconds(partial(guard.check, data=data), source) < 5
