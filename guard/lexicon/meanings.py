"""How near two texts are in meaning, by the static word vectors that ship in the `wordllama` package.

Its table is read a row at a time: loading it whole, with numpy and a tokenizer, costs a server 50 MB.
"""

import json
import math
import operator
import struct
from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.metadata import distribution
from itertools import chain, pairwise
from pathlib import Path

Vector = Sequence[float]

_ROW = struct.Struct("<256e")
_LONGEST_WORD = 40


@cache
def _file(name: str) -> Path:
    return Path(str(distribution("wordllama").locate_file(f"wordllama/{name}")))


@cache
def _vocabulary() -> dict[str, int]:
    tokenizer = json.loads(_file("tokenizers/l2_supercat_tokenizer_config.json").read_bytes())
    vocabulary: dict[str, int] = tokenizer["model"]["vocab"]
    return vocabulary


@lru_cache(maxsize=4096)
def _pieces(word: str) -> list[int]:
    """Byte-pair encoding: of the neighbours that make a known piece, those with the lowest id join first."""
    ids, parts = _vocabulary(), ["▁", *word[:_LONGEST_WORD]]
    while joins := [(ids[a + b], at) for at, (a, b) in enumerate(pairwise(parts)) if a + b in ids]:
        at = min(joins)[1]
        parts[at : at + 2] = [parts[at] + parts[at + 1]]
    return [ids[part] for part in parts if part in ids]


def vector(words: Sequence[str]) -> Vector:
    rows = []
    with _file("weights/l2_supercat_256.safetensors").open("rb", buffering=0) as table:
        first_row = 8 + int.from_bytes(table.read(8), "little")  # After the header and its length.
        for piece in chain.from_iterable(map(_pieces, words)):
            table.seek(first_row + piece * _ROW.size)
            rows.append(_ROW.unpack(table.read(_ROW.size)))
    total = list(map(sum, zip(*rows, strict=True)))
    length = math.hypot(*total) or 1
    return array("f", [each / length for each in total])


def nearness(one: Vector, other: Vector) -> float:
    """About 0 for unrelated texts, and 1 for the same."""
    return float(sum(map(operator.mul, one, other)))
