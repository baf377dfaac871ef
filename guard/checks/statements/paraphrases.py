"""Finds the sentence that may speak of a field in other words, before a value is removed as a guess."""

import heapq
import math
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import islice

from guard.checks.field import Field, key_of
from guard.checks.statements.claims import Said, as_boolean, proposition_of
from guard.checks.statements.proposition import names_a_topic
from guard.checks.statements.search import is_an_instruction
from guard.checks.statements.vocabulary import cues, forms, listed, tokens
from guard.lexicon import meanings
from guard.source.document import Document
from guard.text import Text

_SENTENCE = re.compile(r"[^\s.!?;](?:[^.!?;\n]|\.(?=\w)){0,400}")
_MAX_SENTENCES = 1000
_MAX_CANDIDATES = 20
_MAX_NEIGHBOURS = 40
# benchmarks/paraphrases.py measures these. The lexicon already lists the usual words for a topic.
_NEAR = 0.06
_NEAR_A_TOPIC = 0.22
_NEAR_AN_OPEN_MATTER = 0.30
_BENEFIT_OF_TRUE = 0.06  # A model that says true has mostly seen something.
_BENEFIT_OF_A_DENIAL = 0.14  # So has one that says false, if the sentence denies something.
_NEIGHBOURS_SHARE = 0.8  # A sentence that is near another field of the record may be about that one.
_BY_CHANCE = 0.03  # The least that is taken off, as where a field has no neighbours.
_SHORT_TEXT = 8  # Sentences. In a longer text, one comes near by chance.
_PER_DOUBLING = 0.03


@cache
def _idle_words() -> frozenset[str]:
    facets = {"allowed", "included", "required", "needed"}
    return listed("names", "empty") | listed("cues", "filler") | listed("cues", "verb") | facets


def _telling(text: str) -> list[str]:
    return [word for word in tokens(text) if len(word) > 1 and word.isalpha() and word not in _idle_words()]


def _denies(sentence: str) -> bool:
    return any(hit.meaning in ("no", "not") for hit in cues().hits(tokens(sentence)))


@lru_cache(maxsize=1024)
def _vector(words: str) -> meanings.Vector:
    return meanings.vector(words.split())


class _Sentences:
    """What all the fields of one output share. Get it through `Text.index`."""

    def __init__(self, text: Text) -> None:
        found = list(islice(_SENTENCE.finditer(text.plain), _MAX_SENTENCES + 1))
        self.unread = found.pop().span() if len(found) > _MAX_SENTENCES else None
        told = {
            each.span(): words
            for each in found
            if (words := _telling(each[0])) and not is_an_instruction(each[0])
        }
        self.spans = list(told)
        self.denies = [_denies(text.plain[start:end]) for start, end in told]
        self.words = {word for words in told.values() for word in words}
        self.vectors = [meanings.vector(words) for words in told.values()]


def _sought(field: Field, sentences: _Sentences) -> str:
    """The words of the name that the source lacks. The rules have read those that it has."""
    name = _telling(" ".join(field.hint.words) if as_boolean(field) else str(field.value))
    if len("".join(name)) < 3:
        name = _telling(" ".join((*field.hint.parents, field.hint.description))) or list(field.hint.words)
    return " ".join([word for word in name if sentences.words.isdisjoint(forms(word))] or name)


def _neighbours(field: Field) -> list[str]:
    holder = field.place.keyed().parent
    keys = islice(holder.shape().keys or holder.value, _MAX_NEIGHBOURS) if holder else ()
    return [" ".join(words) for key in keys if key != key_of(field.place) and (words := _telling(key))]


def _bar(field: Field) -> float:
    is_listed = names_a_topic(proposition_of(field)) or not as_boolean(field)
    return (_NEAR_A_TOPIC if is_listed else _NEAR) - _BENEFIT_OF_TRUE * (field.value is True)


def _discount(sentence: meanings.Vector, neighbours: list[meanings.Vector]) -> float:
    return max([_BY_CHANCE, *(_NEIGHBOURS_SHARE * meanings.nearness(sentence, each) for each in neighbours)])


def nearest(document: Document, field: Field, besides: Sequence[Said] = ()) -> Said | None:
    """The sentence nearest to the field in meaning, if it is near enough to have given the value."""
    sentences = document.text.index(_Sentences)
    if sentences.unread:
        return Said(*sentences.unread, None, is_sure=False)
    if not sentences.spans or not (sought := _sought(field, sentences)):
        return None
    bar = _NEAR_AN_OPEN_MATTER if besides else _bar(field)
    bar += _PER_DOUBLING * math.log2(max(len(sentences.spans) / _SHORT_TEXT, 1))
    benefit = _BENEFIT_OF_A_DENIAL * (field.value is False)
    candidates = [
        (meanings.nearness(vector, _vector(sought)) + benefit * denies, (start, end), vector)
        for (start, end), denies, vector in zip(
            sentences.spans, sentences.denies, sentences.vectors, strict=True
        )
        if not any(each.start < end and start < each.end for each in besides)
    ]
    neighbours = [_vector(name) for name in _neighbours(field)]
    near = [
        (score, span)
        for own, span, vector in heapq.nlargest(_MAX_CANDIDATES, candidates)
        if own > bar and (score := own - _discount(vector, neighbours)) > bar
    ]
    return Said(*max(near)[1], None, is_sure=False) if near else None
