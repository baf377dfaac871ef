"""`guard init`: a starter `proxy.yaml` and policy."""

import shlex
from pathlib import Path

import click

from guard.cli import printable
from guard.config.starter import IGNORED, starter_files
from guard.errors import ConfigError
from guard.policy import valid_base_url

_NEXT = """
Next:{enter}
  guard serve --config proxy.yaml
      Point your app's base URL at http://127.0.0.1:8000/v1, and send some traffic.
      Open the link that it prints. Mark verdicts under Review, until Traffic says that it is enough.
  guard suggest --write
      Adds to policy.yaml the lines that your marks justify.
  guard replay --policy policy.yaml
      Shows what enforcing would have done to the stored traffic.
  guard export --out cases.jsonl
  guard bench --cases cases.jsonl --policy policy.yaml
      Keeps your marks as a test of the policy.

Then enforce: set `policy: policy.yaml` in proxy.yaml. To start with one call, set `unsupported: flag`
in policy.yaml, and `unsupported: nullify` for that call under `calls:`.

For a second opinion from another model at your upstream, add --checker MODEL to guard serve."""


@click.command("init")
@click.argument("folder", metavar="[DIR]", default=".", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--upstream",
    metavar="URL",
    default="https://api.openai.com/v1",
    show_default=True,
    help="The provider's base URL.",
)
def command(folder: Path, upstream: str) -> None:
    """Write a starter proxy.yaml and policy, their JSON Schemas for your editor, and a .gitignore.

    A file that is already there is left as it is.
    """
    try:
        files = starter_files(valid_base_url(upstream.strip()))
    except ValueError as error:
        raise ConfigError(f"--upstream: {error}.") from None
    written = [name for name, text in files.items() if _create(folder / name, text)]
    if ".gitignore" not in written and (missing := _not_ignored(folder / ".gitignore")):
        click.echo(f"\nAdd these to .gitignore, as they will hold whole documents: {' '.join(missing)}")
    if "proxy.yaml" in written:
        click.echo("\nThe proxy starts in shadow, so it changes no data.")
        click.echo("It will keep each checked request's whole text in guard.db, for 30 days.")
    is_here = folder.resolve() == Path.cwd()
    click.echo(_NEXT.format(enter="" if is_here else f"\n  cd {printable(shlex.quote(str(folder)))}"))


def _not_ignored(path: Path) -> list[str]:
    try:
        lines = path.read_text("utf-8", "replace").split()
    except OSError:
        lines = []
    return [pattern for pattern in IGNORED if pattern not in lines]


def _create(path: Path, text: str) -> bool:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        if not (isinstance(error, FileExistsError) and path.parent.is_dir()):
            raise ConfigError(f"Cannot write {path}: {error.strerror}.") from None
        click.echo(f"Kept  {printable(str(path))}, which is already there")
        return False
    click.echo(f"Wrote {printable(str(path))}")
    return True
