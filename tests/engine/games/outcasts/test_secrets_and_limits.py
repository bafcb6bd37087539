"""Nothing unrevealed reaches the narrator, and nothing drops off a list without a receipt."""

from itertools import islice

import pytest

from engine import runner
from engine.decisions import Action
from engine.facts import Noted
from engine.games.outcasts.game import GAME
from engine.games.outcasts.rules.effects import MOST_SCENE_TRAITS, AddTrait, Hinder, Owe
from engine.games.outcasts.rules.gear import item_name
from engine.games.outcasts.state import Lead, SceneTrait
from engine.games.outcasts.story.plan import plan_of
from engine.games.outcasts.tables import TABLES
from engine.games.outcasts.views.panels import character_panel
from engine.simulation import play
from engine.table import Table
from tests.engine.games.outcasts.playing import TRAITS, Play, door, hero


def secrets(state):
    scene, hidden = state.scene, []
    if scene:
        hidden += [text for key, text in scene.answers if key not in scene.asked]
        hidden += [each.text for each in scene.obstacles if not each.revealed]
    unmet = [each for each in state.mercenaries if not each.known]
    return hidden + [f"{each.trade}: {each.look}" for each in unmet]


def test_nothing_unrevealed_is_in_a_brief_a_memory_or_a_story():
    hired_unseen = 0
    for played in islice(play(GAME, 3), 200):
        state = played.step.state
        told = GAME.brief(state).model_dump_json() + "".join(f.model_dump_json() for f in played.step.facts)
        assert not [secret for secret in secrets(state) if secret in told]
        hired_unseen += any(not each.known for each in state.mercenaries)
    assert hired_unseen


def test_the_plan_is_remembered_when_the_leaders_tell_it():
    step = runner.act(GAME, runner.begin(GAME, 1), Action(move="play_now"))
    pitch = plan_of(step.state).pitch
    remembered = [
        [fact.note.text for fact in each.facts if isinstance(fact, Noted)]
        for each in (step, runner.act(GAME, step, Action(move="abort")))
    ]
    assert pitch not in remembered[0] and pitch in remembered[1]


def test_a_scene_trait_or_a_debt_that_is_crowded_out_gets_a_receipt():
    table = Table(Play().state, Action(move="none"))
    for number in range(MOST_SCENE_TRAITS):
        AddTrait(trait=SceneTrait(name=f"Ploy {number}")).apply(table)
    assert table.facts[-1].receipt == "An old scene Trait fades: Ploy 0"
    table.state.scene = None
    for number in range(9):
        Owe(label=f"Threat {number}", later="It is back.").apply(table)
    assert table.facts[-2].receipt == "Blown over: Threat 0"


def test_a_lead_that_goes_cold_gets_a_receipt():
    leads = [Lead(kind="place", name=f"cave {number}", text="A cave.") for number in range(6)]
    assert "An old lead goes cold: cave 0" in Play.home(leads=leads).do("raid", 6).finish().receipts


def test_each_site_is_in_the_file_that_its_id_names():
    assert [site.id for site in TABLES.sites] == TABLES.site_ids


def test_two_hindrances_make_two_rolls_hard():
    play = Play(door(), door(), door())
    for label in ("Smoke", "A limp"):
        Hinder(label=label).apply(Table(play.state, Action(move="none")))
    assert play.do("avoid_danger", 6).scene.hindrances == ["A limp"]


def test_the_sheet_shows_skilleds_choices_and_the_perk_behind_a_custom_one():
    me = hero("skilled", perk_name="Knack", skilled_trait="tool", skilled_move="look_around")
    entry = character_panel(Play().state, me).entries[3]
    assert "Knack" in entry.label and "Skilled" in entry.label and "tool, on Look Around" in entry.text


@pytest.mark.parametrize(
    ("typed", "name"),
    [("A to Z of tunnels",) * 2, ("The Last Word",) * 2, ("a rope", "rope"), ("My old rope", "old rope")],
)
def test_gear_loses_its_article_unless_that_is_part_of_its_title(typed, name):
    assert item_name(typed) == name


@pytest.mark.parametrize("line", [("oracle", ""), ("none", "Is it raining?")])
def test_a_question_to_the_oracle_changes_no_dice(line):
    def faces(play):
        return play.do("avoid_danger", helps=TRAITS).kinds("dice_rolled")[0].faces

    asked = Play(own_dice=False).do(line[0], text=line[1]).finish()
    assert asked.state.oracles == 1 and faces(asked) == faces(Play(own_dice=False))
