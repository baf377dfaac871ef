"""The role and the shape of each field, and the siblings that compete with it for a label."""

from functools import lru_cache
from itertools import islice

from guard import lexicon
from guard.checks.field import Field, hint_for, key_of
from guard.checks.roles.appraisal import Appraiser
from guard.checks.roles.role import Role, role_of
from guard.schema import Node
from guard.source.layout import Layout
from guard.text import Text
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


def appraiser_for(layout: Layout, field: Field, shape: str) -> Appraiser:
    """One for all the checks of a field, so that each place is read once."""
    made = layout.source.index(_appraisers)
    if (field, shape) not in made:
        made[field, shape] = _appraiser(layout, field, shape)
    return made[field, shape]


def _appraisers(_: Text) -> dict[tuple[Field, str], Appraiser]:
    return {}


def _appraiser(layout: Layout, field: Field, shape: str) -> Appraiser:
    keyed = field.place.keyed()
    siblings: tuple[Role, ...] = ()
    if holder := keyed.parent:
        node = holder.shape()
        keys = node.keys or tuple(islice(holder.value, _MAX_SIBLINGS))
        siblings = _siblings(node, keys[:_MAX_SIBLINGS], key_of(keyed), key_of(holder), shape)
    in_list = any(isinstance(step, int) for step in keyed.path)
    return Appraiser(
        layout, role_of(field.hint, shape), siblings, is_text=shape not in FIGURES, in_list=in_list
    )


@lru_cache(maxsize=4096)
def _siblings(node: Node, keys: tuple[str, ...], own: str, parent: str, own_shape: str) -> tuple[Role, ...]:
    """The roles of the fields beside this one that could hold the same value."""
    return tuple([role for key, role in _cast(node, keys, parent, own_shape) if key != own])


@lru_cache(maxsize=1024)
def _cast(node: Node, keys: tuple[str, ...], parent: str, held: str) -> tuple[tuple[str, Role], ...]:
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
