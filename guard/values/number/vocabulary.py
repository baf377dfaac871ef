"""The words that start or continue a number, by language, folded."""

from decimal import Decimal
from typing import NamedTuple

from guard.values import languages


class Word(NamedTuple):
    language: str
    value: Decimal
    form: str


_COUNTS = [*range(20), *range(20, 101, 10), 1000]  # The order of a language's listing.


def _cardinals(language: str, counts: list[str]) -> dict[str, int]:
    names = {count: listed.split("/") for count, listed in zip(_COUNTS, counts, strict=False)}
    compounds = {
        form.format(ten=ten, stem=ten[:-1], unit=unit): tens + units
        for form in _COMPOUNDS.get(language, ())
        for tens in range(20, 100, 10)
        for ten in names.get(tens, ())
        for units in range(1, 10)
        for unit in names[units]
    }
    return compounds | {name: count for count, spellings in names.items() for name in spellings}


_COMPOUNDS = languages.by_language("numbers.compounds")
# By language, the words for 0 to 100 and for 1,000.
CARDINALS = {
    language: _cardinals(language, counts)
    for language, counts in languages.by_language("numbers.counts").items()
}


def _words() -> dict[str, list[Word]]:
    ordinals, forms = map(languages.by_language, ("numbers.ordinals", "numbers.ordinal_forms"))
    others = languages.groups_by_language("numbers.others")
    words: dict[str, list[Word]] = {}
    for language in languages.tables():
        listed = [(name, Decimal(count), "word") for name, count in CARDINALS.get(language, {}).items()]
        for count, stem in zip(_COUNTS[1:], ordinals.get(language, ()), strict=False):
            listed += [(form.format(ordinal=stem), Decimal(count), "ordinal") for form in forms[language]]
        for number, names in others.get(language, {}).items():
            listed += [(name, Decimal(number), "word") for name in names]
        for name, value, form in listed:
            if name.isalpha():
                words.setdefault(name.replace("ß", "s"), []).append(Word(language, value, form))
    return words


WORDS = _words()  # The numbers of one word, each with its sense in every language that has it.
ARTICLES = {word: Decimal(value) for word, value in languages.meanings("numbers.articles").items()}
