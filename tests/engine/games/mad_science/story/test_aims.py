"""A success gives what the roll was for and nothing else, and safe deeds need no roll."""

import pytest

from engine import runner
from engine.decisions import Action, Deed
from engine.games.mad_science.game import GAME
from engine.games.mad_science.rules.planned_roll import SPECS
from engine.games.mad_science.state import OBSTACLES
from engine.notes import Note
from tests.engine.games.mad_science.lab import Session


def deed(lab, kind, what="", whom=""):
    action = Action(move="none", text="So be it", deeds=[Deed(kind=kind, what=what, whom=whom)])
    lab.step = runner.act(GAME, lab.step, action)
    lab.facts = list(lab.step.facts)
    return lab


def notes(lab, kind):
    return [fact.note for fact in lab.kinds("noted_down") if fact.note.kind == kind]


def with_goal_in_reach():
    lab = Session(episode=True)
    lab.state.episode.stage, lab.state.obstacle = OBSTACLES, None
    lab.state.episode.rival_fate = "beaten"
    return lab


@pytest.mark.parametrize("move", SPECS)
def test_another_aim_is_made_true_and_the_obstacle_stays(move):
    lab = Session(episode=True).do(move, 12, aim=["other"], aim_text="the lights are out")
    assert (lab.state.obstacle.name, lab.state.obstacle.hits, lab.state.episode.stage) == ("the warden", 0, 0)
    assert any(
        "the lights are out" in note.text for note in notes(lab, "thing" if move == "invent" else "fact")
    )


def test_a_miss_makes_nothing_true():
    lab = Session(episode=True).do("stunt", 4, "injury", aim=["other"], aim_text="the lights are out")
    assert not any("the lights are out" in note.text for note in notes(lab, "fact"))


def test_another_way_has_as_much_in_the_way():
    lab = Session(episode=True).do("stunt", 12, aim=["way"], aim_text="the roof")
    assert (lab.state.scene.name, lab.state.episode.stage) == ("the roof", 0)
    assert lab.state.obstacle.name != "the warden"


def test_the_job_can_be_aimed_at_only_with_nothing_in_the_way():
    def aims(lab):
        return {
            option.id for field in lab.card("stunt").fields if field.key == "aim" for option in field.options
        }

    assert aims(Session(episode=True)) == {"past", "way", "other"}
    assert aims(with_goal_in_reach()) == {"job", "way", "other"}


def test_the_goal_is_never_done_for_the_player():
    lab = with_goal_in_reach().do("stunt", 12, aim=["other"], aim_text="I look good")
    assert lab.state.episode and not lab.kinds("mission_ended")
    assert lab.do("stunt", 12, aim=["job"]).kinds("mission_ended")[0].result == "clean"


def test_an_episode_is_judged_on_the_goal_that_replaced_the_first():
    lab = with_goal_in_reach()
    first = lab.state.episode.goal
    deed(lab, "objective", "get everyone out").do("stunt", 12, aim=["job"])
    [summary] = notes(lab, "summary")
    assert first.won not in lab.story
    assert "Get everyone out" in summary.text and f"refused “{first.aim}”" in summary.text


def test_the_card_says_what_a_success_gives():
    lab = Session(episode=True)
    assert "the warden" in lab.card("stunt").sentence
    card = lab.card("stunt", aim=["other"], aim_text="the lights are out")
    assert card.aim == "the lights are out" and card.aim in card.sentence


def test_a_thing_is_taken_given_and_had_back():
    lab = Session(episode=True, ally=True)
    assert deed(lab, "take", "a spanner").ada.things == ["Spanner"]
    assert deed(lab, "drop", "the spanner").ada.things == []
    assert deed(lab, "give", "my wrench", "Igor").ada.assets == []
    assert [each.name for each in deed(lab, "take", "the wrench", "Igor").ada.assets] == ["Wrench"]


def test_a_deed_cannot_win_what_takes_a_roll():
    lab = Session(episode=True)
    before = GAME.sheet(lab.state)
    deed(lab, "take", lab.state.episode.goal.prize)
    deed(lab, "take", "the keys", "the warden")
    deed(lab, "join", whom="the warden")
    deed(lab, "give", "a million pounds", "the warden")
    assert GAME.sheet(lab.state) == before


def test_a_quiet_scene_leaves_the_obstacle_waiting():
    lab = deed(Session(episode=True), "go", "the harbour")
    assert (lab.state.scene.name, lab.state.obstacle) == ("the harbour", None)
    assert notes(lab, "place") == [Note(kind="place", name="the harbour")]
    assert lab.do("press_on").state.obstacle.name == "the warden"


def test_someone_won_over_comes_along_and_then_waits_at_home():
    lab = Session(episode=True).do("befriend", 12)
    assert lab.state.episode.stage == 1 and "the warden" in lab.state.people
    assert deed(lab, "part", whom="the warden").state.allies == []
    assert "the warden" in lab.do("abandon").state.people
    assert deed(lab, "join", whom="the warden").state.ally("the warden")


def test_the_house_gm_asks_whom_you_befriend_if_the_card_does_not_say():
    lab = Session(episode=True).start("befriend", 12, aim=["other"]).answer(text="a lonely pigeon")
    assert [ally.name for ally in lab.state.allies] == ["a lonely pigeon"]
    assert lab.state.obstacle.name == "the warden"


@pytest.mark.parametrize("name", ["A to Z of tunnels", "The Last Word"])
def test_a_name_keeps_its_first_word(name):
    lab = deed(Session(), "take", name)
    lab.start("correct_sheet").answer("add_asset").answer(text=name)
    assert lab.ada.things == [name] == [lab.ada.assets[-1].name]


def test_a_suggestion_in_a_quiet_scene_is_not_aimed_at_what_was_left():
    lab = deed(Session(episode=True), "go", "the harbour")
    assert {each.aim for each in GAME.sheet(lab.state).suggestions if each.move in SPECS} == {"other"}


def with_own_goal():
    return deed(Session(episode=True), "objective", "make water out of grapes")


def test_a_goal_of_your_own_can_be_done_at_once_at_a_price():
    lab = with_own_goal()
    rival = lab.state.episode.rival
    assert lab.do("stunt", 9, aim=["job"]).kinds("mission_ended")[0].result == "costly"
    assert lab.kinds("dice_rolled")[0].outcome == "complication" and lab.state.nemesis == rival


@pytest.mark.parametrize("detour", [False, True])
def test_a_miss_at_your_own_goal_brings_the_rival_to_you(detour):
    lab = deed(with_own_goal(), "go", "the harbour") if detour else with_own_goal()
    scene = lab.state.scene.name
    lab.do("stunt", 8, "injury", aim=["job"])
    assert lab.state.in_finale and lab.state.faces(lab.state.episode.rival.name)
    assert lab.state.scene.name == scene
    assert {each.aim for each in GAME.sheet(lab.state).suggestions} == {"past", "job"}


def test_no_short_cut_opens_to_the_given_goal_or_to_none():
    lab = Session(episode=True)
    given = lab.state.episode.goal.aim
    assert not deed(lab, "objective").state.episode.is_own()
    assert deed(lab, "objective", "make water").state.episode.is_own()
    assert not deed(lab, "objective", given).state.episode.is_own()


def test_having_no_goal_is_a_choice_and_not_a_form_of_words():
    lab = Session(episode=True).do("new_goal", None, "no_goal")
    words, refused = lab.state.episode.goal.aim, lab.state.episode.refused
    assert not lab.state.episode.is_own()
    assert deed(lab, "objective", "make water").state.episode.refused == refused
    assert deed(lab, "objective", words).state.episode.is_own()


def test_someone_who_is_renamed_is_one_target():
    lab = Session(episode=True, ally=True)
    gerald = Note(kind="person", name="Gerald", aka=["the warden"], here=True)
    lab.step = runner.act(GAME, lab.step, Action(move="none", text="I call him Gerald", notes=[gerald]))
    assert lab.state.people == ["Gerald", "Igor"] and lab.state.faces("Gerald")
