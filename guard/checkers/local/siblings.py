"""Finds the field with which another is most easily mixed up."""

from guard.checks.field import Field, Place, hint_for, key_of
from guard.lexicon import meanings

_MOST_SIBLINGS = 40


def nearest_sibling(field: Field) -> Field | None:
    """The field of the same record and type that is nearest in meaning, given this field's value."""
    holder, node = field.place.parent, field.place.node
    if holder is None:
        return None
    shape = holder.shape()
    alike = [
        _holding(field, holder, key)
        for key in shape.keys[:_MOST_SIBLINGS]
        if key != key_of(field.place)
        and (other := shape.child(key)).types - {"null"} == node.types - {"null"}
        and other.format == node.format
        and not other.options
    ]
    own = _meaning(field)
    named = (sibling for sibling in alike if sibling.hint.words)
    return max(named, key=lambda sibling: meanings.nearness(own, _meaning(sibling)), default=None)


def _holding(field: Field, holder: Place, key: str) -> Field:
    node = holder.shape().child(key)
    hint = hint_for(key, node.description, node.format, key_of(holder))
    return Field(Place((*holder.path, key), field.value, node, holder), hint, field.rules)


def _meaning(field: Field) -> meanings.Vector:
    return meanings.vector([*field.hint.words, *field.hint.description[:100].split()])
