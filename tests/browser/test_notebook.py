import json

import pytest
from playwright.sync_api import expect

from engine.notes import Note
from tests.browser.app import button, open_game, pick, settled


def entry(page, text):
    return page.locator('[class*="st-key-entry_"]', has_text=text)


def fill(page, label, text):
    page.get_by_label(label, exact=True).fill(text)


@pytest.mark.parametrize("width", [1280, 390])
def test_the_notebook_is_written_corrected_and_searched_from_the_play_page(app, new_page, width):
    page, campaign = new_page(width, 844), app.new_campaign()
    book = campaign.notebook
    book.write(Note(kind="person", name="Zoë Reyes", text="A caddie.", want="Out", secret="She is a walrus."))
    book.write(Note(kind="person", name="The masked one", text="Fled."))
    book.write(
        Note(kind="thread", name="Imi's lungs", text="The lease runs out.", due=2, about=["Zoë Reyes"])
    )
    open_game(app, page, campaign)
    button(page, "Notebook").click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text(campaign.name)
    expect(entry(page, "A caddie.")).to_be_visible()
    assert "walrus" not in page.content() and page.get_by_text("Show secrets").count() == 0

    page.get_by_text("Add a note").click()
    fill(page, "Tell the GM something to remember", "My sister runs the ferry")
    button(page, "Remember it").dblclick(delay=60)
    expect(entry(page, "My sister runs the ferry")).to_have_count(1)
    expect(dialog).to_contain_text("Noted: My sister")
    settled(page)
    button(entry(page, "My sister"), "Pin").click()
    expect(button(page, "Unpin")).to_be_visible()
    assert [one.pinned for one in book.entries(search="sister ferry")] == [True]

    button(entry(page, "Fled."), "Edit").click()
    pick(page, page.get_by_label("Merge into"), "Zoë Reyes")
    button(page, "Save").click()
    expect(entry(page, "A caddie.")).to_contain_text("The masked one")

    page.get_by_label("Search the notebook", exact=True).fill("zoe caddie")
    expect(entry(page, "")).to_have_count(1)
    button(page, "Edit").click()
    fill(page, "Wants", "Her daughter's lungs")
    button(page, "Save").click()
    expect(entry(page, "A caddie.")).to_contain_text("Her daughter's lungs")
    assert book.find("Zoe", secrets=True).secret == "She is a walrus."

    button(page, "Edit").click()
    button(page, "Delete Zoë Reyes").dblclick(delay=60)
    expect(dialog).to_contain_text("Deleted: Zoë Reyes")
    assert [one.name for one in book.deleted()] == ["Zoë Reyes"]
    button(page, "Bring it back").click()
    expect(button(page, "Edit")).to_be_visible()
    assert book.deleted() == [] and dialog.evaluate("box => box.scrollWidth <= box.clientWidth")
    page.keyboard.press("Escape")
    expect(dialog).to_have_count(0)


def test_a_human_gm_sees_secrets_on_request_and_reveals_one(app, page):
    campaign = app.new_campaign()
    app.arrange(campaign, lambda state: setattr(state, "human_gm", True))
    campaign.notebook.write(Note(kind="person", name="Tobin", secret="He is a walrus."))
    page.goto(f"{app.url}/campaigns?c={campaign.id}&view=Notebook")
    expect(page.get_by_text("Show secrets")).to_be_visible()
    settled(page)
    assert "Tobin" not in page.content()
    page.get_by_text("Show secrets").click()
    expect(button(page, "Reveal the secret")).to_be_visible()
    button(page, "Reveal the secret").click()
    expect(entry(page, "Tobin")).to_contain_text("Revealed")
    assert campaign.notebook.find("Tobin").secret == "He is a walrus."


def test_a_campaign_starts_from_a_premise_and_a_character_card(app, new_page, tmp_path):
    page, card = new_page(390, 760), tmp_path / "odile.json"
    data = {"name": "Odile Marsh", "description": "{{char}} rings the harbour bell.", "first_mes": "Hello."}
    card.write_text(json.dumps({"spec": "chara_card_v2", "spec_version": "2.0", "data": data}))
    page.goto(app.url)
    expect(button(page, "Play now").first).to_be_in_viewport(ratio=1)
    page.get_by_text("Bring a premise").click()
    page.locator("input[type=file]").set_input_files(card)
    expect(page.get_by_text("odile.json")).to_be_visible()
    settled(page)
    fill(page, "What it is about, in a line or two", "The tide is late")
    button(page, "Play now").first.click()
    expect(page.get_by_test_id("stChatInputTextArea")).to_be_visible()
    campaign = app.campaign_on(page)
    assert next(campaign.turns()).action.text == "The tide is late"
    assert campaign.notebook.find("Odile").text == "Odile Marsh rings the harbour bell."
