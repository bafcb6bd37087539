import pytest

from engine.games.outcasts.game import GAME
from engine.games.outcasts.state import Companion, Debt, Experience, Item
from engine.games.outcasts.tables import TABLES
from tests.engine.games.outcasts.playing import Play, door, hero, person
from tests.engine.games.outcasts.test_between_missions import take, win


def gm_may(play):
    return set(play.do("avoid_danger", 2).pick("take").options) - {"own"}


def result(play):
    [ended] = play.kinds("mission_ended")
    return ended.result


def test_three_jobs_are_offered_or_the_player_writes_their_own():
    play = Play.home().do("raid", 6).do("take_job")
    assert play.options == ["lead:0", "plan:1", "fresh:2"]
    assert play.pick("own").type("Steal a chair").finish().state.mission.job.goal == "Steal a chair"


def test_a_mission_is_three_scenes_and_the_prize_comes_after_the_second():
    play, route = take(Play.home(missions=0), "fresh"), []
    while mission := play.state.mission:
        route.append((mission.stage, mission.has_prize))
        play.do("avoid_danger", 6)
    assert route == [(0, False)] * 2 + [(1, False)] * 2 + [(2, True)] * 2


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


def test_the_alarm_rises_on_about_half_of_failures_until_two_and_then_on_all():
    def raised(alarm, die):
        plays = (Play(alarm=alarm, seed=seed).do("look_around", die).finish() for seed in range(100))
        return [play.state.mission.alarm - alarm for play in plays]

    assert 35 <= sum(raised(0, 2)) <= 65
    assert (set(raised(0, 1)), set(raised(2, 2)), set(raised(2, 1))) == ({1}, {1}, {2})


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


def test_the_gm_has_only_the_moves_that_are_legal_now():
    assert gm_may(Play(human_gm=True)) == {"foe", "turn_scene", "debt"}
    rich = Play(
        door(dangerous=True),
        party=[hero(shiny=1, items=[Item(name="rope", kind="mundane")])],
        companion=Companion(name="Nib", species="Canik", trait="Small"),
        debts=[Debt(kind="trouble", label="Old", later="It is back.")],
        rolls=9,
        human_gm=True,
    )
    assert gm_may(rich) == {
        "foe",
        "turn_scene",
        "debt",
        "harm",
        "lose_item",
        "lose_shiny",
        "ally",
        "call_debt",
    }


def test_the_gm_never_makes_the_same_move_twice_running_and_deals_harm_once_a_scene():
    play = Play(door(dangerous=True), door(), human_gm=True)
    play.state.mission.twisted = True
    play.do("avoid_danger", 2).pick("take").pick("harm").type(6)
    play.do("look_around", 2).pick("take").pick("turn_scene")
    assert not {"harm", "turn_scene"} & set(play.do("dont_get_caught", 2).pick("take").options)


def test_a_cost_is_never_something_that_leaving_would_cancel():
    assert "turn_scene" not in Play(door(), human_gm=True).do("avoid_danger", 4).options
    last = Play(door(), stage=2, alarm=2, party=[hero(shiny=1)], human_gm=True)
    assert set(last.do("avoid_danger", 4).options) == {"debt", "lose_shiny", "own"}


def test_a_bystander_who_arrives_never_sounds_fierce():
    fierce = [row.text[-25:] for row in TABLES.consequences if row.effect == "foe" and row.tone != "mild"]
    plays = [Play(human_gm=True, seed=n).do("look_around", 2).pick("take").pick("foe") for n in range(40)]
    meek = [play.story for play in plays if play.scene.faced[0].rank == "bystander"]
    assert len(meek) > 5 and not any(words in story for story in meek for words in fierce)


def test_a_prompts_threat_waits_for_a_later_scene():
    play = Play(human_gm=True).do("look_around", 1).type("goo").pick("turn_scene").finish()
    play.state.mission.twisted = True
    assert "call_debt" not in play.do("cunning_ploy", 6).do("avoid_danger", 2).pick("take").options
    play.pick("debt").do("dont_get_caught", 6).do("avoid_danger", 6)
    assert "glue" in play.scene.hindrances[0] and play.kinds("debt_called")


def test_a_debt_run_up_on_the_way_out_of_a_scene_does_not_open_the_next():
    play = Play(door()).do("dont_get_caught", 4).pick("short")
    assert play.state.mission.stage == 1 and play.state.debts and not play.kinds("debt_called")


def test_a_mercenary_appears_by_the_second_mission_whatever_the_alarm():
    assert win(take(Play.home(), "fresh")).state.met_mercenary


def test_a_mercenary_put_off_by_an_aborted_job_comes_at_once_on_the_next():
    play = take(take(Play.home(), "fresh").do("abort"), "fresh").do("cunning_ploy", 6)
    assert play.scene.faced[0].rank == "mercenary"


def test_the_plan_is_three_steps_and_a_finale_with_an_ending():
    play = Play.home()
    for step in range(3):
        assert win(take(play, "plan")).state.plan_step == step + 1
    assert win(take(play, "finale")).state.ending == "victory"
    assert not play.offers("take_job") and play.do("new_plan").offers("take_job")


def test_full_extraction_forces_the_finale_and_failing_it_loses():
    play = Play.home()
    play.state.extraction = 8
    play.do("take_job")
    assert (play.state.mission.job.source, play.state.mission.alarm) == ("finale", 1)
    assert play.do("abort").state.ending == "defeat"


def test_a_site_seen_lately_is_not_described_again():
    play = take(Play.home(), "plan")
    text = play.scene.text
    assert text in play.story and text not in take(play.do("abort"), "plan").story


def test_a_companion_lends_a_trait_once_a_scene_unless_hurt():
    play = Play(door(), companion=Companion(name="Nib", species="Canik", trait="Small"))
    assert "companion" not in play.do("cunning_ploy", 6, helps="companion").helps()
    assert "companion" in play.do("avoid_danger", 6).helps()
    play.state.companion.hurt = True
    assert "companion" not in play.helps() and not play.do("abort").state.companion.hurt


def fall(play):
    return play.do("get_violent", 4).pick("take" if not play.scene.faced[0].robbed else "shove").type(1)


def test_each_successor_inherits_one_experience_even_when_two_die():
    party = [hero(name=name, zeal=0, experiences=[Experience(text=f"{name} knew")]) for name in ("A", "B")]
    play = fall(fall(Play(person(dangerous=True), party=party)))
    assert result(play) == "failed" and GAME.sheet(play.state).suggestions[0].move == "add_character"
    for _ in party:
        play.do("add_character").pick("ready").finish()
    assert [each.experiences for each in play.state.party] == [each.experiences for each in party]


def test_the_gentle_option_turns_death_into_capture():
    play = fall(Play(person(dangerous=True), party=[hero(zeal=0, shiny=4)], gentle=True))
    assert result(play) == "failed" and not play.kinds("character_died")
    assert (play.me.captured, play.me.shiny) == (False, 1)


def test_a_captured_character_sits_out_the_mission():
    play = fall(Play(person(dangerous=True), party=[hero("psi", zeal=0), hero(name="Gorda")], gentle=True))
    assert play.state.mission and not play.offers("psi")


def test_a_scene_of_your_own_has_as_much_in_the_way_and_pursuers_follow():
    play = Play().mercenary().do("call_scene").type("the staff canteen")
    assert play.scene.name == "The staff canteen" and len(play.scene.obstacles) == 3
    [foe] = play.scene.faced
    assert foe.rank == "mercenary"


def test_free_play_has_no_alarm_or_jobs_and_its_mercenaries_still_come():
    play = Play(free_play=True).do("avoid_danger", 1).finish()
    assert not play.kinds("alarm_raised")
    assert not play.do("rest").finish().offers("take_job")
    play.do("raid", 1).finish()
    assert any(play.do("call_scene").finish().scene.faced[0].rank == "mercenary" for _ in range(12))


@pytest.mark.parametrize(("die", "answer"), [(2, "No."), (3, "No, but"), (4, "Yes, but"), (5, "Yes.")])
def test_the_oracle_answers_yes_or_no_and_changes_nothing_on_the_sheet(die, answer):
    play = Play()
    before = GAME.sheet(play.state)
    assert play.do("none", die, text="Is it raining?").story.startswith(answer)
    assert GAME.sheet(play.state) == before


def test_what_is_unrevealed_reaches_neither_the_sheet_nor_the_narrator():
    play = take(Play.home(), "fresh").do("none", text="What is here?")
    shown = play.story + GAME.sheet(play.state).model_dump_json() + GAME.brief(play.state).model_dump_json()
    secrets = [
        *play.scene.answers.model_dump().values(),
        play.scene.obstacles[1].text,
    ]
    assert not any(secret in shown for secret in secrets)


@pytest.mark.parametrize("visits", [1, 2])
def test_an_obstacle_met_lately_in_the_same_scene_is_not_described_twice(visits):
    play = Play(met=["the gate"])
    play.state.scenes = [play.scene.name] * visits
    story = play.do("avoid_danger", 6).finish().story
    assert "the gate" in story.lower() and ("Here is the gate." in story) == (visits == 1)
