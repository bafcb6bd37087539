"""What the player chooses and corrects is what happens, and the sheet follows the GM's story."""

import pytest

from engine import runner
from engine.decisions import Action, Deed
from engine.games.mad_science.game import GAME
from engine.games.mad_science.rules.effects import GainAsset
from engine.games.mad_science.state import Owed
from engine.games.mad_science.story.name_guess import invention_in
from engine.notes import Note
from tests.engine.games.mad_science.lab import Session
from tests.engine.games.mad_science.story.test_gm_choices import inventing


def equipped(**more):
    lab = Session(**more)
    lab.ada.assets.append(GainAsset(name="trumpet", common=True, bonus=2).asset)
    return lab


def assets(lab):
    return {each.name: each.bonus for each in lab.ada.assets}


def said(lab, **parts):
    lab.step = runner.act(GAME, lab.step, Action(move="none", told=True, **parts))
    return lab


def told(lab):
    lab.step = runner.answer(GAME, lab.step, inventing(runner.terms(GAME, lab.step)))
    return lab


@pytest.mark.parametrize("gm", [False, True])
@pytest.mark.parametrize(
    ("move", "cost", "fields"),
    [
        ("invent", "depletes", {}),
        ("sabotage", "break_asset", {}),
        ("befriend", "break_assets", {"partner": ["with Igor"]}),
    ],
)
def test_the_player_picks_the_asset_that_they_pay_with_before_the_gm_is_called(move, cost, fields, gm):
    lab = equipped(ally=True)
    lab.more["gm"] = gm
    lab.start(move, 7, **fields)
    if lab.asked.key == "whom":
        lab.answer(text="Igor")
    assert "Wrench" not in next(each.detail for each in lab.asked.options if each.id == cost)
    lab.answer(cost)
    assert [each.label for each in lab.asked.options] == ["Wrench +1", "Trumpet +2"]
    lab.answer("1").finish()
    assert "Wrench" in assets(lab) and "Trumpet" not in assets(lab)


def test_a_correction_swaps_the_asset_that_was_lost_and_a_mere_deed_does_not():
    lab = equipped().start("sabotage", 7).answer("break_asset").answer("1")
    deeds = [Deed(kind="drop", what="wrench"), Deed(kind="take", what="the trumpet")]
    lost = lab.step
    assert assets(said(lab, meant="deed", deeds=deeds)) == {}
    lab.step = lost
    assert assets(said(lab, meant="correction", deeds=deeds)) == {"Trumpet": 2} and not lab.state.stored


def test_a_model_names_an_invention_that_the_card_does_not():
    lab = Session().do("invent", 10, "doubly_well", text="I build a bee cannon")
    assert "Bee cannon" in assets(lab)
    lab.more["gm"] = True
    told(lab.start("invent", 10, "I build a moth cannon").answer("doubly_well"))
    assert list(assets(lab))[-1] == "Made up invention"


@pytest.mark.parametrize("text", ["I lend her one puff. make a wish kid", "I make a run for it"])
def test_a_figure_of_speech_names_no_invention(text):
    assert invention_in(text) == ""


@pytest.mark.parametrize("won", [True, False])
def test_a_returning_rival_is_said_to_have_won_only_if_they_did(won):
    lab = Session(episode=True)
    if won:
        lab.state.episode.given = ""
        lab.do("stunt", 12, aim=["job"])
    else:
        lab.do("abandon")
    lab.more["gm"] = True
    lab.start("next_episode")
    terms = ""
    while lab.step.pending:
        if lab.asked.kind == "terms":
            terms += " ".join(term.text for term in runner.terms(GAME, lab.step)[0].terms)
            told(lab)
        else:
            lab.answer(lab.options[0])
    assert lab.state.episode.rematch
    assert ("beat them" in terms, "foiled" in terms) == (not won, won)


def test_an_ally_who_leaves_the_scene_is_no_help_until_they_are_back():
    lab = said(Session(ally=True), notes=[Note(kind="person", name="Igor", here=False)])
    assert not lab.state.people and "partner" not in [each.key for each in lab.card("stunt").fields]
    assert said(lab, notes=[Note(kind="person", name="Igor", here=True)]).state.people == ["Igor"]


def test_what_the_gm_calls_settled_is_no_longer_owed():
    lab = Session()
    lab.state.owed = [Owed(kind="enemy", who="Pym", text="Cross.", title="The grudge")]
    assert said(lab, notes=[Note(kind="thread", name="The grudge", status="open")]).state.owed
    assert not said(lab, notes=[Note(kind="thread", name="the grudge", status="done")]).state.owed


def test_mania_adds_only_to_what_serves_it_and_must_come_first_only_in_its_own_episode():
    lab = Session(episode=True)
    lab.ada.mad = lab.ada.must_act = True
    assert lab.card("befriend", mania=["no"]).blocked and not lab.card("befriend").blocked
    card = lab.do("abandon").card("befriend", mania=["no"])
    assert lab.ada.mad and not card.blocked and not card.warnings and "Mania" not in card.summary


def test_with_a_model_what_might_be_hurt_is_of_this_campaign():
    lab = Session(ally=True)
    lab.ada.mad, lab.more["gm"] = True, True
    assert lab.start("invent", 10).answer("doubly_well").asked.suggestions == ["Igor", "The lab"]


def test_a_penalty_names_what_is_in_the_way_and_the_gms_roll_says_whose_it_is():
    lab = Session(episode=True)
    lab.state.episode.given = ""
    assert "the warden" in lab.card("stunt", aim=["job"]).summary
    own, gms = lab.do("stunt", 12, aim=["past"]).kinds("dice_rolled")
    assert "GM" in gms.receipt and "GM" not in own.receipt


def test_on_a_detour_the_gm_is_told_where_they_are_and_a_roll_that_it_names_takes_them_back():
    lab = Session(episode=True)
    spot = lab.state.scene.name
    lab.do("own_scene", text="the stables")
    assert any(spot in note and "the stables" in note for note in GAME.gm_notes(lab.state))
    assert lab.do("stunt", 12, aim=["way"], aim_text=spot).state.scene.name == spot


@pytest.mark.parametrize("at", range(3))
def test_the_player_picks_the_feeling_that_they_take(at):
    lab = equipped().start("invent", 7).answer("feeling")
    before, wanted = {each.name for each in lab.state.lead.marked}, lab.asked.options[at]
    lab.answer(wanted.id).finish()
    assert {each.name for each in lab.state.lead.marked} == before | {wanted.label}
