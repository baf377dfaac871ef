"""Traces a name or a phrase to its words in the source. Only a proper name must be copied."""

import re
from functools import cache

from rapidfuzz import fuzz

from guard import lexicon
from guard.evidence.labels.terms import terms_of
from guard.evidence.model import FieldEvidence, Trace
from guard.evidence.source import Source
from guard.evidence.traces.numerals import Numerals
from guard.fields import Field
from guard.source import negation
from guard.text import Span, Text, fold, stem, stems
from guard.values import registries
from guard.values.spelling import ocr_form
from guard.values.temporal.words import months, weekdays
from guard.values.words import Words, cased_spans, first_place, literal_spans

_WORD = re.compile(r"[^\W\d_]+|\d+")
_LONGEST_NAME = 6  # Words.
_LONGEST_COMPARED = 24
_ALIKE = 60
_NAMED_THINGS = lexicon.words("derivations", "named_things")


def find_trace(source: Source, evidence: FieldEvidence, *, is_code: bool) -> None:
    text, value = source.text, str(evidence.field.value)
    optional = _optional_words()
    words = [word for word in _WORD.findall(value) if fold(word) not in optional]
    places = {word: _place_of(text, fold(word)) for word in words[:200]}
    traced = [span for span in places.values() if span]
    is_name = not is_code and _is_a_proper_name(source, evidence.field, words)
    evidence.kind = "copied" if is_name else "derivable"
    evidence.twin = (
        None
        if is_code
        else _twin(source, value, is_name, is_person=is_name and _asks_for_a_party(evidence.field.hint.words))
    )
    if evidence.twin:
        return
    if any(len(word.strip("0")) > 2 and word.isdigit() and not span for word, span in places.items()) and len(
        traced
    ) * 2 < len(places):
        evidence.kind = "copied"  # As in an address, the figure cannot be the model's own.
        return
    if is_a_paraphrase(text, evidence.field):
        evidence.kind = "written"
    if traced and (not is_name or _is_a_part_of_the_name(text, places)):
        note = (
            "its words stand apart" if len(traced) == len(places) else "the source has only some of its words"
        )
        evidence.trace = Trace(note, (max(traced, key=lambda span: span[1] - span[0]),))
    elif is_name and (short := _initials(text, words)):
        evidence.trace = Trace("the source may abbreviate it", (short,))


def is_a_paraphrase(text: Text, field: Field) -> bool:
    """Whether the value is the model's own prose, with the source's figures and half of its terms."""
    value = str(field.value)
    if (
        lexicon.words("phrases", "prose_fields").isdisjoint(field.hint.words[-1:])
        and value.count(" ") < _LONGEST_NAME
    ):
        return False
    optional = _optional_words()
    words = [word for word in _WORD.findall(value)[:200] if fold(word) not in optional]
    terms = [word for word in words if word.islower()]
    figures = [word for word in words if word.isdigit()]
    traced = sum(bool(_place_of(text, fold(word))) for word in terms)
    return (
        bool(traced)
        and traced * 2 >= len(terms)
        and all(_place_of(text, each) for each in figures)
        and not negation.count(fold(value))
    )


def _is_a_part_of_the_name(text: Text, places: dict[str, Span | None]) -> bool:
    """Whether the source has enough of a name's words. One common word is not enough."""
    spans = [span for span in places.values() if span]
    is_cased = text.plain[-2000:] != text.folded[-2000:]
    return len(spans) == len(places) or (
        len(spans) * 2 >= len(places)
        and any(text.plain[span[0]].isupper() or not is_cased or span[1] - span[0] > 5 for span in spans)
    )


@cache
def _optional_words() -> frozenset[str]:
    keys = ("function_words", "honorifics", "legal_forms")
    return frozenset().union(*(lexicon.words("phrases", key) for key in keys))


def _place_of(text: Text, word: str) -> Span | None:
    """Finds a word, also inflected, in a compound, or cut short."""
    if word.isdigit():
        return next(iter(text.index(Numerals).runs.get(word.lstrip("0"), ())), None)
    by_stem = text.index(stems)
    if spans := by_stem.get(stem(word)):
        return spans[0]
    opening = word[: max(len(word) - 2, 5)]
    start = first_place(text, opening) if len(word) > 3 else -1
    return (start, start + len(opening)) if start >= 0 else None


def _is_a_proper_name(source: Source, field: Field, words: list[str]) -> bool:
    value = str(field.value)
    lettered = [word for word in words if not word.isdigit()]
    if not lettered or len(words) > _LONGEST_NAME or not all(word[0].isupper() for word in lettered):
        return False
    folded = fold(value)
    if (
        (value.isupper() and len(value) <= 5)
        or registries.countries_called(folded.rpartition(", ")[2])
        or folded in months()
        or folded in weekdays()
    ):
        return False
    if source.is_in_another_script:
        return False
    # A label or a category is capitalised too, and a translation keeps only the names of parties.
    return _asks_for_a_name(source, field) or (
        len(lettered) > 1 and not source.is_foreign and len(words) == len(value.split())
    )


def _asks_for_a_name(source: Source, field: Field) -> bool:
    """Whether the field is for a person, a firm, a town or something else that has a name."""
    words = field.hint.words
    if words[-1:] == ("name",):
        return not source.is_foreign or _asks_for_a_party(words[:-1] or field.hint.parents)
    return _asks_for_a_party(words) or (not source.is_foreign and not _NAMED_THINGS.isdisjoint(words[-1:]))


def _asks_for_a_party(words: tuple[str, ...]) -> bool:
    if not lexicon.words("phrases", "person_fields").isdisjoint(words[-1:]):
        return True
    return any("party" in term.families for term in terms_of(" ".join(words))[-1:])


def _initials(text: Text, words: list[str]) -> Span | None:
    initials = "".join(word[0] for word in words)
    is_there = len(initials) > 1 and fold(initials) in text.index(Words).numbers
    return next(iter(cased_spans(text, initials)), None) if is_there else None


def _twin(source: Source, value: str, is_name: bool, *, is_person: bool) -> Span | None:
    """Finds the same phrase with one word changed: another figure, or in a name a similar word."""
    text, words = source.text, source.text.index(Words)
    wanted = re.findall(r"[^\W_]+", fold(value))
    if not 2 <= len(wanted) <= _LONGEST_COMPARED:
        return None
    anchors = sorted(
        (len(words.numbers[word]), at) for at, word in enumerate(wanted) if word in words.numbers
    )
    for at in [at for _, at in anchors[:2]]:
        for number in words.numbers[wanted[at]][:64]:
            written = words.words[max(number - at, 0) : number - at + len(wanted)]
            changed = [pair for pair in zip(wanted, written, strict=False) if pair[0] != pair[1]]
            if len(written) == len(wanted) and len(changed) == 1:
                span = words.start(number - at), words.end(number - at + len(wanted) - 1)
                is_a_full_name = (
                    is_person
                    and len(wanted) == 2
                    and re.fullmatch(r"\w+ \w+", text.plain[slice(*span)])
                    and text.plain[slice(*span)].istitle()
                )
                if _is_another(source, *changed[0], is_name, bool(is_a_full_name)):
                    return span
    return None


def _is_another(source: Source, word: str, written: str, is_name: bool, is_a_full_name: bool) -> bool:
    if ocr_form(word) == ocr_form(written) or literal_spans(source.text, word):
        return False
    if any(map(str.isdigit, word)):
        return len(word) == len(written) and re.sub(r"\d", "0", word) == re.sub(r"\d", "0", written)
    is_short_form = word.startswith(written) or written.startswith(word) or len(written) < 4
    if not is_name or is_short_form or written in lexicon.words("phrases", "honorifics"):
        return False
    if fuzz.ratio(word, written) >= _ALIKE:
        return not source.is_foreign and not source.is_garbled  # It may be inflected, or misread.
    return is_a_full_name and word[0] != written[0] and word not in source.text.folded
