"""The likeliest reading of each date and time in a span."""

import re
from typing import Literal, NamedTuple

from guard.text import Text
from guard.values import cells
from guard.values.languages import LETTER, pattern
from guard.values.temporal import index
from guard.values.temporal.reference import references_at
from guard.values.temporal.relative import relatives_in
from guard.values.temporal.spans import clocks_in, days_in, numbers_in
from guard.values.temporal.words import weekdays
from guard.values.temporal.written import Day, ending_at

_WORD_BEFORE = re.compile(
    rf"(?<![\w-])({LETTER}{{3,11}}(?:-feira)?)\.?,? (?:{pattern('dates.articles')} )?\Z"
)


class Moment(NamedTuple):
    start: int
    end: int
    kind: Literal["date", "time"]
    iso: str  # Partial where the text is: "2026-03", "--03-04".


def with_weekday(text: Text, start: int) -> int:
    """Where a date starts once its weekday is counted in: "Sat 18 July"."""
    hit = ending_at(_WORD_BEFORE, text.folded, start, 22)
    if hit and (hit[1] in weekdays() or text.plain[hit.start() : hit.end(1)] in ("Sat", "Sun", "SAT", "SUN")):
        return hit.start()
    return start


def _likeliest(text: Text, readings: list[Day]) -> Day:
    if not readings[0].ambiguous:
        return readings[0]
    votes, mark = index.order_votes(text), index.separator(text, readings[0])
    usual = "mdy" if mark == "/" else "dmy"
    return max(readings, key=lambda day: (votes[mark, day.order], day.order == usual))


def scan(text: Text, start: int, end: int) -> list[Moment]:
    """The dates and times in a line or two, in text order. The two ends of a range may overlap."""
    text = cells.apart(text)
    folded = text.folded
    by_span: dict[tuple[int, int], list[Day]] = {}
    numbers = numbers_in(folded, start, end)
    for day in days_in(folded, start, end, numbers):
        if not day.doubt:
            by_span.setdefault((day.start, day.end), []).append(day)
    moments: list[Moment] = []
    for span, readings in by_span.items():
        day = _likeliest(text, readings)
        if day.year is None and any(each.start == day.start for each in moments):
            continue
        moments.append(Moment(*span, "date", day.iso))
        if not day.order:  # "March 3-5, 2026" is two dates in one span.
            moments += [Moment(*span, "date", each.iso) for each in readings[1:] if each.day != day.day]
    moments = [each._replace(start=with_weekday(text, each.start)) for each in moments]
    dated = {at for each in moments for at in range(each.start, each.end)}
    hours = [each for each in numbers if each[0] not in dated or folded.startswith(":", each[1])]
    for clock in clocks_in(folded, start, end, hours):
        if not clock.doubt and (clock.start not in dated or ":" in folded[clock.start : clock.end]):
            moments.append(Moment(clock.start, clock.end, "time", clock.iso))
    for each in relatives_in(folded, start, end):
        if each.kind == "week" or each.start in dated:
            continue
        stated = [known for known in references_at(text, each.start) if known.kind != "opening"]
        if stated and (dates := each.dates(stated[-1].day)):
            moments.append(Moment(each.start, each.end, "date", dates[0].isoformat()))
    return sorted(moments)
