from itertools import pairwise

import pytest

from engine import runner
from engine.base import IllegalInput
from engine.game import LoneRoll
from engine.games.mad_science.game import GAME
from engine.games.mad_science.rules.effects import GainAsset
from engine.games.mad_science.rules.planned_roll import SPECS
from engine.games.mad_science.state import MOST_ASSETS, Boost, Burden, Owed
from engine.simulation import roll_alone
from tests.engine.games.mad_science.lab import Session
from yesbut.campaign.routing.lines import read
from yesbut.campaign.routing.scene import Scene


def fresh(seed=1):
    lab = Session()
    lab.step = runner.begin(GAME, seed)
    return lab


@pytest.mark.parametrize("seed", range(10))
def test_play_now_asks_nothing_and_opens_on_an_obstacle(seed):
    lab = fresh(seed).start("play_now")
    assert not lab.step.pending and lab.state.obstacle
    assert len(lab.ada.marked) == 2 and len(lab.ada.assets) == 1
    assert sorted(lab.ada.stats.values()) == [-1, 0, 1, 2]


def test_a_scientist_can_be_made_from_suggestions_alone():
    lab = fresh().start("create").answer("own").answer(text="Dr Nobody").answer("3").finish()
    assert (lab.ada.name, lab.ada.stats["athletics"]) == ("Dr Nobody", 2)
    assert lab.state.allies and lab.state.episode


def test_two_scientists_start_with_no_feelings_and_may_choose_free_play():
    lab = fresh().start("create").answer("Dr Hester Quill").answer("second").answer("Dr Marisol Peake")
    lab.answer("free")
    assert [len(who.marked) for who in lab.state.scientists] == [0, 0]
    assert lab.state.free_play and not lab.state.episode


def test_three_obstacles_two_hits_and_the_job_win_an_episode():
    lab = Session(episode=True)
    for _ in range(3):
        assert not lab.state.in_finale
        lab.do("dominate", 7, "deceive")
    assert lab.state.in_finale
    for _ in range(2):
        assert not lab.do("dominate", 7, "deceive").kinds("mission_ended")
    assert lab.do("dominate", 7, "deceive").kinds("mission_ended")[0].result == "clean"
    assert GAME.sheet(lab.state).suggestions[0].move == "next_episode"


@pytest.mark.parametrize(("kind", "stage"), [("thing", 0), ("mystery", 1)])
def test_study_clears_only_a_puzzle(kind, stage):
    assert Session(episode=True).face(kind).do("analyze", 10).state.episode.stage == stage


def test_a_miss_ticks_danger_and_a_second_moves_you_on():
    lab = Session(episode=True).do("dominate", 5)
    assert (lab.state.danger, lab.state.episode.stage) == (1, 0)
    lab.do("dominate", 5)
    assert lab.state.episode.stage == 1
    assert lab.state.episode.rival.meddles in lab.story


def test_full_danger_loses_the_episode_and_the_rival_returns():
    lab = Session(episode=True)
    lab.state.danger, rival = 3, lab.state.episode.rival
    assert lab.do("dominate", 5).kinds("mission_ended")[0].result == "failed"
    assert lab.do("next_episode").state.episode.rival == rival


def test_the_winning_roll_beats_the_last_tick():
    lab = Session(episode=True).face("rival").do("dominate", 7, "aid")
    lab.state.danger = 3
    assert lab.do("sabotage", 8, "exposed").kinds("mission_ended")[0].result == "costly"


def test_outside_an_episode_full_danger_costs_a_bad_name_and_resets():
    lab = Session()
    lab.state.danger = 3
    lab.do("sabotage", 8, "exposed")
    assert (lab.state.danger, lab.ada.burdens[0].kind) == (0, "reputation")


def test_injuries_and_ongoing_end_with_the_episode_and_the_rest_carries_over():
    lab = Session(feelings=2, episode=True)
    lab.ada.burdens = [Burden(name="Limp", kind="injury"), Burden(name="Debts")]
    lab.ada.boosts = [Boost(label="In step", ongoing=True)]
    lab.do("abandon")
    assert ([each.name for each in lab.ada.burdens], lab.ada.boosts, len(lab.ada.marked)) == (
        ["Debts"],
        [],
        2,
    )


@pytest.mark.parametrize("prompt", range(2, 13))
def test_stroll_right_in_is_chosen_or_rolled_and_touches_no_feeling(prompt):
    for lab in Session(2).do("stroll_right_in", prompt), Session(2).do("stroll_right_in", None, str(prompt)):
        assert (lab.state.obstacle.prompt, len(lab.ada.marked)) == (prompt, 2)


def test_rocks_kill_only_by_consent_and_a_successor_can_follow():
    lab = Session(episode=True).do("stroll_right_in", 12)
    assert lab.ada.burdens and lab.state.episode
    assert lab.do("rocks_fall").kinds("character_died")
    assert lab.do(GAME.sheet(lab.state).suggestions[0].move).state.episode


@pytest.mark.parametrize(
    ("kind", "prompt"), [("enemy", 3), ("problem", 4), ("leverage", 10), ("condition", 11)]
)
def test_what_is_owed_comes_back_and_can_be_settled(kind, prompt):
    lab = Session()
    lab.state.owed = [Owed(kind=kind, who="the crow", text="It wants corn.")]
    assert lab.do("stroll_right_in", prompt).state.obstacle.name == "the crow"
    assert not lab.do("dominate", 8).state.owed


def test_a_scene_of_your_own_is_a_detour():
    lab = Session(episode=True).do("own_scene", text="The roof")
    assert (lab.state.scene.name, lab.state.obstacle) == ("The roof", None)
    lab.do("dominate", 8).do("press_on")
    assert (lab.state.obstacle.name, lab.state.episode.stage) == ("the warden", 0)


def test_a_ninth_asset_sends_one_to_the_attic_with_a_receipt():
    lab = Session()
    lab.ada.assets += [GainAsset(name=f"topic {n}", sort="knowledge").asset for n in range(MOST_ASSETS - 1)]
    lab.do("invent", 10)
    assert len(lab.ada.assets) == MOST_ASSETS
    assert any(fact.rule == "attic" and "Topic 0" in fact.receipt for fact in lab.facts)


@pytest.mark.parametrize(
    ("text", "expected"), [("Where am I?", "It is in the way."), ("I say hello to Igor", "Igor")]
)
def test_talk_gets_an_answer_and_no_roll(text, expected):
    lab = Session(episode=True, ally=True).do("none", text=text)
    assert expected in lab.story and not lab.kinds("dice_rolled")


def test_a_yes_or_no_question_goes_to_the_oracle():
    assert Session().do("none", text="Is it locked?").kinds("dice_rolled")[0].label == "Oracle"


def test_a_correction_is_logged():
    lab = Session().start("correct_sheet").answer("rename_feeling").answer("0").answer(text="Smug")
    assert lab.ada.feelings[0].name == "Smug"
    assert lab.facts[-1].receipt == "Sheet corrected for Ada: Rattled is now Smug"


def test_table_options_switch_the_gm_the_dice_and_free_play():
    state = Session(episode=True).do("table_options", None, "human_gm", "own_dice", "free_play").state
    assert state.human_gm and state.own_dice and state.free_play and not state.episode


def test_secrets_stay_out_of_the_brief_and_the_players_panels():
    lab = Session(episode=True).do("invent", 5, "betrayal")
    state, panels = lab.state, GAME.sheet(lab.state).panels
    flaw = lab.ada.assets[-1].betrayal
    assert flaw
    public = str([GAME.brief(state), *(panel for panel in panels if not panel.gm_only)])
    assert not [each for each in (flaw, state.episode.rival.finale) if each in public]
    assert flaw in str(panels)


def test_the_users_own_complication_is_used():
    lab = Session()
    action = lab.action("invent", 8).model_copy(update={"mixins": {"complication": "Geese"}})
    lab.step = runner.act(GAME, lab.step, action)
    assert "“Geese”" in lab.answer("worsens").story


@pytest.mark.parametrize("move", [*SPECS, "work_together", "Go Mad"])
@pytest.mark.parametrize(("bonus", "outcome"), [(None, "failure"), (2, "complication"), (4, "success")])
def test_a_lone_roll_is_the_dice_plus_the_bonus(move, bonus, outcome):
    _, facts = roll_alone(GAME, LoneRoll(move=move, seed=1, dice=[5, 1], bonus=bonus))
    assert [fact.outcome for fact in facts if fact.kind == "dice_rolled"] == [outcome]
    assert [fact.outcome for fact in facts if fact.kind == "cued" and fact.outcome] == [outcome]


def test_a_lone_stroll_finds_its_prompt():
    assert roll_alone(GAME, LoneRoll(move="Stroll Right In", seed=1, dice=[3, 4]))[0].obstacle.prompt == 7


@pytest.mark.parametrize(
    "bad",
    [
        {"unaided": True},
        {"dice": [1]},
        {"bonus": 99},
        {"move": "oracle"},
        {"move": "go_mad", "dice": [7, 1]},
    ],
)
def test_a_bad_lone_roll_is_refused(bad):
    with pytest.raises(IllegalInput):
        roll_alone(GAME, LoneRoll(**{"move": "stunt", "seed": 1} | bad))


def test_the_gm_never_asks_the_same_question_twice_running():
    lab, asked = Session(episode=True), []
    for at in range(30):
        lab.state.danger = 0
        asked.append(lab.do("stunt", 12, aim=["way"], aim_text=f"roof {at}").state.obstacle.prompt)
    assert len(set(asked)) > 4 and all(a != b for a, b in pairwise(asked))


@pytest.mark.parametrize("line", ["I repair my goggles", "I mend my coat", "I upgrade my wrench"])
def test_with_no_model_mending_your_own_things_is_a_roll(line):
    assert read(Scene(GAME, Session().step), line).move == "invent"
