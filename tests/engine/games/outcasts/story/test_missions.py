import pytest

from engine.games.outcasts.tables import TABLES
from tests.engine.games.outcasts.playing import Play, door, result, take, win


def test_a_mission_is_three_scenes_and_the_prize_comes_after_the_second():
    play, route = take(Play.home(missions=0), "fresh"), []
    while mission := play.state.mission:
        route.append((mission.stage, mission.has_prize))
        play.do("avoid_danger", 6)
    assert route == [(0, False)] * 2 + [(1, False)] * 2 + [(2, True)] * 2


def test_at_alarm_two_a_twist_takes_the_place_of_something_unseen_and_never_of_what_is_faced():
    twists = [row.name for row in TABLES.site("slurry_works").twists]
    for obstacles in ([door()], [door(), door("the gate")]):
        play = Play(*obstacles)
        play.state.mission.alarm = 2
        twist, faced = [each.name for each in play.do("cunning_ploy", 6).scene.obstacles]
        assert twist in twists and faced == "the door"
        assert len(play.do("cunning_ploy", 6).scene.obstacles) == 2


@pytest.mark.parametrize(("stage", "ends"), [(0, "failed"), (1, "failed"), (2, "costly")])
def test_lockdown_is_one_hard_escape_with_the_prize_only_if_you_have_it(stage, ends):
    play = Play(stage=stage, alarm=4).do("cunning_ploy", 6)
    assert play.in_the_way == [TABLES.site("slurry_works").lockdown.name]
    assert "hard" in play.card("avoid_danger").summary and not play.offers("abort")
    assert result(play.do("avoid_danger", 6)) == ends


def test_two_failures_in_a_lockdown_lose_the_prize():
    play = Play(stage=2, alarm=4).do("cunning_ploy", 6).do("avoid_danger", 2).finish()
    assert result(play.do("dont_get_caught", 2).finish()) == "failed"


@pytest.mark.parametrize(("alarm", "ends", "extraction"), [(1, "clean", 0), (2, "costly", 1)])
def test_a_win_is_clean_at_alarm_one_or_less(alarm, ends, extraction):
    play = Play(door(), stage=2, alarm=alarm).do("avoid_danger", 6)
    assert (result(play), play.state.extraction) == (ends, extraction)


def test_aborting_fails_the_job():
    play = Play().do("abort")
    assert (result(play), play.state.extraction, play.scene) == ("failed", 2, None)


def test_a_mercenary_appears_by_the_second_mission_whatever_the_alarm():
    assert win(take(Play.home(), "fresh")).state.met_mercenary


def test_a_mercenary_put_off_by_an_aborted_job_comes_at_once_on_the_next():
    play = take(take(Play.home(), "fresh").do("abort"), "fresh").do("cunning_ploy", 6)
    assert play.scene.faced[0].rank == "mercenary"


def test_free_play_has_no_alarm_or_jobs_and_its_mercenaries_still_come():
    play = Play(free_play=True).do("avoid_danger", 1).finish()
    assert not play.kinds("alarm_raised")
    assert not play.do("rest").finish().offers("take_job")
    play.do("raid", 1).finish()
    assert any(play.do("call_scene").finish().scene.faced[0].rank == "mercenary" for _ in range(12))
