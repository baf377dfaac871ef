"""A store that answers but cannot write, and PostgreSQL with unusual settings."""

import json
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import psycopg
import pytest
import sqlalchemy as sa
from structlog.testing import capture_logs

from guard.store import StoreError, history
from guard.store.database import Database
from guard.store.history import Filter
from guard.store.writer import Writer
from tests.store.test_writer import DAY, started, total
from tests.support.checker import eventually
from tests.support.records import record, stored


def administer(url, *statements):
    """`{}` stands for the name of the database."""
    server, _, name = url.rpartition("/")
    with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
        for statement in statements:
            connection.execute(statement.format(name))


def test_a_full_disk_shows_with_its_cause_and_loses_nothing(tmp_path):
    with closing(Database(tmp_path / "guard.db")) as database, capture_logs() as log:
        database.migrate()
        pages = [1]  # SQLite takes this for the present size, and fails past it as on a full disk.
        sa.event.listen(
            database.engine,
            "checkout",
            lambda opened, *_: opened.execute(f"PRAGMA max_page_count={pages[0]}"),
        )
        with closing(started(database)) as writer:
            for _ in range(5):
                writer.add(record(source=json.dumps("lamp " * 5000)))
            eventually(lambda: "disk is full" in (writer.failure or ""))
            time.sleep(1.5)  # Past a retry.
            assert "disk is full" in writer.failure
            pages[0] = 1_000_000
            eventually(lambda: writer.failure is None)
        assert (total(database), writer.dropped) == (5, 0)
    assert [line["event"] for line in log] == ["store_failed", "store_recovered"]
    assert "disk is full" in log[0]["cause"]


def test_a_locked_file_shows_before_the_driver_gives_up(tmp_path):
    with closing(Database(tmp_path / "guard.db")) as database:
        database.migrate()
        with closing(started(database)) as writer, closing(sqlite3.connect(tmp_path / "guard.db")) as other:
            other.execute("BEGIN IMMEDIATE")
            writer.add(record())
            eventually(lambda: writer.failure)
            assert "locked, or does not answer" in writer.failure
        assert (total(database), writer.failure, writer.dropped) == (1, None, 0)


def test_a_read_only_server_shows_and_loses_nothing(postgres):
    url = postgres.new_database()
    with closing(Database(url)) as database:
        database.migrate()
        administer(url, "ALTER DATABASE {} SET default_transaction_read_only = on")
        database.close()
        with pytest.raises(StoreError, match="read-only"):
            database.prove_writable()
        with closing(started(database)) as writer:
            writer.add(record())
            eventually(lambda: "read-only" in (writer.failure or ""))
            administer(url, "ALTER DATABASE {} RESET default_transaction_read_only")
            database.close()
            eventually(lambda: writer.failure is None)
        assert (total(database), writer.dropped) == (1, 0)


@pytest.mark.parametrize("flaw", [{"owner": None}, {"report_json": "{"}])
def test_a_bad_report_costs_no_other_in_its_batch(database, flaw):
    writer = Writer(database, DAY)
    for each in (record(), replace(record(), **flaw), record()):
        writer.add(each)
    writer.start()
    writer.close()
    assert (total(database), writer.dropped, writer.failure) == (2, 1, None)


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1", "WIN1251", "UTF8"])
def test_any_encoding_keeps_any_text(postgres, encoding):
    url, text = postgres.new_database(), "Café \\€ 灯 🙂"
    administer(url, "DROP DATABASE {}", f"CREATE DATABASE {{}} ENCODING '{encoding}' TEMPLATE template0")
    one = record(
        {"sku €": "PO-77310", "name": text}, reply_id=text, source=json.dumps(text, ensure_ascii=False)
    )
    with closing(Database(url)) as database:
        stored(database, one)
        assert json.loads(history.request(database, one.report.id).source) == text
        assert json.loads(history.owned_report(database, text, one.owner)) == json.loads(one.report_json)
        assert history.count(database, Filter(field="/sku €")) == 1


@pytest.mark.parametrize("level", ["repeatable read", "serializable"])
def test_servers_start_together_under_any_isolation(postgres, level):
    url = postgres.new_database()
    administer(url, f"ALTER DATABASE {{}} SET default_transaction_isolation = '{level}'")

    def start(one):
        with closing(Database(url)) as database:
            stored(database, one)

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(start, [record() for _ in range(4)]))
    with closing(Database(url)) as database:
        assert total(database) == 4
