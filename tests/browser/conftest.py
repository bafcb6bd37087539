"""One server and one tab serve nearly every test: starting either costs more than most tests do."""

import os
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.app import QUIET, App, chromium_path
from tests.fake_server import FakeServer, error

ARGS = [*QUIET, "--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
# Every click would otherwise wait for an animation. `animate` brings them back.
STILL = """{
  const still = new CSSStyleSheet();
  still.replaceSync("*, ::before, ::after { animation: none !important; transition: none !important; }");
  document.adoptedStyleSheets = [still];
}"""


def keep_socket(page):
    """For `redrawn`."""
    page.on("websocket", lambda socket: setattr(page, "socket", socket))


@pytest.fixture(scope="package")
def browser(tmp_path_factory):
    """A window with a profile on disk, so that Streamlit's scripts are compiled once."""
    if chromium_path() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "No Chromium on PATH, and CHROMIUM is not set."
        )
    with sync_playwright() as playwright:
        window = playwright.chromium.launch_persistent_context(
            tmp_path_factory.mktemp("profile"), executable_path=chromium_path(), args=ARGS
        )
        window.add_init_script(STILL)
        keep_socket(window.pages[0])
        window.on("page", keep_socket)
        yield window
        window.close()


@pytest.fixture(scope="package")
def app(browser, tmp_path_factory):
    """It has no model, unless a test asks for `model`. For environment variables, start an `App`."""
    with App(tmp_path_factory.mktemp("app") / "home") as running:
        yield running


@pytest.fixture
def model(app):
    """A scripted server, connected as GM for the length of the test. With no reply queued, it fails."""
    with FakeServer(default=error(400)) as server:
        app.connect(server)
        yield server
        app.disconnect()


@pytest.fixture
def new_page(browser):
    """Opens tabs. A request that leaves loopback goes nowhere, and fails the test."""
    pages, tools, outside = [], [], []

    def watch(request):
        address = urlsplit(request.url)
        if address.scheme.startswith("http") and address.hostname != "127.0.0.1":
            outside.append(request.url)

    def open_page(width=1280, height=800, *, touch=False, color_scheme="light"):
        pages.append(page := browser.new_page() if pages else browser.pages[0])
        page.set_viewport_size({"width": width, "height": height})
        page.emulate_media(color_scheme=color_scheme)
        tools.append(browser.new_cdp_session(page))
        tools[-1].send("Emulation.setTouchEmulationEnabled", {"enabled": touch})
        return page

    browser.on("request", watch)
    yield open_page
    browser.remove_listener("request", watch)
    for each in tools:
        each.detach()
    for page in pages[1:]:
        page.close()
    browser.pages[0].goto("about:blank")
    browser.clear_cookies()
    assert outside == []


@pytest.fixture
def page(new_page):
    return new_page()
