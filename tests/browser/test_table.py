import json

import pytest
from playwright.sync_api import expect

from engine.decisions import Action, picked
from engine.notes import Note
from tests.browser.app import App, button, open_game, pick, redrawn, settled, view
from tests.fake_server import FakeServer

NOTES = "People\nMara <b>Voss</b>: runs the hall\nSecret: a walrus\n\nClocks\nThe strike 1/6: each arrest"


def fits(page):
    return page.get_by_role("dialog").evaluate(
        "box => box.scrollWidth <= Math.min(box.clientWidth, innerWidth)"
    )


@pytest.mark.parametrize(
    ("game", "move", "width"), [("outcasts", "avoid_danger", 1280), ("mad-science", "stunt", 390)]
)
def test_a_table_is_set_up_from_one_form_and_pasted_notes_and_then_posted(app, new_page, game, move, width):
    page = new_page(width, 844)
    page.goto(app.url)
    button(page.locator(f".st-key-game_{game}"), "Run a table").click()
    names = page.get_by_label("Name", exact=True)
    expect(names).to_have_count(5)
    names.nth(0).fill("Zoë")
    names.nth(1).fill("zoë")
    button(page, "Start").click()
    expect(page.get_by_role("alert")).to_contain_text("Two characters are called Zoë")
    names.nth(1).fill("Kit")
    button(page, "Fill the blanks").click()
    expect(names.nth(4)).not_to_have_value("")
    party = [each.input_value() for each in names.all()]
    page.get_by_label("First scene").fill("The union hall")
    assert party[:2] == ["Zoë", "Kit"] and fits(page)
    before = len(app.store.campaigns())
    button(page, "Start, and paste my notes").dblclick(delay=60)

    page.get_by_label("Your notes").fill(NOTES)
    campaign = app.campaign_on(page)
    brief = campaign.game.brief(campaign.head().step.state)
    assert (brief.heroes, brief.scene, len(app.store.campaigns())) == (party, "The union hall", before + 1)
    button(page, "Preview").click()
    expect(page.locator(".yb-preview")).to_contain_text("Mara <b>Voss</b>")
    assert fits(page) and not campaign.notebook.find("The strike")
    button(page, "Add 2 entries").click()
    expect(page.get_by_text("In the notebook: 2 entries.")).to_be_visible()
    assert campaign.notebook.find("The strike").is_open

    app.play(campaign, Action(move=move, text="I climb the crane", answers={"actor": picked("Kit")}))
    app.finish_move(campaign)
    view(page, "Post")
    view(page, "BBCode")
    text = page.locator(".st-key-post_text code")
    expect(text).to_contain_text("[b]Kit:[/b] “I climb the crane”")
    assert "walrus" not in text.inner_text() and fits(page)
    button(page, "Mark as posted").click()
    expect(page.get_by_text("Nothing has happened since the last post.")).to_be_visible()
    settled(page)


def test_a_model_sorts_notes_for_review_and_retells_a_post(tmp_path, page):
    def reply(request):
        entries = [{"kind": "person", "name": "Mara", "text": "Runs the hall"}]
        return json.dumps({"entries": entries, "story": "Five strangers meet."})

    with FakeServer(reply) as server, App(tmp_path / "app", **server.environment()) as app:
        campaign = open_game(app, page, app.new_campaign(opening="run_table"))
        button(page, "Notebook").click()
        view(page, "Paste notes")
        box = page.get_by_label("Your notes")
        box.fill("so mara runs the hall, and keeps bees")
        button(page, "Have the model sort them").click()
        expect(box).to_have_value("People\n- Mara: Runs the hall")
        view(page, "Post")
        button(page, "Have the model retell it").click()
        expect(page.locator(".st-key-post_text code")).to_contain_text("Five strangers meet.")
        view(page, "Paste notes")
        button(page, "Add 2 entries").click()
        expect(box).to_have_value("")
        assert campaign.notebook.find("Mara") and campaign.notebook.entries(search="bees", secrets=True)
        assert len(server.requests) == 2


def test_the_desk_opens_the_form_and_the_menu_opens_the_post(app, page):
    page.goto(f"{app.url}/desk")
    button(page, "Run a table").click()
    button(page, "Start").click()
    expect(button(page, "More like this", exact=False)).to_have_count(0)
    button(page, "More", exact=False).click()
    page.get_by_role("menuitem", name="Copy as a post").click()
    expect(page.locator(".st-key-post_text code")).to_contain_text("Scene: “The tunnels”")


def test_the_form_keeps_what_was_typed_until_a_table_starts(app, page):
    page.goto(app.url)
    opener, names = (
        button(page.locator(".st-key-game_outcasts"), "Run a table"),
        page.get_by_label("Name", exact=True),
    )
    opener.click()
    redrawn(page, lambda: (names.nth(4).fill("Sixpence"), names.nth(4).press("Enter")))
    expect(button(page, "Start")).to_be_in_viewport(ratio=1)
    redrawn(page, lambda: view(page, "3"))
    redrawn(page, lambda: page.keyboard.press("Escape"))
    opener.click()
    expect(names).to_have_count(3)
    view(page, "5")
    expect(names.nth(4)).to_have_value("Sixpence")
    button(page, "Start").click()
    button(page, "More", exact=False).click()
    page.get_by_role("menuitem", name="New game").click()
    opener.click()
    expect(names.nth(4)).to_have_value("")


@pytest.mark.parametrize("width", [1280, 390])
def test_the_desk_takes_up_the_roll_that_play_is_waiting_on(app, new_page, width):
    page, campaign = new_page(width, 800), app.new_campaign(opening="run_table")
    campaign.notebook.write(Note(kind="person", name="Widow Marl"))
    page.goto(f"{app.url}/desk?c={campaign.id}&tab=generate")
    redrawn(page, lambda: pick(page, page.get_by_role("combobox", name="Also in the scene"), "Widow Marl"))
    assert [each.name for each in campaign.head().step.state.company] == ["Widow Marl"]
    action = Action(move="look_around", text="I look about", answers={"helps": picked("talent")}, dice=[6])
    app.play(campaign, action, "hidden")
    waiting = campaign.head().id
    page.reload()
    button(page, "Ideas for this roll").click()
    expect(page.get_by_role("combobox", name="Move")).to_have_value("Look Around")
    settled(page)
    card = page.locator('[class*="st-key-card_"]').last
    told = card.locator(".aloud").text_content()
    button(card, "Use as my answer").click()
    expect(card).to_contain_text("In the campaign")
    assert campaign.head().step.state.here.answers.hidden == told
    if width > 640:
        expect(page.get_by_text("Also in the scene")).to_be_in_viewport()
    button(card, "Undo").click()
    expect(button(card, "Use as my answer")).to_be_visible()
    assert campaign.head().id == waiting
