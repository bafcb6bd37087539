import pytest

from engine.base import IllegalInput
from engine.games.mad_science.game import GAME
from engine.games.mad_science.rules.planned_roll import SPECS
from engine.games.mad_science.rules.rolls import BARGAIN
from tests.engine.games.mad_science.lab import Session

IGOR = {"partner": ["with Igor"]}
BO = {"partner": ["with Bo"]}


def mad(**more):
    lab = Session(**more)
    lab.ada.mad = True
    return lab


def test_the_fifth_feeling_brings_madness_after_the_move_and_clears_them_all():
    lab = Session(feelings=4).do("stunt", 5, "injury")
    kinds = [fact.kind for fact in lab.facts]
    assert kinds.index("burden_gained") < kinds.index("went_mad")
    assert lab.ada.mad and not lab.ada.marked
    assert "Abolish sleep" in GAME.sheet(lab.state).fever


@pytest.mark.parametrize("move", SPECS)
def test_going_mad_turns_any_miss_into_a_10(move):
    lab = Session(feelings=2).start(move, 3)
    assert BARGAIN in lab.asked.instead
    assert len(lab.ada.marked) == 2
    lab.answer(BARGAIN.id).finish()
    assert [cue.outcome for cue in lab.kinds("cued") if cue.outcome] == ["success"]
    assert lab.ada.mad and lab.state.hurt and not lab.ada.burdens


@pytest.mark.parametrize("move", SPECS)
def test_while_mad_no_feeling_is_marked_and_no_bargain_is_offered(move):
    lab = mad().start(move, 2, mania=["no"])
    assert not lab.step.pending or BARGAIN not in lab.asked.instead
    assert not lab.finish().ada.marked


def test_a_feeling_is_no_cost_while_mad_so_it_is_not_offered():
    assert "feeling" not in mad().start("invent", 8, mania=["no"]).options


def test_a_declared_shock_brings_madness_and_the_next_roll_must_serve_the_mania():
    lab = Session().do("go_mad")
    with pytest.raises(IllegalInput):
        lab.start("stunt", 7, mania=["no"])
    with pytest.raises(IllegalInput):
        lab.start("grounding")
    lab.do("befriend", 6)
    assert lab.card("stunt", mania=["no"]).summary == "2d6 + 0: Athletics"
    assert lab.card("stunt", mania=["yes"]).summary.startswith("2d6 + 2")


def test_a_betrayal_is_a_shock_to_someone_near_the_edge():
    lab = Session(feelings=3)
    lab.ada.assets[0].treacherous = True
    assert lab.do("stunt", 7, asset=["Wrench"]).kinds("went_mad")[0].way == "shock"


def test_each_10_while_mad_hurts_something_and_the_epilogue_remembers():
    lab = mad(episode=True).face("rival").start("befriend", 10).answer(text="my own greenhouse")
    assert "“my own greenhouse”" in lab.story
    assert lab.do("stunt", 7, mania=["no"]).kinds("mission_ended")[0].result == "costly"
    assert "“my own greenhouse”" in lab.story


def test_a_drastic_act_ends_madness_and_leaves_a_lasting_burden():
    lab = mad().do("befriend", 6, mania=["drastic"])
    assert not lab.ada.mad
    assert [burden.kind for burden in lab.ada.burdens] == ["lasting"]


@pytest.mark.parametrize(("danger", "after", "burdens"), [(0, 1, 0), (3, 3, 1)])
def test_grounding_ends_madness_at_a_cost_that_never_loses_the_episode(danger, after, burdens):
    lab = mad(episode=True)
    lab.state.danger = danger
    lab.do("grounding")
    assert (lab.ada.mad, lab.state.danger, len(lab.ada.burdens)) == (False, after, burdens)


def test_a_work_together_8_succeeds_and_both_go_mad():
    lab = Session(second=True).do("invent", 8, **BO)
    assert lab.kinds("dice_rolled")[0].outcome == "complication"
    assert any(asset.kind == "invention" for asset in lab.ada.assets)
    assert [who.mad for who in lab.state.scientists] == [True, True]


def test_an_npc_adds_one_and_goes_mad_too():
    lab = Session(ally=True).do("stunt", 7, **IGOR)
    assert lab.kinds("dice_rolled")[0].receipt == "8: yes, but… (7 + 0 Athletics + 1 Igor)"
    assert lab.ada.mad and lab.state.allies[0].mad
    assert "partner" not in [field.key for field in lab.card("stunt").fields]
    assert not lab.do("stroll_right_in", 8).state.allies[0].mad


def test_a_second_scientist_adds_their_stat_and_9_is_a_bond():
    lab = Session(second=True)
    lab.state.scientists[1].stats["athletics"] = 2
    assert lab.start("stunt", 7, **BO).options == ["bond_asset", "trade_knowledge", "ongoing"]
    assert not lab.finish().ada.mad


@pytest.mark.parametrize(
    ("total", "option", "part", "count"),
    [
        (9, "bond_asset", "assets", 2),
        (9, "trade_knowledge", "assets", 2),
        (9, "ongoing", "boosts", 1),
        (8, "loathing_burden", "burdens", 1),
        (8, "break_assets", "assets", 0),
        (8, "threats", "assets", 2),
    ],
)
def test_each_work_together_option_falls_on_both(total, option, part, count):
    lab = Session(second=True).do("befriend", total, option, **BO)
    assert [len(getattr(who, part)) for who in lab.state.scientists] == [count, count]


@pytest.mark.parametrize(("total", "option"), [(9, "ongoing"), (8, "threats")])
def test_each_player_fills_in_the_only_person_sentence_on_either_result(total, option):
    lab = Session(second=True).start("befriend", total, **BO).answer(option)
    lab.answer(text="hums").answer(text="listens").finish()
    assert lab.state.only_person == [
        "“Bo is the only person in the world who hums”",
        "“Ada is the only person in the world who listens”",
    ]


def test_the_ongoing_bonus_counts_only_beside_that_partner():
    lab = Session(second=True).do("befriend", 9, "ongoing", **BO)
    assert lab.card("stunt", **BO).summary.startswith("2d6 + 1")
    assert lab.card("stunt").summary.startswith("2d6 + 0")


def test_working_with_a_conditional_friend_meets_the_condition_for_a_tick():
    lab = Session().do("befriend", 8)
    lab.do("stunt", 8, partner=[f"with {lab.state.allies[0].name}"])
    assert (lab.state.owed, lab.state.danger) == ([], 1)


def test_a_loathing_counts_by_itself_when_the_two_next_work_together():
    lab = Session(second=True).do("stunt", 7, "loathing_burden", **BO)
    assert "Loathes Bo −1" in lab.card("invent", **BO).summary
    assert "Loathes" not in lab.card("invent").summary


def test_the_only_person_sentence_survives_its_opening_being_typed_again():
    lab = Session(second=True).start("stunt", 9, **BO).answer("ongoing")
    lab.answer(text="who laughs").answer(text="Ada is the only person in the world who hums").finish()
    assert [said.partition(" world ")[2] for said in lab.state.only_person] == ["who laughs”", "who hums”"]


def test_a_renamed_scientist_is_renamed_in_bonds():
    lab = Session(second=True).do("stunt", 9, "bond_asset", **BO)
    lab.start("correct_sheet").answer("1").answer("name").answer(text="Cleo")
    assert lab.ada.assets[-1].name == "Bond with Cleo"
