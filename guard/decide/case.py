"""The former name of `FieldFacts`."""

from guard.decide.facts import FieldFacts as Case

__all__ = ["Case"]
