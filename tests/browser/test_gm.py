"""The page with a model as GM."""

import json
import re
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.app import box, button, latest, open_card, open_game, roll_with, rolls, say, settled
from tests.fake_server import Reply, error

FIRST, SECOND = "The door sighs and lets you through.", "Beyond it, someone is humming."
STORY = f"{FIRST}\n\n{SECOND}"
AIM = "the porter looks the other way"
# A move of each game, and what makes its roll a plain success that asks the player nothing.
MOVES = {"outcasts": "avoid_danger", "mad-science": "befriend"}
HELP = {"outcasts": {"helps": "talent"}, "mad-science": {}}


def told(story=STORY, move="avoid_danger"):
    """A script for talk or for a result. It invents whatever the terms leave blank."""
    odile = {"name": "Odile", "text": "A night porter.", "secret": "She has the only key.", "here": True}
    ideas = [{"text": "I hum along", "move": move}, {"text": "I ask who is there"}]
    reply = {"kind": "talk", "pick": 0, "story": story, "people": [odile], "next": ideas}

    def script(request):
        keys = dict.fromkeys(re.findall(r'Invent "(\S+)" \(', request.prompt))
        made = [{"key": key, "name": f"the blue {key}", "text": "It is blue."} for key in keys]
        return json.dumps(reply | {"made": made})

    return script


def held(script, *first):
    """A reply that stops in its second paragraph, and the event that lets it go on."""
    hold = threading.Event()

    def stopping(request):
        before, word, after = script(request).partition("humming")
        return Reply(chunks=[*first, before, hold, word + after])

    return stopping, hold


def silence():
    return Reply(chunks=[threading.Event()])


def ideas(page):
    return page.locator('[class*="st-key-idea"]')


def story(page):
    return latest(page).locator(".yb-prose")


def told_to_the_end(page):
    expect(story(page).first).to_be_visible()
    expect(page.locator(".yb-telling")).to_have_count(0)
    settled(page)


@pytest.fixture
def begun(app, model):
    """Starts a campaign whose opening the house GM told, so that the script holds only the test's replies."""

    def begin(game="outcasts"):
        app.disconnect()
        campaign = app.new_campaign(game)
        app.connect(model)
        return campaign

    return begin


def roll_a_six(app, page, campaign):
    return roll_with(app, page, 6, campaign, text="I dive under the door", move="avoid_danger")


def test_talk_streams_under_the_typed_line_and_outlives_typing_and_a_reload(app, model, begun, page):
    reply, hold = held(told())
    model.queue(reply)
    campaign = open_game(app, page, begun())
    expect(button(page, "GM: fake")).to_be_visible()
    say(page, "Who is on duty?")
    expect(latest(page).locator(".yb-said")).to_have_text("Who is on duty?")
    expect(latest(page)).to_contain_text(FIRST)
    expect(ideas(page)).to_have_count(0)
    say(page, "And another thing")
    expect(page.locator(".yb-notice")).to_contain_text("kept in the box")
    expect(box(page)).to_have_value("And another thing")
    page.reload()
    expect(latest(page)).to_contain_text(FIRST)
    hold.set()
    expect(ideas(page)).to_have_text(["I hum along", "I ask who is there"])
    expect(story(page)).to_have_text([FIRST, SECOND])
    expect(latest(page).locator(".yb-noted")).to_have_text("Noted: Odile")
    expect(box(page)).to_have_value("And another thing")
    expect(page.locator(".yb-sheet .yb-panel").first).to_contain_text("Odile")
    expect(page.locator(".yb-usage")).to_contain_text("1 model call, with 120 tokens in (0 of them cached)")
    assert "only key" not in page.content()
    button(page, "I hum along").click()
    expect(page.locator(".yb-sentence")).to_contain_text("Avoid Danger")
    assert (campaign.head().depth, len(model.requests)) == (2, 1)


@pytest.mark.parametrize("game", MOVES)
def test_a_risk_becomes_a_card_and_its_dice_are_painted_before_the_gm_answers(app, model, begun, page, game):
    fields = {"aim": "other", "aim_text": AIM, **HELP[game]}
    card = [{"key": key, "values": [value]} for key, value in fields.items()]
    reply, hold = held(told(move=MOVES[game]), start := threading.Event())
    model.queue(json.dumps({"kind": "roll", "move": MOVES[game], "card": card}), reply)
    campaign = open_game(app, page, begun(game))
    sheet = page.locator(".yb-sheet").inner_text()
    say(page, "I wave at the porter")
    expect(page.locator(".yb-sentence b")).to_have_text(AIM)
    expect(button(page, "Roll")).to_be_focused()
    open_card(page, None, face=6)
    button(page, "Roll").click()
    expect(latest(page).locator(".yb-roll.main")).to_be_visible()
    expect(button(page, "let the house GM decide", exact=False)).to_be_visible()
    expect(story(page).or_(ideas(page))).to_have_count(0)
    start.set()
    expect(latest(page).locator(".yb-roll.main ~ .yb-prose")).to_have_text([FIRST, "Beyond it, someone is"])
    expect(page.locator(".yb-sheet")).to_have_text(sheet, use_inner_text=True)
    hold.set()
    expect(button(page, "I hum along")).to_be_visible()
    expect(story(page)).to_have_text([FIRST, SECOND])
    expect(latest(page).locator(".yb-prose ~ .yb-noted")).to_contain_text("Odile")
    assert (len(rolls(campaign)), len(model.requests)) == (1, 2)


def test_one_click_takes_the_house_gms_word_for_a_line_and_for_a_result(app, model, begun, page):
    model.queue(held(told())[0], held(told())[0])
    campaign = open_game(app, page, begun())
    say(page, "I sneak past")
    expect(latest(page)).to_contain_text(FIRST)
    button(page, "let the house GM read it", exact=False).click()
    expect(page.locator(".yb-deed")).to_have_text("I sneak past")
    open_card(page, None, face=6)
    button(page, "Roll").click()
    expect(latest(page).locator(".yb-roll ~ .yb-prose").first).to_have_text(FIRST)
    button(page, "let the house GM decide", exact=False).click()
    told_to_the_end(page)
    expect(latest(page)).not_to_contain_text(FIRST)
    assert not campaign.head().by_model and not campaign.head().waits
    assert [each.hung_up.wait(10) for each in model.requests] == [True, True]


def test_undo_in_mid_reply_hands_back_the_card_and_the_line(app, model, begun, page):
    model.queue(held(told())[0], held(told())[0])
    campaign = roll_a_six(app, page, begun())
    expect(latest(page)).to_contain_text(FIRST)
    button(page, "Undo").click()
    expect(page.locator(".yb-deed")).to_have_text("I dive under the door")
    expect(page.locator(".yb-roll")).to_have_count(0)
    say(page, "Who is on duty?")
    expect(latest(page)).to_contain_text(FIRST)
    button(page, "Undo").click()
    expect(box(page)).to_have_value("Who is on duty?")
    expect(latest(page)).not_to_contain_text(FIRST)
    assert (campaign.head().depth, campaign.draft().text) == (1, "I dive under the door")


def test_a_kill_keeps_the_dice_of_a_reply_and_another_campaigns_question(app, model, begun, page):
    asking = app.deal_card(begun(), 1)
    app.play(asking, asking.draft())
    model.queue(held(told())[0], told("Asked again, the door opens."))
    campaign = roll_a_six(app, page, begun())
    expect(latest(page)).to_contain_text(FIRST)
    dice = rolls(campaign)
    app.stop()
    app.start()
    page.reload()
    expect(story(page)).to_have_text(["Asked again, the door opens."])
    told_to_the_end(page)
    assert (rolls(campaign), len(model.requests)) == (dice, 2)
    open_game(app, page, asking)
    expect(page.locator(".yb-question")).to_contain_text(asking.head().step.pending.decision.question)


def test_retell_keeps_the_turn_and_another_idea_replaces_it_on_the_same_dice(app, model, begun, page):
    model.queue(told(), told("In other words, it opens."), told("A cat lets you in."))
    campaign = roll_a_six(app, page, begun())
    expect(button(page, "Retell")).to_be_enabled()
    first, dice = campaign.head().id, rolls(campaign)
    button(page, "Retell").click()
    expect(latest(page).locator(".yb-byline")).to_contain_text("version 2 of 2")
    expect(story(page)).to_have_text(["In other words, it opens."])
    assert campaign.head().id == first
    settled(page)
    button(page, "Another idea").click()
    expect(story(page)).to_have_text(["A cat lets you in."])
    expect(latest(page).locator(".yb-receipts").first).to_contain_text("Another idea")
    assert (campaign.head().id != first, rolls(campaign)) == (True, dice)


def test_a_line_says_why_the_house_gm_had_to_decide_or_read(app, model, begun, page):
    remark = latest(page).locator(".yb-remark")
    model.default = "You are through, in plain prose."
    campaign = roll_a_six(app, page, begun())
    expect(remark).to_contain_text("answered in prose, not as a GM. The house GM decided")
    expect(story(page).first).to_have_text(model.default)
    told_to_the_end(page)
    dice = rolls(campaign)

    model.queue(lambda request: Reply(told()(request).partition("humming")[0], finish="length"))
    button(page, "Another idea").click()
    expect(remark).to_contain_text("cut off. The house GM decided")
    told_to_the_end(page)
    expect(latest(page)).not_to_contain_text(FIRST)

    app.connect(model, deadline=0.3)
    model.queue(silence())
    button(page, "Another idea").click()
    expect(remark).to_contain_text("timed out")
    told_to_the_end(page)
    assert rolls(campaign) == dice and not campaign.head().by_model

    app.connect(model)
    model.queue(error(401))
    say(page, "I sneak past")
    expect(remark.last).to_contain_text("house GM read")
    expect(page.locator(".yb-deed")).to_have_text("I sneak past")


@pytest.mark.parametrize(("opening", "move"), [("Play now", "avoid_danger"), ("Play Mad Science", "stunt")])
def test_the_gm_tells_an_opening_and_its_tools_fit_a_phone(app, model, new_page, opening, move):
    page = new_page(390, 760, touch=True)
    reply, hold = held(told(move=move))
    model.queue(reply)
    page.goto(app.url)
    button(page, opening).click()
    expect(latest(page)).to_contain_text(FIRST)
    hold.set()
    expect(button(page, "I hum along")).to_be_visible()
    expect(story(page)).to_have_text([FIRST, SECOND])
    expect(latest(page).locator(".yb-prose ~ .yb-panel").first).to_be_attached()
    for name in ("Undo", "Retell", "Another idea", "Notebook", "More", "GM: fake"):
        expect(button(page, name)).to_be_in_viewport(ratio=0.99)
    assert len(model.requests) == 1
