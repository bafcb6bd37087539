"""The page with a model as narrator."""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser.app import App, button, open_game, roll, say, settled
from tests.fake_server import FakeServer, Reply, error

KEY = "sk-test-not-a-real-key-1234"
FIRST = "You slide along the wall and are past in a moment."
SECOND = "Behind you the conveyor grumbles on."


@pytest.fixture(scope="module")
def server():
    with FakeServer() as running:
        yield running


@pytest.fixture(scope="module")
def modelled(browser, server, tmp_path_factory):
    home = tmp_path_factory.mktemp("model") / "home"
    with App(home, **server.environment("narrator"), OPENAI_API_KEY=KEY) as running:
        yield running


def test_a_telling_streams_and_outlives_a_click_and_a_reload(modelled, server, page):
    hold = threading.Event()
    server.queue(Reply(chunks=[f"{FIRST} Behind", hold, SECOND.removeprefix("Behind")]))
    campaign = open_game(modelled, page)
    expect(button(page, "Narrator: fake")).to_be_visible()
    roll(page, "I sneak past", face=6)
    expect(page.locator(".yb-prose").last).to_have_text(FIRST)
    page.locator('[class*="st-key-idea0"] button').click()
    expect(button(page, "Roll")).to_be_visible()
    page.reload()
    expect(page.locator(".yb-prose").last).to_have_text(FIRST)
    hold.set()
    expect(page.locator(".yb-log.latest")).to_contain_text(f"{FIRST} {SECOND}")
    expect(page.locator(".yb-telling")).to_have_count(0)
    assert campaign.head().depth == 2
    assert len(campaign.head().tellings[0].versions) == 1


def test_a_failed_call_leaves_the_roll_and_offers_retell(modelled, server, page):
    server.queue(error(401, f"Incorrect API key provided: {KEY}"), FIRST)
    campaign = open_game(modelled, page)
    roll(page, "I sneak past", face=6)
    expect(page.get_by_role("alert")).to_contain_text("key")
    facts = campaign.head().facts
    expect(page.locator(".yb-log.latest")).to_contain_text(campaign.head().passages[0].stories()[0])
    settled(page)
    button(page, "Retell").click()
    expect(page.locator(".yb-log.latest")).to_contain_text(FIRST)
    expect(page.get_by_role("alert")).to_have_count(0)
    assert campaign.head().facts == facts
    assert KEY not in page.content()
    for path in [modelled.log, *modelled.home.rglob("*.*")]:
        assert KEY.encode() not in path.read_bytes()


def test_the_prompt_can_be_read_and_a_telling_edited(modelled, server, page):
    server.queue("The tea lady shrugs and stirs her urn.")
    campaign = open_game(modelled, page)
    say(page, "What is this place?")
    expect(page.locator(".yb-log.latest")).to_contain_text("What is this place?")
    expect(page.locator(".yb-telling")).to_have_count(0)
    settled(page)
    expect(page.locator(".yb-byline")).to_have_text("Told by the model · 150 tokens")
    button(page, "More").click()
    page.get_by_role("menuitem", name="Edit narration").click()
    page.get_by_text("The exact prompt").click()
    expect(page.locator(".yb-prompt").last).to_contain_text("What is this place?")
    page.get_by_role("dialog").locator("textarea").fill("A <img src=/x.png> ![dock](/y.png).")
    button(page, "Use this").click()
    expect(page.locator(".yb-log.latest")).to_contain_text("A <img src=/x.png> ![dock](/y.png).")
    assert campaign.head().tellings[0].current.narrator == "player"


def test_a_model_is_connected_from_settings(browser, tmp_path, page):
    with FakeServer() as server, App(tmp_path / "own") as app:
        server.default = "ready"
        open_game(app, page)
        button(page, "Connect a model", exact=False).click()
        page.get_by_text("Custom URL").click()
        for label, value in (("Server URL", server.url), ("API key", KEY)):
            page.get_by_role("textbox", name=label).fill(value)
            page.keyboard.press("Enter")
            page.wait_for_timeout(300)
            settled(page)
        assert server.requests == []
        button(page, "List models").click()
        expect(page.get_by_role("status").filter(has_text="The server has")).to_be_visible()
        settled(page)
        page.get_by_role("combobox", name="Model").click()
        page.get_by_role("option").first.click()
        settled(page)
        button(page, "Test connection").click()
        expect(page.get_by_text("Connected:")).to_be_visible()
        assert server.requests[-1].headers["authorization"] == f"Bearer {KEY}"
        button(page, "Save").click()
        expect(page.get_by_text("Saved. Narrator:")).to_be_visible()
        assert not [path for path in app.home.rglob("*.*") if KEY.encode() in path.read_bytes()]
