"""Creating a store, and opening one that another version wrote."""

import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from guard.errors import ConfigError
from guard.store import StoreError, history
from guard.store.database import REVISION, Database
from guard.store.history import Filter
from guard.store.tables import metadata
from tests.support.records import record, stored


def test_the_migrations_lead_to_todays_tables(database):
    with database.reading() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": "guard_version"})
        assert context.get_current_revision() == REVISION
        assert compare_metadata(context, metadata) == []


def test_servers_that_start_together_migrate_once(place):
    def start(_):
        with closing(Database(place)) as database:
            stored(database, record())

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(start, range(4)))
    with closing(Database(place)) as database:
        assert history.count(database, Filter()) == 4


def test_a_later_versions_store_is_refused(database, place):
    with database.writing() as connection:
        connection.exec_driver_sql("UPDATE guard_version SET version_num = '99'")
    with closing(Database(place)) as again, pytest.raises(ConfigError, match="later version of guard"):
        again.migrate()


def test_only_its_owner_can_read_a_new_file(tmp_path):
    with closing(Database(tmp_path / "guard.db")) as database:
        stored(database, record())
        assert {stat.S_IMODE(file.stat().st_mode) for file in tmp_path.iterdir()} == {0o600}


def test_another_programs_tables_are_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "app.db")) as app, closing(Database(tmp_path / "app.db")) as ours:
        app.executescript("CREATE TABLE reports (title); INSERT INTO reports VALUES ('Q3')")
        stored(ours, record())
        assert app.execute("SELECT * FROM reports").fetchall() == [("Q3",)]


@pytest.mark.parametrize(
    ("name", "cause"), [("notes.txt", "not a database"), ("no/guard.db", "No such file")]
)
def test_a_file_that_cannot_be_a_store(tmp_path, name, cause):
    notes = "Buy a lamp.\n" * 50
    (tmp_path / "notes.txt").write_text(notes)
    with pytest.raises(StoreError, match=cause):
        Database(tmp_path / name).migrate()
    assert (tmp_path / "notes.txt").read_text() == notes
