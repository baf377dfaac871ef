import pytest

from tests.dialects.apis import Chat, Messages, Responses
from tests.support.server import guard_server


@pytest.fixture(params=[Chat, Responses, Messages])
def api(request):
    return request.param


@pytest.fixture(params=[False, True], ids=["plain", "streamed"])
def stream(request):
    return request.param


@pytest.fixture(scope="session")
def tuned(running_upstream, tmp_path_factory):
    """A server that asks again, with a route `tagged` whose policy narrows the source."""
    folder = tmp_path_factory.mktemp("tuned")
    (folder / "again.yaml").write_text("reask: true\n")
    (folder / "tagged.yaml").write_text("source: {tags: doc, roles: user}\n")
    routes = "policy: again.yaml\nroutes: {tagged: {policy: tagged.yaml}}\n"
    (folder / "proxy.yaml").write_text(f"upstream: {{base_url: '{running_upstream.url}'}}\n{routes}")
    with guard_server("--config", folder / "proxy.yaml") as server:
        yield server
