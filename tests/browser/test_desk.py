import json
import re
import threading

from playwright.sync_api import expect

from engine.games import get_game
from tests.browser.app import App, button, pick, settled
from tests.fake_server import FakeServer, Reply
from yesbut.campaign import Store
from yesbut.desk import formats
from yesbut.desk.board import Board
from yesbut.desk.shelf import for_reading

HOSTILE = "![x](http://x.example/a) <img src=//x.example>"


def open_desk(app, page, query=""):
    page.goto(f"{app.url}/desk?{query}")
    expect(page.get_by_role("heading", name="GM desk")).to_be_visible()
    settled(page)


def cards(page):
    return page.locator('[class*="st-key-card_"]')


def choose(page, label, option):
    box = page.get_by_role("combobox", name=re.compile(label))
    pick(page, box, re.compile(f"^{re.escape(option)}$"))
    expect(box).to_have_value(option)
    settled(page)


def menu(page, card, choice):
    card.get_by_role("button", name="Card").click()
    page.get_by_role("menuitem", name=choice).click()


def tab(page, name):
    page.get_by_role("radio", name=name).click()


def deal(page):
    """The newest card's name, once it has changed."""
    before = page.locator(".yb-card h2").all_text_contents()
    button(page, "Deal").click()
    name = page.locator(".yb-card h2").first
    expect(name).not_to_have_text(before[0]) if before else expect(name).to_be_visible()
    settled(page)
    return name.text_content()


def test_brainstorming_on_a_phone(app, new_page):
    page = new_page(390, 800)
    open_desk(app, page)
    choose(page, "Move", "Don't Get Caught")
    page.get_by_label("What is going on?").fill(f"Past a guard in a flooded tunnel {HOSTILE}")
    page.keyboard.press("Enter")
    expect(page.locator(".yb-card .yb-badge")).to_have_text(["Mild", "Nasty", "Twist"])
    expect(page.locator(".yb-card .effect")).to_contain_text(["It still succeeds"] * 3)
    expect(page.locator(".yb-desk-for").first).to_contain_text(HOSTILE)
    expect(page.locator(".yb-card .aloud").first).to_be_in_viewport()
    tab(page, "Library")
    expect(page.get_by_label("What is going on?")).to_be_hidden()
    tab(page, "Brainstorm")
    expect(page.get_by_role("combobox", name=re.compile("Move"))).to_have_value("Don't Get Caught")
    button(cards(page).nth(1), "Gentler").click()
    expect(page.locator(".yb-card .yb-badge")).to_have_text(["Mild", "Nasty", "Gentler", "Twist"])
    told = page.locator(".yb-card .aloud").all_text_contents()
    page.reload()
    expect(page.locator(".yb-card .aloud")).to_have_text(told)
    page.get_by_label("Follow up").fill("What about the camera?")
    button(page, "Ask").click()
    expect(page.get_by_text("Only a model can answer")).to_be_visible()
    button(page, "Correct", exact=False).click()
    page.get_by_label("At stake").fill("the ledger")
    button(page, "Deal again").click()
    expect(page.locator(".yb-desk-for").nth(1)).to_contain_text("At stake: the ledger")
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth") <= 390


def test_a_mercenary_is_locked_rerolled_edited_kept_and_printed(app, page):
    open_desk(app, page, "tab=generate")
    name, card = deal(page), cards(page).first
    look = card.locator("p", has_text="Look").first.text_content()
    button(card, "Lock", exact=False).click()
    page.get_by_test_id("stPopoverBody").get_by_text("Name", exact=True).click()
    expect(card.locator("h2")).to_have_text(f"{name} Locked")
    page.keyboard.press("Escape")
    button(card, "Reroll").click()
    expect(card.locator("p", has_text="Look").first).not_to_have_text(look)
    expect(card.locator("h2")).to_have_text(f"{name} Locked")
    menu(page, card, "Edit")
    page.get_by_role("dialog").get_by_label("Name").fill(HOSTILE)
    button(page, "Save").click()
    expect(card.locator("h2")).to_contain_text(HOSTILE)
    expect(page.get_by_role("dialog")).to_be_hidden()
    card.get_by_test_id("stButtonGroup").get_by_role("button").first.click()
    expect(card.get_by_role("img", name="Harm 1 of 3")).to_be_visible()
    button(card, "Keep").click()
    expect(button(card, "Kept ✓")).to_be_visible()
    open_desk(app, page, "tab=library")
    expect(cards(page).get_by_role("img", name="Harm 1 of 3")).to_be_visible()
    with page.expect_download() as download:
        button(page, "Prep sheet").click()
    sheet = download.value.path().read_text("utf-8")
    assert "&lt;img src=" in sheet and sheet.count("☐") == 2
    button(page, "Copy as Markdown").click()
    expect(page.get_by_role("dialog").locator("code")).to_contain_text("**Grudge:**")


def test_scene_cards_hide_their_answers_and_a_trait_is_accepted_and_undone(app, page):
    campaign = app.new_campaign()
    start = campaign.head()
    open_desk(app, page, f"tab=generate&c={campaign.id}")
    choose(page, "Make", "Scene")
    deal(page)
    card = cards(page).first
    expect(card.locator(".secret")).to_have_count(0)
    card.get_by_role("button", name="What is hidden here?").click()
    expect(card.locator(".secret")).to_have_count(1)
    choose(page, "Make", "Job")
    deal(page)
    button(card, "Accept").click()
    expect(card.get_by_role("alert")).to_have_text("Finish or abort this job first.")
    button(card, "Its scenes").click()
    button(page, "Keep all of these").click()
    expect(button(page, "Kept ✓").nth(3)).to_be_visible()
    choose(page, "Make", "Scene Trait")
    page.get_by_label("About").fill("a casino")
    name = deal(page)
    assert campaign.head().id == start.id
    button(card, "Accept").click()
    expect(card).to_contain_text(f"New scene Trait: {name}")
    assert campaign.head().step.state.here.traits[-1].name == name
    button(card, "Undo").click()
    expect(button(card, "Accept")).to_be_visible()
    assert campaign.head().id == start.id


def test_the_gms_own_clock_stands_beside_the_ideas_and_ticks_in_the_campaign(app, new_page):
    campaign, page = app.new_campaign(), new_page(1400, 900)
    open_desk(app, page, f"tab=generate&c={campaign.id}")
    button(page, "Write my own", exact=False).click()
    page.get_by_role("menuitem", name="Clock").click()
    page.get_by_role("dialog").get_by_label("Name").fill("The flood")
    button(page, "Add to the campaign").click()
    side = page.locator(".yb-desk-side")
    expect(side).to_contain_text("A clock, at 0 of 4")
    settled(page)
    button(cards(page).first, "1").click()
    expect(side).to_contain_text("A clock, at 1 of 4")
    tab(page, "Brainstorm")
    button(page, "Something happens").click()
    expect(page.locator(".yb-card .effect")).to_have_count(3)
    settled(page)
    idea = cards(page).first.bounding_box()
    assert side.bounding_box()["x"] > idea["x"] + idea["width"]


def test_a_models_version_arrives_by_itself_and_spares_a_kept_card(browser, page, tmp_path):
    go = threading.Event()
    made = json.dumps({"cards": [{"name": "Spite engine", "does": "It sulks.", "flaw": "It tells on you."}]})
    with (
        FakeServer(Reply(chunks=[go, made])) as server,
        App(tmp_path / "home", **server.environment()) as app,
    ):
        open_desk(app, page, "tab=generate&game=mad-science")
        choose(page, "Make", "Invention")
        choose(page, "How many", "3")
        name = deal(page)
        expect(cards(page).first).to_contain_text("The model is writing")
        button(cards(page).first, "Keep").click()
        expect(button(page, "Kept ✓")).to_be_visible()
        go.set()
        expect(page.locator(".yb-card h2").nth(1)).to_have_text("Spite engine")
        expect(cards(page).nth(2)).to_contain_text("This one is from the tables")
        expect(page.locator(".yb-card h2").first).to_have_text(name)


def test_an_evenings_prep_prints_on_one_page(page, data_folder):
    board = Board(Store(data_folder), get_game("outcasts"))
    board.sequel(board.generate("job")[0].id)
    for kind, count in (("mercenary", 1), ("npc", 2), ("scene-trait", 3), ("item", 2)):
        board.generate(kind, count=count)
    board.brainstorm("jumping between wagons")
    sheet = for_reading(board.cards())
    assert len(sheet) == 15 and formats.fits_a_page(sheet)
    page.set_content(formats.prep_sheet("Prep", sheet))
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1


def test_a_critical_with_danger_announced_puts_the_prompt_to_the_gm(app, new_page):
    page = new_page(390, 800)
    open_desk(app, page)
    choose(page, "Move", "Don't Get Caught")
    choose(page, "Result", "Critical")
    page.get_by_text("Danger announced", exact=True).click()
    settled(page)
    page.get_by_label("What is going on?").fill("Under the lasers")
    page.get_by_role("textbox", name="Prompt").fill("abacus")
    button(page, "Get ideas").click()
    expect(page.locator(".yb-desk-for").first).to_contain_text("danger announced")
    expect(page.locator(".yb-card .aside", has_text="Your part")).to_contain_text(["abacus"] * 3)
