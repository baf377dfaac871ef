import json
import shutil
from contextlib import closing

import pytest
from click.testing import CliRunner

from guard.cli import main
from guard.store import history, reviews
from guard.store.database import Database
from guard.store.history import Review
from guard.store.tables import bodies, reports
from tests.support.lamp import INVENTED
from tests.support.server import guard_server
from tests.traffic.shop import ANTHROPIC, TRAFFIC

JSON = {"content-type": "application/json"}


class Shop:
    """A folder from `guard init` whose store holds the traffic."""

    def __init__(self, database, ids):
        self.database, self.ids = database, ids

    def stored(self, name):
        return history.request(self.database, self.ids[name])

    def entries(self, name):
        return json.loads(self.stored(name).report)["fields"]

    def mark(self, name, path, is_right, correct=None):
        entry = [each["path"] for each in self.entries(name)].index(path)
        reviews.mark(self.database, reviews.Place(self.ids[name], entry), Review(is_right, correct))
        return entry

    def drop_source(self, name):
        with self.database.writing() as connection:
            update = reports.update().where(reports.c.id == self.ids[name]).values(has_source=False)
            serial = connection.scalar(update.returning(reports.c.serial))
            connection.execute(bodies.update().where(bodies.c.serial == serial).values(source=None))

    def run(self, *arguments):
        return CliRunner().invoke(main, arguments, catch_exceptions=False)


@pytest.fixture(scope="session")
def shadowed(running_upstream, tmp_path_factory):
    folder = tmp_path_factory.mktemp("shop")
    assert CliRunner().invoke(main, ["init", str(folder), "--upstream", running_upstream.url]).exit_code == 0
    running_upstream.reset()
    ids = {}
    with guard_server("--config", folder / "proxy.yaml") as server:
        for name, (request, answer) in TRAFFIC.items():
            running_upstream.say(answer)
            ids[name] = server.send(request, headers=JSON).json["guard"]["id"]
        running_upstream.say(calls=[("product", INVENTED)])
        ids["anthropic"] = server.send(ANTHROPIC, "/v1/messages", JSON).json["guard"]["id"]
    return folder, ids


@pytest.fixture
def shop(shadowed, tmp_path, monkeypatch):
    folder, ids = shadowed
    monkeypatch.chdir(shutil.copytree(folder, tmp_path / "shop"))
    with closing(Database(tmp_path / "shop" / "guard.db")) as database:
        yield Shop(database, dict(ids))
