"""`guard check`: one output against one file."""

from typing import Any, BinaryIO

import click

import guard
from guard.config.policies import load_policy
from guard.errors import InputError
from guard.jsontext import dump_json, find_json, parse_json
from guard.source.templates import unwrap_schema

_CHAT_ROLES = ("system", "developer", "user", "assistant", "tool", "function")
_BYTE_ORDER_MARK = "\ufeff"


@click.command("check")
@click.argument("source_file", metavar="SOURCE", type=click.File("rb"))
@click.argument("data_file", metavar="DATA", type=click.File("rb"))
@click.option(
    "--schema", "schema_file", metavar="FILE", type=click.File("rb"), help="The output's JSON Schema."
)
@click.option(
    "--policy", metavar="POLICY", help="default, shadow, strict, careful, or the path of a YAML file."
)
@click.option("--json", "as_json", is_flag=True, help="Print the guarded data and the report as JSON.")
def command(
    source_file: BinaryIO,
    data_file: BinaryIO,
    schema_file: BinaryIO | None,
    policy: str | None,
    as_json: bool,
) -> None:
    """Check one output against its source, and show each field's verdict and evidence.

    SOURCE is a text file, or a JSON list of chat messages. DATA is the model's output, as JSON,
    or as prose under a policy with free_text.
    One of them may be - for standard input.

    Exits with 0 if the check ran, 1 if the policy rejected the output, and 2 if it could not run.
    """
    source = _read_source(source_file)
    rules = load_policy(policy)
    data = _read_data(data_file, may_be_prose=rules.free_text != "off" and not schema_file)
    schema = _read_schema(schema_file) if schema_file else None
    result = guard.check(source, data, schema, rules)
    if as_json:
        click.echo(dump_json({"data": result.data, "report": result.report.model_dump()}, indent=2))
    else:
        from guard.cli.check_view import show

        show(source, result.data, result.report)
    if result.report.outcome == "rejected":
        raise SystemExit(1)


def _name(file: BinaryIO) -> str:
    return str(getattr(file, "name", "<stdin>"))


def _read_text(file: BinaryIO) -> str:
    """The text as saved, line ends included, so that evidence offsets point into the file."""
    try:
        text = file.read().decode("utf-8")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{_name(file)}, line {line}: not UTF-8 text. Save it as UTF-8.") from None
    if text.count("\0") > len(text) / 4:  # Text taken out of a PDF may hold a few.
        raise InputError(f"{_name(file)}: not UTF-8 text (it is full of NUL bytes). Save it as UTF-8.")
    if not text.removeprefix(_BYTE_ORDER_MARK).strip():
        raise InputError(f"{_name(file)}: the file is empty.")
    return text


def _read_source(file: BinaryIO) -> str | list[Any]:
    text = _read_text(file)
    if text.startswith("%PDF-"):
        raise InputError(f"{_name(file)}: this is a PDF. Pass the text that the model was given.")
    try:
        value = parse_json(text.removeprefix(_BYTE_ORDER_MARK))
    except InputError:
        return text
    return value if isinstance(value, list) and _is_chat(value) else text


def _is_chat(items: list[Any]) -> bool:
    """A list of staff records has a `role` in each entry too."""
    return all(isinstance(item, dict) and "role" in item for item in items) and any(
        item["role"] in _CHAT_ROLES and "content" in item for item in items
    )


def _read_data(file: BinaryIO, *, may_be_prose: bool = False) -> Any:
    text = _read_text(file).removeprefix(_BYTE_ORDER_MARK)
    try:
        # An answer copied from a chat comes in a code fence.
        if "```" in text and len(found := find_json(text)) == 1 and "```" in text[: found[0].start]:
            return found[0].value
        return parse_json(text)
    except InputError as error:
        if may_be_prose and not text.lstrip().startswith(("{", "[")):
            return text
        raise InputError(f"{_name(file)}: {error}") from None


def _read_schema(file: BinaryIO) -> dict[str, Any]:
    schema = unwrap_schema(_read_data(file))
    if not isinstance(schema, dict):
        raise InputError(f"{_name(file)}: a JSON Schema must be an object.")
    return schema
