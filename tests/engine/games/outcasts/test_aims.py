"""A roll is for one thing, and safe deeds need none."""

import pytest

from engine.base import Person
from engine.decisions import Deed
from engine.games.outcasts.game import GAME
from engine.games.outcasts.state import Companion, Item
from tests.engine.games.outcasts.playing import Play, door, hero, person

ROLLS = ["avoid_danger", "dont_get_caught", "talk_it_over"]


def at_the_objective(**fields):
    return Play(door(), stage=1, **fields).do("avoid_danger", 6)


@pytest.mark.parametrize("move", ROLLS)
def test_something_else_becomes_a_fact_and_clears_nothing(move):
    play = Play().do(move, 6, text="I sing", aim="other", aim_text="the shift knows the song")
    assert play.in_the_way == ["the door"] and not play.state.mission.has_prize
    assert [note.name for note in play.notes if note.kind == "fact"] == ["The shift knows the song"]


def test_another_way_in_has_as_much_in_the_way():
    play = Play().do("dont_get_caught", 6, aim="way", aim_text="the roof")
    assert (play.scene.name, len(play.scene.obstacles), play.state.mission.stage) == ("The roof", 2, 0)


def test_the_card_says_what_a_success_gives():
    assert Play().card("avoid_danger", difficulty="normal").sentence.endswith("you are past the door.")
    assert "you reach the roof" in Play().card("avoid_danger", aim="way", aim_text="the roof").sentence


def test_the_job_is_a_roll_of_its_own_and_only_once_the_way_is_clear():
    assert "job" not in Play(stage=1).helps(key="aim")
    play = at_the_objective().do("avoid_danger", 6, aim="other", aim_text="the lights are out")
    assert not play.state.mission.has_prize
    assert play.do("avoid_danger", 6, aim="job").state.mission.has_prize


def finished(play):
    while play.state.mission:
        play.do("avoid_danger", 6, aim="past" if play.in_the_way else "job").finish()
    return play


@pytest.mark.parametrize(("goal", "steps"), [(None, 1), ("Defuse the bomb", 0), ("", 0)])
def test_only_the_job_as_given_advances_the_plan(goal, steps):
    play = at_the_objective()
    given = play.state.mission.job
    given.source = "plan"
    if goal is not None:
        play.deed("objective", goal)
    assert finished(play).state.plan_step == steps
    assert (given.won in play.story) == bool(steps)
    patron = next(each for each in play.state.company if each.name == given.patron)
    assert patron.attitude == ("friendly" if steps else "wary")


def test_a_thing_can_be_given_taken_back_put_down_and_picked_up():
    flare = Item(name="signal flare", kind="minor")
    play = Play(party=[hero(items=[flare])], companion=Companion(name="Nib", species="Scav", trait="Quiet"))
    assert (play.deed("give", "the flare", "Nib").me.items, play.state.companion.items) == ([], [flare])
    assert play.deed("take", "flare", "Nib").me.items == [flare]
    assert play.deed("drop", "flare").me.items == []
    assert play.deed("take", "flare").me.items == [flare] and "item:0" in play.helps()


@pytest.mark.parametrize(
    "deed", [("take", "a pile of Shiny"), ("take", "keys", "the guard"), ("drop", "a crown")]
)
def test_a_deed_that_would_need_a_roll_or_a_thing_that_is_not_there_changes_nothing(deed):
    play = Play(person())
    before = play.me.model_copy(deep=True)
    assert play.deed(*deed).me == before and play.receipts


def test_each_person_in_a_scene_is_a_target_and_one_who_is_won_over_can_come_along():
    play = Play()
    play.state.company = [Person(name="Ida"), Person(name="Murg")]
    assert {"person:Ida", "person:Murg"} <= set(play.helps("talk_it_over", "target"))
    assert not any(each.along for each in play.deed("join", whom="Murg").state.company)
    play.do("talk_it_over", 6, target="person:Murg").deed("join", whom="Murg").deed("go", "the roof")
    assert [each.name for each in play.state.company] == ["Murg"]
    assert "Murg" not in GAME.brief(play.deed("part", whom="Murg").deed("go", "the cellar").state).people


def test_a_thing_that_only_the_story_gave_you_can_be_given_away():
    play = Play().deed("give", "Dennet’s stool", "Ida")
    assert [note.name for note in play.notes] == ["Dennet’s stool"] and not play.me.items


def at_home_with_ida(**fields):
    play = Play.home(companion=Companion(name="Nib", species="Scav", trait="Quiet"), **fields)
    play.state.company = [Person(name="Ida", attitude="friendly")]
    return play


def test_who_comes_on_a_job_can_be_said_as_the_offers_are_asked_for():
    deeds = [Deed(kind="part", whom="Nib"), Deed(kind="join", whom="Ida")]
    play = at_home_with_ida().do("take_job", deeds=deeds).finish()
    assert play.state.mission and [
        each for each in play.helps() if "along" in each or each == "companion"
    ] == ["along:Ida"]


def test_a_model_finds_the_objective_and_the_crew_in_a_job_that_the_player_wrote():
    play = at_home_with_ida(gm=True).do("take_job").told().pick("own")
    play.type("Nib stays, Ida comes, and we get the stool back").type("the depot").pick("nobody")
    play.told(own_goal__name="Get the stool back", staying__name="Nib", coming__name="Ida")
    assert play.state.mission.job.goal == "Get the stool back" and not play.state.helper
    assert "along:Ida" in play.helps()
