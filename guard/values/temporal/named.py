"""Dates whose month is a word, read outwards from the day or the year."""

import re
from collections.abc import Iterator

from guard.values.languages import EDGE, LETTER, pattern
from guard.values.temporal.words import DAY_NUMBERS, months, plain_months
from guard.values.temporal.written import Day, ending_at

_WORD = rf"{LETTER}{{1,12}}+(?!{LETTER})"
_GAP = r"[\s_*.,/|-]{0,12}+"
_SUFFIX = rf"(?:\s?\^?{pattern('dates.day_suffixes')}(?!{LETTER}))?"
_OF_WORD = pattern("dates.of")
_OF = rf"(?:\)?{_GAP}{pattern('dates.of', 'dates.before_month')}{EDGE}){{0,5}}"
_LINK = (
    rf"\.?\s{{0,2}}(?:--?|[&+/,~]|{pattern('dates.until', 'dates.and')}\b)"
    rf"\s{{0,2}}(?:(?:{pattern('dates.articles')}|[a-z]{{3,7}}(?:day|tag),?) )?"
)
_DAY = rf"[0-9]{{1,2}}+(?![0-9]){_SUFFIX}"

_MONTH_AFTER = re.compile(
    rf"{_SUFFIX}\"?(?P<more>(?:{_LINK}{_DAY}){{0,4}}){_OF}{_GAP}(?P<word>{_WORD})"
    rf"(?:-?\s{{1,2}}(?P<rest>{_WORD}))?"
)
_MONTH_BEFORE = re.compile(
    rf"(?<!{LETTER})(?:(?P<head>{_WORD})-?\s{{1,2}})?(?!the\b)(?P<word>{_WORD}){_GAP}(?:the )?"
    rf"(?P<more>(?:{_DAY}{_LINK}){{0,4}})\Z"
)
_MONTH_BEFORE_YEAR = re.compile(
    rf"(?<!{LETTER})(?:(?P<first>{_WORD}){_LINK})?(?!{_OF_WORD}\b)(?P<word>{_WORD}){_GAP}(?:{_OF_WORD} )?'?\Z"
)
_TIME = r"(?:(?:at )?[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?(?: ?[ap]m)?(?: [a-z]{3,4}| [-+][0-9]{4})?,? )?"
_YEAR = re.compile(
    rf"{_GAP}{_TIME}(?:{pattern('dates.of', 'dates.before_year')}\b{_GAP}){{0,6}}"
    r"(?:(?P<digits>(?:1 ?[0-9]|2 ?[01])[ _]{0,2}[0-9] ?[0-9])(?![0-9]|:[0-9]{2})"
    r"|(?P<glued>20[0-9]{2})(?=[0-9]{1,2}(?::[0-9]{2}| [a-z]))"
    rf"|{pattern('dates.two_thousand')} (?P<words>{_WORD}(?:[- ]{_WORD})?))"
)
_SHORT_YEAR = re.compile(
    r"(?:\.?,? ?'|[-/.]|\.?,? |)([0-9]{2})(?![0-9]|[:.,h][0-9]| ?(?:[ap]\.?m\b|uhr|h\b|%|st\b"
    r"|nd\b|rd\b|th\b))"
)
_JOINED = re.compile(rf"([-/]){_WORD}\1([0-9]{{2}})(?=[\t\n|]|  |,\S)")
_YEAR_BEFORE = re.compile(r"(?<![0-9])((?:19|20)[0-9]{2})(?:[-/. ]|[.,] )?\Z")
_DAY_BEFORE = re.compile(rf"(?<![0-9:.])(?:[0-2]?[0-9]|3[01]){_SUFFIX}(?: {_OF_WORD})?[-/. ]{{0,2}}\Z")
_DAY_AND_YEAR = re.compile(rf"{_GAP}{_DAY}[,\s]{{1,3}}(?:19|20)[0-9]{{2}}(?![0-9])")
_ORDINAL_SUFFIX = re.compile(_SUFFIX)
_MORE_DAYS = re.compile(rf"(?:{_LINK}{_DAY}(?![:.][0-9])){{1,4}}")
_RANGE_END = re.compile(
    rf"{_LINK}(?:{_WORD},? )??(?:{_DAY}{_OF}{_GAP}(?P<after>{_WORD})|(?P<before>{_WORD})\.? {_DAY})"
)
_ROMAN_MONTHS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
_ROMAN_DATE = re.compile(r"[-./] ?[ivx]{1,4}[-./] ?([0-9]{4})(?![0-9])")
_MONTH_AFTER_YEAR = re.compile(rf"[-/. ]({_WORD})(?![-/. ]{{0,2}}[0-9])")
_WORDS = re.compile(rf"{LETTER}+")
_PROSE_GOES_ON = re.compile(rf" {LETTER}")
_MAY_AS_VERB = re.compile(r" (?:be|not|have|also)\b")
_PART_OF_NUMBER = re.compile(r"[:.][0-9]{2}(?![0-9])|,[0-9]{3}(?![0-9])|\s?%")


def dates_at(folded: str, start: int, end: int, day: int) -> list[Day]:
    """The dates whose day is the number at this span, likeliest first."""
    found = [*_day_first(folded, start, end, day), *_month_first(folded, start, end, day)]
    if len(found) > 1:
        found.sort(key=lambda date: date.year is None)
    return [date for date in found if date.is_real]


def full_year(folded: str, at: int) -> tuple[int, int] | None:
    hit = _YEAR.match(folded, at)
    if not hit:
        return None
    if not hit["words"]:
        return int(re.sub("[ _]", "", hit["digits"] or hit["glued"])), hit.end()
    for words in (hit["words"], hit["words"].split()[0]):
        if words in DAY_NUMBERS:
            return 2000 + DAY_NUMBERS[words], hit.start("words") + len(words)
    return None


def _year_of_range(folded: str, at: int, month: int) -> tuple[int, int] | None:
    """The year of "March 3" in "March 3 to April 2, 2026" or "March 3-5, 2026"."""
    if (hit := _RANGE_END.match(folded, at)) and (last := months().get(hit["after"] or hit["before"])):
        year = full_year(folded, hit.end())
        return year and (year[0] - (last < month), year[1])
    hit = _MORE_DAYS.match(folded, at)
    return full_year(folded, hit.end()) if hit else None


def _day_first(folded: str, start: int, end: int, day: int) -> Iterator[Day]:
    hit = _MONTH_AFTER.match(folded, end)
    if not hit:
        return
    if hit["word"] in _ROMAN_MONTHS and (roman := _ROMAN_DATE.match(folded, end)):
        yield Day(start, roman.end(), int(roman[1]), _ROMAN_MONTHS.index(hit["word"]) + 1, day)
    word, stop = hit["word"], hit.end("word")
    if hit["rest"] and word + hit["rest"] in plain_months():
        word, stop = word + hit["rest"], hit.end()
    month = months().get(word)
    if month and (joined := _JOINED.match(folded, end)):
        # 7-Jan-25 is whole, whatever the next cell holds.
        yield Day(start, joined.end(), int(joined[2]), month, day)
        return
    if not month or _DAY_AND_YEAR.match(folded, stop):
        return
    before = folded[max(0, start - 2) : start]
    if before[:1].isdigit() and before[1:] in (":", "."):
        return
    if hit["more"].startswith("/"):
        return
    if hit["more"] and day >= int(re.findall("[0-9]+", hit["more"])[-1]):
        # "28-2 March" began the month before.
        if day > 20 and (year := full_year(folded, stop)):
            yield Day(start, year[1], year[0] - (month == 1), month - 1 or 12, day)
        return
    if year := full_year(folded, stop) or _year_of_range(folded, stop, month):
        yield Day(start, year[1], year[0], month, day)
        return
    short = _SHORT_YEAR.match(folded, stop)
    if short:
        yield Day(start, short.end(), int(short[1]), month, day)
        if not (folded[short.start(1) - 1] == " " and _PROSE_GOES_ON.match(folded, short.end())):
            return
    if word in plain_months() and not (word == "may" and _MAY_AS_VERB.match(folded, stop)):
        yield Day(start, stop, None, month, day)


def _month_first(folded: str, start: int, end: int, day: int) -> Iterator[Day]:
    words = _WORDS.findall(folded, max(0, start - 32), start)
    names = months()
    if names.keys().isdisjoint(words) and "".join(words[-2:]) not in names:
        return
    hit = ending_at(_MONTH_BEFORE, folded, start, 48)
    if not hit or _PART_OF_NUMBER.match(folded, end):
        return
    word, begin = hit["word"], hit.start("word")
    if hit["head"] and hit["head"] + word in plain_months():
        word, begin = hit["head"] + word, hit.start()
    month = names.get(word)
    if not month:
        return
    suffix = _ORDINAL_SUFFIX.match(folded, end)
    stop = suffix.end() if suffix else end
    if hit["more"] and (_names_month(folded, end) or day <= int(re.findall("[0-9]+", hit["more"])[-1])):
        return
    if year := full_year(folded, stop) or _year_of_range(folded, stop, month):
        yield Day(begin, year[1], year[0], month, day)
    elif not ending_at(_DAY_BEFORE, folded, begin, 10) or stop > end:
        yield from _without_full_year(folded, Day(begin, stop, None, month, day), word, bool(hit["more"]))


def _names_month(folded: str, at: int) -> bool:
    hit = _MONTH_AFTER.match(folded, at)
    return hit is not None and hit["word"] in plain_months()


def _without_full_year(folded: str, date: Day, word: str, ends_range: bool) -> Iterator[Day]:
    if before := ending_at(_YEAR_BEFORE, folded, date.start, 6):
        yield date._replace(start=before.start(), year=int(before[1]))
        if folded[date.start - 1] != " ":
            return
    if ends_range and folded.endswith((",", ", ", "/"), 0, date.end - 2):
        return  # The 26 of "Mar 4, 26" is a year.
    short = _SHORT_YEAR.match(folded, date.end)
    if short:
        yield date._replace(end=short.end(), year=int(short[1]))
        if not _PROSE_GOES_ON.match(folded, short.end()) or "," in short[0] or "'" in short[0]:
            return
    if word in plain_months():
        yield date


def months_at(folded: str, start: int, end: int) -> Iterator[Day]:
    """The months of the year at this span: "March 2026", "Jan - Mar 2026", "Mar '26"."""
    hit = ending_at(_MONTH_BEFORE_YEAR, folded, start, 36)
    year = int(folded[start:end])
    if not hit or not (month := months().get(hit["word"])):
        after = _MONTH_AFTER_YEAR.match(folded, end)
        if after and year > 99 and after[1] in plain_months() and not _MAY_AS_VERB.match(folded, after.end()):
            yield Day(start, after.end(), year, months()[after[1]], None)
        return
    yield Day(hit.start("word"), end, year, month, None)
    if first := months().get(hit["first"]):
        yield Day(hit.start(), end, year - (first > month), first, None)
