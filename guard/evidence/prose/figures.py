"""The figures, dates and identifiers in a sentence, and whether the sentence owns up to them."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from guard.text import Text
from guard.values import numeric, temporal

_MOST_COUNTED = 12  # Up to here, a bare number is as a rule the writer's own count of things.
_ADDRESS = re.compile(
    r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}"
    r"|https?://(?=\w)[^\s<>()\[\]\"'`*]{1,2000}(?<![.,;:!?])"
    r"|(?<![\w.,-])(?:\+\d{1,3}(?:[ .-]?\(?\d{1,4}\)?){3,6}|(?:\(\d{3}\) ?|\d{3}[.-])\d{3}[.-]\d{4})(?!\w)"
)
_TOKEN = re.compile(r"(?<![\w.,$€£])[A-Za-z0-9]{1,64}+(?:[-/_][A-Za-z0-9]{1,64}+){0,8}+(?![.,]\d)")
_CODE = re.compile(r"(?=.*\d)(?:[A-Z].{3,}|\d+[-/_]?[A-Za-z]+[-/_]?\d.*|\d+(?:[-/]\d+){2,})")
_PLACE_BEFORE = re.compile(
    r"\b(?:pages?|pp?\.|sections?|clauses?|paragraphs?|lines?|rows?|steps?|items?|tables?|figures?|chapters?"
    r"|articles?|parts?|options?|§) ?(?:\d{1,4}(?:-|, | to | and | of | through )){0,4}\Z"
)
_ROUNDED_BEFORE = re.compile(
    r"(?:\b(?:about|around|roughly|approximately|approx\.|nearly|almost|some|over|under|more than|less than"
    r"|close to) |[~≈] ?)\**\Z"
)
_OWN_WORK = re.compile(
    r"\bi(?:'ve| have| would|'d)? (?:calculat|comput|estimat|add|sum|get\b|make (?:it|that)|work|count|guess"
    r"|suggest|recommend|assum)"
    r"|\bmy (?:own )?(?:calculation|estimate|sum|count|arithmetic|math|reckoning|guess)"
    r"|\b(?:adding|summing|subtracting|multiplying|dividing|converting|assuming|suppose|hypothetically)\b"
    r"|\bif (?:you|we) (?:add|sum|subtract|multiply|divide)|\b(?:adds?|added|sums?) up\b|\bsums? to\b"
    r"|\bworks? out\b|\b(?:which|that) (?:makes|gives|leaves|comes to|means|would)\b"
    r"|\bwould (?:be|come|cost)\b|\b(?:calculated|computed)\b"
    r"|\b(?:typically|usually|generally|in general|commonly|general knowledge)\b"
)
_EQUATION = re.compile(r"[\d%)] ?[+×x*÷/-] ?[$€£(]?\d[^=≈\n]{0,200}[=≈]")
_WORKING_AFTER = re.compile(r"\** \([^()\n]{0,30}\d[^()\n]{0,12} [+×x*÷/-] [$€£]?\d")


class Figure(NamedTuple):
    start: int
    end: int
    forms: tuple[str | Decimal, ...]  # As written, then by its meaning.
    is_own: bool = False  # The answer gives it as its own work, and not as the source's word.


def figures(text: Text, start: int, end: int) -> list[Figure]:
    found: list[Figure] = []
    taken: set[int] = set()
    for figure in _candidates(text, start, end):
        span = range(figure.start, figure.end)
        if taken.isdisjoint(span):
            taken.update(span)
            found.append(figure)
    is_own = _OWN_WORK.search(text.folded, start, end) is not None
    equation = _EQUATION.search(text.folded, start, end)
    return sorted(
        each._replace(is_own=is_own or _is_worked(text, each, equation.end() if equation else end))
        for each in found
    )


def _is_worked(text: Text, figure: Figure, results_from: int) -> bool:
    return bool(
        figure.start >= results_from
        or _ROUNDED_BEFORE.search(text.folded, max(figure.start - 20, 0), figure.start)
        or _WORKING_AFTER.match(text.folded, figure.end)
    )


def _candidates(text: Text, start: int, end: int) -> Iterator[Figure]:
    """In the order in which they claim their characters: the digits of a date are no number."""
    plain = text.plain
    for address in _ADDRESS.finditer(plain, start, end):
        yield Figure(*address.span(), (address[0],))
    codes = [token for token in _TOKEN.finditer(plain, start, end) if _CODE.fullmatch(token[0])]
    moments = temporal.scan(text, start, end)
    amounts = numeric.scan(text, start, end)
    read = {(each.start, each.end) for each in moments}
    read |= {(each.start, each.end) for each in amounts if each.dimension == "money"}
    yield from (Figure(*code.span(), (code[0],)) for code in codes if code.span() not in read)
    for moment in moments:
        yield Figure(moment.start, moment.end, (plain[moment.start : moment.end], moment.iso))
    for amount in amounts:
        written = plain[amount.start : amount.end]
        is_small = abs(amount.value) <= _MOST_COUNTED
        is_count = is_small and (written.isdecimal() or not any(map(str.isdigit, written)))
        is_place = _PLACE_BEFORE.search(text.folded, max(amount.start - 40, 0), amount.start)
        if not is_count and (amount.dimension == "money" or not is_place):
            yield Figure(amount.start, amount.end, (written, amount.value, abs(amount.value)))
