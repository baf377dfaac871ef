"""Collects the evidence on each field: where its value occurs, under which label, and what competes with it.

`collection.collect` is the entry point. This package gives no verdicts: `guard.decide` does.
"""

from guard.evidence.collection import Collected, collect
from guard.evidence.model import FieldEvidence
from guard.evidence.preparation import prepare
from guard.evidence.source import Source

__all__ = ["Collected", "FieldEvidence", "Source", "collect", "prepare"]
