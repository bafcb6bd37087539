import pytest

from engine.base import IllegalInput
from engine.games.outcasts.state.people import Companion, Item
from tests.engine.games.outcasts.playing import Play, door, hero, person


def nib():
    return Companion(name="Nib", species="Canik", trait="Small")


def shielded(die, **fields):
    party = [hero(**fields), hero("protective", "Gorda", **fields)]
    play = Play(person(dangerous=True), door(), party=party).do("get_violent", 4).pick("shove")
    return play.type("I step in").pick("tool").type(die)


@pytest.mark.parametrize("move", ["breaker", "slippery", "distraction", "psi"])
def test_a_perks_move_belongs_to_those_with_the_perk(move):
    assert Play(party=[hero(move)]).offers(move) and not Play().offers(move)


@pytest.mark.parametrize("move", ["breaker", "slippery", "distraction"])
def test_perk_moves_can_be_critical(move):
    play = Play(party=[hero(move)]).do(move, 1).finish()
    assert play.outcome == "critical" and play.me.experiences


def test_mayhem_uses_anyones_prompt_as_a_scene_trait():
    play = Play(party=[hero(), hero("mayhem", "Gorda")]).do("avoid_danger", 1).type("goo").finish()
    assert play.scene.traits[1].name == "Goo"
    assert "scene:1" in play.helps(actor="Gorda") and "scene:1" not in play.helps(actor="Ploo")


def test_mayhem_turns_one_critical_a_mission_into_a_six_and_keeps_the_lesson():
    play = Play(party=[hero("mayhem")]).do("avoid_danger", 1).pick("mayhem").type("It fell on them").finish()
    assert (play.outcome, play.in_the_way, len(play.me.experiences)) == ("success", ["the gate"], 1)
    assert "mayhem" not in play.do("avoid_danger", 1).ways_out
    assert play.finish().do("abort").me.used == []


def test_breaker_breaks_it_cleanly_on_a_six():
    play = Play(party=[hero("breaker")]).do("breaker", 6)
    assert play.in_the_way == ["the gate"] and not play.kinds("gm_moved")


def test_breaker_still_breaks_it_on_a_five_and_the_gm_has_all_three_effects_at_a_harmless_door():
    def broken(effect):
        me = hero("breaker", items=[Item(name="rope", kind="mundane")])
        play = Play(party=[me], human_gm=True).do("breaker", 5).pick("keep").pick(effect)
        assert play.in_the_way == ["the gate"] and play.me.harm == 0
        return play

    assert broken("alarm").state.mission.alarm == 1
    wreckage = broken("lose_item")
    assert wreckage.me.items == [] and "your rope goes under the wreckage" in wreckage.story
    assert broken("ally").state.company == []


def test_breakers_side_effect_is_never_free_even_in_a_lockdown():
    play = Play(door(), party=[hero("breaker")], alarm=4, stage=2)
    play.state.mission.lockdown, play.state.company = True, []
    assert play.do("breaker", 4).finish().state.debts


@pytest.mark.parametrize(
    ("die", "picks", "alarm", "harm", "shiny"),
    [
        (6, ("unnoticed", "unhurt"), 0, 0, 0),
        (6, ("unhurt", "laden"), 1, 0, 1),
        (5, ("unnoticed",), 0, 1, 0),
        (4, ("laden",), 1, 1, 1),
    ],
)
def test_slipperys_options_not_picked_go_against_you(die, picks, alarm, harm, shiny):
    play = Play(party=[hero("slippery")]).do("slippery", die).pick(*picks).finish()
    assert (play.state.mission.alarm, play.me.harm, play.me.shiny) == (alarm, harm, shiny)
    assert play.in_the_way == ["the gate"]


def test_curious_asks_two_on_a_six_one_on_a_five_and_the_gm_picks_on_a_four():
    def look(die):
        return Play(party=[hero("curious")]).do("look_around", die)

    assert look(6).pick("hidden", "recent").scene.asked == ["hidden", "recent"]
    assert look(5).pick("recent").scene.asked == ["recent"]
    assert look(4).options == ["keep"]
    assert look(5).pick("zeal").decision.least == 2


def test_hoarder_buys_on_the_spot():
    play = Play(party=[hero("hoarder", shiny=6)]).do("hoard").pick("own").type("a jetpack").pick("2")
    assert (play.me.items, play.me.shiny) == ([Item(name="jetpack", kind="major")], 2)
    assert not Play(party=[hero("tough", shiny=6)]).offers("hoard")


def test_psi_takes_a_target_one_zeal_and_a_prompt_and_no_roll():
    play = Play(party=[hero("psi", zeal=1)]).do("psi").type("goo")
    assert (play.me.zeal, play.in_the_way, play.kinds("dice_rolled")) == (0, ["the gate"], [])
    assert play.scene.traits[-1].name == "Ropes of warm glue" and "goo" in play.story
    with pytest.raises(IllegalInput, match="none left"):
        play.do("psi")


@pytest.mark.parametrize("wounded", [False, True])
def test_psi_deals_a_mercenary_two_harm(wounded):
    play = Play(party=[hero("psi")]).mercenary()
    if wounded:
        play.do("get_violent", 6).pick("harm", "unhurt").finish()
    play.do("psi").finish()
    assert [len(each.broken) for each in play.state.mercenaries] == ([] if wounded else [2])
    assert play.in_the_way == ["the door"]


def test_psi_is_the_next_move_that_a_fleeting_ploy_is_lost_to():
    play = Play(party=[hero("psi")]).do("cunning_ploy", 4, text="I dig").finish().do("psi").finish()
    assert "Dig" not in [trait.name for trait in play.scene.traits]


def test_leader_gives_each_ally_one_die_a_mission_once_the_plan_is_told():
    play = Play(party=[hero("leader"), hero(name="Gorda")])
    assert play.helps(key="perks", actor="Gorda") == []
    play.do("lead").type("Go left")
    assert play.helps(key="perks", actor="Ploo") == []
    play.do("cunning_ploy", 2, 6, actor="Gorda", helps="tool", perks="leader")
    assert play.outcome == "success" and play.helps(key="perks", actor="Gorda") == []


def test_a_lone_leaders_die_is_the_companions_help():
    play = Play(party=[hero("leader")], companion=nib()).do("lead").finish()
    assert play.card("avoid_danger", perks="leader").dice == 2


@pytest.mark.parametrize(("die", "harm"), [(6, 0), (4, 1)])
def test_distraction_draws_every_eye_or_brings_retaliation(die, harm):
    play = Play(person(dangerous=True), door(), party=[hero("distraction")]).do("distraction", die).finish()
    assert (play.in_the_way, play.me.harm) == (["the door"], harm)


def test_reckless_adds_a_die_only_to_the_first_move_against_something_new():
    play = Play(party=[hero("reckless")])
    assert (play.card("avoid_danger").dice, play.card("look_around").dice) == (2, 1)
    assert play.do("cunning_ploy", 6).card("avoid_danger").dice == 1
    assert play.do("avoid_danger", 6).card("avoid_danger").dice == 2


def test_skilled_counts_a_miss_as_five_and_cancels_a_critical():
    def skilled():
        return Play(party=[hero("skilled", skilled_trait="tool", skilled_move="cunning_ploy")])

    play = skilled().do("cunning_ploy", 1, helps="tool").pick("skilled").finish()
    assert play.outcome == "complication" and not play.me.experiences
    assert "skilled" not in skilled().do("cunning_ploy", 1, helps="talent").ways_out
    assert "skilled" not in skilled().do("avoid_danger", 1, helps="tool").ways_out


@pytest.mark.parametrize(("die", "harms"), [(6, [0, 0]), (5, [0, 1]), (4, [0, 1]), (3, [1, 0]), (1, [1, 0])])
def test_protective_spares_the_ally_or_takes_the_harm(die, harms):
    play = shielded(die).finish()
    assert [each.harm for each in play.state.party] == harms
    assert len(play.kinds("gm_moved")) == (die <= 3)
    assert len(play.state.party[1].experiences) == (die == 1)


@pytest.mark.parametrize(("die", "dead"), [(4, "Gorda"), (2, "Ploo"), (1, "Ploo")])
def test_a_death_in_the_middle_of_protective_leaves_the_other_playing(die, dead):
    play = shielded(die, zeal=0).finish(die=1)
    assert [each.name for each in play.state.fallen] == [dead]
    assert len(play.state.party) == 1 and play.offers("avoid_danger")


def test_protective_can_spare_the_companion():
    play = Play(party=[hero("protective")], companion=nib(), human_gm=True)
    play.do("avoid_danger", 2).pick("take").pick("ally").type("I step in").pick("tool").type(6)
    assert not play.state.companion.hurt


def test_protective_does_not_wipe_out_the_trouble_that_it_interrupts():
    play = Play(person(dangerous=True), party=[hero(), hero("protective", "Gorda")], human_gm=True)
    play.do("get_violent", 2).pick("take").pick("turn_scene").type("I step in").pick("tool").type(6)
    assert play.scene.hindrances


def test_tough_survives_a_die_equal_to_the_harm():
    play = Play(person(dangerous=True), door(), party=[hero("tough", zeal=0)])
    assert play.do("get_violent", 4).pick("shove").type(1).me.harm == 1


def test_tough_has_an_extra_die_on_the_one_move_after_zeal_averts_death():
    play = Play(person(dangerous=True), door(), party=[hero("tough", harm=1)])
    play.do("get_violent", 4).pick("shove").type(1).pick("zeal")
    assert play.card("avoid_danger").dice == 2
    assert play.do("cunning_ploy", 6, 6, helps="tool").card("avoid_danger").dice == 1


def test_grovel_talks_to_the_hostile_and_its_six_is_a_complication():
    play = Play(person(hostile=True), party=[hero("grovel")]).do("talk_it_over", 6)
    assert play.options == ["meet", "refuse"] and play.ways_out == []
    assert play.finish().outcome == "complication"


def test_grovel_is_not_for_the_willing_the_bribed_or_a_door():
    me = hero("grovel", shiny=1)
    assert Play(person(willing=True), party=[me]).do("talk_it_over", 6).outcome == "success"
    assert Play(person(), party=[me]).do("talk_it_over", 6, hearing="bribe").outcome == "success"
    play = Play(party=[me])
    assert play.card("talk_it_over", target=str(play.scene.faced[0].id)).blocked


@pytest.mark.parametrize("die", [1, 2, 4, 6])
def test_grovel_never_brings_harm_by_any_route(die):
    for seed in range(15):
        party = [hero("grovel"), hero("protective", "Gorda")]
        play = Play(party=party, companion=nib(), seed=seed).mercenary().do("talk_it_over", die).finish(die=1)
        assert not play.kinds("harm_taken") and not play.state.companion.hurt
