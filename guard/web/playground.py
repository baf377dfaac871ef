"""Checks one pasted output against one pasted document."""

import asyncio
import base64
import re
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from guard.config.policies import BUILT_IN
from guard.conversation.provenance import pasted_schema, read_transcript
from guard.conversation.templates import schemas_in, unwrap_schema
from guard.dialects import Shape
from guard.engine import (
    Collected,
    Consultation,
    Output,
    ask_checker,
    collect_evidence,
    decide,
    notice,
    policy_of,
)
from guard.engine.inputs import data_in, file_turns, source_in
from guard.engine.workers import run_in_worker
from guard.errors import InputError, LimitError
from guard.exchange.measures import are_intricate, is_heavy, limit_outputs, limit_schemas
from guard.jsontext import dump_json, json_spans, parse_json
from guard.limits import Limits
from guard.pointer import to_pointer
from guard.policy import Policy
from guard.schema.validation import compile_schema
from guard.source.document import Document
from guard.source.files import opened
from guard.source.turns import Turn, chat_turns, text_turn
from guard.web.inspection import inspection
from guard.web.json_api import read_body, reply
from guard.web.policies import chosen_policy, policy_names
from guard.web.site import site_of

_LIMITS = Limits(fields=2000, check_seconds=20)
_MOST_FAULTS = 5


class _File(BaseModel):
    name: str = Field(max_length=255)
    data: str  # In base64.


class _Form(BaseModel):
    document: str = ""
    file: _File | None = None  # In place of `document`.
    output: str
    json_schema: str = Field(default="", alias="schema")
    policy: str = "default"
    lines: str = Field(default="", max_length=10_000)
    whole: bool = False  # Show a long document uncut.


class _Pasted(NamedTuple):
    turns: list[Turn]
    output: Output


def _choices(request: Request) -> Response:
    examples = tomllib.loads(Path(__file__).with_name("examples.toml").read_text("utf-8"))["examples"]
    return reply({"examples": examples, "policies": policy_names(site_of(request))})


async def _check(request: Request) -> Response:
    form = await read_body(request, _Form)
    policy = await run_in_threadpool(chosen_policy, site_of(request), form.policy, form.lines)
    try:
        view = await _inspect(form, policy, request.app.state.worker_turn)
    except LimitError as error:  # Its advice is about proxy.yaml, which does not set these limits.
        problem = str(error).partition(" Raise ")[0]
        raise InputError(f"{problem} That is too much for the playground. Use `guard check`.") from None
    return reply({**view, "policy_file": await run_in_threadpool(_policy_file, form)})


def _policy_file(form: _Form) -> str | None:
    """The extra lines with the policy that they were tried on, as they mean something else without it."""
    root = yaml.compose(form.lines, yaml.SafeLoader)
    if not isinstance(root, yaml.MappingNode):
        return None
    root.flow_style = False
    lines: str = yaml.serialize(root, allow_unicode=True)
    if form.policy in BUILT_IN:
        return f"extends: {form.policy}\n{lines}"
    return f"# Not a whole policy. Merge these lines into the policy of {form.policy}.\n{lines}"


async def _inspect(form: _Form, policy: Policy, worker_turn: asyncio.Lock) -> dict[str, Any]:
    """Runs a large check in a worker, as the proxy does. The checker is always asked from here."""
    is_large = bool(form.file) or is_heavy(form.document + form.json_schema, len(form.output))
    if not is_large and not are_intricate(_shapes(_read(form, policy).output), _LIMITS):
        turns, collected = _collect(form, policy)
        return _view(turns, collected, await ask_checker(collected), form.whole)
    async with worker_turn:
        turns, collected = await run_in_worker(_LIMITS.check_seconds, _collect, form, policy)
        consultation = await ask_checker(collected)
        return await run_in_worker(_LIMITS.check_seconds, _view, turns, collected, consultation, form.whole)


def _collect(form: _Form, policy: Policy) -> tuple[list[Turn], Collected]:
    turns, output = _read(form, policy)
    limit_outputs([output.data], _LIMITS)
    limit_schemas(_shapes(output), _LIMITS)
    turns = [each for turn in turns for each in opened(turn)]
    narrowed = policy_of([output], policy).source
    document = Document(read_transcript(turns, narrowed.roles, narrowed.tags))
    return turns, collect_evidence(document, [output], policy)


def _view(
    turns: list[Turn], collected: Collected, consultation: Consultation | None, whole: bool
) -> dict[str, Any]:
    [output], policy = collected.outputs, collected.policy
    guarded = decide(collected, consultation)
    if output.question is None:
        answer = {"original": dump_json(output.data), "guarded": dump_json(guarded.data[0])}
    else:
        answer = {"original": output.data, "guarded": output.data + notice(guarded.report.fields, policy)}
    view = inspection(guarded.report.model_dump(), [answer], turns, whole=whole)
    return {**view, "warnings": [*_schema_warnings(output), *view["warnings"]]}


def _schema_warnings(output: Output) -> list[str]:
    if output.schema is None:
        return []
    try:
        faults = compile_schema(output.schema).faults(output.data)
    except InputError:  # The report says so.
        return []
    rules = ", ".join(to_pointer(rule) for rule in list(faults)[:_MOST_FAULTS])
    more = f" and {len(faults) - _MOST_FAULTS} more" if len(faults) > _MOST_FAULTS else ""
    return [f"The output breaks its own schema as you gave it. It fails {rules}{more}."] if faults else []


def _shapes(output: Output) -> list[Shape]:
    return [Shape(output.schema)]


def _read(form: _Form, policy: Policy) -> _Pasted:
    for name, text in (("Document", form.file.data if form.file else form.document), ("Output", form.output)):
        if not text.strip():
            raise InputError(f"{name}: it is empty. Paste or drop one, or pick an example.")
    if form.file and form.output.lstrip().startswith("{"):  # Before the file, which may be slow to open.
        _part("Output", _json_in, form.output)
    turns = _file_turns(form.file) if form.file else _part("Document", _turns, form.document)
    if not form.json_schema.strip():
        if policy.free_text != "off" and not form.output.lstrip().startswith(("{", "[", "```")):
            question = next((turn.text for turn in reversed(turns) if turn.role == "user"), "")
            return _Pasted(turns, Output(form.output, question=question))
        schema = pasted_schema(turns)
    elif _are_swapped(form):
        raise InputError("Schema and Output look swapped: the JSON Schema is in the Output box.")
    elif not isinstance(schema := unwrap_schema(_part("Schema", _json_in, form.json_schema)), dict):
        raise InputError("Schema: a JSON Schema must be an object.")
    return _Pasted(turns, Output(_part("Output", _json_in, form.output), schema))


def _are_swapped(form: _Form) -> bool:
    """A model may be asked to write a schema, but the Schema box then holds one too."""
    if not any(schemas_in(form.output)) or any(schemas_in(form.json_schema)):
        return False
    given = unwrap_schema(_part("Schema", _json_in, form.json_schema))
    if not isinstance(given, dict):
        return True
    has_keyword = any(key.startswith("$") for key in given) or given.get("type") in ("object", "array")
    return bool(given) and not has_keyword


def _json_in(text: str) -> Any:
    try:
        return data_in(text)
    except InputError:
        if "```" in text and (span := next(json_spans(text), None)) and "```" in text[: span[0]]:
            # With the fence blanked out, the error names the typo's own line and column.
            parse_json(re.sub(r"[^\n]", " ", text[: span[0]]) + text[span[0] : span[1]].rstrip("`"))
        raise


def _part(name: str, read: Callable[[str], Any], text: str) -> Any:
    try:
        return read(text)
    except InputError as error:
        raise InputError(f"{name}: {error}") from None


def _file_turns(file: _File) -> list[Turn]:
    try:
        data = base64.b64decode(file.data, validate=True)
    except ValueError:
        raise InputError(f"{file.name}: the upload is not base64.") from None
    return file_turns(data, file.name)


def _turns(document: str) -> list[Turn]:
    source = source_in(document)
    return [text_turn(source)] if isinstance(source, str) else chat_turns(source)


ROUTES = [Route("/choices", _choices), Route("/check", _check, methods=["POST"])]
