"""Times of day, read outwards from the hour."""

import re
from collections.abc import Iterator

from guard.values import languages
from guard.values.languages import LETTER, any_of, pattern
from guard.values.number.vocabulary import CARDINALS
from guard.values.temporal.words import CJK_NUMBER, COUNTS, cjk_number
from guard.values.temporal.written import Clock, ending_at
from guard.values.temporal.zones import zone_at

DAY_MINUTES = 24 * 60
NAMED_TIMES = dict.fromkeys(languages.words("clock.noon"), 12)
NAMED_TIMES |= dict.fromkeys(languages.words("clock.midnight"), 0)
_PART = languages.meanings("clock.parts")
_PARTS = any_of(_PART)
_ENGLISH_MINUTES = {
    "oh five": 5, "five": 5, "ten": 10, "fifteen": 15, "twenty": 20, "twenty five": 25, "thirty": 30,
    "thirty five": 35, "forty": 40, "forty five": 45, "fifty": 50, "fifty five": 55,
}  # fmt: skip
_FRACTIONS = languages.numbered("clock.fractions")
_OCLOCK = languages.words("clock.oclock") - languages.weak_words("clock.oclock")
_PAST, _MINUS = languages.words("clock.past"), languages.words("clock.minus")
_MAY_JOIN_A_RANGE = languages.weak_words("clock.to")
_HOUR_SIGNS, _MINUTE_SIGNS = map(languages.characters, ("clock.hour_signs", "clock.minute_signs"))
_SPOKEN = any_of(_ENGLISH_MINUTES).replace("\\ ", "[ -]")
_MERIDIEM = r"(?P<half>[ap])(?:\. ?m\b\.?| ?m(?![a-z])|(?<=[0-9][ap])\b)"
_DIGITS = re.compile(
    r"(?:(?P<mark>: ?| : |[.hu]| h | uhr | heures? |(?<=ore [0-9]{2}),|(?<=ore [0-9]),)"
    r"(?P<minute>[0-5][0-9])(?![0-9]|\.[0-9]{4})"
    r"(?:[:.](?P<second>[0-5][0-9])(?![0-9])(?:[.,][0-9]{1,9})?)?"
    rf"|[ -](?P<spoken>{_SPOKEN})\b)?"
    rf"""(?P<unit>\s?(?:o['" ]{{0,2}}clock|{pattern("clock.oclock")})(?!{LETTER}))?"""
    rf"(?: (?P<link>{pattern('clock.plus', 'clock.minus')}) "
    r"(?P<amount>[a-z]{3,12}(?:-cinq)?|[0-9]{1,2})\b)?"
)
_HALF = re.compile(
    rf"\s{{0,2}}{_MERIDIEM}"
    rf"|,? (?:{pattern('clock.in_the')} ?)?(?:(?P<part>{_PARTS})|(?<=la )(?P<manana>manana))\b"
)
_PART_BEFORE = re.compile(rf"({_PARTS})(?:,? {pattern('clock.at', 'clock.about')})?,?\s?\Z")
_AMOUNT_BEFORE = re.compile(
    r"\b(?:(?P<amount>twenty[ -]five|[a-z]{3,8}|[0-9]{1,2})(?P<unit> min[a-z]{0,4})? "
    rf"(?P<link>{pattern('clock.past', 'clock.to')}) (?P<halfway>halb |half )?"
    r"|(?P<word>halb|half|dreiviertel) )\Z"
)
_CUE_BEFORE = re.compile(rf"(?:\b{pattern('clock.cues')}|@)\s?(?:about )?\Z")
_RANGE = re.compile(
    rf"\s?(?:[-~]|{pattern('clock.until')})\s?(?P<hour>[0-9]{{1,2}})(?:[:.][0-5][0-9])?\s?"
    rf"(?:{_MERIDIEM}|(?:{any_of(_OCLOCK)}|h)\b)"
)
_COUNTS_SOMETHING = re.compile(
    r"[.,/-][0-9]|\s?[%€$]|[a-z]| (?:[a-z]{2,12}(?<![aisu])s|people|percent|stars?|of|per|[km]g|km)\b"
)
_BARE_RANGE = re.compile(r"\b(?:from|between|open|von) [0-9]{1,2} ?(?:-|to|till|and|bis) ?[0-9]{1,2}\b")
_VERB = re.compile(r" (?:works|sounds|suits|seems|fits|thanks)\b")
_CJK_TIME = re.compile(
    rf"(?P<hour>{CJK_NUMBER}{{1,3}})\s?[{_HOUR_SIGNS}](?![間间])[钟鐘]?"
    rf"(?:\s?(?:(?P<word>{any_of(word for word in _FRACTIONS if not word.isascii())})"
    rf"|(?P<minute>{CJK_NUMBER}{{1,3}})[{_MINUTE_SIGNS}]?"
    r"(?:(?P<second>[0-9]{1,2})秒)?))?"
)
_MILITARY = re.compile(
    r"([012](?<![0-9]{2})[0-9])([0-5][0-9])(?:(?<=[0-9]t[0-9]{4})([0-5][0-9])?(?![0-9])"
    r"| ?(?:hrs|hours|h)\b|(?=z\b))"
)
_ENGLISH_HOUR = re.compile(any_of(word for word, hour in CARDINALS["en"].items() if hour <= 12) + r"\b")
_YEAR_AND_COLON = re.compile(r"/[0-9]{4}:\Z")
_TIMESTAMP_AND_MINUS = re.compile(r"(?:[0-9]t[0-9:.]{5,18}|:[0-9]{2}:[0-9.]{2,12} ?|utc|gmt)-\Z")
_WITHOUT_COLON = re.compile(r"([0-9](?<![0-9:.][0-9])[0-9]?)([0-5][0-9]) ?([ap])m\b")
_NOT_CLEARLY_A_TIME = "the number may not be a time"


def _hours(hour: int, part: str, is_24_hour: bool) -> tuple[int, ...]:
    if hour > 12 or hour == 0:
        return (hour,)
    if part == "night":
        part = "am" if hour == 12 or hour < 5 else "pm"
    if part:
        return (hour % 12 + 12 * (part == "pm"),)
    if is_24_hour:
        return (hour,)
    return hour, (hour + 12) % 24


def _amount(written: str | None) -> int | None:
    if not written:
        return None
    return int(written) if written.isdigit() else _FRACTIONS.get(written) or COUNTS.get(written)


def _minutes_before(folded: str, start: int) -> tuple[int, int] | None:
    """The shift that "quarter to" or "halb" gives the hour, and where those words begin."""
    hit = ending_at(_AMOUNT_BEFORE, folded, start, 32)
    if not hit:
        return None
    if hit["word"]:
        # "Half drie" is 2:30 in Dutch, but "half three" is 3:30 in English.
        is_english = hit["word"] == "half" and _ENGLISH_HOUR.match(folded, start)
        return 30 if is_english else -15 if hit["word"] == "dreiviertel" else -30, hit.start()
    amount = _amount(hit["amount"])
    if amount is None or amount > 30:
        return None
    may_be_range = hit["link"] in _MAY_JOIN_A_RANGE and not hit["unit"]
    if may_be_range and (hit["amount"].isdigit() or amount % 5):
        return None
    sign = 1 if hit["link"] in _PAST else -1
    return sign * amount - 30 * bool(hit["halfway"]), hit.start()


def _minutes_after(hit: re.Match[str]) -> tuple[int | None, int]:
    if amount := _amount(hit["amount"]):
        return amount * (-1 if hit["link"] in _MINUS else 1), hit.end()
    end = hit.start("link") - 1 if hit["link"] else hit.end()
    if hit["spoken"]:
        return _ENGLISH_MINUTES[hit["spoken"].replace("-", " ")], end
    return int(hit["minute"]) if hit["minute"] else None, end


def _part_of_day(folded: str, start: int, end: int, hour: int) -> tuple[str, int, int]:
    """The part of the day (am, pm, night or none), and the span with the words that say so."""
    if hit := _HALF.match(folded, end):
        is_german = hit["half"] and folded.endswith("uhr", 0, end)  # "14 Uhr am Montag"
        if not is_german:
            return hit["half"] + "m" if hit["half"] else _PART.get(hit["part"], "am"), start, hit.end()
    if hit := ending_at(_PART_BEFORE, folded, start, 22):
        return _PART[hit[1]], hit.start(), end
    if (hit := _RANGE.match(folded, end)) and hit["half"]:
        crosses = hour % 12 > int(hit["hour"]) % 12  # "11-1pm"
        return "pm" if (hit["half"] == "p") != crosses else "am", start, end
    return "", start, end


def _continues_number(folded: str, start: int) -> bool:
    """Whether these digits are minutes, decimals or a zone's offset rather than an hour."""
    before = folded[max(0, start - 2) : start]
    if before[1:] in ("+", "$", "€", "£") or (before[:1].isdigit() and before[1:] in (":", ".", "h")):
        return ending_at(_YEAR_AND_COLON, folded, start, 6) is None
    return before[1:] == "-" and ending_at(_TIMESTAMP_AND_MINUS, folded, start, 24) is not None


def _may_be_hour(folded: str, start: int, end: int, cued: bool) -> bool:
    """As in "at 7 works for me", "from 9 to 5"."""
    if cued and _VERB.match(folded, end):
        return True
    hits = _BARE_RANGE.finditer(folded, max(0, start - 16), end + 20)
    return any(
        hit.start() < start < hit.end() and not _COUNTS_SOMETHING.match(folded, hit.end()) for hit in hits
    )


def clock_at(folded: str, start: int, end: int, hour: int) -> Clock | None:
    """The time whose hour is the number at this span."""
    hit = _DIGITS.match(folded, end) if hour <= 24 else None
    if not hit or _continues_number(folded, start):
        return None
    in_digits = folded[start].isdigit()
    is_24_hour = folded[start] == "0" or folded[start - 1 : start] == "t" or hit["mark"] == "h"
    minute, stop = _minutes_after(hit)
    before = _minutes_before(folded, start) if minute is None else None
    if before:
        minute, start = before
    part, start, stop = _part_of_day(folded, start, stop, hour)
    offsets, stop = zone_at(folded, stop)
    unit = (hit["unit"] or "").strip()
    has_fraction = bool(unit) and hit["amount"] in _FRACTIONS
    has_marker = (
        unit in _OCLOCK
        or unit.endswith("clock")
        or (hit["mark"] or ".") != "."
        or has_fraction
        or (unit == "h" and hour > 12)
    )
    doubt = ""
    if not (
        part
        or before
        or offsets
        or has_marker
        or (hit["minute"] and unit)
        or folded[start:end] in NAMED_TIMES
    ):
        cued = ending_at(_CUE_BEFORE, folded, start, 16) or _RANGE.match(folded, stop)
        if cued and (unit or not _COUNTS_SOMETHING.match(folded, stop) or _RANGE.match(folded, stop)):
            doubt = _NOT_CLEARLY_A_TIME * (not in_digits and minute is None and hour == 1)
        elif (
            hit["minute"]
            or hit["spoken"]
            or unit in ("h", "heures")
            or _may_be_hour(folded, start, stop, bool(cued))
        ):
            doubt = _NOT_CLEARLY_A_TIME
        else:
            return None
    hours = _hours(hour, part, is_24_hour or bool(hit["second"]))
    if minute is None and len(hours) == 2 and hour < 7:
        hours = hours[::-1]  # "At 3" is rarely at night.
    minutes = tuple((each * 60 + (minute or 0)) % DAY_MINUTES for each in hours)
    if before and in_digits and minute == -30 and folded.startswith("half ", start):
        minutes += tuple((each + 60) % DAY_MINUTES for each in minutes)  # "Half 8" may be English too.
    return Clock(start, stop, minutes, int(hit["second"]) if hit["second"] else None, offsets, doubt)


def named_clock_at(folded: str, start: int, end: int) -> Clock | None:
    """Noon or midnight, as in "quarter past noon" and "midi et demi"."""
    word = folded[start:end]
    if folded.endswith("apres-", 0, start) or (not word.isascii() and _CJK_TIME.match(folded, end)):
        return None
    minute = 0
    if before := _minutes_before(folded, start):
        minute, start = before
    elif hit := _DIGITS.match(folded, end):
        after, end = _minutes_after(hit)
        minute = after or 0
    offsets, end = zone_at(folded, end)
    return Clock(start, end, ((NAMED_TIMES[word] * 60 + minute) % DAY_MINUTES,), None, offsets)


def unspaced_clocks(folded: str, start: int, end: int) -> Iterator[Clock]:
    """午後3時半, "1430 hrs", "230pm" and the time in 20260304T143000Z."""
    for hit in _MILITARY.finditer(folded, start, end):
        if int(hit[1]) < 24:
            offsets, stop = zone_at(folded, hit.end())
            second = int(hit[3]) if hit[3] else None
            yield Clock(hit.start(), stop, (int(hit[1]) * 60 + int(hit[2]),), second, offsets)
    for hit in _WITHOUT_COLON.finditer(folded, start, end):
        if 1 <= int(hit[1]) <= 12:
            yield Clock(*hit.span(), (_hours(int(hit[1]), hit[3] + "m", False)[0] * 60 + int(hit[2]),))
    if all(folded.find(mark, start, end) < 0 for mark in _HOUR_SIGNS):
        return
    for hit in _CJK_TIME.finditer(folded, start, end):
        hour = cjk_number(hit["hour"])
        minute = _FRACTIONS.get(hit["word"]) or cjk_number(hit["minute"] or "")
        if hour <= 24 and minute < 60:
            part, begin, stop = _part_of_day(folded, *hit.span(), hour)
            hours = _hours(hour or 12 * (part == "pm"), part, False)
            second = int(hit["second"]) if hit["second"] else None
            yield Clock(begin, stop, tuple((each * 60 + minute) % DAY_MINUTES for each in hours), second)
