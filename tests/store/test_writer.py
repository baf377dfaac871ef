"""The queue in front of a database that is slow, dead or unwilling."""

import time
from contextlib import closing
from dataclasses import replace

from structlog.testing import capture_logs

from guard.store import history
from guard.store.database import Database
from guard.store.history import Filter
from guard.store.writer import Writer
from tests.support.checker import eventually
from tests.support.postgres import PASSWORD
from tests.support.records import record, stored

DAY = 86_400


def started(database, **limits):
    writer = Writer(database, 30 * DAY, **limits)
    writer.start()
    return writer


def total(database):
    return history.count(database, Filter())


def test_closing_writes_what_is_queued(database):
    with closing(started(database)) as writer:
        for _ in range(450):
            writer.add(record())
    assert (total(database), writer.dropped) == (450, 0)


def test_old_reports_expire(database):
    _, new = stored(database, record(age=31 * DAY), record(age=29 * DAY))
    with closing(started(database)):
        eventually(lambda: total(database) == 1)
    assert history.request(database, new)


def test_an_outage_loses_only_what_the_queue_cannot_hold(postgres):
    with closing(Database(postgres.new_database())) as database, capture_logs() as log:
        writer = started(database, max_records=3)
        with postgres.stopped():
            for _ in range(5):
                writer.add(record())
            eventually(lambda: writer.failure)
        eventually(lambda: writer.failure is None)
        writer.close()
        assert (total(database), writer.dropped) == (3, 2)
    assert sum(line["count"] for line in log if line["event"] == "reports_dropped") == 2
    assert {"store_failed", "store_recovered"} <= {line["event"] for line in log}
    assert PASSWORD not in str(log)


def test_a_refused_batch_does_not_block_the_next(database):
    with closing(started(database)) as writer, capture_logs() as log:
        writer.add(replace(record(), owner=None))
        eventually(lambda: writer.dropped)
        writer.add(record())
    assert (total(database), writer.dropped) == (1, 1)
    assert "Harbor" not in str(log)


def test_a_source_that_cannot_be_read_costs_only_itself(database):
    one = replace(record(), source=lambda: time.no_such_thing)
    with closing(started(database)) as writer:
        writer.add(one)
    assert history.request(database, one.report.id).source is None
