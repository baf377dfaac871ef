"""The order in which jobs get a worker."""

import threading

import pytest

from guard.engine.workers.turns import Turns


@pytest.fixture
def go():
    event = threading.Event()
    yield event
    event.set()


def running(go, *sizes):
    turns = Turns(2, lambda job, seconds: go.wait(seconds))
    return [future.running() for future in [turns.submit(bytes(size), 60) for size in sizes]]


@pytest.mark.parametrize(
    ("sizes", "started"),
    [
        ((100, 100, 100, 90), [True, True, False, False]),
        ((100, 100, 100, 40, 40, 40), [True, True, False, True, True, False]),
        ((10, 10, 100), [True, True, False]),
        ((1000, 1000, 100, 100, 10), [True, True, True, True, False]),
    ],
)
def test_a_job_passes_only_much_larger_ones_and_workers_stay_bounded(go, sizes, started):
    assert running(go, *sizes) == started


def test_jobs_of_a_size_run_in_order_and_a_cancelled_one_never(go):
    order = []
    turns = Turns(1, lambda job, seconds: go.wait(seconds) and order.append(job))
    futures = [turns.submit(job, 60) for job in (b"a", b"b", b"c", b"d")]
    assert futures.pop(1).cancel()
    go.set()
    for future in futures:
        future.result(60)
    assert order == [b"a", b"c", b"d"]
