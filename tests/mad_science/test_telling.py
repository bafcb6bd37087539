"""A turn says each thing once."""

import pytest

from engine.games.mad_science.cards import idea
from engine.games.mad_science.content import TABLES
from tests.mad_science.lab import Session


def test_no_receipt_repeats_the_option_or_another_receipt():
    lab = Session(episode=True).do("analyze", 10, "3_of_3_facts")
    receipts = [fact.receipt for fact in lab.facts if fact.receipt]
    assert len(lab.kinds("fact_learned")) == 3 and len(set(receipts)) == len(receipts)
    assert "Three facts learned" in receipts and "Take three facts" not in receipts


@pytest.mark.parametrize("seed", range(8))
def test_an_obstacle_and_a_mania_are_named_once_in_a_turn(seed):
    assert Session(episode=True, seed=seed).do("sabotage", 8, "injured").story.count("he warden") <= 1
    assert Session(episode=True, seed=seed).do("go_mad").story.count("Abolish sleep") == 1


def test_a_new_friend_is_not_the_very_next_obstacle():
    lab = Session(episode=True).start("befriend", 10).answer(text="2 2")
    assert lab.state.ally("the warden") and lab.state.obstacle.name != "the warden"


def test_a_suggestion_is_worded_afresh_after_a_roll():
    state = Session(episode=True).state
    for state.rolls in range(9):
        assert idea(state, "stunt") != idea(state.model_copy(update={"rolls": state.rolls + 1}), "stunt")


@pytest.mark.parametrize("seed", range(60))
def test_a_rival_is_never_their_own_successor(seed):
    lab = Session(seed=seed)
    lab.state.decks["rivals"] = f"{2 ** len(TABLES.rivals) - 2:x}"
    assert lab.do("next_episode").state.next_rival != lab.state.episode.rival
