"""What the page says of a campaign: the sheet, the recap, the notebook's attic and the searches."""

from playwright.sync_api import expect

from engine.decisions import Action
from engine.games.mad_science.state import MOST_ASSETS, Asset
from tests.browser.app import button, enter, open_game


def test_the_sheet_has_a_custom_skill_whole_names_of_gear_and_every_hindrance(app, page):
    campaign = app.new_campaign()
    for name in ("A to Z of tunnels", "The Last Word"):
        app.play(campaign, Action(move="correct"), "add_item", name)
        app.finish_move(campaign)

    def change(state):
        who = state.party[0]
        who.perk, who.perk_name, who.perk_text = "skilled", "Old Hand", "Has seen it all."
        who.skilled_trait, who.skilled_move = "tool", "cunning_ploy"
        state.scene.hindrances = ["thick smoke", "a wet floor"]

    app.arrange(campaign, change)
    open_game(app, page, campaign)
    tool = campaign.head().step.state.party[0].traits["tool"]
    for text in ("(as Skilled)", f"{tool}, on Cunning Ploy", "A to Z of tunnels", "The Last Word"):
        expect(page.locator(".yb-sheet .character")).to_contain_text(text)
    for text in ("Thick smoke", "A wet floor"):
        expect(page.locator(".yb-sheet .scene")).to_contain_text(text)


def test_a_recap_has_both_scientists_and_whole_sentences_and_the_notebook_has_the_attic(app, page):
    campaign = app.new_campaign("mad-science")
    app.play(campaign, Action(move="add_character"))
    app.finish_move(campaign)
    hoard = [Asset(name=f"Relic {n}", noun="the relic") for n in range(MOST_ASSETS)]
    app.arrange(campaign, lambda state: setattr(state.scientists[0], "assets", hoard))
    app.play(campaign, app.deal_card(campaign, 6, "I build a kite", "invent").draft())
    app.finish_move(campaign)
    last = "Dr. Quill nods. Dr. Pell leaves."
    campaign.narration.edit(campaign.head().id, len(campaign.head().passages) - 1, last)
    page.goto(app.url)
    page.locator(f".st-key-resume_{campaign.id} button").click()
    recap, state = page.locator(".yb-panel", has_text="The story so far"), campaign.head().step.state
    for text in (f"Last time: {last}", *(who.name for who in state.scientists)):
        expect(recap).to_contain_text(text)
    for text in (state.scene.name.partition(" ")[2], state.episode.goal.aim):
        expect(page.locator(".yb-sheet").get_by_text(text).first).to_be_in_viewport()
    button(page, "Notebook").click()
    expect(page.locator('[class*="st-key-entry_"]', has_text="attic")).to_contain_text("Relic 0")


def test_a_search_finds_what_a_keyboard_types_differently(app, page):
    campaign = app.new_campaign()
    app.store.rename(campaign.id, "Zoë’s outing")
    page.goto(f"{app.url}/rules")
    for typed, found in (("6-", "6−"), ("7-9", "7–9"), ("don’t get caught", "Don't Get Caught")):
        enter(page, "Search the rules", typed)
        expect(page.locator(".yb-rules h2").first).to_contain_text(":")
        expect(page.locator(".yb-rule").filter(has_not_text=found.split()[-1])).to_have_count(0)
        expect(page.locator(".yb-rule", has_text=found).first).to_be_visible()
    page.get_by_role("link", name="Campaigns").click()
    enter(page, "Search names and stories", "zoe's")
    expect(button(page, "Resume")).to_have_count(1)
    expect(page.get_by_test_id("stMain")).to_contain_text("Zoë’s outing")
