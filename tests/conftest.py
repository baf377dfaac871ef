import os
import socket

import pytest

from tests.support.checker import scripted_checker
from tests.support.server import guard_server
from tests.support.upstream import scripted_upstream

# No library under test may call home, or fetch its data on import. Subprocesses inherit these.
os.environ.update(
    LITELLM_LOCAL_MODEL_COST_MAP="True",
    LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS="True",
    LITELLM_LOCAL_AUTOROUTER_PRESETS="True",
    LITELLM_LOCAL_BLOG_POSTS="True",
    LITELLM_LOCAL_POLICY_TEMPLATES="True",
    LITELLM_TELEMETRY_DISABLED="true",
    LITELLM_MODE="PRODUCTION",
    OPENAI_AGENTS_DISABLE_TRACING="1",
    LANGSMITH_TRACING="false",
)

ROUTES = """
upstream: {{base_url: "{url}"}}
routes:
  shadow: {{policy: shadow}}
  strict: {{policy: strict}}
  once: {{policy: once.yaml}}
  custom: {{policy: custom.yaml}}
  keyed: {{upstream: {{api_key: server-key}}}}
  small: {{limits: {{body_bytes: 2000}}}}
  hasty: {{upstream: {{timeout: 0.2}}}}
  down: {{upstream: {{base_url: "http://127.0.0.1:{closed_port}/v1"}}}}
"""


def _fail_if_skipped(report):
    """CI installs everything, so a skip there means that something is not being tested."""
    if os.environ.get("GUARD_TESTS_NO_SKIPS") and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"{report.longrepr[2]} (GUARD_TESTS_NO_SKIPS makes a skip a failure)"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped((yield))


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
    (folder / "once.yaml").write_text("reask: false\n")
    with socket.socket() as closed:  # Bound but not listening, so it refuses every connection.
        closed.bind(("127.0.0.1", 0))
        routes = ROUTES.format(url=running_upstream.url, closed_port=closed.getsockname()[1])
        (folder / "proxy.yaml").write_text(routes)
        with guard_server("--config", folder / "proxy.yaml") as server:
            yield server


@pytest.fixture
def checker():
    with scripted_checker() as scripted:
        yield scripted
