"""Moves that release 1's bot left paused. They are never regenerated."""

import json
from pathlib import Path

import pytest

from engine.games.outcasts.game import GAME
from tests.engine.games.outcasts.playing import Play
from yesbut.campaign.turns import Position, step_of

FROZEN = Path(__file__).parents[3] / "fixtures/v1-outcasts-steps.json"


def opened(question):
    play, saved = Play(), json.loads(FROZEN.read_text(encoding="utf-8"))[question]
    play.step = step_of(GAME, 1, Position.model_validate(saved), [])
    return play


@pytest.mark.parametrize("question", ["protect", "death", "lesson"])
def test_a_move_paused_after_the_gms_move_goes_on_from_what_was_shown(question):
    play = opened(question)
    shown = play.state
    (play.pick("let") if question == "protect" else play).finish()
    assert not play.kinds("gm_moved") and not any(fact.main for fact in play.kinds("dice_rolled"))
    assert (play.state.last_gm_move, play.state.missions) == (shown.last_gm_move, shown.missions)
    assert play.state != shown


def test_a_critical_paused_at_death_still_teaches_its_lesson():
    play = opened("death")
    assert play.pick("zeal").decision.key == "lesson"
    assert "Duck" in [each.text for who in play.type("Duck").state.party for each in who.experiences]


def test_a_move_paused_at_a_question_that_has_changed_keeps_its_dice():
    play = opened("demand")
    thrown = next(entry.faces for entry in play.step.pending.journal if entry.faces)
    assert play.finish().kinds("dice_rolled")[0].faces == thrown
