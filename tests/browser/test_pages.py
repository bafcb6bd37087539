"""The pages round the chat, the gate in front of them, and the ways of starting the app."""

import json
import os
import subprocess
import sys

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from engine.decisions import Action
from tests.browser.app import (
    ROOT,
    App,
    button,
    open_card,
    open_game,
    redrawn,
    roll,
    say,
    settled,
    unfold,
    view,
)
from tests.fake_server import FakeServer


def test_an_episodes_first_turns_and_the_page_going_mad(app, page):
    page.goto(app.url)
    button(page, "Play Mad Science").click()
    open_card(page, "I study the readings closely", faces="6,6")
    expect(page.locator(".yb-odds")).to_contain_text("/36")
    button(page, "Roll").click()
    expect(page.locator(".yb-roll.success")).to_be_visible()
    campaign = app.campaign_on(page)
    app.finish_move(campaign)
    page.reload()
    calm = page.get_by_test_id("stAppViewContainer").evaluate("e => getComputedStyle(e).backgroundColor")
    roll(page, "I leap over the railing", faces="1,1")
    page.locator('[class*="st-key-next_question"] button', has_text="10+").click()
    expect(page.locator(".yb-said").last).to_contain_text("Go Mad")
    app.finish_move(campaign)
    page.reload()
    expect(page.locator(".yb-fever")).to_be_visible()
    expect(page.get_by_test_id("stAppViewContainer")).not_to_have_css("background-color", calm)


def test_a_third_game_needs_nothing_from_the_page(browser, tmp_path, page):
    start = (
        f"import sys; sys.path.insert(0, {str(ROOT)!r}); from engine.games import REGISTRY;"
        "REGISTRY['heist'] = 'tests.toy_game'; import yesbut.__main__"
    )
    with App(tmp_path / "own", [sys.executable, "-c", start]) as app:
        page.goto(app.url)
        button(page, "Enter the pantry").click()
        button(page, "I pinch a biscuit").click()
        expect(page.locator(".yb-odds")).to_contain_text("Got it 50%")
        expect(page.locator(".yb-sentence")).to_have_text("Pinch, 1 die.")
        expect(page.locator(".yb-pool")).to_have_text("One paw")
        unfold(page)
        page.get_by_text("Both paws").click()
        expect(page.locator(".yb-odds")).to_contain_text("Got it 75%")
        roll(page, None, faces="2,5")
        button(page, "Custard cream").click()
        expect(page.locator(".yb-log.latest")).to_contain_text("You make off with a custard biscuit.")
        expect(page.locator(".yb-status")).to_contain_text("Biscuits 1")


def test_a_character_is_made_from_suggestions_alone(app, page):
    page.goto(app.url)
    button(page, "Make a character").click()
    button(page, "Grunt", exact=False).click()
    for question in ("name", "Talent", "Tool", "Motivation", "perk", "gear", "ready"):
        expect(page.locator(".yb-question")).to_contain_text(question)
        settled(page)
        page.locator('[class*="st-key-pick0"] button').click()
    expect(page.locator(".yb-sheet .character")).to_contain_text("Grunt")
    expect(page.locator(".yb-status")).to_contain_text("In your way")


def test_a_campaign_is_exported_binned_imported_and_resumed_with_a_recap(app, page, tmp_path):
    campaign = app.new_campaign()
    for text in ("I whistle about gingerbread", "I wait", "I wait again"):
        app.play(campaign, Action(move="none", text=text))
    page.goto(f"{app.url}/campaigns")
    page.get_by_label("Search names and stories").fill("gingerbread")
    page.keyboard.press("Enter")
    expect(button(page, "Resume")).to_have_count(1)
    button(page, "Export").click()
    with page.expect_download() as download:
        button(page, "Whole campaign (JSON)").click()
    download.value.save_as(tmp_path / "out.json")
    page.keyboard.press("Escape")
    button(page, "Manage").click()
    button(page, "Move to the bin").click()
    expect(button(page, "Resume")).to_have_count(0)
    assert campaign.info.binned
    view(page, "Import")
    page.locator("input[type=file]").set_input_files(tmp_path / "out.json")
    expect(page.locator(".yb-panel")).to_contain_text("campaign, 4 turns")
    assert app.store.campaigns("gingerbread") == []
    page.locator(".st-key-commit button").click()
    expect(page.get_by_text("Imported")).to_be_visible()
    view(page, "All")
    button(page, "Resume").first.click()
    expect(page.locator(".yb-log").first).to_contain_text("gingerbread")
    expect(page.get_by_text("The story so far")).to_be_visible()


def test_the_memory_address_opens_the_notebook_and_a_turn_is_branched_from(app, page):
    campaign = app.new_campaign()
    app.play(campaign, Action(move="none", text="I hum"))
    page.goto(f"{app.url}/campaigns?c={campaign.id}&view=Memory")
    expect(page.locator("h2.yb-notebook")).to_have_text(campaign.name)
    view(page, "Timeline")
    expect(button(page, "Branch here")).to_have_count(2)
    button(page, "Branch here").last.click()
    expect(page.locator(".yb-log.latest")).to_be_visible()
    branch = app.campaign_on(page)
    assert branch.name.startswith(campaign.name)
    assert (branch.id != campaign.id, branch.head().depth, campaign.head().depth) == (True, 1, 2)


def test_a_damaged_save_is_named_and_left_alone(browser, tmp_path, page):
    home = tmp_path / "own"
    subprocess.run(
        [
            sys.executable,
            "-c",
            "from yesbut.campaign import *; Campaign.create(open_store(), 'outcasts', 'play_now')",
        ],
        env={**os.environ, "YESBUT_HOME": str(home)},
        check=True,
    )
    [saved] = home.glob("*.db")
    saved.write_bytes(b"not a database at all" * 100)
    with App(home) as app:
        page.goto(app.url)
        expect(page.get_by_role("alert")).to_contain_text("damaged")
        expect(button(page, "start afresh", exact=False)).to_be_visible()
    assert saved.read_bytes() == b"not a database at all" * 100


def test_nothing_shows_without_the_passphrase_and_visitors_cannot_change_the_narrator(
    browser, tmp_path, page
):
    env = {
        "YESBUT_PASSPHRASE": "open sesame",
        "OPENAI_API_KEY": "sk-secret",
        "OPENAI_BASE_URL": "http://127.0.0.1:9/v1",
    }
    # Started as a hosting service would start it.
    with App(tmp_path / "own", script=ROOT / "streamlit_app.py", **env) as app:
        campaign = app.new_campaign()
        for path in (f"?c={campaign.id}", "campaigns", "settings"):
            page.goto(f"{app.url}/{path}")
            expect(button(page, "Come in")).to_be_visible()
            settled(page)
            assert "Ploo" not in page.content()
            expect(page.get_by_role("link", name="Rules")).to_have_count(0)
        field = page.get_by_role("textbox", name="Passphrase")
        field.fill("wrong")
        button(page, "Come in").click()
        expect(page.get_by_role("alert")).to_contain_text("not the passphrase")
        field.fill("open sesame")
        # After a wrong guess, the next is refused for a second.
        while field.is_visible():
            redrawn(page, button(page, "Come in").click)
        expect(page.get_by_text("only the host can change the narrator")).to_be_visible()
        settled(page)
        page.reload()
        expect(page.get_by_text("only the host can change the narrator")).to_be_visible()
        expect(page.get_by_role("textbox")).to_have_count(0)
        assert "sk-secret" not in page.content()
        open_game(app, page, campaign)
        expect(page.get_by_test_id("stApp")).to_have_css("background-color", "rgb(250, 245, 234)")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious_in_our_own_elements(app, new_page, scheme):
    page = new_page(color_scheme=scheme)
    found = []

    def audit():
        settled(page)
        ours = '[data-testid="stHtml"], [class*="st-key-next_"] button, .stButton'
        for violation in Axe().run(page, context=ours).response["violations"]:
            if violation["impact"] in ("serious", "critical"):
                found.extend(
                    (violation["id"], node["html"][:150], node["failureSummary"])
                    for node in violation["nodes"]
                )

    page.goto(app.url)
    expect(button(page, "Play now")).to_be_visible()
    audit()
    open_game(app, page, app.deal_card(app.new_campaign(), 1))
    audit()
    roll(page, None)
    say(page, "goo")
    expect(page.locator(".yb-question")).to_contain_text("learn")
    audit()
    page.get_by_role("link", name="Rules").click()
    expect(page.locator(".yb-rules")).to_be_visible()
    audit()
    assert found == []


def test_the_wheel_works_away_from_the_checkout(browser, tmp_path, page):
    if not (command := os.environ.get("WHEEL_YESBUT")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "WHEEL_YESBUT is not set: .ci/run builds the wheel."
        )
    with App(tmp_path / "own", [command]) as app:
        open_game(app, page)
        roll(page, "I sneak past")
        expect(page.get_by_test_id("stApp")).to_have_css("background-color", "rgb(250, 245, 234)")
        expect(page.locator(".yb-die").first).to_have_css("width", "40px")
    with FakeServer() as server:
        server.default = "You clear the gap and land well."
        env = {**os.environ, "OPENAI_BASE_URL": server.url, "YESBUT_MODEL": "fake"}
        done = subprocess.run(
            [command, "roll", "stunt", "--game", "mad-science", "--dice", "6,6", "--json"],
            env=env,
            cwd=tmp_path,
            capture_output=True,
            check=True,
        )
    assert json.loads(done.stdout)["narrator"] == "model"
