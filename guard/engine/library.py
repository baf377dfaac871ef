"""`guard.check`: the engine for callers who hold a source and an output."""

import asyncio
import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from pydantic import BaseModel

from guard.checkers.line import needing_no_line
from guard.config.policies import load_policy
from guard.conversation.provenance import pasted_schema, read_transcript
from guard.engine.findings import Output, policy_of
from guard.engine.inputs import SourceLike, turns_of
from guard.engine.instances import as_json, edited_copy, schema_of
from guard.engine.outputs import Guarded, ask_checker, collect_evidence, decide, guard_outputs
from guard.engine.prose import notice
from guard.policy import Policy
from guard.report import Report, weightiest
from guard.source.document import Document
from guard.source.turns import Turn

_Data = TypeVar("_Data")

SchemaLike = dict[str, Any] | type[BaseModel] | None
PolicyLike = Policy | str | os.PathLike[str] | None


@dataclass(frozen=True)
class Result(Generic[_Data]):
    """A guarded copy of the data, of the type that was passed in, and the report that explains it."""

    data: _Data
    report: Report


def check(
    source: SourceLike, data: _Data, schema: SchemaLike = None, policy: PolicyLike = None
) -> Result[_Data]:
    """Checks each value of `data` against `source`, and takes out what the source does not support.

    `source` is text, a list of chat messages, or a file as a `Path` or bytes.
    `data` is a JSON value or a pydantic instance, and is not changed.
    `schema` is a JSON Schema or a pydantic class; without one, a JSON Schema pasted in the messages
    is used. `policy` is a `Policy`, a path or a built-in name.
    Under a policy with `free_text`, a string with no schema is an answer in prose.
    A policy's rejection shows as `report.outcome == "rejected"`. Unusable arguments raise `GuardError`.
    """
    return check_turns(turns_of(source), data, schema, policy)


def check_turns(turns: Sequence[Turn], data: _Data, schema: SchemaLike, policy: PolicyLike) -> Result[_Data]:
    """`check`, for a caller that has read the source."""
    document, output, resolved = _prepare(turns, data, schema, policy)
    return _result(data, output, guard_outputs(document, [output], resolved), resolved)


async def acheck(
    source: SourceLike, data: _Data, schema: SchemaLike = None, policy: PolicyLike = None
) -> Result[_Data]:
    """`check`, without blocking the event loop."""
    turns = await asyncio.to_thread(turns_of, source)
    document, output, resolved = await asyncio.to_thread(_prepare, turns, data, schema, policy)
    collected = await asyncio.to_thread(collect_evidence, document, [output], resolved)
    guarded = await asyncio.to_thread(decide, collected, await ask_checker(collected))
    return await asyncio.to_thread(_result, data, output, guarded, resolved)


def _prepare(
    turns: Sequence[Turn], data: Any, schema: SchemaLike, policy: PolicyLike
) -> tuple[Document, Output, Policy]:
    resolved = needing_no_line(load_policy(policy))
    declared = schema_of(schema, data)
    if isinstance(data, str) and declared is None and resolved.free_text != "off":
        question = next((turn.text for turn in reversed(turns) if turn.role == "user"), "")
        output = Output(data, question=question)
    else:
        output = Output(as_json(data), pasted_schema(turns) if declared is None else declared)
    narrowed = policy_of([output], resolved).source
    return Document(read_transcript(turns, narrowed.roles, narrowed.tags)), output, resolved


def _result(data: _Data, output: Output, guarded: Guarded, policy: Policy) -> Result[_Data]:
    report = guarded.report
    if output.question is not None:
        if note := notice(report.fields, policy):
            report = report.model_copy(update={"outcome": weightiest([report.outcome, "changed"])})
        return Result(cast("_Data", output.data + note), report)
    if isinstance(data, BaseModel):
        return Result(edited_copy(data, guarded.edits[0]), report)
    return Result(guarded.data[0], report)
