"""Widens a request's output schemas as far as its provider's limits allow."""

from collections.abc import Mapping, Sequence

from guard.dialects import Ask, Schema, Shape
from guard.pointer import Path
from guard.report import ReportWarning
from guard.schema.abstention import count_unions, widen, widen_within

_FIELDS_NAMED = 10


def unions_left(ask: Ask, replaced: Mapping[Path, Schema], path: Path) -> int | None:
    """How many more union types the schema at `path` may get, once `replaced` is in. None: no limit."""
    if ask.most_unions is None or path not in ask.enforced:
        return None
    used = sum(count_unions(replaced.get(each, schema)) for each, schema in ask.enforced.items())
    return max(ask.most_unions - used, 0)


def widened_schemas(
    ask: Ask, shapes: Sequence[Shape], done: Mapping[Path, Schema]
) -> tuple[dict[Path, Schema], list[ReportWarning]]:
    """The schemas of `shapes` widened, together with those that are `done` already."""
    widened = dict(done)
    left_out: list[str] = []
    for shape in shapes:
        if not shape.schema or not shape.path:
            continue
        if (room := unions_left(ask, widened, shape.path)) is None:
            widened[shape.path] = widen(shape.schema)
        else:
            widened[shape.path], names = widen_within(shape.schema, room)
            left_out += names
    if not left_out:
        return widened, []
    named = ", ".join(left_out[:_FIELDS_NAMED]) + ", …" * (len(left_out) > _FIELDS_NAMED)
    message = (
        f"Claude takes at most {ask.most_unions} union types in a request, and this model may be Claude, "
        f"so it could not answer null for: {named}."
    )
    return widened, [ReportWarning(code="schema_not_widened", message=message)]
