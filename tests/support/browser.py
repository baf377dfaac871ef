"""Headless Chromium from PATH, driven by Playwright."""

import shutil
from contextlib import contextmanager

import pytest

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
DESKTOP = {"width": 1280, "height": 900}
PHONE = {"width": 375, "height": 740}

_PATIENCE_MS = 60_000


@contextmanager
def chromium():
    """Playwright runs an event loop in this thread meanwhile, so no async test can."""
    playwright = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
    if CHROMIUM is None:
        pytest.skip("chromium is not installed")
    playwright.expect.set_options(timeout=_PATIENCE_MS)
    with playwright.sync_playwright() as driver, driver.chromium.launch(executable_path=CHROMIUM) as browser:
        yield browser


@contextmanager
def tab(browser, **options):
    """Fails on a script's error, a breach of the content policy, or a request to another origin."""
    options = {"viewport": DESKTOP, "permissions": ["clipboard-read", "clipboard-write"], **options}
    with browser.new_context(**options) as context:
        context.set_default_timeout(_PATIENCE_MS)
        page = context.new_page()
        errors, urls = [], []
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        page.on("request", lambda request: urls.append(request.url))
        yield page
        assert [each for each in errors if not each.startswith("Failed to load resource")] == []
        assert [url for url in urls if not url.startswith("http://127.0.0.1:")] == []
