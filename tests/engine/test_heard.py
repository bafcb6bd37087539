"""A player's next campaign starts on what the last one has not told."""

import pytest
from pydantic import ValidationError

from engine import runner
from engine.decisions import Action, Heard
from engine.games import all_games, get_game


def opening(game, seed, heard=None):
    return runner.act(game, runner.begin(game, seed), Action(move="play_now", heard=heard))


def stories(step):
    return {fact.story for fact in step.facts if fact.story}


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_the_same_seed_opens_on_other_rows_once_they_have_been_heard(game):
    first = opening(game, 1)
    assert stories(opening(game, 1)) == stories(first)
    assert not stories(opening(game, 1, game.heard(first.state))) & stories(first)


@pytest.mark.parametrize("seed", range(6))
def test_neither_the_first_job_nor_the_plan_leads_back_to_a_site_just_seen(seed):
    heard = Heard(places=["slurry_works", "complaints_department", "drowned_town"])
    state = opening(get_game("outcasts"), seed, heard).state
    assert state.plan == "mountain" and state.mission.job.site not in heard.places


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_only_an_opening_reads_what_was_heard(game):
    action = Action(move="none", text="I wait", heard=Heard(decks={"other": "f"}))
    assert "other" not in runner.act(game, opening(game, 1), action).state.decks


def test_a_deck_that_is_no_bit_mask_is_refused():
    with pytest.raises(ValidationError):
        Heard(decks={"sites": "-1"})
