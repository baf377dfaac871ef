"""JSON and CSV. Both twins are written anew, so that they differ only in the answer."""

import csv
import io
import json
from decimal import Decimal
from typing import Any

from guard.bench.user_cases.twins.cut import Cut, Holds, NoTwin, Plant
from guard.jsontext import dump_json

_LONGEST_HEADING = 40


def json_in(text: str) -> Any:
    """None unless `text` is a JSON object or array."""
    try:
        return json.loads(text, parse_float=Decimal, strict=False) if text.lstrip()[:1] in "{[" else None
    except ValueError:
        return None


def cut_json(text: str, holds: Holds, plant: Plant | None) -> Cut:
    """A row is a member or an item."""
    rows: list[str] = []

    def twins(value: Any) -> tuple[Any, Any]:
        if not isinstance(value, dict | list):
            return value, value
        whole: list[tuple[Any, Any]] = []
        without: list[tuple[Any, Any]] = []
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(each, dict | list) or not holds(str(each)):
                first, second = twins(each)
                whole.append((key, first))
                without.append((key, second))
                continue
            if plant and not rows:
                name = plant.label.lower().replace(" ", "_")
                decoy = (name, plant.value if isinstance(value, dict) else str(plant))
                whole.append(decoy)
                without.append(decoy)
            rows.append(f"{key}: {each}")
            whole.append((key, each))
        if isinstance(value, dict):
            return dict(whole), dict(without)
        return [each for _, each in whole], [each for _, each in without]

    indent = 2 if "\n" in text.strip() else None
    first, second = (dump_json(each, indent=indent, ensure_ascii=False) for each in twins(json_in(text)))
    return Cut(first, second, rows) if rows else Cut(text, text, [])


def separator_in(text: str) -> str | None:
    """The separator that gives every row the same two or more cells, under short headings."""
    for separator in "\t;,":
        try:
            rows = _table(text, separator)
        except csv.Error:
            continue
        is_even = len(rows) > 1 and len(rows[0]) > 1 and all(len(row) == len(rows[0]) for row in rows)
        # In prose, a space follows the comma.
        if is_even and all(len(cell) <= _LONGEST_HEADING and cell[:1] != " " for cell in rows[0]):
            return separator
    return None


def cut_table(text: str, holds: Holds, plant: Plant | None) -> Cut:
    """A list of labels and values loses a row. A table of records keeps the row, with an empty cell."""
    separator = separator_in(text) or ","
    whole = _table(text, separator)
    places = [(r, c) for r, row in enumerate(whole) for c, cell in enumerate(row) if holds(cell)]
    if not places:
        return Cut(text, text, [])
    first = places[0][0]
    if len(whole[0]) == 2 and len(whole) > 2 and all(column == 1 for _, column in places):
        rows = [separator.join(whole[row]) for row, _ in places]
        without = [row for row in whole if not holds(row[1])]
        for table in (whole, without) if plant else ():
            table.insert(first, list(map(str, plant or ())))
    elif first == 0:
        raise NoTwin("the answer is in the header of a table")
    else:
        rows = [f"{whole[0][column]}: {whole[row][column]}" for row, column in places]
        if plant:
            column = {0: plant.label, first: str(plant.value)}
            whole = [[*row, column.get(number, "")] for number, row in enumerate(whole)]
        without = [["" if holds(cell) else cell for cell in row] for row in whole]
    return Cut(_written(whole, separator), _written(without, separator), rows)


def _table(text: str, separator: str) -> list[list[str]]:
    return [row for row in csv.reader(io.StringIO(text), delimiter=separator, strict=True) if row]


def _written(rows: list[list[str]], separator: str) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(rows)
    return text.getvalue()
