"""Whether a few of a text's numbers can be combined into another."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import combinations_with_replacement

MOST_OPERANDS = 40
_LARGEST_SUM = 5 * 10**6  # In the number's own last digit.


class Combinations:
    def __init__(self, operands: Iterable[float]) -> None:
        self._operands = [each for each in dict.fromkeys(operands) if 0 < each < 1e15][:MOST_OPERANDS]
        results = {each * factor for each in self._operands for factor in (2, 0.5)}
        for a, b in combinations_with_replacement(sorted(self._operands), 2):
            results |= {a + b, b - a, a * b, b / a, 100 * a / b}
            if a < 100:
                results |= {b * a / 100, b * (1 + a / 100), b * (1 - a / 100), b / (1 + a / 100)}
        self._of_two = sorted(results)

    def of_two(self, value: float, tolerance: float) -> bool:
        at = bisect_left(self._of_two, value - tolerance)
        return at < len(self._of_two) and self._of_two[at] <= value + tolerance

    def of_several(self, value: float, unit: float) -> bool:
        """`unit` is the value's last digit: 0.01 for cents."""
        exact = value * 1e-9
        return (
            self.of_two(value, unit / 2)
            or self._is_a_sum(value, unit)
            or any(
                self.of_two(value - each, exact)
                or self.of_two(value + each, exact)
                or self.of_two(value / each, exact)
                for each in self._operands
            )
        )

    def _is_a_sum(self, value: float, unit: float) -> bool:
        target, reachable = round(value / unit), 1
        if target > _LARGEST_SUM:
            return False
        for each in (operand / unit for operand in self._operands):
            if each < target and abs(each - round(each)) < 1e-6:
                reachable |= reachable << round(each)
        return bool(reachable >> target & 1)
