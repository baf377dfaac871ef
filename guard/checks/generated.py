"""Tells the fields that a model is meant to write or judge from those that it extracts."""

import re
from functools import cache, lru_cache
from typing import Literal

from guard import lexicon
from guard.checks.field import Field
from guard.source.document import Document
from guard.text import fold
from guard.values.match import Hint

# `written`: never looked up. `either`: supported if the source has it, and otherwise taken for the model's own.
Origin = Literal["written", "either", "extracted"]

_SCALE = re.compile(
    r"\b(?:from|between) -?[01](?:\.0)?\b.{0,25}?\b(?:to|and) (?:1|5|10|100)\b|\b[01] ?(?:-|to) ?(?:1|5|10|100)\b"
)
_COUNTED_IN_TEXT = re.compile(
    r"\b(?:number of|how many)\b.{0,60}\b(?:mentioned|listed|found|named|identified|detected|extracted|appear"
    r"|in the (?:text|document|list|article|email|message|passage|transcript|input))"
)
_LARGEST_TALLY = 50
_LONGEST_BRIEF = 600


def _words(key: str) -> frozenset[str]:
    return lexicon.words("generated", key)


@cache
def _phrases(key: str) -> re.Pattern[str]:
    # "The text to translate" and "the city to be assessed" describe an input.
    listed = "|".join(map(re.escape, sorted(_words(key))))
    return re.compile(rf"(?<!\bto )(?<!\bto be )(?<!\bis )(?<!\bbe )\b(?:{listed})\b")


def origin(field: Field) -> Origin:
    if field.rules.check:
        return "extracted"
    if field.place.node.read_only:
        return "written"
    by_schema = _origin_by_schema(field.hint)
    return "either" if by_schema == "extracted" and _is_tally(field) else by_schema


@lru_cache(maxsize=4096)
def _origin_by_schema(hint: Hint) -> Origin:
    words, description = hint.words, hint.description
    head = words[-1] if words else ""
    if _phrases("asks_to_extract").search(description):
        return "extracted"
    if head in _words("written"):
        return "written"
    marked = not _words("written_marks").isdisjoint(words[:-1] + hint.parents[:-1])
    if marked or _phrases("asks_to_write").search(description) or _COUNTED_IN_TEXT.search(description):
        return "either"
    if head in _words("judged") or not _words("written").isdisjoint(hint.parents[-1:]):
        return "either"
    if any(" ".join(words[-length:]) in _words("judged_names") for length in (2, 3)):
        return "either"
    if len(words) == 1 and head in _words("composed") and not _is_row_cell(hint):
        return "either"
    if head in _words("scores") or (head == "rating" and _SCALE.search(description)):
        said = {*words, *hint.parents, *re.findall(r"[a-z]+", description)}
        return "extracted" if said & _words("stated_scores") else "either"
    return "extracted"


def _is_row_cell(hint: Hint) -> bool:
    """A `code` under `diagnoses` or `lines` is an identifier, not a program."""
    return hint.words == ("code",) and bool(hint.parents)


def _is_tally(field: Field) -> bool:
    """Whether the field holds a count that the model made itself."""
    words, value = field.hint.words, field.value
    if not isinstance(value, int):
        return False
    counted = {word.removesuffix("s") for word in words}
    is_count = not _words("counts").isdisjoint(words) or words[:2] == ("number", "of") or words[:1] == ("n",)
    if not is_count and words[:1] != ("total",):
        return False
    if value and any(isinstance(other, list) and len(other) == value for other in field.record.values()):
        return True
    if counted & _words("text_units"):
        return True
    return is_count and value <= _LARGEST_TALLY and not counted & _words("stated_counts")


def asks_for_invention(document: Document) -> bool:
    """Whether the request is a brief, such as "Invent a character", and not a document with a question."""
    prompts = [fold(passage.text).strip() for passage in document.passages if passage.role == "user"]
    if len(prompts) != 1 or len(prompts[0]) > _LONGEST_BRIEF or len(document.text.plain) > 4 * _LONGEST_BRIEF:
        return False
    opens_so = _phrases("invention_openers").match(prompts[0].removeprefix("please "))
    return bool(opens_so) and not _phrases("extraction_cues").search(document.text.folded)
