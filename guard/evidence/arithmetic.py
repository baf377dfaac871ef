"""Finds the sum, difference or product of a text's numbers that gives a number which the text lacks."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from typing import Literal, NamedTuple

from guard.source.document import Document
from guard.source.layout import Layout
from guard.values import numeric, temporal
from guard.values.numeric import Amount

_MAX_LINES = 300
_MAX_AMOUNTS = 400
_LONGEST_RUN = 200
_NEIGHBOURS = 3
_FEW_AMOUNTS = 12  # Among so few, any two may belong together.
_VERY_FEW_AMOUNTS = 4
_NEAR = 300
_MAX_CHANCE = 0.03
_LARGEST = 10**15
_HALF_A_CENT = Decimal("0.005")
_DIGIT = re.compile(r"[0-9]")
_DELIMITER = re.compile(r"[|\t;]|,\S")
_ROW_LABEL = re.compile(r"[ -]*([^\W\d][\w ]{0,40}):")


class Calculation(NamedTuple):
    result: Decimal
    operator: Literal["+", "-", "×", "of", "plus", "less", "rows"]
    operands: Sequence[Amount]

    def __str__(self) -> str:
        terms = [f"{each.value:f}{'%' * (each.dimension == 'percent')}" for each in self.operands]
        if self.operator == "rows":
            return " + ".join(map(" × ".join, zip(terms[::2], terms[1::2], strict=True)))
        return f" {self.operator} ".join(terms).replace("+ -", "- ")

    def gives(self, number: Decimal) -> bool:
        is_rounded = self.operator not in "+-"
        return abs(self.result - number) <= _HALF_A_CENT if is_rounded else self.result == number


class Arithmetic:
    """The calculations that a document's numbers allow. They are worked out on first use."""

    def __init__(self, document: Document, layout: Layout) -> None:
        self._document = document
        self._layout = layout
        self._calculations: list[Calculation] | None = None
        self._count = 0

    def explain(self, value: int | float | Decimal, *, is_expected: bool = False) -> Calculation | None:
        """Finds a calculation that gives `value`. Unless one `is_expected`, chance matches are ignored."""
        if not value or not -_LARGEST < value < _LARGEST:
            return None
        number = Decimal(str(value))
        if self._calculations is None:
            lines = list(self._lines())
            amounts = [amount for _, line in lines for amount in line]
            self._count = len(amounts)
            self._calculations = [*pairs(amounts), *self._runs(lines)]
        fitting = (each for each in self._calculations if each.gives(number))
        found = next((each for each in fitting if is_expected or not _is_off_by_one(each)), None)
        if found is None or is_expected or self._count <= _VERY_FEW_AMOUNTS:
            return found
        return found if _chance(number, self._calculations) <= _MAX_CHANCE else None

    def _lines(self) -> Iterator[tuple[int, list[Amount]]]:
        """The start and the amounts of each line of evidence that has any."""
        text, position, count = self._document.text, 0, 0
        for _ in range(_MAX_LINES):
            digit = _DIGIT.search(text.folded, position)
            if digit is None or count >= _MAX_AMOUNTS:
                return
            start, end = self._layout.line_around(*digit.span())
            start, position = max(start, position), end
            if self._document.passage_at(digit.start()).standing != "evidence":
                continue
            moments = temporal.scan(text, start, end)
            amounts = [
                amount
                for amount in numeric.scan(text, start, end)
                if 0 < abs(amount.value) < _LARGEST
                and not any(each.start < amount.end and amount.start < each.end for each in moments)
                and not _is_in_a_code(text.folded, amount)
            ]
            if amounts:
                count += len(amounts)
                yield start, amounts[:_MAX_AMOUNTS]

    def _runs(self, lines: list[tuple[int, list[Amount]]]) -> Iterator[Calculation]:
        """Sums down a column, under a repeated key, and along the amounts of one unit."""
        text = self._layout.text
        columns: defaultdict[object, list[Amount]] = defaultdict(list)
        named: defaultdict[str, list[Amount]] = defaultdict(list)
        for start, amounts in lines:
            if key := _ROW_LABEL.match(text, start):
                named[key[1]].append(amounts[-1])
            for amount in (
                amounts[:_FEW_AMOUNTS] if _DELIMITER.search(text, start, amounts[-1].end + 1) else ()
            ):
                if column := self._layout.setting(amount.start, amount.end).column:
                    named[column].append(amount)
            for place, amount in enumerate(reversed(amounts[-_NEIGHBOURS - 1 :])):
                columns[place].append(amount)
            for amount in amounts:
                if amount.dimension:
                    columns[amount.dimension, amount.unit].append(amount)
        for block in named.values():
            yield from _sums(block[:_LONGEST_RUN])
        for loose in columns.values():
            for block in _blocks([amount for amount in loose if amount.dimension != "percent"]):
                yield from _sums(block[:_LONGEST_RUN])
        rows = [amounts[-2:] for _, amounts in lines if len(amounts) > 1 and _is_count(amounts[-2])]
        if 1 < len(rows) <= _LONGEST_RUN:
            yield sum_of_rows([(count, price) for count, price in rows])


def _is_off_by_one(calculation: Calculation) -> bool:
    """Whether it only adds or subtracts 1, which is less likely than a miscopied digit."""
    operands = calculation.operands
    return len(operands) == 2 and any(each.value == 1 and not each.dimension for each in operands)


def _is_in_a_code(folded: str, amount: Amount) -> bool:
    before = folded[max(amount.start - 2, 0) : amount.start]
    return not amount.dimension and (
        before.endswith("#") or (before[-1:] in ("-", "/", "_") and before[:1].isalnum())
    )


def _is_count(amount: Amount) -> bool:
    return amount.dimension not in ("money", "percent") and amount.value > 0


def _are_alike(one: Amount, other: Amount) -> bool:
    """Whether a person would add the two. A table often leaves the unit out, but keeps its decimals."""
    if one.unit and one.unit == other.unit:
        return True
    dimensions = {one.dimension, other.dimension}
    has_decimals = {each.value.as_tuple().exponent != 0 for each in (one, other)}
    return "" in dimensions and "percent" not in dimensions and len(has_decimals) == 1


def pairs(amounts: Sequence[Amount]) -> Iterator[Calculation]:
    """The calculations on each two amounts that are near each other."""
    is_few = len(amounts) <= _FEW_AMOUNTS
    for index, one in enumerate(amounts):
        for other in amounts[index + 1 : None if is_few else index + 1 + _NEIGHBOURS]:
            if is_few or other.start - one.end <= _NEAR:
                yield from _of_two(one, other)


def _of_two(one: Amount, other: Amount) -> Iterator[Calculation]:
    if (one.dimension == "percent") != (other.dimension == "percent"):
        rate, base = (one, other) if one.dimension == "percent" else (other, one)
        share = base.value * rate.value / 100
        yield Calculation(share, "of", (rate, base))
        yield Calculation(base.value + share, "plus", (base, rate))
        yield Calculation(base.value - share, "less", (base, rate))
        return
    if _are_alike(one, other):
        yield Calculation(one.value + other.value, "+", (one, other))
        greater, lesser = (one, other) if one.value > other.value else (other, one)
        yield Calculation(greater.value - lesser.value, "-", (greater, lesser))
    if (_is_count(one) or _is_count(other)) and 1 not in (one.value, other.value):
        yield Calculation(one.value * other.value, "×", (one, other))


def _sums(block: list[Amount]) -> Iterator[Calculation]:
    """Sums of consecutive amounts. In a long block, only those that start near its top."""
    size = len(block)
    for first in range(size - 1 if size <= _FEW_AMOUNTS else _NEIGHBOURS):
        total = block[first].value
        for last in range(first + 1, size):
            total += block[last].value
            if last > first + 1 or size == 2:
                yield Calculation(total, "+", block[first : last + 1])


def _blocks(column: list[Amount]) -> Iterator[list[Amount]]:
    block: list[Amount] = []
    for amount in column:
        is_apart = block and (amount.start - block[-1].end > _NEAR or not _are_alike(amount, block[-1]))
        if is_apart:
            yield block
            block = []
        block.append(amount)
    yield block
    # The rows of a statement go on over the page, past its footer.
    with_cents = [amount for amount in column if amount.value.as_tuple().exponent == -2]
    if with_cents != block:
        yield with_cents


def sum_of_rows(rows: Sequence[tuple[Amount, Amount]]) -> Calculation:
    total = sum((count.value * price.value for count, price in rows), Decimal(0))
    return Calculation(total, "rows", [amount for row in rows for amount in row])


def _chance(number: Decimal, calculations: Iterable[Calculation]) -> float:
    """The share of the numbers of this size and precision that some calculation gives."""
    size, is_whole = abs(number), number % 1 == 0
    low, high = size / 2, size * 3 / 2
    results = {each.result for each in calculations if low <= each.result <= high}
    others = sum(result % 1 == 0 for result in results) if is_whole else len(results)
    return (others - 1) / float(size * (1 if is_whole else 100))
