import pytest

from engine.base import IllegalInput
from engine.games.mad_science.rules.planned_roll import SPECS
from engine.games.mad_science.state import Boost, Burden
from engine.games.mad_science.story.name_guess import invention_in
from tests.engine.games.mad_science.lab import Session


def tally(lab):
    ada, state = lab.ada, lab.state
    return {
        "assets": len(ada.assets) - 1,
        "burdens": len(ada.burdens),
        "boosts": len(ada.boosts),
        "feelings": len(ada.marked) - 2,
        "danger": state.danger - 1,
        "allies": len(state.allies),
        "owed": len(state.owed),
        "facts": len(state.known),
        "mad": int(ada.mad),
    }


EFFECTS = [
    ("analyze", 10, ["3_of_3_facts"], {"facts": 3, "feelings": -1}),
    ("analyze", 10, ["1_of_3_facts"], {"facts": 1, "assets": 2, "feelings": -1}),
    ("analyze", 6, ["1_of_1_facts"], {"facts": 1, "burdens": 1, "feelings": 1}),
    ("analyze", 6, ["0_of_1_facts"], {"assets": 1, "burdens": 1, "feelings": 1}),
    ("invent", 10, ["forward"], {"assets": 1, "boosts": 1, "feelings": -1}),
    ("invent", 10, ["extra"], {"assets": 2, "feelings": -1}),
    ("invent", 9, ["depletes"], {}),
    ("invent", 9, ["worsens"], {"assets": 1, "danger": 1}),
    ("invent", 7, ["hurts"], {"assets": 1, "owed": 1}),
    ("invent", 7, ["feeling"], {"assets": 1, "feelings": 1}),
    ("invent", 6, ["explodes", "haywire"], {"burdens": 1, "danger": 1, "feelings": 1}),
    ("invent", 6, ["hurts_rep", "drives_mad"], {"burdens": 1, "mad": 1, "feelings": -2}),
    ("invent", 6, ["betrayal"], {"assets": 1, "feelings": 1}),
    ("dominate", 10, ["aid", "joy"], {"boosts": 1, "feelings": -2}),
    ("dominate", 7, ["fear"], {"boosts": 1}),
    ("dominate", 7, ["rage"], {"boosts": 1}),
    ("dominate", 7, ["nausea"], {"boosts": 1}),
    ("dominate", 7, ["opinions"], {"assets": 1}),
    ("dominate", 7, ["deceive"], {"danger": -1}),
    ("befriend", 10, [], {"allies": 1, "owed": 1, "feelings": -1}),
    ("befriend", 7, [], {"allies": 1, "owed": 1}),
    ("stunt", 10, ["flat_footed"], {"danger": -1, "feelings": -1}),
    ("stunt", 10, ["awed"], {"assets": 1, "feelings": -1}),
    ("stunt", 10, ["inspired"], {"boosts": 1, "feelings": -1}),
    ("stunt", 10, ["satisfaction"], {"feelings": -2}),
    ("stunt", 8, [], {"burdens": 1}),
    ("stunt", 6, ["go_mad"], {"mad": 1, "feelings": -2}),
    ("stunt", 6, ["injury"], {"burdens": 1, "feelings": 1}),
    ("stunt", 6, ["enemy_succeeds"], {"danger": 1, "feelings": 1}),
    ("stunt", 6, ["nice_about_it"], {"feelings": 2}),
    ("sabotage", 10, ["disadvantage"], {"boosts": 1, "feelings": -1}),
    ("sabotage", 10, ["steal"], {"assets": 1, "feelings": -1}),
    ("sabotage", 10, ["rep"], {"assets": 1, "feelings": -1}),
    ("sabotage", 10, ["juicy"], {"facts": 1, "boosts": 1, "feelings": -1}),
    ("sabotage", 10, ["minion"], {"allies": 1, "feelings": -1}),
    ("sabotage", 8, ["exposed"], {"danger": 1}),
    ("sabotage", 8, ["injured"], {"burdens": 1}),
    ("sabotage", 8, ["break_asset"], {"assets": -1}),
    ("sabotage", 8, ["hurt_other"], {"owed": 1}),
    ("sabotage", 8, ["enemy"], {"owed": 1}),
    ("sabotage", 8, ["feels_bad"], {"feelings": 1}),
]


@pytest.mark.parametrize(("move", "total", "picks", "changes"), EFFECTS)
def test_each_option_changes_just_what_it_says(move, total, picks, changes):
    lab = Session(feelings=2)
    lab.state.danger = 1
    lab.do(move, total, *picks)
    assert {key: change for key, change in tally(lab).items() if change} == changes


@pytest.mark.parametrize("move", SPECS)
@pytest.mark.parametrize(
    ("total", "outcome"), [(6, "failure"), (7, "complication"), (9, "complication"), (10, "success")]
)
def test_the_bands_split_at_7_and_10(move, total, outcome):
    lab = Session().do(move, total)
    assert lab.kinds("dice_rolled")[0].outcome == outcome
    assert outcome in [cue.outcome for cue in lab.kinds("cued")]


@pytest.mark.parametrize("move", SPECS)
def test_every_10_cures_a_feeling_and_every_6_marks_one(move):
    assert Session(feelings=2).do(move, 10).kinds("feeling_cured")
    assert Session(feelings=2).do(move, 6).kinds("feeling_marked")


@pytest.mark.parametrize("seed", range(4))
def test_an_analyze_7_gives_two_rewards_for_a_feeling_or_a_tick(seed):
    lab = Session(seed=seed).do("analyze", 7, "2_of_2_facts")
    assert len(lab.state.known) == 2
    assert len(lab.ada.marked) + lab.state.danger == 1


@pytest.mark.parametrize(
    ("move", "key"),
    [("analyze", "danger"), ("invent", "worry"), ("dominate", "aim_text"), ("sabotage", "risk")],
)
def test_what_was_stated_comes_back_on_a_miss(move, key):
    assert "“the {moon} notices”" in Session().do(move, 4, **{key: "the {moon} notices"}).story


def test_a_statement_does_not_follow_a_change_of_move():
    assert len({spec.key for spec in SPECS.values()}) == len(SPECS)


def test_dominate_gives_two_picks_on_10_and_one_on_7_from_one_list():
    strong, weak = Session().start("dominate", 10), Session().start("dominate", 7)
    assert (strong.asked.least, weak.asked.least) == (2, 1)
    assert strong.options == weak.options
    assert len(weak.options) == 7


def test_an_invention_that_works_doubly_well_adds_two():
    lab = Session().do("invent", 10, "doubly_well", text="I build a freeze ray out of spoons")
    assert lab.card("stunt", asset=["Freeze ray"]).summary.startswith("2d6 + 2")


def test_an_ally_taught_by_an_invention_adds_it_once():
    lab = Session(ally=True).do("invent", 10, "teach_ally")
    assert lab.card("stunt", partner=["with Igor"]).summary.startswith("2d6 + 2")
    lab.do("befriend", 10, "bond_asset", partner=["with Igor"])
    assert lab.card("stunt", partner=["with Igor"]).summary.startswith("2d6 + 1")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("I knock together a bee cannon to clear the hall", "bee cannon"),
        ("I fix the lift.", "mended lift"),
        ("I make a pair of stilts", "pair of stilts"),
        ("I build a gadget for it", ""),
        ("I tinker", ""),
    ],
)
def test_an_invention_takes_its_name_from_the_action(text, name):
    assert invention_in(text) == name


def test_a_treacherous_invention_betrays_you_when_it_is_used():
    lab = Session().do("invent", 5, "betrayal", name="heat ray", worry="It melts")
    assert not lab.do("stunt", 8).kinds("betrayed")
    lab.do("stunt", 8, asset=["Heat ray"])
    assert lab.kinds("betrayed")
    assert "“It melts”" in lab.story
    assert [asset.name for asset in lab.ada.assets] == ["Wrench"]


def test_a_treacherous_invention_left_in_a_pocket_goes_off_in_the_finale():
    lab = Session(episode=True).do("invent", 5, "betrayal")
    assert lab.face("rival", 2).do("stunt", 8).kinds("betrayed")


def test_a_treacherous_invention_cannot_pay_a_cost():
    lab = Session()
    lab.ada.assets[0].treacherous = True
    assert "depletes" not in lab.start("invent", 8).options


def test_befriending_stores_a_problem_on_10_and_a_condition_on_7():
    assert [Session().do("befriend", total).state.owed[0].kind for total in (10, 7)] == [
        "problem",
        "condition",
    ]


def test_a_befriend_miss_is_whichever_is_worse():
    assert Session().do("befriend", 5).state.owing("enemy")
    assert len(Session(feelings=2).do("befriend", 5).ada.marked) == 4


@pytest.mark.parametrize("bonus", ["disadvantage", "steal", "rep", "juicy", "minion"])
def test_a_sabotage_miss_gives_the_enemy_a_bonus_that_costs_you(bonus):
    lab = Session()
    lab.state.human_gm = True
    lab.start("sabotage", 5).answer("miscalculate")
    assert lab.asked.addressee == "gm"
    lab.answer(bonus).finish()
    assert len(lab.ada.burdens) + len(lab.state.owed) + (not lab.ada.assets) == 1


@pytest.mark.parametrize(("fate", "left"), [("live", 1), ("die", 0)])
def test_the_enemy_kills_only_with_consent(fate, left):
    lab = Session(episode=True).face("rival", 2)
    lab.state.human_gm = True
    lab.start("sabotage", 5).answer("miscalculate").answer("kill").answer(fate)
    assert len(lab.state.scientists) == left


def test_a_kill_beats_the_rival_at_once_and_the_dead_stay_dead():
    lab = Session(episode=True).face("rival", 2)
    rival = lab.state.obstacle.name
    assert lab.do("sabotage", 11, "kill").state.goal_in_reach
    assert lab.do("stunt", 10).kinds("mission_ended")[0].result == "clean"
    assert not lab.state.is_stranger(rival)


def test_the_card_adds_a_stat_an_asset_and_a_burden_and_gives_exact_odds():
    lab = Session()
    lab.ada.stats["biology"] = 2
    assert lab.card("analyze").summary == "2d6 + 2: Biology"
    assert [chance.ways for chance in lab.card("analyze").odds] == [15, 15, 6]
    lab.ada.burdens = [Burden(name="Gout")]
    assert [chance.ways for chance in lab.card("analyze", burden=["Gout"]).odds] == [10, 16, 10]
    lab.do("analyze", 7, asset=["Wrench"], burden=["Gout"])
    assert lab.kinds("dice_rolled")[0].receipt == "9: yes, but… (7 + 2 Biology + 1 Wrench − 1 Gout)"


def test_a_move_refuses_a_stat_that_it_does_not_take():
    with pytest.raises(IllegalInput):
        Session().start("analyze", 7, stat=["athletics"])


def test_forward_waits_for_a_fitting_roll_and_ongoing_stays():
    lab = Session()
    lab.ada.boosts = [Boost(label="Streak", moves=["invent"]), Boost(label="Always", ongoing=True)]
    assert len(lab.do("befriend", 7).ada.boosts) == 2
    assert lab.do("invent", 5).kinds("dice_rolled")[0].outcome == "complication"
    assert [boost.label for boost in lab.ada.boosts] == ["Always"]
