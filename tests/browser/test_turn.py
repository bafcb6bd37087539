"""A turn in real Chromium, and all the ways that a browser can interrupt one."""

import re

from playwright.sync_api import expect

from engine.decisions import Action
from engine.facts import DiceRolled
from tests.browser.app import App, button, open_card, open_game, roll, say, settled, unfold

HOSTILE = (
    "![x](http://127.0.0.1:9/a.png) [y](http://127.0.0.1:9/b) <img src=/c.png> <b>z</b> "
    "$x^2$ :red[r] www.example.com me@example.com :smile:"
)


def rolls(campaign):
    return [
        fact for turn in campaign.turns() for fact in turn.facts if isinstance(fact, DiceRolled) and fact.main
    ]


def test_a_newcomer_rolls_in_three_actions_and_reads_what_the_dice_said(app, page):
    page.goto(app.url)
    button(page, "Play now").click()
    expect(button(page, "Built-in narrator", exact=False)).to_be_visible()
    say(page, "I sneak past while nobody is looking")
    expect(page.locator(".yb-odds")).to_contain_text("Success")
    button(page, "Roll").click()
    expect(page.locator(".yb-roll.main")).to_have_count(1)
    [rolled] = rolls(app.campaign_on(page))
    assert rolled.label == "Don't Get Caught"
    expect(page.get_by_role("img", name=f"Rolled {', '.join(map(str, rolled.faces))}")).to_be_visible()


def test_a_turn_by_keyboard_alone(app, page):
    campaign = open_game(app, page)
    expect(page.get_by_test_id("stChatInputTextArea")).to_be_focused()
    page.keyboard.type("I sneak past the guard")
    page.keyboard.press("Enter")
    expect(button(page, "Roll")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".yb-roll.main")).to_have_count(1)
    while (head := campaign.head()).step.pending:
        if head.step.pending.decision.kind == "text":
            expect(page.get_by_test_id("stChatInputTextArea")).to_be_focused()
            page.keyboard.type("goo")
        else:
            expect(page.locator(f'[class*="st-key-pick0-{campaign.id}-{head.id}"] button')).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.locator(f'.yb-log.latest[data-turn="{head.id + 1}"]')).to_be_visible()
    assert head.depth > 2
    expect(page.get_by_test_id("stChatInputTextArea")).to_be_focused()


def test_a_double_click_rolls_once_and_answers_nothing(app, page):
    for gap in (0, 60, 200):
        campaign = open_game(app, page)
        open_card(page, "I sneak past", face=4)
        button(page, "Roll").dblclick(delay=gap / 2)
        expect(page.locator(".yb-question")).to_be_visible()
        settled(page)
        assert (len(rolls(campaign)), campaign.head().depth) == (1, 2)
        expect(page.get_by_role("alert")).to_have_count(0)


def test_a_double_click_starts_one_campaign(app, page):
    before = len(app.store.campaigns())
    page.goto(app.url)
    button(page, "Play now").dblclick(delay=20)
    expect(page.locator(".yb-log.latest")).to_be_visible()
    settled(page)
    assert len(app.store.campaigns()) == before + 1


def test_a_pending_decision_comes_back_after_a_reload_and_a_restart(browser, tmp_path, page):
    with App(tmp_path / "own") as app:
        campaign = open_game(app, page)
        roll(page, "I sneak past", face=1)
        expect(page.locator(".yb-question")).to_contain_text("critical")
        settled(page)
        asked = page.locator('[class*="st-key-next_question"]').inner_text()
        page.reload()
        expect(page.locator('[class*="st-key-next_question"]')).to_have_text(asked, use_inner_text=True)
        app.stop()
        app.start()
        page.reload()
        expect(page.locator('[class*="st-key-next_question"]')).to_have_text(asked, use_inner_text=True)
        say(page, "goo")
        expect(page.locator(".yb-log.latest")).to_contain_text(re.compile("goo.*", re.IGNORECASE))
        expect(page.locator(".yb-question")).to_contain_text("learn")
        assert len(rolls(campaign)) == 1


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
    box, alert = page.get_by_test_id("stChatInputTextArea"), page.get_by_role("alert")
    say(page, "word " * 500)
    expect(alert).to_contain_text("Keep it to 2,000")
    expect(box).to_have_value(re.compile("(word ){499}"))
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
    expect(box).to_have_value("two words")
    assert campaign.head().step.pending.decision.one_word


def test_no_roll_roll_for_it_and_undo(app, page):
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
    roll(page, "I sneak past")
    assert rolls(campaign) == [first]


def test_hostile_text_stays_text_in_messages_and_labels(app, page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    campaign = app.new_campaign()
    app.play(campaign, Action(move="correct"), "talent", HOSTILE[:60])
    app.play(campaign, Action(move="correct"), "tool", HOSTILE[-60:])
    app.store.rename(campaign.id, HOSTILE[:100])
    campaign.memories.add(HOSTILE)
    campaign.set_draft(Action(move="dont_get_caught", text=f"I sneak {HOSTILE}"), campaign.head().id)
    open_game(app, page, campaign)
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
    for path in (
        "",
        "campaigns",
        "campaigns?view=Journal",
        "campaigns?view=Memory",
        "campaigns?view=Timeline",
    ):
        page.goto(f"{app.url}/{path}&c={campaign.id}" if "?" in path else f"{app.url}/{path}")
        expect(page.get_by_test_id("stMain")).to_contain_text("![x]")
        settled(page)
        expect(live).to_have_count(0)
    assert not [url for url in asked if url.endswith((".png", "/b")) and "favicon" not in url]


def test_the_next_thing_to_do_is_in_view_on_a_phone(app, new_page):
    page = new_page(390, 760, has_touch=True, is_mobile=True)
    campaign = app.new_campaign()
    for _ in range(12):
        app.play(campaign, Action(move="none", text="Where am I?"))
    open_game(app, page, campaign)
    expect(page.locator(".yb-log.latest .yb-prose").last).to_be_in_viewport(ratio=1)
    open_card(page, "I sneak past")
    expect(button(page, "Roll")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_a_receipt_leads_to_its_rule_and_back(app, page):
    open_game(app, page)
    roll(page, "I sneak past", face=4)
    page.locator(".yb-verdict a").click()
    expect(page.locator(".yb-rule.linked")).to_contain_text("The dice")
    page.get_by_label("Search the rules").fill("notoriety")
    expect(page.locator(".yb-rules h3").first).to_have_text("Raid")
    button(page, "Back to the game").click()
    expect(page.locator(".yb-question")).to_be_visible()


def test_a_half_typed_line_outlives_a_link_and_a_reload_but_not_its_sending(app, page):
    open_game(app, page)
    roll(page, "I sneak past", face=6)
    app.finish_move(app.campaign_on(page))
    page.reload()
    box = page.get_by_test_id("stChatInputTextArea")
    box.press_sequentially("I sneak past the")
    page.locator(".yb-verdict a").first.click()
    button(page, "Back to the game").click()
    expect(box).to_have_value("I sneak past the")
    page.reload()
    expect(box).to_have_value("I sneak past the")
    box.press("Enter")
    expect(page.locator(".yb-deed")).to_have_text("I sneak past the")
    page.reload()
    expect(button(page, "Roll")).to_be_focused()
    expect(box).to_have_value("")


def test_a_long_turn_opens_at_its_start_and_says_that_there_is_more(app, new_page):
    page = new_page(390, 760, has_touch=True, is_mobile=True)
    campaign = app.new_campaign()
    app.play(campaign, Action(move="none", text="Tell me everything"))
    campaign.narration.edit(
        campaign.head().id, 0, "\n".join(f"Part {n} goes on a bit." * 4 for n in range(9))
    )
    open_game(app, page, campaign)
    page.wait_for_timeout(700)
    latest = page.locator(".yb-log.latest")
    expect(latest.locator(".yb-said")).to_be_in_viewport(ratio=1)
    for _ in range(5):
        if button(page, "Read on ↓").is_visible():
            button(page, "Read on ↓").click()
            page.wait_for_timeout(200)
    expect(latest.locator(".yb-prose").last).to_be_in_viewport(ratio=1)
    expect(button(page, "Read on ↓")).to_be_hidden()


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
