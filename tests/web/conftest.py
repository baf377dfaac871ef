import pytest

from tests.support.browser import chromium, tab
from tests.web.seeded import seeded_page


@pytest.fixture
def site(tmp_path):
    with seeded_page(tmp_path) as seeded:
        yield seeded


@pytest.fixture(scope="module")
def browser():
    """Not for the session, as its event loop would be in the way of later async tests."""
    with chromium() as running:
        yield running


@pytest.fixture
def page(browser):
    with tab(browser) as opened:
        yield opened
