import os
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.app import QUIET, App, chromium_path


@pytest.fixture(scope="package")
def browser():
    if chromium_path() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "No Chromium on PATH, and CHROMIUM is not set."
        )
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path(), args=QUIET)


@pytest.fixture(scope="package")
def app(browser, tmp_path_factory):
    """One server with no model, shared by the tests. For other settings, start an `App` of your own."""
    with App(tmp_path_factory.mktemp("app") / "home") as running:
        yield running


@pytest.fixture
def new_page(browser):
    """Opens tabs. A request that leaves loopback is stopped, and fails the test."""
    contexts, outside = [], []

    def stop(route):
        outside.append(route.request.url)
        route.abort()

    def open_page(width=1440, height=900, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        contexts[-1].route(lambda url: urlsplit(url).hostname != "127.0.0.1", stop)
        return contexts[-1].new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert outside == []


@pytest.fixture
def page(new_page):
    return new_page()
