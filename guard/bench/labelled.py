"""Answers whose values are labelled as true or false, read from JSON Lines. There are two formats.

A request is {id, set, source, schema, output, skip, faults: [{path, value, kind}]}. Each value of `output` is
true, except at the JSON Pointers in `skip`. A fault may bring its own `source`, or a `cut`: a piece to take
out of the source. In place of `skip` and `faults`, `keep` and `remove` may list pointers.

A document is {id, set, source, schema, claims: [{field, value, supported, kind}]}.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from guard.bench.json_values import leaves, with_value
from guard.bench.suite import BenchError
from guard.pointer import covers, from_pointer, to_pointer


class Label(NamedTuple):
    is_true: bool
    kind: str  # Such as "verbatim" or "decoy".


TRUE = Label(True, "true")


@dataclass(frozen=True)
class Labelled:
    """One answer to check."""

    id: str
    set: str
    source: Any  # Text, or chat messages.
    schema: dict[str, Any] | None
    output: Any
    labels: Mapping[str, Label]  # By JSON Pointer. A value with no label is not scored.


def read_lines(paths: Iterable[Path]) -> Iterator[dict[str, Any]]:
    """The objects in these files and folders. `set` is by default the file's name. Raises BenchError."""
    for path in paths:
        files = sorted(path.glob("*.jsonl")) if path.is_dir() else [path]
        if not files or not path.exists():
            raise BenchError(f"There is no .jsonl file to read at {path}.")
        for file in files:
            for number, line in enumerate(file.read_bytes().splitlines(), 1):
                try:
                    if line.strip():
                        yield {"set": file.stem, **json.loads(line)}
                except (ValueError, TypeError):
                    raise BenchError(f"{file}, line {number}: not a JSON object.") from None


def whole_answers(request: Mapping[str, Any]) -> Iterator[Labelled]:
    """A request's answer as it is, and then with each fault in turn. There, only the fault is labelled."""
    labels = {}
    for path, value in leaves(request["output"]):
        pointer = to_pointer(path)
        if value is None:
            continue
        if any(covers(from_pointer(wrong), path) for wrong in request.get("remove", ())):
            labels[pointer] = Label(False, "wrong")
        elif pointer in request["keep"] if "keep" in request else pointer not in request.get("skip", ()):
            labels[pointer] = TRUE
    answer = _labelled(request, request["output"], labels)
    yield answer
    for number, fault in enumerate(request.get("faults", ()), 1):
        yield replace(
            answer,
            id=f"{answer.id}/{number}-{fault['kind']}",
            source=_without(fault.get("source", answer.source), fault.get("cut") or ""),
            output=with_value(answer.output, from_pointer(fault["path"]), fault["value"]),
            labels={fault["path"]: Label(False, fault["kind"])},
        )


def single_claims(document: Mapping[str, Any]) -> Iterator[Labelled]:
    """Each claim about a document, as an answer of one field."""
    for claim in document["claims"]:
        labels = {to_pointer((claim["field"],)): Label(claim["supported"], claim["kind"])}
        yield _labelled(document, {claim["field"]: claim["value"]}, labels)


def _labelled(line: Mapping[str, Any], output: Any, labels: Mapping[str, Label]) -> Labelled:
    return Labelled(line["id"], line["set"], line["source"], line["schema"], output, labels)


def _without(source: Any, cut: str) -> Any:
    if isinstance(source, str):
        return source.replace(cut, "")
    return [
        turn | {"content": turn["content"].replace(cut, "")} if isinstance(turn.get("content"), str) else turn
        for turn in source
    ]
