"""Writes pairs as a cases file."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

from guard.bench.suite import BenchError
from guard.bench.user_cases.reading import VERSION
from guard.bench.user_cases.twins.pairs import Pair
from guard.private_files import private

_KEYS = ("id", "twin", "expected", "decoys", "source", "schema")


def write_twins(pairs: Iterable[Pair], path: Path, inputs: Sequence[Path], *, may_replace: bool) -> None:
    """Raises BenchError. None of `inputs` is ever replaced."""
    if path.exists() and any(map(path.samefile, inputs)):
        raise BenchError(f"{path} is one of the input files. Name another with --out.")
    cases = [case for pair in pairs for case in (pair.with_answer, pair.without_answer)]
    records = [{"version": VERSION}, *({key: getattr(case, key) for key in _KEYS} for case in cases)]
    text = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        mode = "w" if may_replace else "x"
        # A lone surrogate becomes the escape that JSON has for it.
        with open(path, mode, encoding="utf-8", errors="backslashreplace", opener=private) as file:
            file.write(text)
    except FileExistsError:
        raise BenchError(f"{path} exists. Replace it with --force, or name another with --out.") from None
    except OSError as error:
        raise BenchError(f"Cannot write {path}: {error.strerror}.") from None
