"""The names and codes of countries, states, currencies and languages, from CLDR and the ISO lists."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from guard import lexicon
from guard.text import fold
from guard.values import languages

if TYPE_CHECKING:
    from babel import Locale

# Where addresses name the state by its letters. Elsewhere two letters would match almost anything.
_LETTERED_REGIONS = ("US", "CA", "AU", "BR", "DE", "CH", "IN", "MX")
# A bare "dollar", "pound" or "franc" most often means these.
_LIKELIEST = (
    "USD",
    "EUR",
    "GBP",
    "JPY",
    "CHF",
    "CNY",
    "INR",
    "BRL",
    "KRW",
    "PLN",
    "RUB",
    "TRY",
    "ZAR",
    "THB",
)


class Names(NamedTuple):
    codes: tuple[str, ...]  # Matched in capitals only.
    names: frozenset[str]  # Folded.
    shared: frozenset[str] = frozenset()  # Folded names that others bear too, such as `kr`.


def _locales() -> list["Locale"]:
    from babel import Locale

    return [Locale(language) for language in languages.using_cldr("names")]


def _by_name(entities: Iterable[Names]) -> dict[str, list[Names]]:
    index: defaultdict[str, list[Names]] = defaultdict(list)
    for entity in entities:
        for name in entity.names | {fold(code) for code in entity.codes}:
            index[name].append(entity)
    return dict(index)


def _aliases(kind: str, code: str) -> set[str]:
    return {fold(alias) for alias in lexicon.entries(lexicon.table("kinds")[kind].get(code, ""))}


@cache
def _countries() -> dict[str, list[Names]]:
    import pycountry

    territories = [locale.territories for locale in _locales()]
    entities = []
    for country in pycountry.countries:
        code = country.alpha_2
        names = {country.name, getattr(country, "official_name", country.name)}
        names.update(named[code] for named in territories if code in named)
        folded = frozenset(map(fold, names)) | _aliases("countries", code)
        entities.append(Names((code, country.alpha_3), folded))
    return _by_name(entities)


def countries_called(name: str) -> list[Names]:
    return _countries().get(name, [])


@cache
def _regions() -> dict[str, list[Names]]:
    import gettext

    import pycountry

    english = gettext.translation("iso3166-2", pycountry.LOCALES_DIR, languages=["en"], fallback=True)
    entities = []
    for region in pycountry.subdivisions:
        letters = region.code.partition("-")[2]
        lettered = region.country_code in _LETTERED_REGIONS and letters.isalpha()
        names = frozenset(
            fold(name.partition(" [")[0]) for name in (region.name, english.gettext(region.name))
        )
        names |= _aliases("regions", region.code)
        entities.append(Names((region.code, letters) if lettered else (region.code,), names))
    return _by_name(entities)


def regions_called(name: str) -> list[Names]:
    return _regions().get(name, [])


@cache
def _currency_codes() -> dict[str, str]:
    """The code that each English name, sign or code stands for."""
    import pycountry

    english = _locales()[0]
    codes = {currency.alpha_3.lower(): currency.alpha_3 for currency in pycountry.currencies}
    for code in (*_LIKELIEST, *codes.values()):
        name = fold(english.currencies.get(code, code))
        spellings = {name, name + "s", fold(english.currency_symbols.get(code, code))}
        if code in _LIKELIEST:
            spellings |= {name.split()[-1], name.split()[-1] + "s"} | _aliases("currencies", code)
        for spelling in spellings:
            codes.setdefault(spelling, code)
    return codes


def currencies_called(name: str) -> list[Names]:
    code = _currency_codes().get(name)
    return [_currency(code)] if code else []


@cache
def _currency(code: str) -> Names:
    from babel import Locale, UnknownLocaleError
    from babel.numbers import get_currency_name

    locales = _locales()
    try:
        locales.append(Locale.parse(f"und_{code[:2]}"))  # A code starts with its country's.
    except (UnknownLocaleError, ValueError):
        locales.append(locales[0])
    names = {fold(get_currency_name(code, count, locale)) for locale in locales for count in (None, 1, 2)}
    signs = {fold(locale.currency_symbols.get(code, code)) for locale in (locales[0], locales[-1])}
    signs |= {sign.rstrip(".\u200f") for sign in signs if not sign.isascii()}  # Arabic signs end in a dot.
    units = {fold(get_currency_name(code, count, "en")).split()[-1] for count in (1, 2)}
    own = {sign for sign in signs | units if _currency_codes().get(sign, code) == code and sign != "kr"}
    if code not in _LIKELIEST:
        own -= units
    own |= names | _aliases("currencies", code)
    return Names((code,), frozenset(own - {code.lower()}), frozenset((signs | units) - own - {code.lower()}))


@cache
def _languages() -> dict[str, list[Names]]:
    from babel.core import get_global

    named = [{str(code): name for code, name in locale.languages.items()} for locale in _locales()]
    long_codes: defaultdict[str, list[str]] = defaultdict(list)
    for alias, replacement in get_global("language_aliases").items():
        if len(alias) == 3:
            long_codes[str(replacement)].append(alias.upper())
    return _by_name(
        Names(
            (code.upper(), *long_codes[code]), frozenset(fold(each[code]) for each in named if code in each)
        )
        for code in named[0]
        if len(code) == 2
    )


def languages_called(name: str) -> list[Names]:
    return _languages().get(name) or _languages().get(name.replace("_", "-").partition("-")[0], [])
