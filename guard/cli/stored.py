"""What `guard suggest`, `replay` and `export` share: finding the store, and choosing requests in it."""

import re
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import TypeVar

import click
import sqlalchemy as sa

from guard.config.proxy import load_store
from guard.config.store import StoreSettings, valid_store
from guard.config.yaml_file import suggestion
from guard.errors import ConfigError
from guard.store import StoreError, history
from guard.store.database import Database
from guard.store.history import Filter
from guard.store.tables import reports

_Command = TypeVar("_Command", bound=Callable[..., None])

_AGE = re.compile(r"([0-9]{1,6}(?:\.[0-9]+)?) ?(m|min|minutes?|h|hours?|d|days?|w|weeks?)")
_SECONDS = {"m": 60, "h": 3600, "d": 86_400, "w": 604_800}
_DEFAULT_ROUTE = "default"


def _moment(text: str) -> float:
    if age := _AGE.fullmatch(text.strip()):
        return time.time() - float(age[1]) * _SECONDS[age[2][0]]
    try:
        return datetime.fromisoformat(text.strip()).timestamp()
    except (ValueError, OverflowError):
        raise ValueError("expected an age such as 30m, 12h or 7d, or a date such as 2025-03-31") from None


def store_options(command: _Command) -> _Command:
    options = (
        click.option(
            "--config",
            type=click.Path(dir_okay=False, path_type=Path),
            help="The proxy.yaml that names the store.  [default: proxy.yaml]",
        ),
        click.option("--store", metavar="FILE|URL", help="The store itself, in place of --config."),
        click.option("--route", metavar="R", help=f"Only this route. The one at /v1 is `{_DEFAULT_ROUTE}`."),
        click.option("--call", metavar="NAME", help="Only this call, as its reports name it."),
        click.option("--since", type=_moment, metavar="WHEN", help="An age such as 12h or 7d, or a date."),
    )
    for option in reversed(options):
        command = option(command)
    return command


@contextmanager
def opened(
    config: Path | None, store: str | None, route: str | None, call: str | None, since: float | None
) -> Iterator[tuple[Database, Filter]]:
    """Never creates a store."""
    place = _place(config, store)
    with closing(Database(place)) as database:
        if (isinstance(place, Path) and not place.is_file()) or not _has_tables(database):
            raise StoreError(f"There is no store at {database.name}. `guard serve` creates it.")
        if call is not None and not history.count(database, Filter(call=call)):
            raise ConfigError(f"The store has no traffic of a call {call!r}. Traffic on the page lists them.")
        yield (
            database,
            Filter(since=since, route=None if route is None else _route(database, route), call=call),
        )


def _place(config: Path | None, store: str | None) -> Path | str:
    if store is not None:
        if config is not None:
            raise click.UsageError("Give --config or --store, not both.")
        try:
            return StoreSettings(database=valid_store(store)).place()
        except ValueError as error:
            raise ConfigError(f"--store: {error}.") from None
    path = config or Path("proxy.yaml")
    if config is None and not path.exists():
        raise ConfigError("There is no proxy.yaml here. Name one with --config, or the store with --store.")
    place = load_store(path)
    if place is None:
        raise ConfigError(f"{path} has no `store`, so no traffic was kept. `guard init` writes an example.")
    return place


def _has_tables(database: Database) -> bool:
    try:
        return sa.inspect(database.engine).has_table(reports.name)
    except sa.exc.DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        raise StoreError(f"The store {database.name} cannot be used: {cause}") from None


def _route(database: Database, name: str) -> str:
    routes = {route or _DEFAULT_ROUTE: route for route in history.routes(database)}
    if name and name not in routes:
        hint = suggestion(name, routes) if routes else "It is empty."
        raise ConfigError(f"The store has no traffic on a route {name!r}. {hint}")
    return name and routes[name]
