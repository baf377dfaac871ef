"""Numbers that the model worked out, and whether the app asked for that."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from decimal import Decimal
from functools import cached_property, lru_cache

from guard import lexicon
from guard.evidence.arithmetic import Calculation, pairs, sum_of_rows
from guard.evidence.source import Source
from guard.fields import Field, Place
from guard.source import negation
from guard.text import Text
from guard.values import identifier, numeric
from guard.values.match import Hint, Match
from guard.values.numeric import Amount

_MAX_LOOSE_VALUES = 8
_MAX_COLUMNS = 6
_LARGEST = 10**15
_CALCULATING = re.compile(rf"\b(?:{'|'.join(lexicon.words('calculations', 'verb_stems'))})")


def is_asked_for(field: Field) -> bool:
    """Whether the policy, or else the schema, wants the model to work this number out."""
    if field.rules.computed is not None:
        return field.rules.computed
    return _schema_asks(field.hint)


def is_forbidden(field: Field) -> bool:
    """Whether the field asks what the source states."""
    if field.rules.computed is not None:
        return not field.rules.computed
    return _schema_forbids(field.hint.description)


def _schema_forbids(description: str) -> bool:
    verbs = (verb.start() for verb in _CALCULATING.finditer(description))
    return bool(lexicon.pattern("generated", "asks_to_extract").search(description)) or any(
        negation.is_prohibited(description, start, words_between=2) for start in verbs
    )


@lru_cache(maxsize=4096)
def _schema_asks(hint: Hint) -> bool:
    if _schema_forbids(hint.description):
        return False
    words = set(hint.words)
    is_named = words & lexicon.words("calculations", "in_a_name")
    return bool(lexicon.pattern("calculations", "in_a_description").search(hint.description)) or (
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
    """Finds calculations for the numbers of one output. `stated` are its values that the source has."""

    def __init__(self, source: Source, stated: Mapping[Field, Match]) -> None:
        self._source = source
        self._stated = stated

    def explain(self, field: Field) -> Calculation | None:
        number = number_of(field)
        if number is None or identifier.asks_for_one(field.hint):
            return None
        own = next((each for each in self._of_the_output if each.gives(number)), None)
        return own or self._source.arithmetic.explain(number, is_expected=is_asked_for(field))

    @cached_property
    def _of_the_output(self) -> list[Calculation]:
        loose: list[Amount] = []
        lists: defaultdict[Place | None, defaultdict[object, list[Amount]]]
        lists = defaultdict(lambda: defaultdict(list))
        for field, match in self._stated.items():
            if not (number := number_of(field)):
                continue
            place = field.place
            written = numeric.scan(self._source.text, match.start, match.end)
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
