from contextlib import closing

import pytest

from guard.store.database import Database
from tests.support.postgres import running_postgres


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def place(request, tmp_path):
    if request.param == "sqlite":
        return tmp_path / "guard.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database(place):
    with closing(Database(place)) as opened:
        yield opened
