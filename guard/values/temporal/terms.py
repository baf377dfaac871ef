"""The day on which a term runs out: a written date plus "30 days" or "eighteen (18) months"."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from guard.text import Text
from guard.values.languages import any_of, pattern
from guard.values.match import Hint, Match
from guard.values.temporal import index
from guard.values.temporal.relative import UNITS, in_month
from guard.values.temporal.written import per_text

_END_WORDS = frozenset({"due", "end", "expiry", "expiration", "expires", "until"})
_TERM = re.compile(
    rf"\b{pattern('dates.terms')}\b[^\d.\n]{{1,24}}"
    rf"(?P<count>\d{{1,3}})(?![.,]?\d)\)?(?:[ -]?(?P<unit>{any_of(UNITS)})\b)?"
)
_MOST_TERMS = 8
_NOTE = "the source gives only a term that ends then"


@per_text
def _terms(text: Text) -> dict[tuple[int, int], tuple[int, int]]:
    """The first place of each term, by its count and the days in its unit."""
    terms: dict[tuple[int, int], tuple[int, int]] = {}
    for hit in _TERM.finditer(text.folded):
        days = UNITS[hit["unit"]] if hit["unit"] else int(hit[0].endswith(f"net {hit['count']}"))
        if days and len(terms) < _MOST_TERMS:
            terms.setdefault((int(hit["count"]), days), hit.span())
    return terms


def _is_written(text: Text, day: date) -> bool:
    key = (day.month, day.day)
    days = (*index.numeric_days(text).get(key, ()), *index.named_days(text, day.day).get(key, ()))
    return any(each.is_in(day.year) and not each.doubt for each in days)


def terms_ending(text: Text, end: date, hint: Hint) -> Iterator[Match]:
    if _END_WORDS.isdisjoint(hint.words) or not 1900 < end.year < 2200:
        return
    for (count, days), span in _terms(text).items():
        if days < 30:
            starts = [end - timedelta(count * days)]
        else:  # A year from 1 May ends on 30 April or on 1 May.
            starts = [in_month(day, -count * (days // 30), day.day) for day in (end, end + timedelta(1))]
        if any(_is_written(text, start) for start in starts):
            yield Match(*span, sure=False, note=_NOTE)
