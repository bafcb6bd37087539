"""The roll card: short until it is asked, and what it shows is what is rolled."""

import re

import pytest
from playwright.sync_api import expect

from engine import runner
from engine.decisions import Action
from engine.games.mad_science.state import Burden
from tests.browser.app import (
    button,
    open_card,
    open_game,
    pill,
    press_until_gone,
    redrawn,
    roll,
    say,
    unfold,
)

SIZES = [(390, 760), (1280, 800)]


def two_mad_scientists(app, change=lambda first, second: None):
    campaign = app.new_campaign("mad-science")
    app.play(campaign, Action(move="add_character"))
    app.finish_move(campaign)

    def madden(state):
        for who in state.scientists:
            who.mad = True
        change(*state.scientists)

    app.arrange(campaign, madden)
    return campaign, *(who.name for who in campaign.head().step.state.scientists)


def card_of(campaign):
    return runner.propose(campaign.game, campaign.head().step.state, campaign.draft())[1]


def pick(page, field, label):
    if not (mine := chosen(page, field).filter(has_text=label)).count():
        redrawn(page, pill(page, field, label).click)
    expect(mine).to_have_count(1)


def chosen(page, field):
    name = "move_" if field == "move" else f"field_{field}_"
    return page.locator(f'[class*="st-key-{name}"] button:is([aria-checked="true"], [aria-pressed="true"])')


def test_the_card_is_a_sentence_the_odds_and_roll_and_undo_takes_back_only_the_card(app, page):
    campaign = app.new_campaign()
    app.play(campaign, Action(move="none", text="I hum"))
    open_game(app, page, campaign)
    open_card(page, "I sneak past")
    card, shown = card_of(campaign), page.locator('[class*="st-key-next_card"]')
    expect(page.locator(".yb-sentence")).to_contain_text(card.sentence)
    expect(page.locator(".yb-odds")).to_contain_text("%")
    expect(page.locator(".yb-warning")).to_have_text(card.warnings)
    expect(shown.locator("button:visible")).to_have_text(["Roll", "Adjust", "Cancel"])
    unfold(page)
    expect(button(page, "No roll")).to_be_visible()
    assert [
        label for label in shown.locator("[aria-label]").all() if "\\" in label.get_attribute("aria-label")
    ] == []
    button(page, "Fold").click()
    expect(shown.locator("button:visible")).to_have_count(3)
    button(page, "Undo").click()
    expect(button(page, "Roll")).to_have_count(0)
    assert (campaign.head().said, campaign.draft()) == ("I hum", None)


def test_a_changed_card_survives_folding_and_a_reload_and_rolls(app, page):
    campaign = open_game(app, page)
    open_card(page, "I sneak past")
    unfold(page)
    pick(page, "move", "Avoid Danger")
    before = page.locator(".yb-pool").inner_text()
    tool = campaign.head().step.state.party[0].traits["tool"]
    pill(page, "helps", tool).click()
    expect(page.locator(".yb-pool")).not_to_have_text(before)
    changed, dice = page.locator(".yb-odds").inner_text(), card_of(campaign).dice
    for again in (button(page, "Fold").click, page.reload):
        again()
        expect(button(page, "Adjust")).to_be_visible()
        unfold(page)
        expect(chosen(page, "difficulty")).to_have_count(1)
        expect(page.locator(".yb-odds")).to_have_text(changed, use_inner_text=True)
    button(page, "Roll").click()
    expect(page.locator(".yb-roll.main")).to_contain_text("Avoid Danger")
    expect(page.locator(".yb-roll.main .yb-die")).to_have_count(dice)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_another_move_keeps_who_acts_the_partner_and_drastically(app, page):
    campaign, first, second = two_mad_scientists(app)
    campaign.set_draft(Action(move="analyze", text="I study it"), campaign.head().id)
    open_game(app, page, campaign)
    unfold(page)
    picks = {"actor": second, "partner": first, "mania": "Drastically"}
    for field, label in {**picks, "move": "Stunt"}.items():
        pick(page, field, label)
    expect(page.locator(".yb-sentence")).to_contain_text("Stunt")
    for field, label in picks.items():
        expect(chosen(page, field)).to_contain_text(label)
    button(page, "Roll").click()
    expect(page.locator(".yb-roll.main")).to_have_count(1)
    action = campaign.head().action
    assert (action.move, action.get("actor").pick, action.get("mania").pick) == ("stunt", second, "drastic")
    assert first in action.get("partner").pick


def test_a_loathing_counts_once_the_partner_is_picked(app, page):
    def loathe(first, second):
        first.burdens.append(Burden(name="Cannot abide them", kind="loathing", other=second.name))

    campaign, first, second = two_mad_scientists(app, loathe)
    campaign.set_draft(Action(move="analyze", text="I study it"), campaign.head().id)
    open_game(app, page, campaign)
    unfold(page)
    pick(page, "actor", first)
    expect(page.locator(".yb-pool")).not_to_contain_text("Cannot abide them")
    pick(page, "partner", second)
    expect(page.locator(".yb-pool")).to_contain_text("Cannot abide them")
    pick(page, "partner", "Alone")
    expect(page.locator(".yb-pool")).not_to_contain_text("Cannot abide them")


def test_typed_dice_are_always_shown_and_never_pass_to_the_next_card(app, page):
    campaign = open_game(app, page)
    for replacement in ("I sneak past", "I creep by unseen"):
        open_card(page, "I sneak past", face=6)
        button(page, "Fold").click()
        expect(page.locator(".st-key-card_fields")).to_have_count(0)
        expect(page.locator(".yb-warning").last).to_contain_text("own dice are used: 6")
        say(page, replacement)
        expect(page.get_by_text("own dice")).to_have_count(0)
        expect(button(page, "Roll")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".yb-roll.main")).to_have_count(1)
    assert campaign.head().action.dice is None


def test_dice_typed_just_before_the_click_are_rolled(app, page):
    campaign = open_game(app, page)
    open_card(page, "I sneak past")
    unfold(page)
    faces = [6] * card_of(campaign).dice
    page.get_by_label("Physical dice").fill(" ".join(map(str, faces)))
    button(page, "Roll").click()
    expect(page.locator(".yb-roll.main")).to_have_count(1)
    assert campaign.head().action.dice == faces


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_two_mad_scientists_fit_folded_and_unfolded(app, new_page, width, height):
    page = new_page(width, height)
    campaign, _, second = two_mad_scientists(app)
    answers = {"partner": {"picks": [f"with {second}"]}, "mania": {"picks": ["drastic"]}}
    draft = Action(move="invent", text="We bolt a lightning rod to the goat", answers=answers)
    campaign.set_draft(draft, campaign.head().id)
    open_game(app, page, campaign)
    assert card_of(campaign).warnings
    for step in (lambda _: None, unfold):
        step(page)
        for part in page.locator(".yb-sentence, .yb-odds, .yb-pool, .yb-warning").all():
            expect(part).to_be_in_viewport(ratio=0.99)
        expect(button(page, "Roll")).to_be_in_viewport(ratio=1)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    moves = page.locator('[class*="st-key-move_"] button')
    offered = campaign.game.offered(campaign.head().step.state, "action")
    expect(moves).to_have_count(sum(bool(move.card) for move in offered))
    for move in moves.all():
        expect(move).to_be_in_viewport(ratio=0.99)
    press_until_gone(page, "More choices ↓")
    expect(page.get_by_label("Physical dice")).to_be_in_viewport(ratio=0.5)


def test_a_card_that_cannot_be_rolled_says_why_and_offers_another_move(app, page):
    campaign = app.new_campaign()
    app.arrange(campaign, lambda state: setattr(state.party[0], "zeal", 0))
    campaign.set_draft(Action(move="psi", text="I reach out"), campaign.head().id)
    open_game(app, page, campaign)
    expect(page.get_by_role("alert")).to_contain_text(re.compile("Zeal"))
    expect(page.locator('[class*="st-key-roll-"] button')).to_be_disabled()
    expect(page.locator(".st-key-card_fields")).to_have_count(0)
    redrawn(page, page.locator(".st-key-card_wanted button", has_text="Avoid Danger").click)
    roll(page, None)


def test_on_a_phone_no_explanation_of_a_choice_is_cut_off(app, new_page):
    page, campaign = new_page(390, 844, touch=True), app.new_campaign("mad-science")
    app.play(campaign, Action(move="dominate", text="I take the floor", dice=[6, 6]))
    open_game(app, page, campaign)
    choices = page.locator('[class*="st-key-pick_several"] button')
    expect(choices.first).to_be_visible()
    cut = "all => all.filter(each => each.clientWidth && each.scrollWidth > each.clientWidth).length"
    assert choices.locator("*").evaluate_all(cut) == 0
