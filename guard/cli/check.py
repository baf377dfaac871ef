"""`guard check`: one output against one file, or a batch of them."""

from collections.abc import Callable
from functools import partial
from typing import Any, BinaryIO, TypeVar

import click

from guard.checkers.line import needing_no_line
from guard.cli.batch_files import name_of
from guard.config.policies import load_policy
from guard.conversation.templates import unwrap_schema
from guard.engine.inputs import data_in, file_turns, text_of
from guard.engine.library import check_turns
from guard.errors import InputError
from guard.jsontext import dump_json
from guard.source.files.piece import MAX_BYTES

_T = TypeVar("_T")


@click.command("check")
@click.argument("source_file", metavar="[SOURCE", type=click.File("rb"), required=False)
@click.argument("data_file", metavar="DATA]", type=click.File("rb"), required=False)
@click.option(
    "--batch",
    metavar="FILE",
    type=click.File("rb"),
    help="JSONL: a source and an output a line, or the requests of a provider's batch.",
)
@click.option(
    "--results",
    metavar="FILE",
    type=click.File("rb"),
    multiple=True,
    help="With --batch: the provider's results. Repeat it for OpenAI's error file.",
)
@click.option("--out", metavar="FILE", help="With --batch: write each line's result here, as JSONL.")
@click.option(
    "--schema", "schema_file", metavar="FILE", type=click.File("rb"), help="The output's JSON Schema."
)
@click.option(
    "--policy", metavar="POLICY", help="default, shadow, strict, careful, or the path of a YAML file."
)
@click.option(
    "--json", "as_json", is_flag=True, help="Print the data and report, or a batch's summary, as JSON."
)
def command(
    source_file: BinaryIO | None,
    data_file: BinaryIO | None,
    batch: BinaryIO | None,
    results: tuple[BinaryIO, ...],
    out: str | None,
    schema_file: BinaryIO | None,
    policy: str | None,
    as_json: bool,
) -> None:
    """Check one output against its source, and show each field's verdict and evidence.

    SOURCE is text, a chat, a PDF, a mail, .docx, .xlsx, RTF or an image.
    DATA is the model's output, as JSON, or as prose under a policy with free_text.
    One of them may be - for standard input.

    With --batch, each line is an object with `source` and `output`, and perhaps `schema` and `id`.
    The verdicts are summed up by field.

    With --results too, the files are those of OpenAI's or Anthropic's batch API. They are joined on
    `custom_id`, and --out gets the results in the provider's form, guarded and with their reports.

    Exits with 0 if the check ran, 1 if the policy rejected an output, and 2 if it could not run,
    or could not check one of the lines.
    """
    if batch and not source_file:
        raise SystemExit(_check_batch(batch, results, schema_file, policy, out, as_json))
    if batch or not source_file or not data_file:
        raise click.UsageError(
            "Give either SOURCE and DATA, or --batch FILE, or --batch REQUESTS --results RESULTS."
        )
    if out or results:
        raise click.UsageError(f"{'--out' if out else '--results'} goes with --batch.")
    turns = file_turns(source_file.read(MAX_BYTES + 1), name_of(source_file))
    rules = load_policy(policy)
    data = _read(data_file, partial(data_in, may_be_prose=rules.free_text != "off" and not schema_file))
    schema = _read_schema(schema_file) if schema_file else None
    result = check_turns(turns, data, schema, rules)
    if as_json:
        click.echo(dump_json({"data": result.data, "report": result.report.model_dump()}, indent=2))
    else:
        from guard.cli.check_view import show

        show(turns, result.data, result.report)
    if result.report.outcome == "rejected":
        raise SystemExit(1)


def _check_batch(
    batch: BinaryIO,
    results: tuple[BinaryIO, ...],
    schema_file: BinaryIO | None,
    policy: str | None,
    out: str | None,
    as_json: bool,
) -> int:
    if out == "-" and as_json:
        raise click.UsageError("--json and `--out -` would both write to standard output.")
    if not results:
        from guard.cli.batch import check_batch

        schema = _read_schema(schema_file) if schema_file else None
        return check_batch(batch, schema, needing_no_line(load_policy(policy)), out, as_json)
    if schema_file:
        raise click.UsageError("--schema does not go with --results: each request has its own schema.")
    if batch in results:
        raise click.UsageError("Only one of the files can be standard input.")
    from guard.cli.batch_join import check_results

    return check_results(batch, results, needing_no_line(load_policy(policy)), out, as_json)


def _read(file: BinaryIO, reader: Callable[[str], _T]) -> _T:
    text = text_of(file.read(), name_of(file))
    try:
        return reader(text)
    except InputError as error:
        raise InputError(f"{name_of(file)}: {error}") from None


def _read_schema(file: BinaryIO) -> dict[str, Any]:
    schema = unwrap_schema(_read(file, data_in))
    if not isinstance(schema, dict):
        raise InputError(f"{name_of(file)}: a JSON Schema must be an object.")
    return schema
