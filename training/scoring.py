"""Scores examples as users will: with the adapter merged, in int8, and without PyTorch."""

import hashlib
import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from guard.checkers.local.adapter import score
from guard.checkers.local.encoder import Encoder
from guard.checkers.local.export import export
from training.examples import Example

Scored = list[tuple[Example, float]]


def scored(examples: list[Example], base: str, revision: str, adapter: Path | None, work: Path) -> Scored:
    """Answers are kept in `work`, so that no question is read twice by one adapter."""
    name = hashlib.sha256(base.encode() + (adapter.read_bytes() if adapter else b"")).hexdigest()[:16]
    cache = work / f"logits-{name}.json"
    known: dict[str, Any] = json.loads(cache.read_bytes()) if cache.exists() else {}
    if unread := {_key(each): each.question for each in examples if _key(each) not in known}:
        with TemporaryDirectory() as folder:
            export(base, revision, adapter, Path(folder))
            encoder = Encoder(Path(folder))
        known |= {key: encoder.logits(each.premise, each.hypothesis) for key, each in unread.items()}
        unfinished = cache.with_suffix(".unfinished")
        unfinished.write_text(json.dumps(known), encoding="utf-8")
        unfinished.replace(cache)
    return [(each, score(each.question, known[_key(each)])) for each in examples]


def _key(example: Example) -> str:
    return hashlib.sha256(ascii((example.question.premise, example.question.hypothesis)).encode()).hexdigest()
