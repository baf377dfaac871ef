"""Puts a field into English: a question for the reader, or a sentence for the entailment model."""

import re

from guard import lexicon
from guard.evidence.statements import as_boolean
from guard.fields import Field

_LONGEST_DESCRIPTION = 200
_ASIDE = re.compile(r"\([^()]*\)")
_END_OF_GIST = re.compile(r"(?<=\?)|[.;:] |\n|,? (?:e\.g|i\.e|such as|for example|YYYY|ISO \d|in the format)")
_WHETHER = re.compile(r"^(?:[\w ]{0,20}? )??(?:whether(?: or not)?|if) (?!true\b)", re.IGNORECASE)
_PLURAL = re.compile(r"(?:[^su]s|children|people|men)$")
_ARTICLE = re.compile(r"^(?:the|an?) ", re.IGNORECASE)


def _listed(key: str) -> frozenset[str]:
    return lexicon.words("checker", key)


def _gist(field: Field) -> str:
    """The description's first clause, without examples and notes on the format."""
    description = field.place.node.description or field.place.keyed().node.description
    plain = _ASIDE.sub("", description.strip()[:_LONGEST_DESCRIPTION])
    return " ".join(_END_OF_GIST.split(plain)[0].split()).rstrip(".,")


def _name(field: Field) -> str:
    words = field.hint.words
    return " ".join((*field.hint.parents, *words) if len(words) == 1 else words)


def _subject(field: Field) -> str:
    described = _ARTICLE.sub("", _gist(field))
    if len(described.split()) < 2:
        return _name(field)
    return described[0].lower() + described[1:] if described[1].islower() else described


def is_a_question(field: Field) -> bool:
    described = _gist(field)
    return described.endswith("?") or described.partition(" ")[0].lower() in _listed("question_words")


def question(field: Field) -> str:
    if not is_a_question(field):
        return f"What is the {_subject(field)}?"
    described = _gist(field).rstrip("?")
    return f"{described[:1].upper()}{described[1:]}?"


def filled_in(field: Field, value: str) -> str:
    """The sentence that gives the field this value."""
    return f"{question(field)} {value}." if is_a_question(field) else f"The {_subject(field)} is {value}."


def by_name(field: Field, value: str) -> str:
    """The same without the description, whose detail a source may well leave unsaid."""
    return filled_in(field, value) if is_a_question(field) else f"The {_name(field)} is {value}."


def hypothesis(field: Field) -> str:
    """What is so if a boolean is true, or if an enum has the claimed value."""
    if as_boolean(field) is None:
        return filled_in(field, str(field.value).replace("_", " "))
    described = _gist(field)
    if opening := _WHETHER.match(described):
        clause = described[opening.end() :]
        return f"{clause[:1].upper()}{clause[1:].rstrip('?').removesuffix(' or not')}."
    return _from_name(field.hint.words, field.hint.parents)


def _from_name(words: tuple[str, ...], parents: tuple[str, ...]) -> str:
    first, last = words[0], words[-1]
    if first in _listed("auxiliaries") or (len(words) > 1 and first in _listed("verbs")):
        return f"{'The ' + ' '.join(parents) if parents else 'It'} {' '.join(words)}."
    if len(words) > 1 and last in _listed("verbs"):
        return f"The {' '.join(words)}."
    states = [
        index
        for index, word in enumerate(words)
        if word in _listed("states") or (word.endswith("ed") and not word.endswith("eed") and len(word) > 3)
    ]
    if not states:
        return f"There is {' '.join(words)}."
    subject = " ".join(words[: states[0]] or parents)
    verb = "are" if _PLURAL.search(subject) else "is"
    return f"{'The ' + subject if subject else 'It'} {verb} {' '.join(words[states[0] :])}."
