import pytest

from engine.base import Person
from engine.games.outcasts.game import GAME
from tests.engine.games.outcasts.playing import Play, door, finished, hero


def at_the_objective(**fields):
    return Play(door(), stage=1, **fields).do("avoid_danger", 6)


def test_another_way_in_has_as_much_in_the_way():
    play = Play().do("dont_get_caught", 6, aim="way", aim_text="the roof")
    assert (play.scene.name, len(play.scene.obstacles), play.state.mission.stage) == ("The roof", 2, 0)


def test_the_card_says_what_a_success_gives():
    assert "the door" in Play().card("avoid_danger").sentence
    assert "the roof" in Play().card("avoid_danger", aim="way", aim_text="the roof").sentence


def test_the_job_is_a_roll_of_its_own_and_only_once_the_way_is_clear():
    assert "job" not in Play(stage=1).helps(key="aim")
    play = at_the_objective().do("avoid_danger", 6, aim="other", aim_text="the lights are out")
    assert not play.state.mission.has_prize
    assert play.do("avoid_danger", 6, aim="job").state.mission.has_prize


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


def test_each_person_in_a_scene_is_a_target_and_one_who_is_won_over_can_come_along():
    play = Play()
    play.state.company = [Person(name="Ida"), Person(name="Murg")]
    assert {"person:Ida", "person:Murg"} <= set(play.helps("talk_it_over", "target"))
    assert not any(each.along for each in play.deed("join", whom="Murg").state.company)
    play.do("talk_it_over", 6, target="person:Murg").deed("join", whom="Murg").deed("go", "the roof")
    assert [each.name for each in play.state.company] == ["Murg"]
    assert "Murg" not in GAME.brief(play.deed("part", whom="Murg").deed("go", "the cellar").state).people


@pytest.mark.parametrize("kind", ["barrier", "hazard", "sensor", "person"])
@pytest.mark.parametrize("move", ["avoid_danger", "dont_get_caught", "get_violent", "breaker", "distraction"])
def test_any_approach_works_on_any_obstacle(move, kind):
    play = Play(door(kind=kind), door("the gate"), party=[hero(move if "_" not in move else "tough")])
    assert play.do(move, 6).finish().in_the_way == ["the gate"]


def test_a_second_failure_moves_you_on_the_bad_way():
    play = Play(human_gm=True).do("avoid_danger", 2).pick("take").pick("turn_scene")
    assert play.in_the_way == ["the door"]
    play.state.mission.twisted = True
    assert play.do("dont_get_caught", 2).pick("take").pick("debt").in_the_way == ["the gate"]
