import pytest

from guard.upstream.litellm_loader import load_litellm
from tests.dialects.apis import Chat, Messages, Responses
from tests.requests.hosts import HOSTS, InGuardrail, InMiddleware, Proxy


@pytest.fixture(params=[Chat, Responses, Messages])
def api(request):
    return request.param


@pytest.fixture(params=[False, True], ids=["plain", "streamed"])
def stream(request):
    return request.param


@pytest.fixture(scope="session")
def in_middleware():
    with InMiddleware().running() as running:
        yield running


@pytest.fixture(scope="session")
def in_guardrail():
    load_litellm("openai/scripted")  # Offline, before the guardrail imports it.
    return InGuardrail()


@pytest.fixture(params=HOSTS)
def host(request):
    if request.param == "proxy":
        return Proxy(request.getfixturevalue("proxy"), request.getfixturevalue("upstream"))
    return request.getfixturevalue(f"in_{request.param}")
