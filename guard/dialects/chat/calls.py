"""Tells which tool call each piece of a stream belongs to."""

from contextlib import suppress
from typing import Any

from guard.dialects.document import mapping, string
from guard.errors import InputError
from guard.jsontext import parse_json


class CallNumbers:
    """Tells which tool call each piece of a stream belongs to.

    An index alone does not tell: some servers give none, and Gemini gives 0 to every call.
    """

    def __init__(self) -> None:
        self._calls: list[tuple[str, list[str]]] = []  # The id of each, and its arguments so far.
        self._by_id: dict[tuple[int | None, str], int] = {}
        self._latest: dict[int | None, int] = {}  # By index. None stands for the latest of all.

    def number(self, position: int, call: dict[str, Any]) -> int:
        index = call["index"] if isinstance(call.get("index"), int) else None
        call_id, function = string(call.get("id")), mapping(call.get("function"))
        slot = (position or None) if index is None else index
        number = self._by_id.get((index, call_id), self._latest.get(slot))
        if number is None or (function.get("name") and self._is_another(number, call_id, function)):
            number = len(self._calls)
            self._calls.append((call_id, []))
        if call_id:
            self._by_id[index, call_id] = number
        self._latest[slot] = self._latest[None] = number
        arguments = function.get("arguments")
        if text := "{}" if isinstance(arguments, dict) else string(arguments):
            self._calls[number][1].append(text)
        return number

    def _is_another(self, number: int, call_id: str, function: dict[str, Any]) -> bool:
        """For a piece with a name, which some servers repeat in every piece of one call."""
        known_id, pieces = self._calls[number]
        if call_id and known_id and call_id != known_id:
            return True
        if pieces and pieces[-1].rstrip().endswith("}") and (function.get("arguments") or not call_id):
            with suppress(InputError):
                return isinstance(parse_json("".join(pieces)), dict)
        return False
