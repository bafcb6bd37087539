"""The model's settings, which keep what was entered until the user says otherwise."""

import json

from playwright.sync_api import expect

from tests.browser.app import button, enter, open_game, pick, redrawn, settled

KEY = "sk-test-not-a-real-key-1234"


def press(page, name, said):
    button(page, name).click()
    expect(page.get_by_role("status").filter(has_text=said)).to_be_visible()
    settled(page)


def pick_preset(page, label):
    redrawn(page, page.get_by_test_id("stRadio").get_by_text(label, exact=True).click)


def test_a_key_url_and_model_stay_until_they_are_forgotten(app, model, page):
    app.disconnect()
    model.default = "ready"
    model.models = ["alpha", "small-3b"]
    open_game(app, page)
    button(page, "Connect a model", exact=False).click()
    pick_preset(page, "Custom URL")
    enter(page, "Server URL", model.url)
    enter(page, "API key", KEY)
    redrawn(page, page.get_by_text("Remember the key").click)
    assert model.requests == model.listings == []
    press(page, "List models", "has 2 models")
    pick(page, page.get_by_role("combobox", name="Model"), "small-3b")
    expect(page.get_by_text("small-3b is small")).to_be_visible()
    pick_preset(page, "Narrator only")
    model.models = ["aardvark", "alpha", "small-3b"]
    press(page, "List models", "has 3 models")
    press(page, "Test connection", "Connected")
    assert model.requests[-1].headers["authorization"] == f"Bearer {KEY}"
    press(page, "Save", "Narrator: small-3b")
    assert json.loads((app.home / "settings.json").read_text())["role"] == "narrator"

    pick_preset(page, "Built-in narrator")
    press(page, "Save", "Narrator: Built-in")
    page.reload()
    pick_preset(page, "Custom URL")
    expect(page.get_by_role("textbox", name="Server URL")).to_have_value(model.url)
    press(page, "Save", "Narrator: small-3b")
    assert json.loads((app.home / "keys.json").read_text()) == {model.url: KEY}

    enter(page, "API key", KEY)
    press(page, "Forget the key", "forgotten")
    expect(page.get_by_role("textbox", name="API key")).to_have_value("")
    press(page, "Test connection", "Connected")
    assert KEY not in model.requests[-1].headers["authorization"] + (app.home / "keys.json").read_text()
