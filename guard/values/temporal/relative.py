"""Dates that count from another: "tomorrow", "next Friday", "in two weeks", "the 6th"."""

import re
from calendar import monthrange
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache
from typing import Literal, NamedTuple

from guard.values.temporal.spans import days_in
from guard.values.temporal.words import CJK_NUMBER, any_of, cardinals, cjk_number, ordinals, weekdays
from guard.values.temporal.written import ending_at

Kind = Literal["days", "months", "weekday", "week", "weekend", "day_of_month", "month_end", "year_end"]


def _table(phrases: dict[int, str]) -> dict[str, int]:
    return {phrase: number for number, row in phrases.items() for phrase in row.split(",")}


DAY_WORDS = _table({
    0: "today,tonight,this morning,this afternoon,this evening,heute,aujourd'hui,ce soir,ce matin,hoy,"
    "esta noche,esta tarde,esta manana,hoje,oggi,stasera,vandaag,vanavond,今天,今晚,今日,本日,今夜,今朝",
    1: "tomorrow,tmrw,morgen,demain,manana,amanha,domani,明天,明晚,明早,明日,あした",
    2: "day after tomorrow,ubermorgen,apres-demain,apres demain,pasado manana,depois de amanha,dopodomani,"
    "overmorgen,后天,後天,明後日,あさって",
    3: "大后天,大後天",
    -1: "yesterday,last night,gestern,hier,ayer,anoche,ontem,ieri,gisteren,昨天,昨晚,昨日,昨夜",
    -2: "day before yesterday,vorgestern,avant-hier,anteayer,antier,anteontem,l'altro ieri,altroieri,"
    "eergisteren,前天,一昨日,おととい",
})  # fmt: skip
MONTH_WORDS = _table({
    0: "this month,diesen monat,ce mois,este mes,questo mese,deze maand,本月,这个月,今月",
    1: "next month,nachsten monat,mois prochain,proximo mes,mes que viene,prossimo mese,mese prossimo,"
    "volgende maand,下个月,来月",
    -1: "last month,letzten monat,mois dernier,mes pasado,mes passado,mese scorso,vorige maand,上个月,先月",
})  # fmt: skip
# "Guten Morgen" and "por la mañana" are mornings, and German "hier" is a place.
_MORNING = re.compile(r"(?:guten|am|heute|jeden|goede|\bla) \Z")
_FRENCH = re.compile(r"\b(?:le|les|est|je|nous|avons|j'ai|et|soir|matin|une)\b")
UNITS = _table({
    1: "day,days,tag,tagen,tage,jour,jours,dia,dias,giorno,giorni,dag,dagen,天,日",
    7: "week,weeks,woche,wochen,semaine,semaines,semana,semanas,settimana,settimane,weken,周,週間,星期",
    14: "fortnight",
    30: "month,months,monat,monaten,monats,mois,mes,meses,mese,mesi,maand,maanden,个月,個月,ヶ月,か月,カ月",
    365: "year,years,jahr,jahren,jahres,an,ans,annee,ano,anos,anno,anni,jaar,年",
    0: "hour,hours,minutes,mins,stunde,stunden,minuten,heures,horas,minutos,ore,minuti,uur,小时,時間",
})  # fmt: skip
WEEKEND_WORDS = (
    "weekend",
    "week-end",
    "wochenende",
    "fin de semana",
    "fim de semana",
    "fine settimana",
    "周末",
    "週末",
)
END_WORDS = (
    "end",
    "ende",
    "monatsende",
    "jahresende",
    "fin",
    "fim",
    "final",
    "fine",
    "eind",
    "einde",
    "月底",
    "月末",
    "年底",
    "年末",
)
_NEXT = (
    r"next|following|nachste[nrs]?|kommende[nrs]?|prochaine?|proxim[oa]|que viene|que vem"
    r"|prossim[oa]|volgende?"
)
_LAST = (
    r"last|past|previous|letzte[nrs]?|vergangene[nrs]?|dernier|derniere|pasad[oa]|passad[oa]"
    r"|scors[oa]|vorige?|afgelopen"
)
_THIS = r"this|coming|diese[nrsm]?|ce|cette|est[ea]|nest[ea]|dest[ea]|quest[oa]|deze|dit"
_SHIFT = rf"(?:(?P<next>{_NEXT})|(?P<last>{_LAST})|(?P<this>{_THIS}))"
_WEEK = r"(?:week|woche|semaine|semana|settimana)"
_MONTH = r"(?:month|monats?|mois|mes|mese|maand)"
_OF = r"(?:(?:of|the|de|la|da|do|du|del|della|des|van|in|der|el|il) ){0,2}"
_SHIFT_BEFORE = re.compile(
    rf"(?:\b{_SHIFT} (?P<week>{_WEEK},? (?:on |am |op )?)?"
    rf"|(?P<week2>{_WEEK} )(?:(?P<next2>{_NEXT})),? (?:el |le )?"
    r"|(?P<cjk>下下|再来|[下上本这這来今先])[个個]?(?:週の?)?)\Z"
)
_WEEK_AFTER = re.compile(rf",? {_OF}(?P<week>{_WEEK} )?{_SHIFT}\b(?P<week2> {_WEEK}| {_MONTH})?")
_MONTH_AFTER = re.compile(rf"\.? {_OF}(?:{_MONTH} (?=\w))?{_SHIFT}\b(?: {_MONTH})?")
_MONTH_BEFORE = re.compile(
    rf"(?:\b{_SHIFT} {_MONTH},? (?:on )?(?:the )?|(?P<cjk>[下上本这這来今先])[个個]?月の?)\Z"
)
_CJK_SHIFTS = {"下下": 2, "再来": 2, "下": 1, "来": 1, "上": -1, "先": -1}
_ARTICLE = re.compile(r"\b(?:the|am|den|zum|le|el|dia|il|de|op de) \Z")
_NOT_A_DAY = re.compile(
    r" (?:floor|street|st|ave|avenue|century|time|one|option|place|edition|anniversary|grade|year|quarter)\b"
)
_ENDS_PHRASE = re.compile(r"[.,;!?](?![0-9])|\n|\Z| (?:at|um|a|as|alle|om)\b")
_LONGEST = 40
_RECURS_BEFORE = re.compile(r"\b(?:(?:mon|tue|wed|sun) ?- ?|(?:every|each|jeden|chaque|cada|ogni|elke) )\Z")
_RECURS_AFTER = re.compile(r" ?- ?(?:thu|fri|sat|sun)\b")
_WEEKS_FROM = re.compile(r"\b(a|one|two|three|[1-3]) weeks? (?:from|on) \Z")
_YEAR_NEXT = re.compile(r",? [0-9]{4}\b")
_NEXT_TO_DATE = re.compile(r",? (?:the |den |der |le )?(?:[a-z]{3,9}\.? )?[0-9]")


class Relative(NamedTuple):
    start: int
    end: int
    kind: Kind
    number: int = 0  # How many days or months, which weekday, or which day of the month.
    shift: int | None = None  # "Last" is -1, "this" 0 and "next" 1.
    names_week: bool = False  # "Friday next week" is not this week's, while "next Friday" may be.
    weeks_later: int = 0  # "A week from Friday".

    def dates(self, today: date) -> list[date]:
        """What it may mean, likeliest first."""
        if self.kind == "days":
            return [today + timedelta(self.number)]
        if self.kind == "months":
            return [in_month(today, self.number, today.day)]
        if self.kind == "month_end":
            return [in_month(today, self.shift or 0, 31)]
        if self.kind == "year_end":
            return [date(today.year + (self.shift or 0), 12, 31)]
        if self.kind == "day_of_month":
            passed = self.number < today.day
            shifts = [self.shift] if self.shift is not None else [1, 0] if passed else [0]
            return [day for n in shifts if (day := in_month(today, n, self.number)).day == self.number]
        if self.kind == "week":
            monday = today + timedelta(7 * (self.shift or 0) - today.weekday())
            return [monday + timedelta(n) for n in range(7)]
        wanted = (5, 6) if self.kind == "weekend" else (self.number,)
        return [today + timedelta(n) for weekday in wanted for n in self._days_to(weekday, today)]

    def _days_to(self, weekday: int, today: date) -> list[int]:
        in_this_week = weekday - today.weekday()
        ahead = in_this_week % 7
        if self.weeks_later:
            return [ahead + 7 * self.weeks_later]
        if self.names_week:
            days = [in_this_week + 7 * (self.shift or 0)]
            # Where the week begins on Sunday, that day belongs to the week after.
            days += [days[0] + 7] * (today.weekday() == 6) + [days[0] - 7] * (weekday == 6)
            return days
        if self.shift == 1:
            return [ahead or 7, in_this_week + 7] + [ahead + 7] * (ahead < 3 or today.weekday() > 4)
        if self.shift == -1:
            return [ahead - 7, in_this_week - 7]
        return [ahead, ahead or 7, in_this_week if self.shift == 0 else ahead - 7]


def in_month(today: date, months_ahead: int, day: int) -> date:
    year, month = divmod(today.year * 12 + today.month - 1 + months_ahead, 12)
    return date(year, month + 1, min(day, monthrange(year, month + 1)[1]))


@cache
def _pattern() -> re.Pattern[str]:
    count = rf"[0-9]{{1,3}}|(?:twenty-)?[a-z]{{1,12}}|{CJK_NUMBER}{{1,3}}"
    return re.compile(
        r"(?<![a-z0-9])(?:"
        r"(?:(?P<ahead>in|within|after|dans|d'ici|en|dentro de|em|daqui a|tra|fra|over|binnen) "
        r"|(?P<back>vor|il y a|hace|ha) )?"
        rf"(?P<count>{count})[ ']?(?P<unit>{any_of(UNITS)})(?![a-z])"
        r"(?(ahead)|(?(back)|(?:(?P<ago> ago| fa| geleden| atras|前)(?![a-z])"
        r"| from (?:now|today|(?P<from_tomorrow>tomorrow))| later|以?[后後])))"
        rf"|(?P<day_word>{any_of(DAY_WORDS)})(?![a-z])"
        rf"|(?P<weekend>{any_of(WEEKEND_WORDS)})(?![a-z])"
        rf"|(?P<weekday>{any_of(weekdays())})(?![a-z])"
        rf"|(?P<end>(?:end|ende|fin|fim|final|fine|einde?) {_OF}(?:{_SHIFT} )?"
        rf"(?:{_MONTH}|(?P<year>year|jahres|l'annee|ano|anno|jaar))\b|month[- ]end|monatsende|月底|月末"
        r"|(?P<year2>year[- ]end|jahresende|年底|年末))"
        rf"|(?P<week>{_WEEK}\b|[周週])"
        rf"|(?P<nth>[0-9]{{1,2}}(?![0-9])(?P<suffix>st|nd|rd|th|[日号號])?|(?:{any_of(ordinals())})(?![a-z]))"
        r")"
    )


def _shift(hit: re.Match[str] | None) -> int | None:
    if not hit:
        return None
    groups = hit.groupdict()
    if groups.get("cjk"):
        return _CJK_SHIFTS.get(groups["cjk"], 0)
    return 1 if groups["next"] or groups.get("next2") else -1 if groups["last"] else 0


def _counted(hit: re.Match[str]) -> Relative | None:
    written = hit["count"]
    if written.isascii() and written.isalpha():
        count = 1 if written in ("a", "an", "einer", "einem") else cardinals().get(written)
    else:
        count = cardinals().get(written) or (None if "-" in written else cjk_number(written))
    if count is None:
        return None
    count *= -1 if hit["back"] or hit["ago"] else 1
    days = UNITS[hit["unit"]]
    if days >= 30:
        return Relative(*hit.span(), "months", count * (days // 30))
    return Relative(*hit.span(), "days", count * days + bool(hit["from_tomorrow"]))


def _day_word(folded: str, hit: re.Match[str]) -> Relative | None:
    word, (start, end) = hit[0], hit.span()
    if word in ("morgen", "manana") and ending_at(_MORNING, folded, start, 6):
        return None
    if word == "hier" and not _FRENCH.search(folded, max(0, start - 60), end + 60):
        return None
    return Relative(start, end, "days", DAY_WORDS[word])


def _in_week(folded: str, hit: re.Match[str]) -> Relative | None:
    start, end = hit.span()
    before, after = ending_at(_SHIFT_BEFORE, folded, start, 32), _WEEK_AFTER.match(folded, end)
    if after and after["this"] and not after["week2"]:
        after = None
    shifted = after if after and (not before or after["week"] or after["week2"]) else before
    if shifted:
        start, end = min(start, shifted.start()), max(end, shifted.end())
    if hit["week"]:
        return Relative(start, end, "week", 0, _shift(shifted)) if shifted else None
    names_week = bool(shifted and (shifted["week"] or shifted["week2"] or shifted.groupdict().get("cjk")))
    if hit["weekend"]:
        return Relative(start, end, "weekend", 0, _shift(shifted), names_week)
    if later := ending_at(_WEEKS_FROM, folded, start, 20):
        weeks = cardinals().get(later[1]) or (int(later[1]) if later[1].isdigit() else 1)
        return Relative(later.start(), end, "weekday", weekdays()[hit[0]], weeks_later=weeks)
    if _names_a_date(folded, end) or _is_opening_hours(folded, *hit.span()):
        return None
    if folded.endswith(("good ", "easter ", "whit ", "ash "), 0, start) and _YEAR_NEXT.match(folded, end):
        return None
    return Relative(start, end, "weekday", weekdays()[hit[0]], _shift(shifted), names_week)


def _is_opening_hours(folded: str, start: int, end: int) -> bool:
    """Whether the weekday recurs: "every Friday", "Mon-Fri"."""
    return bool(ending_at(_RECURS_BEFORE, folded, start, 10) or _RECURS_AFTER.match(folded, end))


def _names_a_date(folded: str, end: int) -> bool:
    """Whether a date follows the weekday, and so says which one is meant."""
    return bool(_NEXT_TO_DATE.match(folded, end)) and any(
        day.start <= end + 6 for day in days_in(folded, end, end + 16)
    )


def _day_of_month(folded: str, hit: re.Match[str]) -> Relative | None:
    start, end = hit.span()
    day = ordinals().get(hit[0]) or int(hit[0].removesuffix(hit["suffix"] or ""))
    if not 1 <= day <= 31:
        return None
    after = _MONTH_AFTER.match(folded, end)
    if after and re.search(_MONTH, after[0]):
        return Relative(start, after.end(), "day_of_month", day, _shift(after))
    if before := ending_at(_MONTH_BEFORE, folded, start, 28):
        return Relative(before.start(), end, "day_of_month", day, _shift(before))
    has_article = ending_at(_ARTICLE, folded, start, 6) is not None
    stands_alone = _ENDS_PHRASE.match(folded, end) is not None
    if not (hit["suffix"] or (has_article and stands_alone)) or _NOT_A_DAY.match(folded, end):
        return None
    if any(day.start <= start < day.end for day in days_in(folded, max(0, start - 8), end)):
        return None
    return Relative(start, end, "day_of_month", day)


def relatives_in(folded: str, start: int, end: int) -> Iterator[Relative]:
    while hit := _pattern().search(folded, start, end + _LONGEST):
        if hit.start() >= end:
            return
        if hit["count"]:
            found = _counted(hit)
        elif hit["day_word"]:
            found = _day_word(folded, hit)
        elif hit["end"]:
            found = Relative(
                *hit.span(), "year_end" if hit["year"] or hit["year2"] else "month_end", 0, _shift(hit)
            )
        else:
            found = _day_of_month(folded, hit) if hit["nth"] else _in_week(folded, hit)
        if found:
            yield found
        start = found.end if found else hit.start() + 1
