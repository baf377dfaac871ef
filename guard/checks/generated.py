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
# `unclear`: nothing says which it is, so a value that the source lacks is flagged and kept.
Origin = Literal["written", "either", "unclear", "extracted"]

_SCALE = re.compile(r"\b[01](?:\.0)?(?: \(.{1,20}\))? ?(?:-|to|and) ?(?:1|[3-5]|10|100)\b|\bout of 10")
_COUNTED_IN_TEXT = re.compile(
    r"\b(?:number of|how many)\b.{0,60}\b(?:mentioned|listed|found|named|identified|detected|extracted"
    r"|appear|in the (?:text|document|list|article|email|message|passage|transcript|input))"
)
_ON_FORMAT = re.compile(
    r"\b(?:should|would) (?:be (?:an?|in|entered|formatted|given|written)|include|match)\b"
)
_FALSE_FOR_MISSING = re.compile(
    r"(?:use|return|answer|assume|to|as|otherwise|is) \W?false\b[^.\n]{0,60}"
    r"\b(?:not|no|unless|missing|absent|otherwise|default)\b"
    r"|(?:not (?:mentioned|stated|found)|otherwise|default)[^.:\n]{0,40}\bfalse\b"
)
_ABSTRACT_ENDINGS = ("ness", "ity", "tion", "ment", "ship", "ance", "ence", "cy")
_EPITHET_ENDINGS = ("ous", "ive", "ful", "ish", "worthy", "like", "ready")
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


def origin(field: Field, *, is_judging: bool) -> Origin:
    """`is_judging` says that the prompt asks for the model's judgement."""
    if field.rules.check:
        return "extracted"
    if field.place.node.read_only:
        return "written"
    by_schema = _origin_by_schema(field.hint)
    if by_schema != "extracted" or _phrases("asks_to_extract").search(field.hint.description):
        return by_schema
    if _is_tally(field) or _is_composed(field):
        return "either"
    return "unclear" if _may_be_judged(field, is_judging) else "extracted"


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


def _may_be_judged(field: Field, is_judging: bool) -> bool:
    """No list names every judgement, so a value that could be one is safe unless its field names a fact."""
    value, hint = field.value, field.hint
    if isinstance(value, dict | list | bool | None) or hint.format or hint.description.endswith("?"):
        return False
    if _phrases("opinion").search(_ON_FORMAT.sub("", hint.description)) and _words("stated_heads").isdisjoint(
        hint.words
    ):
        return True
    if _names_a_fact(hint):
        return False
    if isinstance(value, str):
        could_be_judgement = not any(map(str.isdigit, value)) and "@" not in value
    else:
        is_abstract = not hint.description and hint.words[-1].endswith(_ABSTRACT_ENDINGS)
        could_be_judgement = 0 < value < 1 or (
            0 <= value <= 100 and bool(is_abstract or _SCALE.search(hint.description))
        )
    return could_be_judgement or is_judging or _is_among_judgements(field)


@cache
def _fact_words() -> frozenset[str]:
    roles = lexicon.table("roles")
    groups = (roles["heads"], roles["subjects"], *roles["roles"].values())
    listings = [listing for group in groups for listing in group.values()]
    known = {entry for listing in listings for entry in lexicon.entries(listing) if len(entry) > 2}
    return frozenset(
        known - _words("too_general") | _words("facts") | lexicon.words("phrases", "person_fields")
    )


@lru_cache(maxsize=4096)
def _names_a_fact(hint: Hint) -> bool:
    named = [word.rstrip("0123456789") for word in hint.words]
    return (
        not named
        or named[-1] == "id"
        or any({word, word.removesuffix("s"), word.replace("ies", "y")} & _fact_words() for word in named)
    )


def _is_among_judgements(field: Field) -> bool:
    """Whether the object that holds the field is in good part the model's own work."""
    holder = field.place.keyed().parent
    if holder is None:
        return False
    shape = holder.shape()
    keys = [key for key in islice(shape.keys or holder.value, _MAX_SIBLINGS) if key != key_of(field.place)]
    hints = [hint_for(key, shape.child(key).description, "", "") for key in keys]
    return sum(_origin_by_schema(hint) != "extracted" for hint in hints) * 3 > len(keys)


def asks_for_judgement(document: Document) -> bool:
    prompts = [passage.text for passage in document.passages if passage.role in ("system", "developer")]
    prompt = fold(" ".join(prompts)[:_LONGEST_BRIEF])
    return bool(_phrases("judging_verbs").search(prompt)) and "extract" not in prompt


def asks_for_invention(document: Document) -> bool:
    """Whether the request is a brief, such as "Invent a character", and not a document with a question."""
    prompts = [fold(passage.text).strip() for passage in document.passages if passage.role == "user"]
    if len(prompts) != 1 or len(prompts[0]) > _LONGEST_BRIEF or len(document.text.plain) > 4 * _LONGEST_BRIEF:
        return False
    opens_so = _phrases("invention_openers").match(prompts[0].removeprefix("please "))
    return bool(opens_so) and not _phrases("extraction_cues").search(document.text.folded)


def is_a_verdict(field: Field, *, names_a_topic: bool) -> bool:
    """Whether a boolean or an enum holds the model's verdict, as `is_spam` or a routing label does."""
    hint = field.hint
    if field.rules.check or _phrases("asks_to_extract").search(hint.description):
        return False
    if hint.words[1:] and hint.words[-1] in _steps():
        return False
    if not hint.words or not _words("verdict_words").isdisjoint(hint.words + hint.parents[-1:]):
        return True
    if _phrases("asks_for_a_verdict").search(hint.description):
        return True
    if isinstance(field.value, bool):
        return hint.words[0] in _words("verdict_openers") and not names_a_topic
    options = {fold(str(option)) for option in field.place.node.options}
    return hint.words[-1] in _words("routing_words") or len(options & _words("grading_options")) > 1


@cache
def _steps() -> frozenset[str]:
    """The words that make `follow_up_scheduled` a fact, though `follow_up` is a verdict."""
    listings = (listing.partition("/")[0] for listing in lexicon.table("statements")["steps"].values())
    return frozenset(word for each in listings for word in lexicon.entries(each) if word.endswith("ed"))


def is_a_list_of_facts(field: Field) -> bool:
    """Whether an enum is named for a known fact, and does not stand among the model's own work."""
    head = [word for word in field.hint.words if word not in _words("sorting_words")][-1:]
    is_fact = _words("sorted_by_judgement").isdisjoint(head) and _names_a_fact(Hint(tuple(head)))
    return bool(field.rules.check) or (bool(head) and is_fact and not _is_among_judgements(field))


def may_be_an_agents_answer(field: Field) -> bool:
    return not field.rules.check and set(field.hint.words) - {"is"} <= _words("lone_verdicts")


def may_describe_the_text(document: Document, field: Field, *, is_known: bool) -> bool:
    """Whether a boolean that the text never names may be a verdict: `is_preachy`, or a classifier's flag."""
    words = field.hint.words
    if asks_for_judgement(document) or _is_among_judgements(field):
        return True
    if is_known:
        return False
    is_an_epithet = (
        words[0] in ("is", "are", "can") or len(words) == 1 or words[-1].endswith(_EPITHET_ENDINGS)
    )
    is_done = words[-1].endswith("ed")
    last = words[-1].removesuffix("s")
    if last in _words("shown_unnamed") or last in ("required", "needed", "necessary"):
        return True
    if words[0] in ("has", "contains", "includes") and _names_a_fact(Hint((last,))):
        return True
    return is_an_epithet and not is_done


def is_false_by_default(document: Document, field: Field) -> bool:
    """Whether the app has said that false is its answer for what the text does not mention."""
    if field.place.node.default is False or {"mentions", "mentioned", "contains"} & set(field.hint.words):
        return True
    prompts = (passage.text for passage in document.passages if passage.role in ("system", "developer"))
    said = " ".join((*prompts, document.text.plain[:_LONGEST_BRIEF], document.text.plain[-_LONGEST_BRIEF:]))
    return bool(
        _phrases("false_by_default").search(field.hint.description) or _FALSE_FOR_MISSING.search(fold(said))
    )
