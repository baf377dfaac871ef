"""The same records in five formats."""

import json
from collections.abc import Sequence

import yaml

from guard.bench.suites.states.oracle import Record

FORMATS = ("prose", "json", "yaml", "table", "log")

# One time for all, so that the log settles no contradiction that the other formats leave open.
_LOGGED = "2025-09-01T08:00Z"


def render(records: Sequence[Record], principal: str, form: str) -> str:
    rows = [
        {"id": r.id, "by": r.by, "about": r.about or principal, "item": r.wordings[0][0], "value": r.text}
        for r in records
    ]
    match form:
        case "prose":
            return " ".join(_sentence(record, record.about or principal) for record in records)
        case "json":
            return "[" + ",\n ".join(map(json.dumps, rows)) + "]"
        case "yaml":
            return yaml.safe_dump(rows, sort_keys=False).strip()
        case "table":
            lines = [list(rows[0]), ["---"] * len(rows[0]), *(list(row.values()) for row in rows)]
            return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
        case _:
            line = '{time} {id} by={by} about="{about}" {item}: {value}'
            return "\n".join(line.format(time=_LOGGED, **row) for row in rows)


def _sentence(record: Record, who: str) -> str:
    return f'In {record.id}, {record.by} writes: "{record.wordings[0][1].format(who=who, text=record.text)}"'
