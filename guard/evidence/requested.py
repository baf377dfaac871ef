"""What the app asks of a field, in its schema or its instructions: to copy it, or to write it."""

import re
from functools import lru_cache
from typing import Literal

from guard import lexicon
from guard.conversation.instructions import Instructions
from guard.fields import Field
from guard.source import negation
from guard.text import fold
from guard.values import identifier
from guard.values.match import Hint

# write: the app says that the model makes the value. judge: only the field's name suggests so.
Asked = Literal["copy", "write", "judge", "nothing"]

_SCALE = re.compile(r"\b[01](?:\.0)?(?: \(.{1,20}\))? ?(?:-|to|and) ?(?:1|[3-5]|10|100)\b|\bout of 10")
_FALSE_FOR_MISSING = re.compile(
    r"(?:use|return|answer|assume|to|as|otherwise|is) \W?false\b[^.\n]{0,60}"
    r"\b(?:not|no|unless|missing|absent|otherwise|default)\b"
    r"|(?:not (?:mentioned|stated|found)|otherwise|default)[^.:\n]{0,40}\bfalse\b"
)
_EMPTY_STRING = re.compile(r"""empty (?:string|text|value)|blank|\"\"|''|leave[^.\n]{0,30}empty""")
_NO_COMMAND = (" to ", " be ", " is ", " or ")  # "The key used to generate it", "never guess or invent".


def _words(key: str) -> frozenset[str]:
    return lexicon.words("generated", key)


def _says(key: str, text: str) -> bool:
    """Whether the text gives one of a listing's commands."""
    for found in lexicon.pattern("generated", key).finditer(text) if text else ():
        start = found.start()
        if not (negation.is_prohibited(text, start) or f" {text[:start]}".endswith(_NO_COMMAND)):
            return True
    return False


def asked_of(field: Field, instructions: Instructions) -> Asked:
    """Tells whether the app wants the value copied, written or judged, or does not say."""
    if field.rules.check or field.rules.computed is False:
        return "copy"
    if field.place.node.read_only:
        return "write"
    asked = _by_schema(field.hint)
    if (
        asked == "nothing"
        and isinstance(field.value, str)
        and _says("asks_to_write", instructions.about(field.hint.words))
    ):
        return "write" if identifier.asks_for_one(field.hint) else "judge"
    return "judge" if asked == "nothing" and _is_a_verdict(field) else asked


@lru_cache(maxsize=4096)
def _by_schema(hint: Hint) -> Asked:
    words, description = hint.words, hint.description
    head = words[-1] if words else ""
    if _says("asks_to_extract", description):
        return "copy"
    if _says("asks_to_write", description) or not _words("made").isdisjoint(words[:-1]):
        return "write"
    if _says("opinion", description):
        return "judge"
    is_marked = not _words("written_marks").isdisjoint((words[:-1] or words) + hint.parents[:-1])
    if (is_marked and head not in _words("stated_heads")) or head in _words("written"):
        return "judge"
    if head in _words("judged") or not _words("written").isdisjoint(hint.parents[-1:]):
        return "judge"
    if any(" ".join(words[-length:]) in _words("judged_names") for length in (2, 3)):
        return "judge"
    if (len(words) == 1 and head in _words("composed")) or _SCALE.search(description):
        return "judge"
    is_score = head in _words("scores") and _words("stated_scores").isdisjoint((*words, *hint.parents))
    return "judge" if is_score else "nothing"


def _is_a_verdict(field: Field) -> bool:
    """Whether a boolean or an enum holds the model's verdict, as `is_spam` or a routing label does."""
    hint, options = field.hint, field.place.node.options
    if not field.is_statement:
        return False
    if not hint.words or not _words("verdict_words").isdisjoint(hint.words + hint.parents[-1:]):
        return True
    if _says("asks_for_a_verdict", hint.description):
        return True
    if isinstance(field.value, bool):
        return hint.words[0] in _words("verdict_openers")
    grades = {fold(str(option)) for option in options} & _words("grading_options")
    return hint.words[-1] in _words("routing_words") or len(grades) > 1


def asks_for_a_code(field: Field, instructions: Instructions) -> bool:
    """Whether the app names a scheme, such as ICD-10, whose codes a model looks up."""
    said = f"{' '.join(field.hint.words)} {field.hint.description}"
    if identifier.asks_for_one(field.hint):
        said += f" {instructions.about(field.hint.words)}"
    return bool(lexicon.pattern("generated", "code_schemes").search(said))


def is_requested_blank(field: Field, instructions: Instructions) -> bool:
    """Whether the schema or the prompt offers this value, such as "unknown", for a missing one."""
    value, node = field.value, field.place.node
    said = f"{field.hint.description}\n{instructions.text}"
    if value is False:
        return (
            node.default is False
            or not {"mentions", "mentioned", "contains"}.isdisjoint(field.hint.words)
            or _says("false_by_default", field.hint.description)
            or bool(_FALSE_FOR_MISSING.search(said))
        )
    if value in node.options or value == node.default:
        return True
    if isinstance(value, str) and not value.strip():
        return bool(_EMPTY_STRING.search(said))
    word = re.escape(fold(value) if isinstance(value, str) else f"{value:g}")
    offered = rf"""(?:["'`]|\b(?:use|or|return|write|put|as|to|is|else|otherwise) ){word}(?![\w-]|[.,]\d)"""
    return bool(re.search(rf"{offered}|(?<![\w.]){word} (?:if|when|for|where)\b", said))
