"""Countries, states, currencies and languages: a code matches any of its names, and a name its code."""

from collections.abc import Callable, Iterable

from guard import lexicon
from guard.text import Span, Text, fold
from guard.values import registries
from guard.values.match import Hint, Match
from guard.values.registries import Names
from guard.values.words import cased_spans, literal_spans, split_words

_LOOK_UPS: tuple[tuple[str, Callable[[str], list[Names]]], ...] = (
    ("currency_fields", registries.currencies_called),
    ("language_fields", registries.languages_called),
    ("country_fields", registries.countries_called),
    ("region_fields", registries.regions_called),
)
_LONGEST_NAME = 60


def find(text: Text, value: str, hint: Hint) -> list[Match] | None:
    """None when the field asks for none of these kinds, or the value is not one."""
    if len(value) > _LONGEST_NAME:
        return None
    for said in (hint.words, split_words(hint.description)[:12]):
        entities = [
            names
            for fields, look_up in _LOOK_UPS
            if not lexicon.words("kinds", fields).isdisjoint(said)
            for names in look_up(fold(value))
        ]
        if entities:
            return _matches(text, value, entities)
    return None


def find_place(text: Text, value: str) -> list[Match]:
    return _matches(text, value, _places_called(value))


def find_any(text: Text, value: str) -> list[Match]:
    """For a field that does not say what it holds."""
    currencies = registries.currencies_called(fold(value)) if len(value) == 3 and value.isupper() else []
    entities = currencies or (registries.countries_called(fold(value)) if len(value) <= _LONGEST_NAME else [])
    return _matches(text, value, entities)


def is_place(value: str) -> bool:
    return bool(_places_called(value))


def _places_called(value: str) -> list[Names]:
    name = fold(value)
    return registries.countries_called(name) + registries.regions_called(name)


def _spans(text: Text, names: Iterable[str]) -> list[Span]:
    return [span for name in names for span in literal_spans(text, name)]


def _matches(text: Text, value: str, entities: list[Names]) -> list[Match]:
    spans: list[Span] = []
    shared: list[Span] = []
    for entity in entities:
        spans += [span for code in entity.codes for span in cased_spans(text, code)]
        spans += [span for span in _spans(text, entity.names) if not _belongs_to_another(text, span, entity)]
        shared += _spans(text, entity.shared)
    # `currency: eur` and `lang="de"` are codes in small letters.
    spans += [span for span in literal_spans(text, fold(value)) if _is_labelled(text, span[0])]
    longest_first = sorted(set(spans), key=lambda span: (span[0], -span[1]))
    matches: list[Match] = []
    for start, end in longest_first:
        if not matches or start >= matches[-1].end:
            matches.append(Match(start, end, exact=text.plain[start:end] == value))
    note = "the source uses a sign or name that it shares with others"
    return matches or [Match(start, end, sure=False, note=note) for start, end in sorted(shared)]


def _is_labelled(text: Text, start: int) -> bool:
    return text.folded[max(start - 3, 0) : start].rstrip("\"' ").endswith((":", "=", "|"))


def _belongs_to_another(text: Text, span: Span, entity: Names) -> bool:
    """`R$` and `C$` are not the `$` of the US dollar."""
    start, end = span
    before = text.plain[max(start - 1, 0) : start]
    return text.plain[start:end] == "$" and before.isupper() and "$" in entity.names
