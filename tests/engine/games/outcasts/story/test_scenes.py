import pytest

from tests.engine.games.outcasts.playing import Play, door, person, take


def test_a_site_seen_lately_is_not_described_again():
    play = take(Play.home(), "plan")
    text = play.scene.text
    assert text in play.story and text not in take(play.do("abort"), "plan").story


def test_a_scene_of_your_own_has_as_much_in_the_way_and_pursuers_follow():
    play = Play().mercenary().do("call_scene").type("the staff canteen")
    assert play.scene.name == "The staff canteen" and len(play.scene.obstacles) == 3
    [foe] = play.scene.faced
    assert foe.rank == "mercenary"


@pytest.mark.parametrize("visits", [1, 2])
def test_an_obstacle_met_lately_in_the_same_scene_is_not_described_twice(visits):
    play = Play(met=["the gate"])
    play.state.scenes = [play.scene.name] * visits
    story = play.do("avoid_danger", 6).finish().story
    assert "the gate" in story.lower() and ("Here is the gate." in story) == (visits == 1)


def test_a_scene_of_your_own_sheds_neither_an_obstacle_nor_a_hard_roll():
    play = Play(door(), door("the gate"), door("the hatch"), stage=1)
    play.scene.hindrances = ["Sprained ankle"]
    play.do("call_scene").finish()
    assert (len(play.scene.obstacles), play.scene.hindrances) == (3, ["Sprained ankle"])


def test_a_favour_does_not_become_an_obstacle_in_a_scene_of_your_own():
    play = Play(door("the locker", asked_by="the guard"), person())
    assert len(play.do("call_scene").finish().scene.obstacles) == 1
