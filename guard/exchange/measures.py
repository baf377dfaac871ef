"""How large a request, a schema or an output is: whether it is past a limit, and where it is worked on."""

import asyncio
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from guard.dialects import Shape
from guard.dialects.document import encode
from guard.errors import LimitError
from guard.limits import Limits
from guard.schema.node import _follow
from guard.source.files import may_hold_file

_T = TypeVar("_T")

ON_THE_LOOP_CHARS = 32_000  # Below this, handing work over costs more than the wait that it spares others.
_ON_THE_LOOP_PARTS = 1000
_ANSWER_WEIGHT = 8  # A character of an answer costs as much as so many of the source.
_HOLDERS = (dict, list)
# The time that these take cannot be told from the schema's size.
_UNFORESEEABLE = frozenset(
    ("patternProperties", "unevaluatedProperties", "unevaluatedItems", "$dynamicRef", "$recursiveRef", "$id")
)
_IN_PLACE = ("allOf", "anyOf", "oneOf", "not", "if", "then", "else")
_STRINGS = re.compile(rb'(?:"(?:[^"\\]++|\\.)*+"?)++', re.DOTALL)


async def run_sized(size: int, work: Callable[[], _T]) -> _T:
    """Runs work that is linear in `size` characters, in a thread if it would stall other requests.

    Not in a worker, where a request that needs no check would queue behind those that do.
    """
    return work() if size < ON_THE_LOOP_CHARS else await asyncio.to_thread(work)


def is_heavy(request: str, answer_chars: int = 0) -> bool:
    """Whether a check could stall other requests. Even a small file is slow."""
    return len(request) + _ANSWER_WEIGHT * answer_chars >= ON_THE_LOOP_CHARS or may_hold_file(request)


def are_intricate(shapes: Iterable[Shape], limits: Limits) -> bool:
    """Whether the schemas could take long, or be past their limit."""
    most = min(_ON_THE_LOOP_PARTS, limits.schema_steps)
    return any(_is_intricate(shape.schema, most) for shape in shapes)


def _is_intricate(schema: Any, most_parts: int) -> bool:
    """Whether it is large once its references are written out, as one that refers to itself always is."""
    pending = [schema]
    for _ in range(most_parts):
        if not pending:
            return False
        members = part = pending.pop()
        if isinstance(part, dict):
            if not _UNFORESEEABLE.isdisjoint(part):
                return True
            members = [*part.values()]
            if isinstance(reference := part.get("$ref"), str):
                if not reference.startswith("#/"):
                    return True
                members.append(_follow(reference, schema))
        if isinstance(members, list):
            pending += [each for each in members if isinstance(each, _HOLDERS)]
    return True


def limit_schemas(shapes: Iterable[Shape], limits: Limits) -> None:
    for shape in shapes:
        for steps, _ in enumerate(_steps(shape.schema), 1):
            if steps > limits.schema_steps:
                message = (
                    f"The schema's references and unions take over {limits.schema_steps} steps to follow. "
                    "Raise limits.schema_steps to allow it."
                )
                raise LimitError(message, "schema_too_large")


def _steps(root: Any) -> Iterator[None]:
    """One step for each subschema, and for each further one that it applies to the same value."""
    for level in _levels(root):
        pending: list[tuple[Any, frozenset[str]]] = [(each, frozenset()) for each in level]
        while pending:
            schema, followed = pending.pop()
            if not isinstance(schema, dict):
                continue
            yield
            for held in map(schema.get, filter(schema.__contains__, _IN_PLACE)):
                pending += [(each, followed) for each in (held if isinstance(held, list) else [held])]
            if isinstance(reference := schema.get("$ref"), str) and reference not in followed:
                pending.append((_follow(reference, root), followed | {reference}))


def _levels(value: Any) -> Iterator[list[Any]]:
    """The value, then what it holds, then what those hold."""
    level = [value]
    while level:
        yield level
        holders = [each for each in level if isinstance(each, _HOLDERS)]
        level = [member for each in holders for member in (each.values() if isinstance(each, dict) else each)]


def limit_answer(text: str, limits: Limits) -> None:
    """Raises LimitError if an answer has far too many fields, without parsing it.

    A leaf has one comma at most, and one bracket for each level above it.
    """
    most = limits.fields * (limits.nesting + 1) + ON_THE_LOOP_CHARS  # With room for prose around it.
    if len(text) > most and has_more_values(encode(text), most):
        message = f"The output has over {limits.fields} fields. Raise limits.fields to allow it."
        raise LimitError(message, "too_many_fields")


def limit_outputs(outputs: Iterable[Any], limits: Limits) -> None:
    fields = 0
    for output in outputs:
        for depth, level in enumerate(_levels(output)):
            if depth > limits.nesting:
                message = f"The output is nested more than {limits.nesting} levels deep (limits.nesting)."
                raise LimitError(message, "nested_too_deeply")
            fields += sum(not (each and isinstance(each, _HOLDERS)) for each in level)
    if fields > limits.fields:
        message = f"The output has {fields} fields, over {limits.fields}. Raise limits.fields to allow it."
        raise LimitError(message, "too_many_fields")


def has_more_values(body: bytes, most: int) -> bool:
    """Whether a JSON body has more than `most` values.

    Judged without parsing, as each three bytes of `[{},{},…]` would take some 70 of memory.
    """
    if len(body) <= most or _marks(body) <= most:
        return False
    # A key and its value make two strings. The rest stays whole, so a body of more is past the limit anyway.
    bare, strings = _STRINGS.subn(b"", body, count=2 * most + 1)
    return strings > 2 * most or _marks(bare) > most


def _marks(body: bytes) -> int:
    return body.count(b",") + body.count(b"[") + body.count(b"{")
