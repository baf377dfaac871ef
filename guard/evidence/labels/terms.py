"""Reads a label, a field's name or its description as terms, each with the concepts that it may name."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz.distance import Prefix

from guard import lexicon
from guard.text import name_words
from guard.values.words import split_words

_GROUPS = ("heads", "primary", "subjects", "qualifiers", "roles")
_WEEKDAYS = lexicon.words("roles", "weekdays")
_LONGEST_PHRASE = 7
_SHORTEST_COMPOUND = 8
_ENDINGS = lexicon.words("roles", "endings")
_INCLUDED = lexicon.words("roles", "included")
_EXCLUDED = lexicon.words("roles", "excluded")


class Term(NamedTuple):
    """A word or a known phrase, with the concepts of `lexicon/roles.toml` that it may name."""

    words: tuple[str, ...]
    concepts: frozenset[str]  # Empty for a word that the lexicon lacks.
    is_weak: bool = False  # Names a role only right next to the value: "by", "from", "was".
    is_excluded: bool = False  # "excl. tax", "not the list price".

    def is_only(self, group: str) -> bool:
        return bool(self.concepts) and self.concepts <= concepts_in(group)

    @property
    def families(self) -> frozenset[str]:
        return frozenset(family for concept in self.concepts for family in families_of(concept))

    def may_be(self, group: str) -> bool:
        return not self.concepts.isdisjoint(concepts_in(group))


@cache
def concepts_in(group: str) -> frozenset[str]:
    return frozenset(_listings(group))


def _listings(group: str) -> dict[str, str]:
    listed = lexicon.table("roles")[group]
    return (
        {name: words for family in listed.values() for name, words in family.items()}
        if group == "roles"
        else listed
    )


@cache
def families_of(concept: str) -> frozenset[str]:
    table = lexicon.table("roles")
    usual = {family for family, members in table["roles"].items() if concept in members}
    return frozenset(
        usual | {family for family, more in table["families"].items() if concept in lexicon.entries(more)}
    )


@lru_cache(maxsize=16384)
def _singular(word: str) -> str:
    """Not always a word, but the same for both numbers: `calorie` and `calories` give `calory`."""
    if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us")):
        word = word[:-2] if word.endswith(("xes", "sses", "ches")) else word[:-1]
    return word[:-2] + "y" if len(word) > 4 and word.endswith("ie") else word


def _tokens(text: str) -> list[str]:
    words = name_words.__wrapped__(text)
    split = words if text.isascii() else [token for word in words for token in split_words(word)]
    if not _WEEKDAYS.isdisjoint(split):  # "Last Friday" makes nothing a former one.
        split = [
            word
            for word, following in pairwise((*split, ""))
            if word not in _WEEKDAYS and not (word in ("last", "next") and following in _WEEKDAYS)
        ]
    return [_singular(word) for word in split if not word.isdigit()]


@cache
def _phrases() -> dict[tuple[str, ...], frozenset[str]]:
    concepts: defaultdict[tuple[str, ...], set[str]] = defaultdict(set)
    for group in _GROUPS:
        for concept, listing in _listings(group).items():
            for entry in lexicon.entries(listing):
                concepts[tuple(_tokens(entry))].add(concept)
    return {phrase: frozenset(named) for phrase, named in concepts.items()}


@cache
def _phrase_lengths() -> dict[str, int]:
    """The length of the longest phrase that starts with each word."""
    lengths: dict[str, int] = {}
    for phrase in _phrases():
        lengths[phrase[0]] = max(lengths.get(phrase[0], 0), len(phrase))
    return lengths


@cache
def spellings_of(concept: str) -> tuple[str, ...]:
    listings = (_listings(group).get(concept, "") for group in _GROUPS)
    return tuple(entry for listing in listings for entry in lexicon.entries(listing))


@cache
def akin_to(concept: str) -> frozenset[str]:
    pairs = (pair.split() for pair in lexicon.entries(lexicon.table("roles")["akin"]["pairs"]))
    return frozenset(other for pair in pairs if concept in pair for other in pair)


@cache
def opposed_to(concept: str) -> frozenset[str]:
    groups = (lexicon.entries(group) for group in lexicon.table("roles")["opposed"].values())
    return frozenset(other for group in groups if concept in group for other in group) - {concept}


@cache
def _listed(key: str) -> frozenset[str]:
    return frozenset(map(_singular, lexicon.words("roles", key)))


def _split_compound(word: str) -> list[str]:
    """`rechnungsdatum` is `rechnung` and `datum`."""
    if len(word) >= _SHORTEST_COMPOUND and word not in _phrase_lengths():
        for cut in range(3, len(word) - 2 + word.endswith("nr")):
            if (word[cut:],) in _phrases():
                first = word[:cut]
                known = [
                    form
                    for form in (first, first.removesuffix("s"), _singular(first))
                    if (form,) in _phrases()
                ]
                ends_in_a_head = not _phrases()[word[cut:],].isdisjoint(concepts_in("heads"))
                is_long = len(word) - cut >= 5
                if (known and (ends_in_a_head or is_long or cut >= 5)) or (
                    is_long and _phrases()[word[cut:],] <= concepts_in("heads")
                ):
                    return [known[0] if known else first, word[cut:]]
    return [word]


@lru_cache(maxsize=8192)
def terms_of(text: str) -> tuple[Term, ...]:
    tokens = [part for token in _tokens(text) for part in _split_compound(token)]
    phrases, lengths, fillers, weak = _phrases(), _phrase_lengths(), _listed("fillers"), _listed("weak")
    terms: list[Term] = []
    index, qualifier = 0, ""
    while index < len(tokens):
        word = tokens[index]
        longest = min(lengths.get(word, 0), len(tokens) - index, _LONGEST_PHRASE)
        length = next((n for n in range(longest, 0, -1) if tuple(tokens[index : index + n]) in phrases), 0)
        words = tuple(tokens[index : index + max(length, 1)])
        index += len(words)
        if length <= 1 and (word in _INCLUDED or word in _EXCLUDED):
            qualifier = word
        elif length > 1 or word not in fillers or (length and word in weak):
            concepts = phrases.get(words, frozenset())
            if qualifier not in _INCLUDED or not concepts & _listed("addable"):
                terms.append(Term(words, concepts, length == 1 and word in weak, qualifier in _EXCLUDED))
            qualifier = ""
    return tuple(terms)


def is_unit(term: Term) -> bool:
    return len(term.words) == 1 and term.words[0] in _listed("units")


def same_term(one: Term, other: Term) -> bool:
    """Whether two terms share a concept, or are forms of one word."""
    if one.words == other.words or not one.concepts.isdisjoint(other.concepts):
        return True
    if one.concepts and other.concepts:
        return False
    if len(one.words) == len(other.words) == 1:
        return one.words[0][0] == other.words[0][0] and _same_word(one.words[0], other.words[0])
    return any(_same_word(word, another) for word in one.words for another in other.words)


class Vocabulary:
    """Terms, indexed to tell quickly whether one of them is the `same_term` as another."""

    def __init__(self, terms: tuple[Term, ...]) -> None:
        self._concepts = frozenset(concept for term in terms for concept in term.concepts)
        self._by_initial: dict[str, set[Term]] = {}
        self._unknown_by_initial: dict[str, set[Term]] = {}
        for term in terms:
            for word in term.words:
                self._by_initial.setdefault(word[0], set()).add(term)
                if not term.concepts:
                    self._unknown_by_initial.setdefault(word[0], set()).add(term)

    def __contains__(self, term: Term) -> bool:
        if not self._concepts.isdisjoint(term.concepts):
            return True
        # Two terms with concepts are the same by those alone.
        by_initial = self._unknown_by_initial if term.concepts else self._by_initial
        for word in term.words:
            for other in by_initial.get(word[0], ()):
                if same_term(term, other):
                    return True
        return False


@lru_cache(maxsize=16384)
def _same_word(one: str, other: str) -> bool:
    """Whether two words are forms of one word, or one abbreviates the other."""
    if one[0] != other[0]:
        return False
    short, long = sorted((one, other), key=len)
    shared = Prefix.similarity(one, other)
    if shared >= 3 and all(word[shared:] in _ENDINGS for word in (one, other)):
        return True
    if shared == len(short):
        return shared >= 3 or one == other
    if shared >= 4 and shared >= len(short) - 3:
        return shared >= 5 or len(short) <= 5
    letters = iter(long)
    return len(short) >= 3 and not re.search("[aeiou]", short[1:]) and all(each in letters for each in short)
