"""What a client offers at each turn is enough to play by."""

import pytest

from engine import runner
from engine.decisions import OWN, Action, picked, plain_answer
from engine.facts import ChapterEnded
from yesbut.campaign import Campaign, open_store


def throw(campaign, action, face):
    head = campaign.head()
    action, card = runner.propose(campaign.game, head.step.state, action)
    return campaign.act(action.model_copy(update={"dice": [face] * card.dice or None}), head.id)


@pytest.mark.parametrize("game", ["outcasts", "mad-science"])
def test_the_first_suggestion_and_sixes_finish_a_mission(game):
    campaign = Campaign.create(open_store(), game, "play_now", 1)
    for _ in range(60):
        head = campaign.head()
        if any(isinstance(fact, ChapterEnded) for fact in head.facts):
            return
        if head.step.pending:
            campaign.answer(plain_answer(head.step.pending.decision), head.id)
        elif draft := campaign.draft():
            throw(campaign, draft, 6)
        else:
            campaign.follow(campaign.suggestions(head)[0], head.id)
    pytest.fail(f"Still at: {campaign.game.sheet(head.step.state).focus}")


def test_a_human_gms_line_is_their_own_even_if_it_resembles_an_option():
    campaign = Campaign.create(open_store(), "outcasts", "play_now", 1)
    campaign.answer(picked("human_gm"), campaign.act(Action(move="table_options"), campaign.head().id).id)
    head = throw(campaign, Action(move="avoid_danger", text="I run"), 2)
    head = campaign.answer(plain_answer(head.step.pending.decision), head.id)
    first, *_, last = head.step.pending.decision.options
    assert last == OWN
    line = f"{first.label}, but only in a dream"
    campaign.say(line, head.id)
    assert [turn.said for turn in campaign.turns(head.depth + 1)] == [OWN.label, line]
