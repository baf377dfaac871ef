import socket

import pytest

from tests.support.server import guard_server
from tests.support.upstream import scripted_upstream

ROUTES = """
upstream: {{base_url: "{url}"}}
routes:
  shadow: {{policy: shadow}}
  strict: {{policy: strict}}
  custom: {{policy: custom.yaml}}
  keyed: {{upstream: {{api_key: server-key}}}}
  small: {{limits: {{body_bytes: 2000}}}}
  hasty: {{upstream: {{timeout: 0.2}}}}
  down: {{upstream: {{base_url: "http://127.0.0.1:{closed_port}/v1"}}}}
"""


@pytest.fixture(scope="session")
def running_upstream():
    with scripted_upstream() as upstream:
        yield upstream


@pytest.fixture
def upstream(running_upstream):
    running_upstream.reset()
    return running_upstream


@pytest.fixture(scope="session")
def proxy(running_upstream, tmp_path_factory):
    """A guard server in front of `upstream`, with the routes above."""
    folder = tmp_path_factory.mktemp("proxy")
    (folder / "custom.yaml").write_text("instruction: Copy from page QX-4471 only.\naction_tools: enforce\n")
    with socket.socket() as closed:  # Bound but not listening, so it refuses every connection.
        closed.bind(("127.0.0.1", 0))
        routes = ROUTES.format(url=running_upstream.url, closed_port=closed.getsockname()[1])
        (folder / "proxy.yaml").write_text(routes)
        with guard_server("--config", folder / "proxy.yaml") as server:
            yield server
