"""What a model reads in a line, or writes in the notebook, is not asked for or brought back again."""

import pytest

from engine import runner
from engine.decisions import Action, Answer, picked
from engine.games.outcasts.game import GAME
from engine.games.outcasts.state.missions import Debt, Lead
from engine.games.outcasts.state.people import Item
from engine.notes import Note
from tests.engine.games.outcasts.playing import Play, hero, person

JUNCTION = Lead(kind="place", name="Lacework Junction", text="Lace.")


@pytest.mark.parametrize("gm", [False, True])
def test_under_a_model_a_new_offer_is_a_change_and_the_same_words_are_not(gm):
    play = Play(person(willing=True), gm=gm).do("talk_it_over", 4, text="I offer him a fish")
    while play.decision:
        play.give(picked("refuse") if "refuse" in play.options + play.ways_out else Answer())
    assert play.card("talk_it_over", "I offer him a fish").blocked
    assert bool(play.card("talk_it_over", "I offer him a union card").blocked) != gm


def test_a_threat_or_a_lead_that_the_gm_calls_settled_is_gone():
    debts = [Debt(kind="threat", label=label, later="") for label in ("The recording", "The barge")]
    play = Play(debts=debts, leads=[Lead(kind="attention", name="the creeper", text="")])
    notes = [Note(kind="thread", name=name, status="done") for name in ("the recording", "The creeper")]
    notes.append(Note(kind="thread", name="The barge", status="open"))
    state = runner.act(GAME, play.step, Action(move="none", told=True, notes=notes)).state
    assert [each.label for each in state.debts] == ["The barge"] and not state.leads


def test_with_a_model_the_players_own_job_is_one_line_and_follows_the_lead_to_its_place():
    play = Play.home(gm=True, leads=[JUNCTION]).do("take_job").told().pick("own").type("Recruit the auditor")
    play.told(own_where__name="Lacework Junction", own_people__name="Lemuel, Purl")
    job = play.state.mission.job
    assert (job.where, job.people) == ("Lacework Junction", ["Lemuel", "Purl"])
    assert not play.decision and not play.state.leads


@pytest.mark.parametrize(("where", "left"), [("lacework junction", []), ("the depot", [JUNCTION])])
def test_with_no_model_a_job_of_ones_own_uses_up_only_the_lead_to_its_place(where, left):
    play = Play.home(leads=[JUNCTION]).do("take_job").pick("own").type("Recruit the auditor").type(where)
    assert play.finish().state.leads == left


@pytest.mark.parametrize(("word", "asked"), [("“Marmalade”", "terms"), ("", "text"), ("two words", "text")])
def test_psi_takes_its_word_from_the_card_or_else_asks(word, asked):
    play = Play(party=[hero("psi")], gm=True)
    play.step = runner.act(GAME, play.step, Action(move="psi", gm=True, answers={"word": Answer(text=word)}))
    assert play.decision.kind == asked
    assert asked == "text" or "Marmalade" in play.terms


@pytest.mark.parametrize(("meant", "kind"), [("correction", "major"), ("deed", "mundane")])
def test_only_a_correction_puts_a_lost_item_back_as_it_was(meant, kind):
    play = Play(party=[hero(items=[Item(name="harpoon", kind="major")])])
    play.deed("drop", "harpoon", meant="correction").deed("take", "harpoon", meant=meant)
    assert [each.kind for each in play.me.items] == [kind]
