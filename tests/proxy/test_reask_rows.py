"""With `reask: true`, the rows that a list left out are asked for."""

import json

import pytest

from tests.support.lamp import extraction
from tests.support.server import guard_server
from tests.support.upstream import choice, completion

ORDER = "| Item | Amount |\n|---|---|\n| Desk lamp | 81.50 |\n| Floor mat | 126.25 |\n| Wall clock | 59.75 |"
LAMP, MAT, CLOCK = (
    {"item": item, "amount": amount}
    for item, amount in (("Desk lamp", 81.5), ("Floor mat", 126.25), ("Wall clock", 59.75))
)
ROW = {"type": "object", "properties": {"item": {"type": "string"}, "amount": {"type": "number"}}}
SCHEMA = {"type": "object", "properties": {"lines": {"type": "array", "items": ROW}}}


@pytest.fixture(scope="module")
def client(running_upstream, tmp_path_factory):
    folder = tmp_path_factory.mktemp("rows")
    (folder / "again.yaml").write_text("reask: true\n")
    routes = "routes:\n  again: {policy: again.yaml}\n"
    (folder / "proxy.yaml").write_text(f"upstream: {{base_url: '{running_upstream.url}'}}\n{routes}")
    with guard_server("--config", folder / "proxy.yaml") as server:
        yield server.client("again")


@pytest.mark.parametrize(
    ("first", "second", "expected", "codes"),
    [
        ([LAMP, CLOCK], [MAT], [LAMP, CLOCK, MAT], []),
        ([LAMP, CLOCK], [LAMP, MAT, CLOCK], [LAMP, CLOCK, MAT], []),
        ([], [LAMP, MAT, CLOCK], [LAMP, MAT, CLOCK], []),
        ([LAMP, CLOCK], [{**MAT, "amount": 7731.09}], [LAMP, CLOCK], ["rows_missing"]),
    ],
)
def test_only_new_rows_that_the_source_supports_are_added(client, upstream, first, second, expected, codes):
    for answer in ({"lines": first}, {"missing_rows_2": second}):
        upstream.reply(json.dumps(completion(choice(answer))).encode())
    reply = client.chat.completions.create(**extraction(SCHEMA, user=ORDER))
    assert json.loads(reply.choices[0].message.content) == {"lines": expected}
    assert [warning["code"] for warning in reply.guard["warnings"]] == codes
    assert sum(each["reasked"] for each in reply.guard["fields"]) == 2 * (len(expected) - len(first))
