"""Dates, times of day and date-times, compared by what they mean. No clock is read."""

from guard.text import Text
from guard.values.match import Hint, Match, without_overlaps
from guard.values.temporal.claim import ClaimedMoment, read_claim
from guard.values.temporal.dates import find_date
from guard.values.temporal.moments import Moment, scan, with_weekday
from guard.values.temporal.times import find_bare_time, find_date_time, find_time

__all__ = ["Moment", "find", "scan"]


def find(text: Text, value: str, hint: Hint) -> list[Match] | None:
    """Every place that holds the value, in text order. None if the value is not a date or time."""
    claim = read_claim(value, hint)
    if claim is None:
        return None
    value = value.strip()
    matches = [
        Match(match.start, match.end, exact=True) if text.plain[match.start : match.end] == value else match
        for match in without_overlaps(_matches(text, claim, hint))
    ]
    if not claim.days:
        return matches
    return without_overlaps([match._replace(start=with_weekday(text, match.start)) for match in matches])


def _matches(text: Text, claim: ClaimedMoment, hint: Hint) -> list[Match]:
    if claim.clock is None:
        return [match for day in claim.days for match in find_date(text, day, hint)]
    if not claim.days:
        return find_time(text, claim.clock) or find_bare_time(text, claim.clock)
    return [match for day in claim.days for match in find_date_time(text, day, claim.clock, hint)]
