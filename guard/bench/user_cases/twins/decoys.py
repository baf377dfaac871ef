"""Where a twin's decoy comes from: the source itself if it has one, or else a planted row."""

import re
from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import islice
from typing import Any

from guard.bench.json_values import is_same, value_at
from guard.bench.user_cases.reading import UserCase
from guard.bench.user_cases.spellings import as_date
from guard.bench.user_cases.twins.cut import Plant
from guard.pointer import from_pointer
from guard.text import name_words

_OTHER_DIGITS = str.maketrans("0123456789", "3758914620")
_MOST_BORROWED = 5


def own_decoys(case: UserCase, field: str) -> list[Any]:
    """The one that the case names, then a wrong answer that a model once gave."""
    named = [case.decoys.get(field), value_at(case.output, field)]
    return [each for each in named if each is not None and not is_same(each, case.expected[field])]


def plants(case: UserCase, field: str, others: Sequence[UserCase]) -> Iterator[Plant]:
    key = next((step for step in reversed(from_pointer(field)) if not step.isdecimal()), "value")
    label = " ".join(["Previous", *name_words(key)])
    return (Plant(label, value) for value in _look_alikes(case.expected[field], field, others))


def other_fields(case: UserCase, field: str) -> list[Any]:
    """Real values of the same type in another role."""
    answer = case.expected[field]
    return [each for each in case.expected.values() if type(each) is type(answer) and each != answer]


def _look_alikes(answer: Any, field: str, others: Sequence[UserCase]) -> Iterator[Any]:
    if day := as_date(answer):
        yield from (str(day - timedelta(days)) + answer[10:] for days in (45, 110) if day.year > 1)
    elif isinstance(answer, str) and re.fullmatch(r"[1-9]\d{0,3}", answer):
        yield from map(str, _look_alikes(int(answer), field, others))
    elif isinstance(answer, str):
        values = (case.expected.get(field) for case in others)
        usable = (each for each in values if isinstance(each, str) and each != answer and "\n" not in each)
        yield from islice(usable, _MOST_BORROWED)
        if (changed := answer.translate(_OTHER_DIGITS)) != answer:
            yield changed
    elif isinstance(answer, int):
        step = max(1, abs(answer) // 8) if not 1500 <= answer <= 2100 else -2
        yield from (answer + step * times for times in (1, 2, 3))
    else:
        yield from (round(answer * factor, 2) for factor in (1.12, 1.27, 0.83))
