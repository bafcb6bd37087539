"""Other tables and the later game, each set up behind the page's back and then played on it."""

from random import Random

import pytest
from playwright.sync_api import expect

from engine import runner
from engine.decisions import Action, plain_answer
from engine.facts import ChapterEnded, DiceRolled
from engine.games.outcasts.state import PLAN_STEPS
from engine.games.outcasts.story.plan import plan_of
from tests.browser.app import (
    button,
    latest,
    open_card,
    open_game,
    pill,
    roll,
    roll_with,
    say,
    settled,
    unfold,
)


def moved_on(page, head):
    expect(page.locator(".yb-log.latest")).not_to_have_attribute("data-turn", str(head.id))
    settled(page)
    expect(page.get_by_role("alert")).to_have_count(0)


def click_through(page, campaign):
    """Give each question its plain answer on the page, until the move is over. Returns those asked."""
    asked = []
    while (head := campaign.head()).step.pending:
        asked.append(decision := head.step.pending.decision)
        answer, here = plain_answer(decision), f"-{campaign.id}-{head.id}"
        places = [at for at, option in enumerate(decision.options) if option.id in answer.picks]
        if decision.kind == "dice":
            page.locator(f".st-key-way0{here} button").click()
        elif decision.kind != "choose":
            say(page, answer.text or "goo")
        elif decision.least == decision.most == 1:
            page.locator(f".st-key-pick{places[0]}{here} button").click()
        else:
            for at in [] if decision.default else places:
                page.locator(f".st-key-pick_several{here} button").nth(at).click()
            if decision.least != decision.most or decision.default:
                page.locator(f".st-key-done{here} button").click()
        moved_on(page, head)
    return asked


def follow(page, campaign, move):
    head = campaign.head()
    button(page, next(each.text for each in campaign.suggestions(head) if each.move == move)).click()
    moved_on(page, head)


def from_the_menu(page, campaign, move):
    head = campaign.head()
    button(page, "More").click()
    page.get_by_role("menuitem", name=campaign.game.move(move).name).click()
    moved_on(page, head)


def finished(app, campaign, *moves):
    for move in moves:
        app.play(campaign, Action(move=move))
        app.finish_move(campaign)
    return campaign


def state(campaign):
    return campaign.head().step.state


def test_a_party_is_on_the_sheet_and_any_of_them_can_act(app, page):
    campaign = open_game(app, page, finished(app, app.new_campaign(), "add_character", "add_character"))
    names = [each.name for each in state(campaign).party]
    expect(page.locator(".yb-sheet .character .head b")).to_have_text(names)
    open_card(page, "I sneak past")
    unfold(page)
    pill(page, "actor", names[2]).click()
    expect(pill(page, "helps", state(campaign).party[2].traits["talent"])).to_be_visible()
    button(page, "Fold").click()
    expect(page.locator(".st-key-card_fields")).to_have_count(0)
    expect(page.locator('[class*="st-key-next_card"]')).to_contain_text(names[2])
    roll(page, None)
    assert (len(names), campaign.head().action.get("actor").pick) == (3, names[2])


def test_a_human_gm_makes_the_gms_choices_with_the_party_in_view(app, page):
    campaign = finished(app, app.new_campaign(), "add_character")
    app.play(campaign, Action(move="table_options"), "human_gm")
    roll_with(app, page, 1, campaign)
    for character in state(campaign).party:
        expect(page.locator(".yb-party")).to_contain_text(character.name)
    say(page, "goo")
    expect(page.locator(".yb-question .yb-badge")).to_have_text("GM")
    expect(button(page, "Write my own")).to_be_visible()
    assert click_through(page, campaign)[0].addressee == "gm"
    expect(page.locator(".yb-party")).to_contain_text("goo")
    expect(page.locator('[class*="st-key-idea0"]')).to_be_visible()


def test_a_human_gm_on_a_phone_types_look_arounds_answer(app, new_page):
    page, campaign = new_page(390, 760, touch=True), app.new_campaign()
    app.play(campaign, Action(move="table_options"), "human_gm")
    roll_with(app, page, 6, campaign, text="I look about", move="look_around")
    button(page, "What is hidden here?").click()
    expect(page.locator(".yb-question")).to_contain_text("answer to “What is hidden here?”")
    expect(button(page, "Write my own")).to_be_in_viewport()
    expect(latest(page).locator(".yb-said")).to_be_in_viewport()
    say(page, "A trapdoor lies under the moss.")
    expect(latest(page).locator(".yb-prose").first).to_have_text("A trapdoor lies under the moss.")
    assert state(campaign).scene.answers.hidden == "A trapdoor lies under the moss."


def test_free_play_is_switched_on_and_has_scenes_and_rolls_but_no_mission(app, page):
    campaign = open_game(app, page, finished(app, app.new_campaign(), "abort"))
    from_the_menu(page, campaign, "table_options")
    page.locator('[class*="st-key-pick_several"] button', has_text="Free play").click()
    settled(page)
    head = campaign.head()
    button(page, "Done").click()
    moved_on(page, head)
    from_the_menu(page, campaign, "call_scene")
    click_through(page, campaign)
    expect(page.locator(".yb-sheet .scene").first).to_contain_text(state(campaign).scene.name)
    roll(page, "I sneak past", face=6)
    assert (state(campaign).free_play, state(campaign).mission) == (True, None)


def test_a_successor_takes_over_with_something_of_the_fallen(app, page):
    campaign = finished(app, app.new_campaign(), "abort")
    app.arrange(campaign, lambda state: state.fallen.append(state.party.pop()))
    open_game(app, page, campaign)
    expect(page.locator(".yb-sheet .character")).to_have_count(0)
    follow(page, campaign, "add_character")
    click_through(page, campaign)
    [heir] = state(campaign).party
    expect(page.locator(".yb-sheet .character").first).to_contain_text(heir.name)
    expect(page.locator(".yb-sheet .character").first).to_contain_text(heir.experiences[0].text)


def test_meddle_with_tech_rolls_for_what_the_player_typed(app, page):
    campaign = open_game(app, page, finished(app, app.new_campaign(), "abort"))
    follow(page, campaign, "meddle")
    head = campaign.head()
    say(page, "A marzipan radio")
    moved_on(page, head)
    click_through(page, campaign)
    expect(page.locator(".yb-said", has_text="A marzipan radio")).to_be_visible()
    [rolled] = [
        fact for turn in campaign.turns(head.depth) for fact in turn.facts if isinstance(fact, DiceRolled)
    ]
    expect(page.locator(".yb-roll")).to_contain_text(rolled.label)
    assert "meddle" not in [each.move for each in campaign.suggestions(campaign.head())]
    expect(page.locator('[class*="st-key-idea0"]')).to_be_visible()


def on_the_last_roll(campaign, over):
    """Let the game's bot throw sixes until it is over, and put that last roll back on its card."""
    bot, game = campaign.game.bot(Random(1)), campaign.game
    for _ in range(600):
        head = campaign.head()
        if over(head):
            before = campaign.undo(head.id, whole_move=True)
            campaign.set_draft(head.action, before.id)
            return campaign
        if head.step.pending:
            decision = head.step.pending.decision
            # A roll is answered as `click_through` will answer it.
            rolled = game.move(head.action.move).card
            answer = plain_answer(decision) if rolled else bot.answer(head.step.state, decision)
            campaign.answer(answer, head.id)
        else:
            action, card = runner.propose(game, head.step.state, bot.act(head.step.state))
            campaign.act(action.model_copy(update={"dice": [6] * card.dice or None}), head.id)
    pytest.fail("The bot never got there.")


def play_it_out(app, page, campaign):
    head = open_game(app, page, campaign).head()
    page.locator('[class*="st-key-roll-"] button').click()
    moved_on(page, head)
    click_through(page, campaign)


def test_the_finale_ends_the_campaign_and_a_new_plan_can_begin(app, page):
    campaign = finished(app, app.new_campaign(), "abort")
    app.arrange(campaign, lambda state: setattr(state, "plan_step", PLAN_STEPS))
    play_it_out(app, page, on_the_last_roll(campaign, lambda head: head.step.state.ending))
    assert state(campaign).ending == "victory"
    expect(page.locator(".yb-log .yb-panel.ending").last).to_contain_text(plan_of(state(campaign)).name)
    follow(page, campaign, "new_plan")
    assert not state(campaign).ending


def test_an_episodes_finale_ends_it_and_offers_more(app, page):
    def ended(head):
        return any(isinstance(fact, ChapterEnded) for fact in head.facts)

    campaign = on_the_last_roll(app.new_campaign("mad-science"), ended)
    play_it_out(app, page, campaign)
    assert any(map(ended, campaign.turns(campaign.head().move_depth)))
    expect(page.locator(".yb-log .yb-panel.ending")).to_be_attached()
    expect(page.locator('[class*="st-key-idea0"]')).to_be_visible()
