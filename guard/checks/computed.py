"""Numbers that the model worked out. docs/computed.md has the rules."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from decimal import Decimal
from functools import cached_property, lru_cache

from guard import lexicon
from guard.checks.arithmetic import Arithmetic, Calculation, pairs, sum_of_rows
from guard.checks.field import Field, Place
from guard.checks.finding import Finding, show
from guard.source.document import Document
from guard.source.layout import Layout
from guard.text import Text
from guard.values import identifier, numeric
from guard.values.kinds import Found
from guard.values.match import Hint
from guard.values.numeric import Amount

_MAX_OPERANDS_SHOWN = 40
_MAX_LOOSE_VALUES = 8
_MAX_COLUMNS = 6
_MAX_FIELDS = 100
_LARGEST = 10**15
_ASKS = re.compile(rf"\b(?:{'|'.join(sorted(lexicon.words('calculations', 'in_a_description')))})\b")
_EXTRACTS = re.compile(rf"\b(?:{'|'.join(sorted(lexicon.words('generated', 'asks_to_extract')))})\b")
_FORBIDS = re.compile(
    r"(?:\bnot|\bnever|n't|\bno|\bwithout)(?: \w+){0,2} (?:calculat|comput|deriv|add|sum|work)"
)


def is_asked_for(field: Field) -> bool:
    """Whether the policy, or else the schema, wants the model to work this number out."""
    if field.rules.computed is not None:
        return field.rules.computed
    return _schema_asks(field.hint)


def is_forbidden(field: Field) -> bool:
    return field.rules.computed is False or (
        field.rules.computed is None and bool(_FORBIDS.search(field.hint.description))
    )


@lru_cache(maxsize=4096)
def _schema_asks(hint: Hint) -> bool:
    if _FORBIDS.search(hint.description) or _EXTRACTS.search(hint.description):
        return False
    words = set(hint.words)
    is_named = words & lexicon.words("calculations", "in_a_name")
    return bool(_ASKS.search(hint.description)) or (
        bool(is_named) and not words & lexicon.words("calculations", "stated_sums")
    )


def number_of(field: Field) -> Decimal | None:
    """The value as a number, also where it is written as "$1,200.50"."""
    value = field.value
    if isinstance(value, str) and len(value) < 40 and not identifier.asks_for_one(field.hint):
        amounts = numeric.scan(Text(value), 0, len(value))
        is_whole = len(amounts) == 1 and amounts[0].end - amounts[0].start == len(value.strip())
        value = amounts[0].value if is_whole else None
    if (
        isinstance(value, bool)
        or not isinstance(value, int | float | Decimal)
        or not -_LARGEST < value < _LARGEST
    ):
        return None
    return Decimal(f"{value:.15g}") if isinstance(value, float) else Decimal(value)


class Calculator:
    """Judges the numbers of one output that the source lacks. `stated` are the values that it has."""

    def __init__(self, document: Document, layout: Layout, stated: Mapping[Field, Found]) -> None:
        self._document = document
        self._arithmetic = Arithmetic(document, layout)
        self._stated = stated
        self._budget = _MAX_FIELDS

    def judge(self, field: Field, finding: Finding) -> Finding:
        number = number_of(field)
        if number is None or identifier.asks_for_one(field.hint):
            return finding
        document, is_asked, value = self._document, is_asked_for(field), show(field.value)
        calculation = self._explain(number, is_asked)
        if calculation is None:
            if is_asked and document.gaps and not document.hidden:
                message = f"{value} is not in the source, and cannot be worked out from a part of it."
                return Finding("unsupported", "not_in_source", "unknown", "match", message)
            return finding
        operands = calculation.operands[:_MAX_OPERANDS_SHOWN]
        working = f"{calculation._replace(operands=operands)}{' + …' * (operands != calculation.operands)}"
        evidence = tuple(document.evidence(each.start, each.end) for each in operands)
        found = Finding("unsupported", "computed", "absent", "arithmetic", "", evidence)
        said = f"{value} is not in the source. It is {working}"
        if document.gaps:
            return replace(found, state="unknown", message=f"{said}, but the source is incomplete.")
        if is_asked:
            return replace(found, verdict="supported", state="known", message=f"{value} is {working}.")
        return replace(found, message=f"{said}, but the field asks what the source states.")

    def _explain(self, number: Decimal, is_asked: bool) -> Calculation | None:
        self._budget -= 1
        if self._budget < 0:
            return None
        own = next((each for each in self._of_the_output if each.gives(number)), None)
        return own or self._arithmetic.explain(number, is_expected=is_asked)

    @cached_property
    def _of_the_output(self) -> list[Calculation]:
        loose: list[Amount] = []
        lists: defaultdict[Place | None, defaultdict[object, list[Amount]]]
        lists = defaultdict(lambda: defaultdict(list))
        for field, found in self._stated.items():
            if found.kind != "number" or not found.matches or not (number := number_of(field)):
                continue
            match, place = found.matches[0], field.place
            written = numeric.scan(self._document.text, match.start, match.end)
            dimension = (written[0].dimension if written else "") or numeric.expected(field.hint)[0]
            amount = Amount(match.start, match.end, number, dimension, dimension or "one")
            if place.parent and isinstance(place.path[-1], int):
                lists[place.parent][None].append(amount)
            elif place.parent and place.parent.path and isinstance(place.parent.path[-1], int):
                lists[place.parent.parent][place.path[-1]].append(amount)
            else:
                loose.append(amount)
        loose = loose[:_MAX_LOOSE_VALUES]
        extras = [amount for amount in loose if amount.dimension == "money"]
        totals = [total for columns in lists.values() for total in _totals(list(columns.values()))]
        with_extras = [_sum([*each.operands, *extras]) for each in totals if extras and each.operator == "+"]
        return [*totals, *pairs(loose), *with_extras, *([_sum(extras)] if len(extras) > 2 else [])]


def _totals(columns: list[list[Amount]]) -> Iterator[Calculation]:
    columns = [column for column in columns if len(column) > 1][:_MAX_COLUMNS]
    for index, column in enumerate(columns):
        yield _sum(column)
        for other in columns[index + 1 :]:
            if len(other) == len(column):
                yield sum_of_rows(list(zip(column, other, strict=True)))


def _sum(amounts: list[Amount]) -> Calculation:
    return Calculation(sum((amount.value for amount in amounts), Decimal(0)), "+", amounts)
