"""Turns the statements on a boolean, or on each option of an enum, into values for the field."""

from collections.abc import Hashable
from typing import NamedTuple

from guard.checks.field import Field
from guard.checks.statements.proposition import Proposition, of_boolean, of_options
from guard.checks.statements.search import Statement, statements_on
from guard.checks.statements.stance import covered, words_of
from guard.checks.statements.vocabulary import listed, tokens
from guard.source.document import Document
from guard.source.layout import Layout
from guard.text import fold
from guard.values.words import literal_spans

_MAX_OPTIONS = 60
_NEAR = 3  # Words.
_SHORT_LABEL = 4
_YES_NO = {"yes": True, "no": False, "true": True, "false": False}


class Said(NamedTuple):
    """A place where the source speaks of the field."""

    start: int
    end: int
    value: Hashable  # None where it gives none: it leaves the matter open, or only names the subject.
    is_sure: bool
    is_open: bool = False
    is_labelled: bool = False  # Under a key, in a cell or by a box that is the field's own.
    is_direct: bool = True  # False where it only comes near the matter.
    denies: bool = False  # It says that `value` is not the field's.


def as_boolean(field: Field) -> dict[bool, Hashable] | None:
    """The field's own values for yes and no, if it asks a question of yes or no."""
    if isinstance(field.value, bool):
        return {True: True, False: False}
    options = {
        _YES_NO[name]: each for each in field.place.node.options if (name := fold(str(each))) in _YES_NO
    }
    return options if len(options) == 2 and field.value in options.values() else None


def proposition_of(field: Field) -> Proposition:
    if as_boolean(field):
        return of_boolean(field.hint)
    return options_of(field)[str(field.value)]


def options_of(field: Field) -> dict[str, Proposition]:
    others = [option for option in field.place.node.options if isinstance(option, str)][:_MAX_OPTIONS]
    return of_options(tuple(dict.fromkeys((*others, str(field.value)))))


def said_of(document: Document, layout: Layout, field: Field) -> list[Said]:
    """Every statement on the field, in the order of the text."""
    if values := as_boolean(field):
        return [
            Said(
                each.start,
                each.end,
                values[each.says == "yes"] if each.says in ("yes", "no") else None,
                each.is_sure,
                is_open=each.says == "open",
                is_labelled=bool(each.label),
                is_direct=each.is_direct,
            )
            for each in statements_on(document, layout, of_boolean(field.hint))
        ]
    options = options_of(field)
    found = {option: statements_on(document, layout, each) for option, each in options.items() if each.terms}
    said = [
        _of_option(field, option, statement)
        for option, statements in found.items()
        for statement in statements
        if not _is_part_of_another(option, statement, options, found)
    ]
    return sorted(said, key=lambda each: each.start)


def _is_part_of_another(
    option: str, statement: Statement, options: dict[str, Proposition], found: dict[str, list[Statement]]
) -> bool:
    """Whether this is "economy" within "premium economy"."""
    return any(
        set(options[option].terms) < set(options[other].terms)
        and any(each.start == statement.start and each.is_sure and each.says == "yes" for each in statements)
        for other, statements in found.items()
    )


def _of_option(field: Field, option: str, statement: Statement) -> Said:
    label = words_of(statement.label)
    name = tokens(" ".join(field.hint.words))
    terms = of_boolean(field.hint).terms
    is_labelled = bool(label) and (set(name) <= set(label) or 0 < len(covered(terms, label)) == len(terms))
    is_labelled |= len(label) <= _SHORT_LABEL and any(head in label for head in name[-1:])  # `mode: air`.
    # "Never" is said of many things.
    is_ambiguous = not is_labelled and fold(option) in listed("names", "negative")
    return Said(
        statement.start,
        statement.end,
        None if statement.says == "open" else option,
        statement.is_sure and statement.says != "aside" and not is_ambiguous,
        is_open=statement.says == "open",
        is_labelled=is_labelled,
        is_direct=statement.is_direct,
        denies=statement.says == "no",
    )


def own_record(document: Document, layout: Layout, field: Field) -> tuple[int, int] | None:
    """For a field in a list of records, the lines of the one that its neighbours name."""
    names = [value for value in field.record.values() if isinstance(value, str) and value is not field.value]
    for name in names[:4]:
        if len(spans := literal_spans(document.text, fold(name))) == 1:
            start, end = layout.line_around(*spans[0])
            for below, line in layout.lines_below(end, 12):
                if not line.startswith(" ") or line.lstrip().startswith("-"):
                    break
                end = below + len(line)
            return start, end
    return None


def has_plain_options(field: Field) -> bool:
    """Whether the enum lists things that a text must name to mean, such as cabin classes."""
    names = {term.name for option in options_of(field).values() for term in option.terms}
    return len(names & listed("names", "plain_options")) > 1


def stands_by_the_name(document: Document, field: Field, said: Said) -> bool:
    """Whether an option stands under the field's key, or next to a word of its name: "a double room"."""
    words = tokens(document.text.plain[said.start : said.end])
    named = [hit.start for term in of_boolean(field.hint).terms for hit in term.phrases.hits(words)]
    hits = options_of(field)[str(said.value)].terms[-1].phrases.hits(words)
    return said.is_labelled or any(-1 <= hit.start - at <= _NEAR for hit in hits for at in named)


def is_in_words(field: Field) -> bool:
    """Whether an option can be read as words. `A+`, `A-` and `2` are codes, and are matched as such."""
    if not isinstance(field.value, str) or sum(map(str.isalpha, field.value)) < (
        3 if field.value.isascii() else 1
    ):
        return False
    spellings = [tokens(option) for option in options_of(field)]
    return spellings.count(tokens(field.value)) == 1
