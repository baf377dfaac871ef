"""Reads the lines of `guard check --batch`, one at a time."""

import codecs
from collections.abc import Iterator
from typing import Any, BinaryIO, Literal, NamedTuple

from guard.bench.user_cases.records import located, roles_of, simple_name
from guard.conversation.templates import unwrap_schema
from guard.dialects.document import JsonBody, parse
from guard.engine.chat_files import chat_in
from guard.engine.inputs import BYTE_ORDER_MARK, data_in, source_in
from guard.errors import InputError
from guard.jsontext import dump_json, parse_json

LONGEST_LINE = 64 << 20
# The bench opens the files that these name. Here they would be taken for the document's text.
_PATH_KEYS = ("sourcefile", "sourcepath", "file", "filename", "path", "schemafile", "schemapath")
_RESULT_KEYS = ("response", "error", "result")


class Line(NamedTuple):
    number: int
    size: int  # In bytes.
    content: bytes | None  # None if it is too long.


class Row(NamedTuple):
    source: str | list[Any]
    output: Any
    schema: dict[str, Any] | None
    keys: tuple[str, str]  # Those of the source and of the output.


def lines_of(file: BinaryIO, name: str) -> Iterator[Line]:
    """Raises InputError for a file in which every line would fail."""
    for number, content in enumerate(iter(lambda: file.readline(LONGEST_LINE + 1), b""), 1):
        if number == 1 and (
            content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or b"\0" in content[:4]
        ):
            raise InputError(f"{name}: not UTF-8 text. Save it as UTF-8.")
        start = content[:100].removeprefix(codecs.BOM_UTF8).strip()
        if number == 1 and (start == b"{" or start.startswith(b"[")):
            fix = "jq -c ." if start == b"{" else "jq -c '.[]'"
            raise InputError(f"{name}: this is JSON, not one object on each line. Convert it with: {fix}")
        size, rest = len(content), content
        while size > LONGEST_LINE and rest and not rest.endswith(b"\n"):
            rest = file.readline(1 << 20)
            size += len(rest)
        yield Line(number, size, content if size <= LONGEST_LINE else None)


def _text_of(line: Line) -> str:
    if line.content is None:
        raise InputError(f"longer than {LONGEST_LINE >> 20} MiB.")
    try:
        return line.content.decode().removeprefix(BYTE_ORDER_MARK).rstrip()
    except UnicodeDecodeError:
        raise InputError("not UTF-8 text. Save the file as UTF-8.") from None


def record_of(line: Line) -> dict[str, Any] | None:
    """None for an empty line. Raises InputError."""
    if not (text := _text_of(line)):
        return None
    try:
        record = parse_json(text)
    except InputError as error:  # The caller names the line.
        raise InputError(str(error).replace(" at line 1, ", " at ", 1)) from None
    if not isinstance(record, dict):
        raise InputError("expected an object with `source` and `output`.")
    return record


def document_of(line: Line) -> JsonBody | None:
    """A line of a provider's file, read as the proxy reads a body. None if it is empty. Raises InputError."""
    text = _text_of(line).lstrip()
    try:
        return parse(text.encode()) if text else None
    except InputError as error:
        raise InputError(f"{error}.".replace(": line 1 column", " at column", 1)) from None


def provider_kind(record: dict[str, Any]) -> Literal["request", "result"] | None:
    """What the record is in the files of OpenAI's and Anthropic's batch APIs."""
    if "custom_id" not in record:
        return None
    if isinstance(record.get("params", record.get("body")), dict):
        return "request"
    return "result" if any(isinstance(record.get(key), dict) for key in _RESULT_KEYS) else None


def custom_id_of(record: dict[str, Any]) -> str:
    if not isinstance(custom_id := record.get("custom_id"), str):
        raise InputError(f"expected a string under `custom_id`. The keys are: {', '.join(record)[:200]}.")
    return custom_id


def id_of(record: dict[str, Any]) -> Any:
    return record.get(roles_of(record).get("id", "id"))


def is_row(record: dict[str, Any]) -> bool:
    return {"source", "output"} <= roles_of(record).keys()


def row_of(record: dict[str, Any], schema: dict[str, Any] | None, takes_prose: bool) -> Row:
    """`schema` is for a record that has none. Raises InputError."""
    roles = roles_of(key for key in record if simple_name(key) not in _PATH_KEYS)
    for role in ("source", "output"):
        if role not in roles:
            raise InputError(f"there is no `{role}`. The keys are: {', '.join(record)[:200]}.")
        if record[roles[role]] is None or not str(record[roles[role]]).strip():
            raise InputError(f"`{roles[role]}` is empty.")
    if own := record.get(roles.get("schema", "schema")):
        with located("schema"):
            schema = unwrap_schema(data_in(own) if isinstance(own, str) else own)
            if not isinstance(schema, dict):
                raise InputError("a JSON Schema must be an object.")
    with located(roles["source"]):
        source = _source(record[roles["source"]])
    output = record[roles["output"]]
    if isinstance(output, str):
        with located(roles["output"]):
            output = data_in(output, may_be_prose=takes_prose and schema is None)
    if isinstance(output, str) and output.lstrip().startswith(("{", "[")):  # A text column, encoded twice.
        with located(roles["output"]):
            output = data_in(output)
    return Row(source, output, schema, (roles["source"], roles["output"]))


def _source(given: Any) -> str | list[Any]:
    if isinstance(given, str):
        return source_in(given)
    if not isinstance(given, dict | list) or not given:
        raise InputError("expected text, a list of chat messages, or JSON data.")
    return chat_in(given) or dump_json(given, indent=2, ensure_ascii=False)
