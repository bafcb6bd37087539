from engine.decisions import Action
from engine.games.outcasts.rules.effects import MOST_SCENE_TRAITS, AddTrait, Hinder, Owe
from engine.games.outcasts.state.missions import Lead
from engine.games.outcasts.state.scenes import SceneTrait
from engine.table import Table
from tests.engine.games.outcasts.playing import Play, door


def test_a_scene_trait_or_a_debt_that_is_crowded_out_gets_a_receipt():
    table = Table(Play().state, Action(move="none"))
    for number in range(MOST_SCENE_TRAITS):
        AddTrait(trait=SceneTrait(name=f"Ploy {number}")).apply(table)
    assert "Ploy 0" in table.facts[-1].receipt and "Ploy 0" not in str(table.state.scene.traits)
    table.state.scene = None
    for number in range(9):
        Owe(label=f"Threat {number}", later="It is back.").apply(table)
    assert "Threat 0" in table.facts[-2].receipt and "Threat 0" not in str(table.state.debts)


def test_a_lead_that_goes_cold_gets_a_receipt():
    leads = [Lead(kind="place", name=f"cave {number}", text="A cave.") for number in range(6)]
    play = Play.home(leads=leads).do("raid", 6).finish()
    assert "cave 0" in play.receipts and "cave 0" not in str(play.state.leads)


def test_two_hindrances_make_two_rolls_hard():
    play = Play(door(), door(), door())
    for label in ("Smoke", "A limp"):
        Hinder(label=label).apply(Table(play.state, Action(move="none")))
    assert play.do("avoid_danger", 6).scene.hindrances == ["A limp"]
