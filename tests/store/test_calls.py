"""Grouping by call and task, in a new store and in one that version 0.1.0 wrote."""

import json
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from guard.store import history
from guard.store.database import Database
from guard.store.history import Filter
from guard.store.tables import findings
from tests.support.lamp import TRUE
from tests.support.records import record, stored

# Every row of a store that 0.1.0 wrote, by table. One report has 22 findings in one field.
OLD = json.loads((Path(__file__).parent / "store_0.1.0.json").read_text("utf-8"))


def of_call(call, task="extraction", **options):
    one = record(**options)
    return replace(one, report_json=json.dumps({**json.loads(one.report_json), "call": call, "task": task}))


def volumes(database, **where):
    rows = history.by_call(database, Filter(**where))
    return {(row["route"], row["call"], row["task"]): (row["reports"], row["nulled"]) for row in rows}


def restore_the_old_store(place):
    with closing(Database(place)) as database, database.engine.begin() as connection:
        config = Config(attributes={"connection": connection, "version_table": "guard_version"})
        config.set_main_option("script_location", "guard.store:migrations")
        command.upgrade(config, "1")
        for name, rows in OLD.items():
            table = sa.Table(name, sa.MetaData(), autoload_with=connection)
            if name == "guard_reports":  # The database numbers them, so that its sequence moves on.
                rows = [{**row, "owner": bytes.fromhex(row["owner"])} for row in rows]
                rows = [{key: value for key, value in row.items() if key != "serial"} for row in rows]
            connection.execute(table.insert(), rows)


def test_reports_are_grouped_and_filtered_by_call_and_task(database):
    first, second, draft, unnamed = stored(
        database,
        of_call("Invoice"),
        of_call("Invoice", data=TRUE),
        of_call("Dra\0ft", "other", data=TRUE),
        of_call(None, None),
    )
    assert volumes(database) == {
        ("", "Invoice", "extraction"): (2, 1),
        ("", "Dra?ft", "other"): (1, 0),
        ("", "", ""): (1, 1),
    }
    assert history.calls(database) == ["", "Dra?ft", "Invoice"]
    for where, ids in (
        (Filter(call="Invoice"), [second, first]),
        (Filter(call="Dra\0ft"), [draft]),
        (Filter(task="other"), [draft]),
        (Filter(call=""), [unnamed]),
    ):
        assert [row["id"] for row in history.requests(database, where)] == ids
        assert sum(point["reports"] for point in history.series(database, where).points) == len(ids)
    assert history.request(database, first).call == "Invoice"


def test_a_finding_keeps_its_confidence(database):
    one = record()
    stored(database, one)
    with database.reading() as connection:
        entry, confidence = connection.execute(sa.select(findings.c["entry", "confidence"])).one()
    assert confidence is not None and confidence == one.report.fields[entry].confidence


def test_the_first_releases_store_opens_whole(place):
    restore_the_old_store(place)
    with closing(Database(place)) as database:
        with database.reading() as connection:
            for name, rows in OLD.items():
                table = sa.Table(name, sa.MetaData(), autoload_with=connection)
                keys = [key for key in rows[0] if key != "owner"]
                now = set(map(tuple, connection.execute(sa.select(*(table.c[key] for key in keys)))))
                assert now >= {tuple(row[key] for key in keys) for row in rows}, name
        long, reviewed = history.requests(database, Filter(call=""))
        assert [finding["entry"] for finding in long["findings"]] == list(range(22))
        assert history.request(database, reviewed["id"]).reviews[1].correct == '"PO-77310"'
        stored(database, of_call("Invoice"))
        stored(database, of_call("Invoice"))
        assert volumes(database) == {
            ("", "Invoice", "extraction"): (2, 2),
            ("", "", ""): (1, 1),
            ("shop", "", ""): (1, 0),
        }
