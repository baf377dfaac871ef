"""The names of months, weekdays and small numbers, folded."""

import re
from collections.abc import Iterable
from functools import cache

from guard.text import fold

_CORE_LANGUAGES = ("en", "de", "fr", "es", "pt", "it", "nl")
# Left out: Croatian and Czech, whose month names mean other months in Polish or are everyday words.
_MORE_LANGUAGES = ("sv", "da", "pl", "ru", "uk", "tr", "id", "ro", "el", "hu", "ar", "he")
_MONTHS_NOT_IN_CLDR = {
    "janner": 1, "jaenner": 1, "febr": 2, "feber": 2, "fevr": 2, "maerz": 3, "mrz": 3, "jui": 7, "aou": 8,
    "sept": 9, "setiembre": 9, "sbre": 9, "jany": 1, "feby": 2, "septr": 9,
    "octr": 10, "novr": 11, "decr": 12,
}  # fmt: skip
_WEEKDAYS_NOT_IN_CLDR = {"sonnabend": 5, "tues": 1, "weds": 2, "thur": 3, "thurs": 3}

# One to twenty, then thirty. A slash separates spellings.
_CARDINALS = {
    "en": "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty thirty",
    "de": "ein/eins zwei drei vier funf sechs sieben acht neun zehn elf zwolf dreizehn vierzehn funfzehn "
    "sechzehn siebzehn achtzehn neunzehn zwanzig dreißig",
    "fr": "un/une deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize "
    "dix-sept dix-huit dix-neuf vingt trente",
    "es": "uno/una dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciseis "
    "diecisiete dieciocho diecinueve veinte treinta",
    "pt": "um/uma dois/duas tres quatro cinco seis sete oito nove dez onze doze treze catorze/quatorze "
    "quinze dezesseis/dezasseis dezessete/dezassete dezoito dezenove/dezanove vinte trinta",
    "it": "uno due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici quindici "
    "sedici diciassette diciotto diciannove venti trenta",
    "nl": "een twee drie vier vijf zes zeven acht negen tien elf twaalf dertien veertien vijftien zestien "
    "zeventien achttien negentien twintig dertig",
}
_COMPOUNDS = {
    "en": ("{ten}-{unit}", "{ten} {unit}"),
    "de": ("{unit}und{ten}",),
    "fr": ("{ten}-{unit}", "{ten} et {unit}"),
    "es": ("{stem}i{unit}", "{ten} y {unit}"),
    "pt": ("{ten} e {unit}",),
    "it": ("{ten}{unit}", "{stem}{unit}"),
    "nl": ("{unit}en{ten}",),
}
_ENGLISH_ORDINALS = {
    "one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth", "nine": "ninth",
    "twelve": "twelfth", "twenty": "twentieth", "thirty": "thirtieth",
}  # fmt: skip
_GERMAN_ORDINALS = {"ein": "erste", "eins": "erste", "drei": "dritte", "sieben": "siebte", "acht": "achte"}
_FIRSTS = ("premier", "primero", "primeiro", "primo", "eerste")
_CJK_DIGITS = {
    **{digit: value for value, digit in enumerate("〇一二三四五六七八九")},
    **{"零": 0, "○": 0, "两": 2, "兩": 2, "元": 1},
}
CJK_NUMBER = "[0-9〇零○一二两兩三四五六七八九十廿]"


def any_of(words: Iterable[str]) -> str:
    """A pattern for the words, longest first."""
    return "|".join(map(re.escape, sorted(words, key=lambda word: (-len(word), word))))


def _month_names(languages: Iterable[str], width: str) -> dict[str, int]:
    from babel.dates import get_month_names

    return {
        fold(name).rstrip("."): month
        for language in languages
        for context in ("format", "stand-alone")
        for month, name in get_month_names(width, context, language).items()  # type: ignore[arg-type]
    }


@cache
def plain_months() -> dict[str, int]:
    """The names that make a date even without a year, unlike the abbreviations "set", "out" and "ago"."""
    names = _month_names(_MORE_LANGUAGES + _CORE_LANGUAGES, "wide")
    return names | _month_names(("en", "de", "fr", "nl"), "abbreviated") | _MONTHS_NOT_IN_CLDR


@cache
def months() -> dict[str, int]:
    return _month_names(_MORE_LANGUAGES + _CORE_LANGUAGES, "abbreviated") | plain_months()


@cache
def weekdays() -> dict[str, int]:
    """Monday is 0."""
    from babel.dates import get_day_names

    names = {
        fold(name): weekday
        for language in (*_CORE_LANGUAGES, "zh", "ja")
        for weekday, name in get_day_names("wide", locale=language).items()
    }
    for weekday, (chinese, japanese) in enumerate(zip("一二三四五六日", "月火水木金土日", strict=True)):
        names |= {week + chinese: weekday for week in ("周", "週", "礼拜")} | {japanese + "曜": weekday}
    names |= {"星期天": 6, "周天": 6, "礼拜天": 6, "mon": 0, "tue": 1, "wed": 2, "thu": 3, "fri": 4}
    return names | {"terca": 1, "sexta": 4} | _WEEKDAYS_NOT_IN_CLDR


def _cardinals(language: str) -> dict[str, int]:
    spellings = [word.split("/") for word in _CARDINALS[language].split()]
    numbers = {word: n for n, words in zip([*range(1, 21), 30], spellings, strict=True) for word in words}
    for n in (*range(21, 30), 31):
        ten = spellings[19 if n < 30 else 20][0]
        for form in _COMPOUNDS[language]:
            numbers[form.format(ten=ten, stem=ten[:-1], unit=spellings[n % 10 - 1][0])] = n
    return numbers


@cache
def cardinals() -> dict[str, int]:
    return {word: n for language in _CARDINALS for word, n in _cardinals(language).items()}


@cache
def ordinals() -> dict[str, int]:
    words = dict.fromkeys(_FIRSTS, 1)
    for word, n in _cardinals("en").items():
        unit = re.split("[- ]", word)[-1]
        words[word.removesuffix(unit) + _ENGLISH_ORDINALS.get(unit, unit + "th")] = n
    for word, n in _cardinals("de").items():
        stem = _GERMAN_ORDINALS.get(word, word + ("te" if n < 20 else "ste"))
        words |= {stem + "n": n, stem + "r": n}
    return words


@cache
def day_words() -> dict[str, int]:
    return cardinals() | ordinals()


@cache
def spellings_of(number: int) -> tuple[str, ...]:
    return tuple(word for word, n in day_words().items() if n == number)


def cjk_number(written: str) -> int:
    """二〇二六, 二十四 or 24."""
    tens, ten, units = written.replace("廿", "二十").partition("十")
    if ten:
        return (cjk_number(tens) if tens else 1) * 10 + cjk_number(units)
    return int("0" + "".join(str(_CJK_DIGITS.get(digit, digit)) for digit in written))
