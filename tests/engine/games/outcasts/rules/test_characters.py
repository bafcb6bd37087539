import pytest

from tests.engine.games.outcasts.playing import Play, new_game


@pytest.mark.parametrize(("perk", "shiny"), [("tough", 3), ("hoarder", 6)])
def test_a_character_is_any_species_three_traits_a_perk_and_starting_gear(perk, shiny):
    play = new_game().do("create").type("Sentient fog")
    for text in ("Mist", "Drifts", "A jar", "Cold, patient revenge"):
        assert play.decision.suggestions
        play.type(text)
    assert len(play.options) == 13
    play.pick(perk).pick("done").pick("start")
    assert (play.me.species, play.me.shiny, play.me.zeal) == ("Sentient fog", shiny, 5)
    assert "Drifts; A jar; Cold, patient revenge" in play.receipts


def test_a_custom_perk_is_renamed_and_keeps_its_mechanics():
    play = new_game().do("create").pick("Grunt").type("Bo").type("a").type("b").type("c")
    play.pick("custom").pick("breaker").type("Wrecking Ball").type("I break things.").finish()
    [used] = play.do("breaker", 6).kinds("perk_used")
    assert used.perk == "breaker" and "Wrecking Ball" in used.receipt


def test_traits_swap_freely_in_the_first_mission_and_then_once_a_downtime():
    play = Play().do("swap_trait").pick("tool").type("A spoon")
    assert play.me.traits["tool"] == "A spoon" and play.offers("swap_trait")
    assert not Play(missions=2).offers("swap_trait")
    assert not Play.home(missions=2).do("swap_trait").finish().offers("swap_trait")
