"""Collects what the source shows of each field. The verdicts are `guard.decide`'s."""

from guard.evidence.collection import Collected, collect
from guard.evidence.model import FieldEvidence
from guard.evidence.preparation import prepare
from guard.evidence.source import Source

__all__ = ["Collected", "FieldEvidence", "Source", "collect", "prepare"]
