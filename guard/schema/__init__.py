"""The one JSON Schema walker."""

from guard.schema.abstention import Ways, ways_to_abstain, widen
from guard.schema.node import Node
from guard.schema.validation import Schema, compile_schema

__all__ = ["Node", "Schema", "Ways", "compile_schema", "ways_to_abstain", "widen"]
