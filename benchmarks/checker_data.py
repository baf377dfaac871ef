"""The documents for fitting and measuring the local checker, and a disk cache of its models' outputs."""

import hashlib
import pickle
import random
import sqlite3
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import corpus
import twins
import yaml

from guard.checkers import local
from guard.checkers.local.encoder import Encoder, Models, Reading
from guard.checkers.local.export import Task
from guard.checkers.local.store import exported

CASES = Path(__file__).parent / "cases"
HELD_OUT = ("held-out twins", "held-out statements")
WRITTEN = ("twins", "statements", *HELD_OUT)


def documents(folder: Path) -> Iterator[dict[str, Any]]:
    yield from corpus.documents(folder)
    written = (
        twins.documents(twins.TUNING),
        [*corpus.documents(CASES / "statements"), *_paraphrases()],
        twins.documents(CASES / "twins_held_out"),
        corpus.documents(CASES / "statements_held_out"),
    )
    for name, each in zip(WRITTEN, written, strict=True):
        yield from ({**document, "set": name} for document in each)


def _paraphrases() -> Iterator[dict[str, Any]]:
    """Each boolean in a text that means it without naming it, and in one that is silent on it."""
    chance = random.Random(1)
    for group, fields in yaml.safe_load((CASES / "paraphrases.yaml").read_bytes()).items():
        schema = {"type": "object", "properties": {name: {"type": ["boolean", "null"]} for name in fields}}
        for name, (value, sentence) in fields.items():
            others = chance.sample([fields[other][1] for other in fields if other != name], 6)
            for kind, claimed, sentences in (
                ("inferred", value, [*others[:-1], sentence]),
                ("contradicted", not value, [*others[:-1], sentence]),
                ("unstated", value, others),
            ):
                claim = {"field": name, "value": claimed, "supported": kind == "inferred", "kind": kind}
                yield {"group": group, "schema": schema, "source": " ".join(sentences), "claims": [claim]}


def is_for_fitting(document: dict[str, Any]) -> bool:
    """Half of the sites. Nothing is chosen on the rest, or on the held-out cases."""
    return document["set"] not in HELD_OUT and zlib.crc32(document["group"].encode()) % 2 == 0


class CachedEncoder(Encoder):
    def __init__(self, model: str, task: Task, cache: Path) -> None:
        super().__init__(exported(model, task))
        self._model = model
        self._cache = sqlite3.connect(cache, timeout=60, isolation_level=None, check_same_thread=False)
        self._cache.execute("pragma synchronous = off")
        self._cache.execute("create table if not exists readings (key text primary key, reading blob)")

    def read(self, first: str, second: str) -> Reading:
        key = hashlib.sha256(ascii((self._model, first, second)).encode()).hexdigest()
        if found := self._cache.execute("select reading from readings where key = ?", (key,)).fetchone():
            return Reading(*pickle.loads(found[0]))
        reading = super().read(first, second)
        self._cache.execute("replace into readings values (?, ?)", (key, pickle.dumps(reading)))
        return reading


def cached_models(cache: Path) -> Models:
    return Models(
        CachedEncoder(local.VALUES_MODEL, "values", cache),
        CachedEncoder(local.STATEMENTS_MODEL, "statements", cache),
    )
