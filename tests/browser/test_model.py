"""The page with a model as narrator."""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser.app import button, enter, open_game, roll, roll_with, say, settled
from tests.fake_server import Reply, error

KEY = "sk-test-not-a-real-key-1234"
FIRST = "You slide along the wall and are past in a moment."
SECOND = "Behind you the conveyor grumbles on."


@pytest.fixture
def server(app, model):
    app.connect(model, role="narrator")
    model.default = "Dust sifts down from the ceiling."
    return model


@pytest.fixture
def campaign(app):
    return app.new_campaign()


def test_a_telling_streams_and_outlives_a_click_and_a_reload(app, campaign, server, page):
    hold = threading.Event()
    server.queue(Reply(chunks=[f"{FIRST} Behind", hold, SECOND.removeprefix("Behind")]))
    roll_with(app, page, 6, campaign)
    expect(button(page, "Narrator: fake")).to_be_visible()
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


def test_a_failed_call_leaves_the_roll_offers_retell_and_shows_the_key_nowhere(app, campaign, server, page):
    app.deal_card(campaign, 6)
    page.goto(f"{app.url}/settings?c={campaign.id}")
    enter(page, "API key", KEY)
    button(page, "Save").click()
    expect(page.get_by_text("Saved. Narrator:")).to_be_visible()
    server.queue(error(401, f"Incorrect API key provided: {KEY}"), FIRST)
    page.get_by_role("link", name="Play").click()
    roll(page, None)
    expect(page.get_by_role("alert")).to_contain_text("key")
    facts = campaign.head().facts
    expect(page.locator(".yb-log.latest")).to_contain_text(campaign.head().passages[0].stories()[0])
    settled(page)
    button(page, "Retell").click()
    expect(page.locator(".yb-log.latest")).to_contain_text(FIRST)
    expect(page.get_by_role("alert")).to_have_count(0)
    assert campaign.head().facts == facts
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    assert KEY not in page.content()
    for path in [app.log, *app.home.rglob("*.*")]:
        assert KEY.encode() not in path.read_bytes()


def test_the_prompt_can_be_read_and_a_telling_edited(app, campaign, server, page):
    server.queue("The tea lady shrugs and stirs her urn.")
    open_game(app, page, campaign)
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
