"""What every format of a cases file is read into, and the names that people give its keys."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from guard.bench.suite import BenchError
from guard.errors import InputError

# If a file has several names of one role, the first here has the role.
_ROLES = {
    "id": "id case_id case test_id",
    "source": "source source_text source_file source_path document doc messages input input_text text "
    "context content page file filename file_name path prompt",
    "schema": "schema json_schema schema_file schema_path response_format",
    "expected": "expected expected_values expected_output expected_json expected_answer gold ground_truth "
    "truth ideal",
    "output": "output model_output actual actual_output response prediction completion",
    "not_expected": "not_expected",
    "decoys": "decoys",
    "twin": "twin",
}


class Untyped(str):
    """Text whose type the file leaves open: a cell of a table, or a YAML scalar without quotes."""


class Record(NamedTuple):
    """One case as the file has it, with the line on which it starts."""

    line: int
    values: dict[str, Any]


@dataclass
class Records:
    cases: list[Record] = field(default_factory=list)
    shared: Record = field(default_factory=lambda: Record(1, {}))  # `schema` and `version`.
    is_table: bool = False
    dot_is_decimal: bool = True  # Not where a table may come from a country of decimal commas.


@contextmanager
def located(where: object) -> Iterator[None]:
    """Puts a line or a field before the message of an InputError."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{where}: {error}") from None


def simple_name(name: str) -> str:
    """The same for `Unit Price`, `unit_price` and `unitPrice`."""
    return re.sub(r"[\W_]+", "", name).casefold()


def roles_of(keys: Iterable[str], fields: Collection[str] = ()) -> dict[str, str]:
    """The key that has each role. A name yields to a field of that name, where the role can do without it."""
    by_name = {simple_name(key): key for key in keys}
    taken = set() if "expected" in by_name else set(map(simple_name, fields))
    roles = {}
    for role, names in _ROLES.items():
        found = [name for name in map(simple_name, names.split()) if name in by_name]
        free = [name for name in found if name not in taken]
        if chosen := free or (found if role in ("source", "schema") else []):
            roles[role] = by_name[chosen[0]]
    return roles


def read_text(path: Path) -> str:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise BenchError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BenchError(f"{path}, line {line}: not UTF-8. Save it as UTF-8 (in Excel: CSV UTF-8).") from None
    if text.count("\0") > len(text) / 4:
        raise BenchError(f"{path}: not UTF-8 (it is full of NUL bytes). Save it as UTF-8.")
    return text
