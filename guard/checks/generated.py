"""Tells the fields that a model is meant to write or judge from those that it extracts."""

import re
from functools import cache, lru_cache
from itertools import islice
from typing import Literal

from guard import lexicon
from guard.checks.field import Field, hint_for, key_of
from guard.source.document import Document
from guard.text import fold
from guard.values.match import Hint

# `written`: never looked up. `either`: supported if the source has it, and else taken for the model's own.
Origin = Literal["written", "either", "extracted"]

_SCALE = re.compile(r"\b[01](?:\.0)?(?: \(.{1,20}\))? ?(?:-|to|and) ?(?:1|5|10|100)\b")
_COUNTED_IN_TEXT = re.compile(
    r"\b(?:number of|how many)\b.{0,60}\b(?:mentioned|listed|found|named|identified|detected|extracted"
    r"|appear|in the (?:text|document|list|article|email|message|passage|transcript|input))"
)
_LABEL = re.compile(r"[A-Za-z][a-z]*(?:[ _-][a-z]+){0,2}")
_SENTENCE_WORDS = 6
_MAX_SIBLINGS = 40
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
    if by_schema == "extracted" and not _phrases("asks_to_extract").search(field.hint.description):
        return (
            "either" if _is_tally(field) or _is_composed(field) or _is_among_judgements(field) else by_schema
        )
    return by_schema


@lru_cache(maxsize=4096)
def _origin_by_schema(hint: Hint) -> Origin:
    words, description = hint.words, hint.description
    head = words[-1] if words else ""
    if _phrases("asks_to_extract").search(description):
        return "extracted"
    if head in _words("written"):
        return "written"
    marked = not _words("written_marks").isdisjoint((words[:-1] or words) + hint.parents[:-1])
    marked = marked and head not in _words("stated_heads")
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


def _is_composed(field: Field) -> bool:
    """Whether the value is a sentence without figures, in a field that is not known to quote one."""
    value = field.value
    if not isinstance(value, str) or value.count(" ") < 3 or any(map(str.isdigit, value)):
        return False
    if not _words("quoted_prose").isdisjoint(field.hint.words[-1:]) or field.hint.description.endswith("?"):
        return False
    return value.rstrip().endswith((".", "!", "?")) or sum(map(str.islower, value.split())) >= _SENTENCE_WORDS


def _is_among_judgements(field: Field) -> bool:
    """Whether the value is a bare label in an object that is mostly the model's own work."""
    value, holder = field.value, field.place.keyed().parent
    if holder is None or not isinstance(value, str) or not _LABEL.fullmatch(value):
        return False
    shape = holder.shape()
    keys = [key for key in islice(shape.keys or holder.value, _MAX_SIBLINGS) if key != key_of(field.place)]
    hints = [hint_for(key, shape.child(key).description, "", "") for key in keys]
    judged = sum(_origin_by_schema(hint) != "extracted" for hint in hints)
    return judged >= 2 and judged * 2 > len(keys)


def asks_for_invention(document: Document) -> bool:
    """Whether the request is a brief, such as "Invent a character", and not a document with a question."""
    prompts = [fold(passage.text).strip() for passage in document.passages if passage.role == "user"]
    if len(prompts) != 1 or len(prompts[0]) > _LONGEST_BRIEF or len(document.text.plain) > 4 * _LONGEST_BRIEF:
        return False
    opens_so = _phrases("invention_openers").match(prompts[0].removeprefix("please "))
    return bool(opens_so) and not _phrases("extraction_cues").search(document.text.folded)
