from contextlib import suppress
from random import Random

import pytest

from engine.base import IllegalInput
from engine.decisions import Action, picked, plain_answer
from engine.games import get_game
from engine.notes import Note
from yesbut.campaign import Campaign, open_store
from yesbut.campaign.exchange.verify import verify
from yesbut.campaign.human_gm import markup, posts
from yesbut.desk import acceptance, cards, ideas, open_question
from yesbut.desk.board import Board


def seated(game_id="outcasts", seed=1):
    game = get_game(game_id)
    answers = game.move("run_table").party.answers([{"name": "Ada"}, {"name": "Bo"}])
    campaign = Campaign.create(open_store(), game_id, "run_table", seed, answers=answers)
    return Board(campaign.store, game, campaign)


def rolled(board, move="avoid_danger", face=2):
    """Played on until the GM is asked."""
    campaign, answers = board.campaign, {"actor": picked("Bo"), "helps": picked("talent")}
    action = Action(move=move, text="I try it", answers=answers, dice=[face])
    head = campaign.act(action, campaign.head().id)
    while (asked := head.step.pending.decision).addressee != "gm":
        head = campaign.answer(plain_answer(asked), head.id)
    return head


def idea_for(board, head, effect):
    ask = ideas.settled(open_question.roll(board.campaign, head), board.background())
    every = ideas.brainstorm(ask, board.background(), 200)
    return board._deal([next(card for card in every if card.data["effect"] == effect)], "ideas", "", ask)[0]


def post(campaign):
    return markup.written(posts.unposted(campaign), markup.STYLES["Markdown"])


def test_an_idea_answers_the_gms_question_with_its_effect_and_undo_keeps_the_roll():
    board = seated()
    campaign, head = board.campaign, rolled(board)
    ask = open_question.roll(campaign, head)
    assert (ask.situation, ask.outcome) == ("Bo: I try it. What goes wrong?", "failure")
    saved = idea_for(board, head, "turn_scene")
    turn = acceptance.accept(board, saved.id, head.id)
    assert not turn.step.pending and saved.card["text"] in turn.story
    assert f"The next roll is hard: {saved.card.data['label']}" in [fact.receipt for fact in turn.facts]
    assert post(campaign).count(saved.card["text"]) == 1 and not verify(campaign).damaged
    with pytest.raises(IllegalInput, match="already"):
        acceptance.accept(board, saved.id, turn.id)
    acceptance.undo(campaign, acceptance.turns(board, board.get(saved.id))[0], turn.id)
    assert campaign.head().id == head.id and not acceptance.turns(board, board.get(saved.id))


def test_a_demand_from_the_desk_is_put_to_the_player():
    board = seated()
    head = rolled(board, "talk_it_over", 4)
    saved = idea_for(board, head, "lose_shiny")
    asked = acceptance.accept(board, saved.id, head.id).step.pending.decision
    assert saved.card["text"] in post(board.campaign)
    assert asked.addressee == "player" and "Shiny" in asked.options[0].label


def test_a_second_idea_does_not_answer_what_the_first_left_open():
    board = seated()
    head = rolled(board)
    turn = acceptance.accept(board, idea_for(board, head, "debt").id, head.id)
    assert turn.step.pending.decision.key == "gm_text" and open_question.way_in(board.campaign, turn) is None


def test_a_reworded_effect_is_left_for_the_gm_to_pick_and_words_that_do_not_fit_save_nothing():
    board = seated()
    head = rolled(board)
    saved = idea_for(board, head, "lose_shiny")
    with pytest.raises(IllegalInput):
        acceptance.accept(board, saved.id, head.id, cards.edit(saved.card, {"text": "Rain. " * 150}))
    assert board.campaign.head().id == head.id
    turn = acceptance.accept(board, saved.id, head.id, cards.edit(saved.card, {"effect": "A wet hat"}))
    assert turn.step.pending.decision.key == "gm_effect"


def test_any_other_card_is_told_what_play_is_waiting_for():
    board = seated()
    head = rolled(board)
    with pytest.raises(IllegalInput, match="What goes wrong"):
        acceptance.accept(board, board.generate("scene-trait")[0].id, head.id)


@pytest.mark.parametrize("game_id", ["outcasts", "mad-science"])
def test_in_any_play_the_roll_behind_a_gms_question_can_be_brainstormed(game_id):
    board, found = seated(game_id), 0
    campaign, luck = board.campaign, Random(3)
    for _ in range(120):
        head = campaign.head()
        if ask := open_question.roll(campaign, head):
            found += 1
            saved = board.brainstorm(ask.situation, ask.move, ask.outcome, ask.prompt)[0]
            if open_question.way_in(campaign, head) is not None:
                assert acceptance.accept(board, saved.id, head.id).move_depth == head.move_depth
                continue
        if pause := head.step.pending:
            campaign.answer(plain_answer(pause.decision), head.id)
        elif moves := [each.id for each in board.game.offered(head.step.state, "action") if each.card]:
            # The card may be blocked, as when all has been seen.
            with suppress(IllegalInput):
                campaign.act(Action(move=luck.choice(moves), text="I try it"), head.id)
    assert found


@pytest.mark.parametrize("game_id", ["outcasts", "mad-science"])
def test_the_notebooks_people_come_into_the_scene_and_leave_it(game_id):
    board = seated(game_id)
    campaign = board.campaign
    campaign.notebook.write(Note(kind="person", name="Widow Marl", attitude="wary", secret="A walrus"))
    acceptance.seat(board, "Widow Marl", here=True)
    assert [(each.name, each.attitude) for each in campaign.head().step.state.company] == [
        ("Widow Marl", "wary")
    ]
    assert "Widow Marl" in board.background().brief.people
    with pytest.raises(IllegalInput, match="already"):
        acceptance.seat(board, "Widow Marl", here=True)
    acceptance.seat(board, "Widow Marl", here=False)
    assert not campaign.head().step.state.company and "alrus" not in post(campaign)
    assert campaign.notebook.find("Widow Marl", secrets=True).secret == "A walrus"


def test_an_accepted_ideas_words_are_in_the_post_and_its_later_is_not():
    board = seated()
    ask = ideas.settled(ideas.Ask(game="outcasts", situation="a row", outcome="failure"), board.background())
    card = next(each for each in ideas.brainstorm(ask, board.background(), 200) if each["later"])
    acceptance.accept(board, board._deal([card], "ideas")[0].id, board.campaign.head().id)
    assert f"**GM:** “{card['text']}”" in post(board.campaign) and card["later"] not in post(board.campaign)


def test_a_character_who_only_owns_something_is_not_the_one_who_acts():
    board = seated()
    board.campaign.notebook.write(Note(kind="person", name="Widow Marl"))
    reading = board.brainstorm("Bo begs Marl to spare Ada's brother", "talk_it_over")[0].query.reading
    assert (reading.who, reading.against) == ("Bo", "Widow Marl")
