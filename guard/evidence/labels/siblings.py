"""The shape of value that each field takes, and the fields beside it that compete for a label."""

from functools import lru_cache
from itertools import islice

from guard import lexicon
from guard.evidence.labels.role import Role, role_of
from guard.fields import Field, hint_for, key_of
from guard.schema import Node
from guard.values import identifier, phone
from guard.values.kinds import Kind
from guard.values.match import Hint

_MAX_SIBLINGS = 60
_ADDRESSES = ("phone", "email", "url")
FIGURES = ("number", "date", "time")


def shape_of(field: Field, kind: Kind) -> str:
    if kind == "moment":
        return "time" if len(field.value) <= 11 and ":" in field.value else "date"
    if kind == "phrase" and not lexicon.words("phrases", "person_fields").isdisjoint(field.hint.words):
        return "name"
    return kind


def expected_shape(hint: Hint, node: Node) -> str:
    """The shape of value that a field asks for, or "" if it does not say."""
    if node.types & {"boolean", "object"}:
        return "other"
    if "number" in node.types:
        return "number"
    said = {*hint.words, hint.format}
    if (
        said & {"date", "date-time", "dob", "deadline"}
        or "yyyy" in hint.description
        or hint.words[-1:] in (("on",), ("at",))
    ):
        return "date"
    if hint.format == "time" or "hh:mm" in hint.description:
        return "time"
    if said & {"email", "url", "uri", "website"}:
        return "email" if "email" in said else "url"
    if phone.is_asked_for(hint) and "contact" not in said:
        return "phone"
    return "identifier" if identifier.asks_for_one(hint) else ""


def siblings_of(field: Field, shape: str) -> tuple[Role, ...]:
    """The roles of the fields beside this one that could hold the same value."""
    keyed = field.place.keyed()
    if keyed.parent is None:
        return ()
    node = keyed.parent.shape()
    keys = (node.keys or tuple(islice(keyed.parent.value, _MAX_SIBLINGS)))[:_MAX_SIBLINGS]
    return _siblings(node, keys, key_of(keyed.parent), shape, keyed.path[-1])


@lru_cache(maxsize=4096)
def _siblings(node: Node, keys: tuple[str, ...], parent: str, shape: str, own: str | int) -> tuple[Role, ...]:
    return tuple(role for key, role in _roles(node, keys, parent, shape) if key != own)


@lru_cache(maxsize=1024)
def _roles(node: Node, keys: tuple[str, ...], parent: str, held: str) -> tuple[tuple[str, Role], ...]:
    """The fields of an object that could hold a value of this shape."""
    roles = []
    for key in keys:
        child = node.child(key)
        hint = hint_for(key, child.description, child.format, parent)
        shape = expected_shape(hint, child)
        role = role_of(hint, shape)
        is_open = not child.types and not (held in ("date", "time") and role.dimension == "money")
        if is_open or _could_hold(shape, held):
            roles.append((key, role))
    return tuple(roles)


def _could_hold(wanted: str, shape: str) -> bool:
    if shape in FIGURES or wanted in (*FIGURES, "other"):
        return wanted == shape
    if wanted in _ADDRESSES and shape in ("name", "phrase", *_ADDRESSES):
        return wanted == shape
    return wanted != "identifier" or shape not in ("name", "phrase", "email")
