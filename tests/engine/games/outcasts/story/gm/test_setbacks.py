from engine.games.outcasts.state.missions import Debt
from engine.games.outcasts.state.people import Companion, Item
from engine.games.outcasts.tables import TABLES
from tests.engine.games.outcasts.playing import Play, door, hero


def gm_may(play):
    return set(play.do("avoid_danger", 2).pick("take").options) - {"own"}


def test_the_alarm_rises_on_about_half_of_failures_until_two_and_then_on_all():
    def raised(alarm, die, count=8):
        plays = (Play(alarm=alarm, seed=seed).do("look_around", die).finish() for seed in range(count))
        return [play.state.mission.alarm - alarm for play in plays]

    assert 18 <= sum(raised(0, 2, 60)) <= 42
    assert (set(raised(0, 1)), set(raised(2, 2)), set(raised(2, 1))) == ({1}, {1}, {2})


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


def test_a_promise_is_not_pressed_on_the_mission_in_which_it_was_made():
    state = Play(debts=[Debt(kind="promise", label="Lungs", later="", since=-9, mission=1)]).state
    assert not state.debts_due
    state.missions += 1
    assert state.debts_due
