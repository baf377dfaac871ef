"""Connections to SQLite or PostgreSQL, and the migrations. All that differs between the two is here."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from guard.errors import ConfigError
from guard.store import RefusedRowError, StoreError

REVISION = "2"  # The latest under migrations/versions. A store that has it is opened without Alembic.

_VERSION_TABLE = "guard_version"
_MIGRATION_LOCK = int.from_bytes(b"guard")
_WAIT_SECONDS = 10
_TOO_LARGE = "54"  # PostgreSQL's class of errors "program limit exceeded".
_PRAGMAS = ("synchronous=NORMAL", "foreign_keys=ON", "secure_delete=ON")
# Without these, libpq waits for minutes on a server that has vanished. The URL can override each.
_LIBPQ = {"connect_timeout": "5", "keepalives_idle": "10", "tcp_user_timeout": "20000"}


class Database:
    """`place` is a SQLite file, a PostgreSQL URL, or None for memory. Nothing connects until it is used."""

    def __init__(self, place: Path | str | None) -> None:
        self._place = place
        self._is_migrated = False
        self.engine = _postgresql(place) if isinstance(place, str) else _sqlite(place)
        url = self.engine.url
        self.name = f"{url.host or ''}/{url.database}" if isinstance(place, str) else str(place or "memory")

    def insert(self, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
        """One that can say ON CONFLICT."""
        return postgresql.insert(table) if isinstance(self._place, str) else sqlite.insert(table)

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        self.migrate()
        with self._failures(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """One transaction."""
        self.migrate()
        with self._transaction() as connection:
            yield connection

    def migrate(self) -> None:
        """Raises StoreError, or ConfigError for a store that a later guard wrote."""
        if self._is_migrated:
            return
        with self._failures():
            if isinstance(self._place, Path) and not self._place.exists():
                self._place.touch(0o600)  # It will quote documents. SQLite's side files inherit the mode.
            with self.engine.connect() as connection:
                is_current = _revision(connection) == REVISION
        if not is_current:
            with self._transaction() as connection:
                if isinstance(self._place, str):  # Replicas that start together take turns.
                    connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
                self._upgrade(connection)
        self._is_migrated = True

    def prove_writable(self) -> None:
        """Raises StoreError. A read would succeed on a full disk, and on a standby."""
        version = sa.table(_VERSION_TABLE, sa.column("version_num", sa.Text))
        with self.writing() as connection:
            connection.execute(version.update().values(version_num=version.c.version_num))

    def close(self) -> None:
        self.engine.dispose()

    def _upgrade(self, connection: sa.Connection) -> None:
        from alembic import command
        from alembic.config import Config

        found = _revision(connection)
        if found is not None and not (found.isdecimal() and int(found) <= int(REVISION)):
            raise ConfigError(
                f"The store {self.name} was written by a later version of guard. Upgrade guard."
            )
        config = Config(attributes={"connection": connection, "version_table": _VERSION_TABLE})
        config.set_main_option("script_location", "guard.store:migrations")
        command.upgrade(config, "head")

    @contextmanager
    def _transaction(self) -> Iterator[sa.Connection]:
        with self._failures(), self.engine.begin() as connection:
            if not isinstance(self._place, str):
                # A transaction that reads first would fail at once, not wait, if another process then wrote.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def _failures(self) -> Iterator[None]:
        try:
            yield
        except (sa.exc.SQLAlchemyError, OSError) as error:
            # Only the driver's first line: the rest may quote a row.
            cause = str(getattr(error, "orig", None) or error).partition("\n")[0]
            if _is_about_a_row(error):
                raise RefusedRowError(f"The store {self.name} refused a row: {cause}") from None
            raise StoreError(f"The store {self.name} cannot be used: {cause}") from None


def _is_about_a_row(error: Exception) -> bool:
    """Any other error, such as a full disk or a missing right, can be mended while the row waits."""
    if isinstance(error, sa.exc.DBAPIError):
        state = getattr(error.orig, "sqlstate", None) or ""
        return isinstance(error, sa.exc.DataError | sa.exc.IntegrityError) or state.startswith(_TOO_LARGE)
    return isinstance(error, sa.exc.StatementError)


def _revision(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table(_VERSION_TABLE):
        return None
    return connection.scalar(
        sa.select(sa.column("version_num", sa.Text)).select_from(sa.table(_VERSION_TABLE))
    )


def _sqlite(path: Path | None) -> sa.Engine:
    # A database in memory lives in its one connection, so users queue for that.
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(path) if path else None),
        connect_args={"timeout": _WAIT_SECONDS, "check_same_thread": False},
        poolclass=sa.QueuePool,
        pool_size=5 if path else 1,
        max_overflow=0,
        pool_timeout=_WAIT_SECONDS,
        hide_parameters=True,
    )

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        # The mode stays with the file, and of those that set it at the same moment all but one are refused.
        with suppress(sqlite3.OperationalError):
            connection.execute("PRAGMA journal_mode=WAL")
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgresql(address: str) -> sa.Engine:
    try:
        from guard.store.encodings import agree_on_encoding

        url = sa.make_url(address).set(drivername="postgresql+psycopg")
        engine = sa.create_engine(
            url.set(query={**_LIBPQ, **url.query}),
            # Whatever the server's default: one that has waited for a lock must see what its holder wrote.
            isolation_level="READ COMMITTED",
            pool_pre_ping=True,
            max_overflow=0,
            pool_timeout=_WAIT_SECONDS,
            hide_parameters=True,
        )
    except ImportError:
        raise ConfigError("A PostgreSQL store needs, in guard's folder: pip install '.[postgres]'") from None
    except (ValueError, sa.exc.ArgumentError):
        raise ConfigError("store: expected a URL such as postgresql://user:password@host:5432/name") from None
    sa.event.listen(engine, "connect", agree_on_encoding, insert=True)  # Before SQLAlchemy's first query.
    return engine
