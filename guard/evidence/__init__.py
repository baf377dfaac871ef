"""Collects what the source shows of each field. The verdicts are `guard.decide`'s."""

from guard.evidence.collection import Collected, collect
from guard.evidence.model import FieldEvidence

__all__ = ["Collected", "FieldEvidence", "collect"]
