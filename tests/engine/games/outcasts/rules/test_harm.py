import pytest

from tests.engine.games.outcasts.playing import Play, door, fall, hero, person, result


def test_the_gentle_option_turns_death_into_capture():
    play = fall(Play(person(dangerous=True), party=[hero(zeal=0, shiny=4)], gentle=True))
    assert result(play) == "failed" and not play.kinds("character_died")
    assert (play.me.captured, play.me.shiny) == (False, 1)


def test_a_captured_character_sits_out_the_mission():
    play = fall(Play(person(dangerous=True), party=[hero("psi", zeal=0), hero(name="Gorda")], gentle=True))
    assert play.state.mission and not play.offers("psi")


@pytest.mark.parametrize(("harm", "die", "lives"), [(0, 1, False), (0, 2, True), (2, 3, False), (2, 4, True)])
def test_harm_is_added_and_then_survived_on_a_greater_die(harm, die, lives):
    play = Play(person(dangerous=True), door(), party=[hero(harm=harm, zeal=0)])
    play.do("get_violent", 4).pick("shove").type(die)
    assert bool(play.state.party) == lives != bool(play.kinds("character_died"))
    assert (play.state.party or play.state.fallen)[0].harm == harm + 1


def test_zeal_is_offered_after_a_fatal_die_and_the_harm_stays():
    play = Play(person(dangerous=True), door()).do("get_violent", 4).pick("shove").type(1).pick("zeal")
    assert (play.me.zeal, play.me.harm) == (4, 1)


@pytest.mark.parametrize(
    ("perk", "harm", "warning"),
    [
        ("hoarder", 0, "need 2 or more"),
        ("tough", 2, "need 3 or more"),
        ("tough", 0, "cannot fail"),
        ("hoarder", 5, "will be fatal"),
    ],
)
def test_a_choice_says_what_the_harm_die_will_need(perk, harm, warning):
    play = Play(person(dangerous=True), door(), party=[hero(perk, harm=harm)]).do("get_violent", 4)
    assert warning in {each.id: each.detail for each in play.step.pending.decision.options}["unhurt"]


@pytest.mark.parametrize("move", ["avoid_danger", "slippery", "distraction", "breaker"])
def test_every_option_that_names_harm_names_its_die(move):
    perk = "hoarder" if move == "avoid_danger" else move
    plays = (Play(person(dangerous=True), door(), party=[hero(perk)], seed=seed) for seed in range(12))
    details = [each.detail for play in plays for each in play.do(move, 4).step.pending.decision.options]
    harmful = [detail for detail in details if "1 Harm" in detail]
    assert harmful and all("need 2 or more" in detail for detail in harmful)
