"""A turn says each thing once, and in the order that it happens."""

import pytest

from engine.games.mad_science.story.name_guess import invention_in
from engine.games.mad_science.tables import TABLES
from engine.games.mad_science.views.suggestions import idea
from engine.words import fill
from tests.engine.games.mad_science.lab import Session


def test_no_receipt_repeats_another():
    lab = Session(episode=True).do("analyze", 10, "3_of_3_facts")
    receipts = [fact.receipt for fact in lab.facts if fact.receipt]
    assert len(lab.kinds("revealed")) == 3 and len(set(receipts)) == len(receipts)


@pytest.mark.parametrize("seed", range(4))
def test_an_obstacle_and_a_mania_are_named_once_in_a_turn(seed):
    assert Session(episode=True, seed=seed).do("sabotage", 8, "injured").story.count("he warden") <= 1
    assert Session(episode=True, seed=seed).do("go_mad").story.count("Abolish sleep") == 1


def test_a_new_friend_is_not_the_very_next_obstacle():
    lab = Session(episode=True)
    lab.state.own_dice = True
    lab.start("befriend", 10).answer(text="2 2")
    assert lab.state.ally("the warden") and lab.state.obstacle.name != "the warden"


def test_a_suggestion_is_worded_afresh_after_a_roll():
    state = Session(episode=True).state
    for state.rolls in range(9):
        assert idea(state, "stunt") != idea(state.model_copy(update={"rolls": state.rolls + 1}), "stunt")


def told(lab):
    return [fact.story for fact in lab.facts if fact.story]


def rows(deck, **nouns):
    return {fill(row, {"target": "the warden"} | nouns) for row in TABLES.lines[deck]}


@pytest.mark.parametrize(("move", "picks"), [("stunt", ()), ("sabotage", ("injured",))])
@pytest.mark.parametrize("seed", range(4))
def test_a_partial_hit_is_told_as_the_deed_then_the_way_past_then_the_catch(move, picks, seed):
    _, past, catch, *_ = told(Session(episode=True, seed=seed).do(move, 8, *picks))
    assert past in rows(f"clear.{move}.someone") and catch.startswith(("But ", "Even so, "))


@pytest.mark.parametrize("kind", ["thing", "mystery", "person", "being"])
@pytest.mark.parametrize("move", ["invent", "dominate", "befriend", "stunt", "sabotage"])
def test_each_move_says_how_it_got_you_past(move, kind):
    lab = Session(episode=True).face(kind).do(move, 10)
    assert set(told(lab)) & rows(f"clear.{move}.{'someone' if kind in ('person', 'being') else 'thing'}")


@pytest.mark.parametrize("seed", range(4))
def test_facts_are_about_what_was_studied_until_one_is_introduced_as_a_side_finding(seed):
    _, first, second, turn, _, *_ = told(Session(episode=True, seed=seed).do("analyze", 10, "3_of_3_facts"))
    assert "he warden" in first and "he warden" in second and turn in rows("analyze.besides")


@pytest.mark.parametrize("seed", range(4))
def test_something_juicy_is_about_whoever_was_sabotaged(seed):
    [fact] = Session(episode=True, seed=seed).do("sabotage", 10, "juicy").kinds("revealed")
    assert "he warden" in fact.story


def test_a_rival_who_still_fights_is_not_told_as_a_friend():
    lab = Session(episode=True).face("rival", needs=3).do("befriend", 10)
    assert "friend" not in lab.story.casefold() and lab.state.obstacle.hits == 1


def test_the_homecoming_is_told_once_and_not_after_each_turn_in_the_lab():
    lab = Session(episode=True).do("abandon")
    assert told(lab)[-1] in rows("next.home")
    assert told(lab.do("invent", 10))[-1] in rows("next.between")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What do I have?", "wrench"),
        ("How do I feel?", "rattled"),
        ("Who is here?", "Igor"),
        ("What is my goal?", "goal"),
        ("Is there a warden?", "Yes"),
    ],
)
def test_a_question_gets_its_own_answer(question, answer):
    assert answer in Session(1, episode=True, ally=True).do("none", text=question).story


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("Hester built a clockwork decoy out of spoons", "clockwork decoy"),
        ("i make anti-gravity socks", "set of anti-gravity socks"),
        ("I brew some courage in the urn", "batch of courage"),
        ("I make the lights flicker", ""),
        ("I make it glow", ""),
        ("I weld a colander to a fan to make a mind shield", "mind shield"),
    ],
)
def test_an_invention_is_named_in_the_players_words(typed, named):
    assert invention_in(typed) == named
