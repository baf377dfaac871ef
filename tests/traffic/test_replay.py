import json
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from guard.store.database import Database
from guard.store.rows import rows_of
from guard.store.writes import write
from tests.support.postgres import running_postgres


def replay(shop, *flags, policy="policy.yaml"):
    result = shop.run("replay", "--policy", policy, "--json", *flags)
    return result.exit_code, json.loads(result.stdout)


def test_the_policy_that_served_the_traffic_changes_nothing(shop):
    code, result = replay(shop, policy="shadow")
    assert (code, result["requests"], result["changed_requests"]) == (0, len(shop.ids), 0)
    assert result["verdicts"] == sum(len(shop.entries(name)) for name in shop.ids)


def test_enforcing_turns_flags_into_nulls(shop):
    _, result = replay(shop)
    change = next(each for each in result["changes"] if each["field"] == "/lines/*/price")
    assert change["before"] == {"verdict": "unsupported", "action": "flagged"}
    assert change["after"] == {"verdict": "unsupported", "action": "nullified"}
    assert [(each["id"], each["value"]) for each in change["examples"]] == [(shop.ids["rows"], 17.35)]


def test_marks_say_what_a_policy_fixes_and_breaks(shop):
    shop.mark("false_alarm", "/price", is_right=False)
    shop.mark("passed", "/price", is_right=False)
    shop.mark("invented", "/price", is_right=True)
    shop.mark("invented", "/sku", is_right=True)
    code, result = replay(shop)
    assert (code, list(result["reviewed"].values())) == (0, [0, 0, 2, 2, 2, 1, 2, 1])
    Path("policy.yaml").write_text("fields: {/price: {labels: regular price}, /sku: {check: false}}")
    code, result = replay(shop)
    assert code == 1
    assert result["reviewed"] == {
        **{"fixed": 1, "broken": 1, "still_wrong": 1, "still_right": 1},
        **{"true_values": 2, "true_values_removed": 0, "false_values": 2, "false_values_removed": 0},
    }
    shown = shop.run("replay", "--policy", "policy.yaml").stdout
    assert "1 fixed, 1 broken, 1 still wrong, 1 still right" in shown
    assert f'{shop.ids["invented"]}  "ZX-99817" (broken)' in shown


def test_what_it_cannot_show_is_said_and_text_stays_text(shop):
    shop.drop_source("tool")
    shown = shop.run("replay", "--policy", "default").stdout
    assert "1 request whose source was not kept" in shown
    assert "cannot show the effect of `instruction`" in shown
    assert "/a~1b: [x]\\n#\\u202e" in shown
    assert all(line.isprintable() for line in shown.split("\n"))


def test_requests_can_be_chosen(shop):
    assert replay(shop, "--limit", "2")[1]["requests"] == 2
    chosen = ("--store", "guard.db", "--route", "default", "--since", "1d")
    assert replay(shop, *chosen)[1]["requests"] == len(shop.ids)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (("--since", "2999-01-01"), "no such requests"),
        (("--since", "last week"), "such as 30m"),
        (("--route", "defualt"), "Did you mean 'default'?"),
        (("--store", "mysql://db/x"), "--store: expected a file"),
        (("--store", "policy.yaml"), "not a database"),
        (("--config", "none.yaml"), "cannot be read"),
    ],
)
def test_a_mistake_is_named(shop, flags, said):
    result = shop.run("replay", "--policy", "default", *flags)
    assert result.exit_code == 2
    assert said in result.stderr


def test_no_source_at_all_is_an_error(shop):
    for name in shop.ids:
        shop.drop_source(name)
    assert "keep_sources: true" in shop.run("replay", "--policy", "default").stderr


@pytest.mark.parametrize("command", [("replay", "--policy", "default"), ("export",)])
def test_no_store_is_created(shop, command):
    with closing(sqlite3.connect("app.db")) as app:
        app.execute("CREATE TABLE orders (id)")
        for name in ("typo.db", "app.db"):
            assert "There is no store" in shop.run(*command, "--store", name).stderr
        assert app.execute("SELECT name FROM sqlite_master").fetchall() == [("orders",)]
    assert not Path("typo.db").exists()


def test_postgresql_is_read_but_never_set_up(shop):
    with running_postgres() as postgres:
        url = postgres.new_database()
        assert "There is no store" in shop.run("export", "--store", url).stderr
        with psycopg.connect(url) as connection:
            assert not connection.execute("SELECT 1 FROM pg_tables WHERE schemaname = 'public'").fetchall()
        stored = shop.stored("invented")
        with closing(Database(url)) as database:
            write(database, [rows_of(stored.report, (), stored.created, source=stored.source)])
        assert [each["field"] for each in replay(shop, "--store", url)[1]["changes"]] == ["/sku"]
    assert "cannot be used" in shop.run("export", "--store", url).stderr
