import pytest

from engine import runner
from engine.decisions import Action
from engine.games.outcasts.game import GAME
from engine.games.outcasts.state.people import Companion, Experience
from engine.games.outcasts.tables import TABLES
from tests.engine.games.outcasts.playing import Play, door, fall, hero, new_game, person, result


def opened(seed, premise=""):
    return runner.act(GAME, runner.begin(GAME, seed), Action(move="play_now", text=premise))


def test_play_now_is_a_ready_outcast_with_psi_in_a_scene():
    play = new_game().do("play_now")
    assert (play.me.perk, play.me.zeal, play.decision) == ("psi", 5, None)
    assert play.state.companion and play.in_the_way and play.scene.traits


def test_a_party_is_at_most_five_with_no_companion_and_no_two_names_alike():
    play = new_game().do("create")
    for number in range(5):
        play.pick("ready").pick(play.options[0])
        if number < 4:
            play.pick("more")
    assert len(play.state.names) == 5 and not play.state.companion and not play.offers("add_character")
    assert "already" in Play().do("add_character").pick("Scav").type("PLOO").decision.question


def test_a_companion_lends_a_trait_once_a_scene_unless_hurt():
    play = Play(door(), companion=Companion(name="Nib", species="Canik", trait="Small"))
    assert "companion" not in play.do("cunning_ploy", 6, helps="companion").helps()
    assert "companion" in play.do("avoid_danger", 6).helps()
    play.state.companion.hurt = True
    assert "companion" not in play.helps() and not play.do("abort").state.companion.hurt


def test_each_successor_inherits_one_experience_even_when_two_die():
    party = [hero(name=name, zeal=0, experiences=[Experience(text=f"{name} knew")]) for name in ("A", "B")]
    play = fall(fall(Play(person(dangerous=True), party=party)))
    assert result(play) == "failed" and GAME.sheet(play.state).suggestions[0].move == "add_character"
    for _ in party:
        play.do("add_character").pick("ready").finish()
    assert [each.experiences for each in play.state.party] == [each.experiences for each in party]


def test_play_now_opens_in_many_places():
    assert len({opened(seed).state.scene.name for seed in range(12)}) >= 6


def test_a_premise_is_in_the_notebook_and_the_first_job():
    step = opened(1, "My sister is missing")
    assert "My sister is missing" in step.state.mission.job.pitch
    assert "My sister is missing" in [fact.note.text for fact in step.facts if fact.kind == "noted_down"]


@pytest.mark.parametrize("perk", TABLES.blanks["hero"].kinds)
def test_a_model_makes_the_character_that_a_premise_describes(perk):
    play = new_game()
    play.gm = True
    play.do("play_now", text="I am Biscuit, a raccoon")
    assert "Ploo" not in play.terms
    play.told(
        hero__name="Biscuit", hero__kind=perk, hero_species__name="raccoon", hero_skills__name="Tastes."
    )
    assert (play.me.name, play.me.species, play.me.perk) == ("Biscuit", "raccoon", perk)
    assert play.me.traits["talent"] == "Tastes" and "Ploo" not in [note.name for note in play.notes]
