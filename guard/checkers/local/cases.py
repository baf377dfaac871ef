"""Which questions the models can judge, and what each gets to read."""

from collections.abc import Sequence

from guard.checkers import Question
from guard.checkers.cascade import is_statement
from guard.checkers.local.statements import StatementCase, statement_case
from guard.checkers.local.values import ValueCase, value_case
from guard.evidence.language import is_foreign
from guard.fields import Field
from guard.source.document import Document
from guard.text import non_ascii

Case = ValueCase | StatementCase


def cases(document: Document, questions: Sequence[Question]) -> list[Case | None]:
    """The models know only English, so in another language the rules' findings stand."""
    if is_foreign(document.text.folded):
        return [None] * len(questions)
    return [_case(document, question) for question in questions]


def _case(document: Document, question: Question) -> Case | None:
    if not _is_askable(question.field):
        return None
    return (statement_case if is_statement(question) else value_case)(document, question)


def _is_askable(field: Field) -> bool:
    """A sentence cannot say which item of a list it means, so the others would count against it."""
    name = " ".join((*field.hint.words, field.hint.description))
    is_english = not is_foreign(name) and not any(map(str.isalpha, non_ascii(name)))
    is_in_a_list = any(isinstance(step, int) for step in field.place.path)
    return bool(field.hint.words) and is_english and not is_in_a_list
