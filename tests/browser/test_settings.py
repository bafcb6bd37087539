"""The model's settings, which keep what was entered until the user says otherwise."""

import json

from playwright.sync_api import expect

from tests.browser.app import App, button, settled
from tests.fake_server import FakeServer

KEY = "sk-test-not-a-real-key-1234"


def enter(page, role, label, text):
    page.get_by_role(role, name=label).fill(text)
    page.keyboard.press("Enter")
    page.wait_for_timeout(300)
    settled(page)


def press(page, name, said):
    button(page, name).click()
    expect(page.get_by_role("status").filter(has_text=said)).to_be_visible()
    settled(page)


def pick(page, label):
    page.get_by_test_id("stRadio").get_by_text(label, exact=True).click()
    page.wait_for_timeout(300)
    settled(page)


def test_a_key_url_and_model_stay_until_they_are_forgotten(browser, tmp_path, page):
    with FakeServer("ready") as server, App(tmp_path / "own") as app:
        server.models = ["alpha", "small-3b"]
        page.goto(f"{app.url}/settings")
        pick(page, "Custom URL")
        enter(page, "textbox", "Server URL", server.url)
        enter(page, "textbox", "API key", KEY)
        page.get_by_text("Remember the key").click()
        press(page, "List models", "has 2 models")
        page.get_by_role("combobox", name="Model").click()
        page.get_by_role("option", name="small-3b").click()
        expect(page.get_by_text("small-3b is small")).to_be_visible()
        pick(page, "Narrator only")
        server.models = ["aardvark", "alpha", "small-3b"]
        press(page, "List models", "has 3 models")
        press(page, "Save", "Narrator: small-3b")
        assert json.loads((app.home / "settings.json").read_text())["role"] == "narrator"

        pick(page, "Built-in narrator")
        press(page, "Save", "Narrator: Built-in")
        page.reload()
        pick(page, "Custom URL")
        expect(page.get_by_role("textbox", name="Server URL")).to_have_value(server.url)
        press(page, "Save", "Narrator: small-3b")
        assert json.loads((app.home / "keys.json").read_text()) == {server.url: KEY}

        enter(page, "textbox", "API key", KEY)
        press(page, "Forget the key", "forgotten")
        expect(page.get_by_role("textbox", name="API key")).to_have_value("")
        press(page, "Test connection", "Connected")
        assert KEY not in server.requests[-1].headers["authorization"] + (app.home / "keys.json").read_text()
