"""The instruction that guard adds. It holds no source text, so prompt caches keep working."""

from collections.abc import Sequence

from guard.dialects import Schema
from guard.schema import ways_to_abstain

_ALL_NULLABLE = "Use null for any field whose value is not in the source."
_SOME_NULLABLE = "Where the schema allows null, use null for any field whose value is not in the source."
_OMITTABLE = "Leave out any optional field whose value is not in the source."
_NULLABLE_OR_OMITTABLE = (
    "If a field's value is not in the source, use null where the schema allows null, "
    "and otherwise leave the field out if it is optional."
)
_FORCED = "Take values from the source, and keep to the schema."
_CLOSING = (
    " Do not guess. This applies to facts taken from the source: "
    "fill in as usual any field that you are asked to write, judge or work out."
)

INCOMPLETE = (
    "The source is incomplete: a part of it is missing. Do not conclude that something is absent from it, "
    "and do not compute or estimate what is missing. "
    "Where the format of your answer has a way to say that something cannot be verified, use it."
)

_OPENINGS = (_ALL_NULLABLE, _SOME_NULLABLE, _OMITTABLE, _NULLABLE_OR_OMITTABLE, _FORCED)
INSTRUCTIONS = (*(opening + _CLOSING for opening in _OPENINGS), INCOMPLETE)


def is_instructed(system_prompt: str) -> bool:
    """Whether another guard, or the app itself, has already said it."""
    return _CLOSING in system_prompt or _ALL_NULLABLE in system_prompt


def instruction_for(schemas: Sequence[Schema | None]) -> str:
    """Asks the model to abstain only in ways that the schemas allow. None stands for any JSON."""
    ways = [ways_to_abstain(schema) for schema in schemas if schema is not None]
    nullable = None in schemas or any(way.nullable for way in ways)
    if any(way.omittable for way in ways):
        return (_NULLABLE_OR_OMITTABLE if nullable else _OMITTABLE) + _CLOSING
    if not nullable:
        return _FORCED + _CLOSING
    return (_SOME_NULLABLE if any(way.forced for way in ways) else _ALL_NULLABLE) + _CLOSING
