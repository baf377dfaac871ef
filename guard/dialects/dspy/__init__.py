"""DSPy's answer formats, which only its prompt declares."""

from collections.abc import Mapping, Sequence
from typing import Any

from guard.dialects.dspy import markers, tags
from guard.dialects.dspy.signature import Signature, read_signature
from guard.dialects.dspy.slots import Reading, rewritten
from guard.errors import InputError
from guard.pointer import Edit, Path

__all__ = ["Signature", "read_answer", "read_signature", "write_answer"]


def read_answer(signature: Signature, text: str, demos: Sequence[str] = ()) -> Reading | None:
    """The output fields of an answer in tags or markers. `demos` are the request's earlier answers."""
    try:
        if signature.notation == "tags":
            return tags.read(text, signature.schema, signature.allows_null, demos)
        return markers.read(text, signature.schema)
    except InputError:
        return None


def write_answer(signature: Signature, text: str, edits: Sequence[Edit], values: Mapping[Path, Any]) -> str:
    """The answer with the values put in and the edits made, and every other character as it was."""
    reading = read_answer(signature, text)
    if reading is None:
        raise InputError("The answer is not in DSPy's format.")
    # DSPy takes an empty reply for a failed call.
    written = rewritten(text, reading.slots, edits, values)
    return written if written.strip() else markers.COMPLETED
