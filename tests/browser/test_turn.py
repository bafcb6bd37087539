"""A turn in real Chromium, and all the ways that a browser can interrupt one."""

import re
from functools import partial

from playwright.sync_api import expect

from engine.decisions import Action
from tests.browser.app import (
    animate,
    box,
    button,
    latest,
    open_card,
    open_game,
    press_until_gone,
    redrawn,
    roll,
    roll_with,
    rolls,
    say,
    settled,
    unfold,
    view,
)

HOSTILE = (
    "![x](http://127.0.0.1:9/a.png) [y](http://127.0.0.1:9/b) <img src=/c.png> <b>z</b> "
    "$x^2$ :red[r] www.example.com me@example.com :smile:"
)


def test_a_newcomer_who_double_clicks_starts_one_campaign_and_rolls_in_three_actions(app, page):
    before = len(app.store.campaigns())
    page.goto(app.url)
    button(page, "Play now").dblclick(delay=20)
    expect(button(page, "Built-in narrator", exact=False)).to_be_visible()
    say(page, "I sneak past while nobody is looking")
    expect(page.locator(".yb-odds")).to_contain_text("Success")
    button(page, "Roll").click()
    expect(page.locator(".yb-roll.main")).to_have_count(1)
    [rolled] = rolls(app.campaign_on(page))
    assert rolled.label == "Don't Get Caught"
    expect(page.get_by_role("img", name=f"Rolled {', '.join(map(str, rolled.faces))}")).to_be_visible()
    assert len(app.store.campaigns()) == before + 1


def test_a_turn_by_keyboard_alone(app, page):
    campaign = open_game(app, page)
    expect(box(page)).to_be_focused()
    page.keyboard.type("I sneak past the guard")
    page.keyboard.press("Enter")
    expect(button(page, "Roll")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".yb-roll.main")).to_have_count(1)
    while (head := campaign.head()).step.pending:
        if head.step.pending.decision.kind == "text":
            expect(box(page)).to_be_focused()
            page.keyboard.type("goo")
        else:
            expect(page.locator(f'[class*="st-key-pick0-{campaign.id}-{head.id}"] button')).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.locator(f'.yb-log.latest[data-turn="{head.id + 1}"]')).to_be_visible()
    assert head.depth > 2
    expect(box(page)).to_be_focused()


def test_a_double_click_rolls_once_and_answers_nothing(app, page):
    for gap in (0, 200):
        campaign = open_game(app, page, app.deal_card(app.new_campaign(), 4))
        animate(page)
        button(page, "Roll").dblclick(delay=gap / 2)
        expect(page.locator(".yb-question")).to_be_visible()
        settled(page)
        assert (len(rolls(campaign)), campaign.head().depth) == (1, 2)
        expect(page.get_by_role("alert")).to_have_count(0)


def test_a_second_tab_cannot_play_the_same_turn_again(app, new_page):
    first, second = new_page(), new_page()
    campaign = open_game(app, first)
    open_card(first, "I sneak past")
    second.goto(first.url)
    expect(button(second, "Roll")).to_be_visible()
    button(first, "Roll").click()
    expect(first.locator(".yb-roll.main")).to_have_count(1)
    button(second, "Roll").click()
    expect(second.get_by_role("alert")).to_contain_text("moved on")
    expect(second.locator(".yb-roll.main")).to_have_count(1)
    assert len(rolls(campaign)) == 1


def test_bad_input_gets_a_clear_line_and_nothing_is_lost(app, page):
    campaign = open_game(app, page)
    alert = page.get_by_role("alert")
    say(page, "word " * 500)
    expect(alert).to_contain_text("Keep it to 2,000")
    expect(box(page)).to_have_value(re.compile("(word ){499}"))
    say(page, "\u200b")
    expect(alert).to_contain_text("Type what you do")
    open_card(page, "I sneak past", face=7)
    button(page, "Roll").click()
    expect(alert).to_contain_text("from 1 to 6")
    assert campaign.head().depth == 1
    roll(page, "I creep by unseen", face=1)
    expect(page.locator(".yb-question")).to_contain_text("critical")
    say(page, "two words")
    expect(alert).to_contain_text("exactly one word")
    expect(box(page)).to_have_value("two words")
    assert campaign.head().step.pending.decision.one_word


def test_no_roll_roll_for_it_and_the_same_dice_after_undo_and_a_question(app, page):
    campaign = open_game(app, page)
    open_card(page, "I sneak past")
    unfold(page)
    button(page, "No roll").click()
    button(page, "Roll for it").click()
    expect(page.locator(".yb-deed")).to_have_text("I sneak past")
    button(page, "Roll").click()
    expect(page.locator(".yb-roll.main")).to_have_count(1)
    [first] = rolls(campaign)
    settled(page)
    button(page, "Undo").click()
    expect(page.locator(".yb-roll")).to_have_count(0)
    say(page, "Is it raining?")
    expect(latest(page).locator(".yb-said")).to_have_text("Is it raining?")
    roll(page, "I sneak past")
    assert rolls(campaign) == [first]


def test_hostile_text_stays_text_in_messages_and_labels(app, page):
    campaign = app.new_campaign()
    app.play(campaign, Action(move="correct"), "talent", HOSTILE[:60])
    app.play(campaign, Action(move="correct"), "tool", HOSTILE[-60:])
    app.store.rename(campaign.id, HOSTILE[:100])
    campaign.memories.add(HOSTILE)
    campaign.set_draft(Action(move="dont_get_caught", text=f"I sneak {HOSTILE}"), campaign.head().id)
    open_game(app, page, campaign)
    page.evaluate("performance.setResourceTimingBufferSize(10000)")
    live = page.get_by_test_id("stApp").locator(
        'img, .katex, .stMarkdownColoredText, a[href*=":9/"], a[href*="example"], b:text-is("z")'
    )
    unfold(page)
    helps = page.locator('[class*="st-key-field_helps_"]')
    expect(helps).to_contain_text("$x^2$")
    helps.get_by_test_id("stTooltipIcon").hover()
    expect(page.get_by_test_id("stTooltipContent")).to_contain_text("![x]")
    expect(page.get_by_test_id("stTooltipContent").locator("img, a")).to_have_count(0)
    expect(live).to_have_count(0)
    button(page, "Roll").click()
    expect(page.locator(".yb-said").last).to_have_text(f"I sneak {HOSTILE}")
    expect(live).to_have_count(0)
    page.get_by_role("link", name="Campaigns").click()
    for name in ("All", "Notebook", "Timeline"):
        if name != "All":
            redrawn(page, partial(view, page, name))
        expect(page.get_by_role("heading", name="Campaigns")).to_be_visible()
        settled(page)
        expect(page.get_by_test_id("stMain")).to_contain_text("![x]")
        expect(live).to_have_count(0)
    asked = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert asked and not [url for url in asked if url.endswith((".png", "/b")) and "favicon" not in url]
    page.goto(app.url)
    expect(page.get_by_test_id("stMain")).to_contain_text("![x]")
    expect(live).to_have_count(0)


def test_a_half_typed_line_outlives_a_receipts_link_and_a_reload_but_not_its_sending(app, page):
    roll_with(app, page, 6)
    box(page).press_sequentially("I sneak past the")
    page.locator(".yb-verdict a").first.click()
    expect(page.locator(".yb-rule.linked")).to_contain_text("The dice")
    button(page, "Back to the game").click()
    expect(box(page)).to_have_value("I sneak past the")
    page.reload()
    expect(box(page)).to_have_value("I sneak past the")
    box(page).press("Enter")
    expect(page.locator(".yb-deed")).to_have_text("I sneak past the")
    page.reload()
    expect(button(page, "Roll")).to_be_focused()
    expect(box(page)).to_have_value("")


def test_a_long_turn_opens_at_its_start_and_says_that_there_is_more(app, new_page):
    page = new_page(390, 760, touch=True)
    campaign = app.new_campaign()
    for text in ("Where am I?", "Who is here?", "Tell me everything"):
        app.play(campaign, Action(move="none", text=text))
    campaign.narration.edit(
        campaign.head().id, 0, "\n".join(f"Part {n} goes on a bit." * 4 for n in range(9))
    )
    open_game(app, page, campaign)
    expect(button(page, "Read on ↓")).to_be_visible()
    assert button(page, "Read on ↓").bounding_box()["width"] >= latest(page).bounding_box()["width"]
    expect(latest(page).locator(".yb-said")).to_be_in_viewport(ratio=1)
    press_until_gone(page, "Read on ↓")
    expect(latest(page).locator(".yb-prose").last).to_be_in_viewport(ratio=1)
    open_card(page, "I sneak past")
    expect(button(page, "Roll")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_cancel_in_the_shop_never_takes_back_a_purchase(app, page):
    campaign = app.new_campaign()
    app.play(campaign, Action(move="abort"))
    app.finish_move(campaign)
    app.arrange(campaign, lambda state: setattr(state.party[0], "shiny", 9))
    app.play(campaign, Action(move="shop"))
    open_game(app, page, campaign)
    expect(button(page, "Cancel")).to_be_visible()
    page.locator('[class*="st-key-pick1"] button').click()
    expect(page.locator(".yb-log.latest .yb-receipts")).to_be_visible()
    expect(page.locator(".yb-question")).to_be_visible()
    expect(button(page, "Cancel")).to_have_count(0)
