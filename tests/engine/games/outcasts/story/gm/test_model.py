from itertools import islice

import pytest

from engine import runner
from engine.decisions import Action, Answer
from engine.games.outcasts.game import GAME
from engine.games.outcasts.tables import FOLDER, TABLES
from engine.simulation import play as bot_play
from tests.engine.games.outcasts.playing import Play, door, hero, person


def with_a_model(*obstacles, **fields):
    return Play(*obstacles, gm=True, **fields)


def test_a_success_is_one_call_with_the_next_scene_its_trait_and_its_obstacle():
    play = with_a_model(door()).do("avoid_danger", 6).told(scene__name="The Vat", scene_trait__name="Fumes")
    assert play.decision is None and not play.story
    assert (play.scene.name, [each.name for each in play.scene.traits]) == ("The Vat", ["Fumes"])
    assert play.in_the_way in (["obstacle name"], ["danger name"])


def test_a_price_is_one_more_call_and_nothing_is_paid_until_the_player_agrees():
    play = with_a_model().do("avoid_danger", 4)
    assert 1 <= len(play.hand) <= 3
    assert play.told().in_the_way == ["the door"] and not play.kinds("gm_moved")
    assert play.pick("pay").told().decision is None and len(play.kinds("gm_moved")) == 1


def test_a_demand_can_be_a_promise_of_the_models_own_with_a_deadline():
    play = with_a_model(person(willing=True), door()).do("talk_it_over", 4)
    play.told([each.card for each in play.hand].index("secret"), promise__name="New lungs")
    [promise] = [note for note in play.pick("meet").told().notes if note.kind == "thread"]
    assert (promise.name, bool(promise.due), play.state.debts[0].kind) == ("New lungs", True, "promise")


def test_a_look_around_answer_is_the_models_and_stays_true():
    play = with_a_model().do("look_around", 6).pick("hidden").told(answer__text="A hatch.")
    assert play.scene.answers.hidden == "A hatch." and "A hatch." in GAME.brief(play.state).where


def test_a_prompts_threat_comes_back_as_the_model_said():
    play = with_a_model(door()).do("avoid_danger", 1).type("nostalgia")
    play.told(threat__name="the reunion", threat__text="Old friends recognise you.").finish()
    play.state.rolls += 2
    play.scene.obstacles[:-1] = []
    assert "Old friends recognise you." in play.do("dont_get_caught", 6).terms


@pytest.mark.parametrize("left", [1, 2])
def test_psi_leaves_the_models_trait_even_as_the_scene_changes(left):
    play = (
        with_a_model(*[door() for _ in range(left)], party=[hero("psi")])
        .do("psi")
        .type("jam")
        .told(psi_trait__name="Sticky floor")
    )
    assert play.scene.traits[-1].name == "Sticky floor" and play.decision is None


def test_the_scouts_find_and_a_raids_mercenary_are_the_models():
    play = Play.home(gm=True).do("scouting_party", 6).type("salt")
    play.told(place__name="the Salt Depot", resource__name="salt lamp")
    assert (play.state.leads[0].name, play.me.items[0].name) == ("the Salt Depot", "salt lamp")
    play = Play.home(gm=True).do("raid", 1).pick("keep").told(mercenary__name="Vex", stunt__kind="alarm")
    [hired] = play.state.mercenaries
    assert (hired.name, hired.stunts[0].name, hired.stunts[0].effect) == ("Vex", "stunt name", "alarm")


def test_no_sentence_of_the_tables_fiction_reaches_a_model_that_fills_its_blanks():
    mechanical = ("terms.yaml", "blanks.yaml", "brief.yaml", "rules.yaml", "questions.yaml", "prices.yaml")
    fiction = "".join(
        path.read_text("utf-8") for path in FOLDER.rglob("*.yaml") if path.name not in mechanical
    )
    # A ready character's past is the player's own.
    for ready in TABLES.people.ready:
        fiction = fiction.replace(ready.text, "")
    heard = set()

    def gm(hand):
        heard.update(term.text for card in hand for term in card.terms if not term.receipt)
        heard.update(blank.ask for card in hand for blank in card.blanks)
        fields = {f"{blank.key}.name": f"{blank.key} {len(heard)}" for blank in hand[-1].blanks}
        return Answer(picks=[str(len(hand) - 1)], fields=fields)

    for played in islice(bot_play(GAME, 4, gm), 220):
        if played.step.state.begun:
            heard.update([*GAME.gm_notes(played.step.state), *GAME.brief(played.step.state).where])
    runs = {" ".join(words[at : at + 7]) for words in map(str.split, heard) for at in range(len(words) - 6)}
    assert len(runs) > 500 and [run for run in runs if run in fiction] == []


def test_a_whole_opening_is_one_call():
    step = runner.act(GAME, runner.begin(GAME, 1), Action(move="play_now", text="I owe a giant", gm=True))
    [card] = runner.terms(GAME, step)
    assert {"companion", "job", "scene", "scene_trait"} <= {blank.key for blank in card.blanks}
    assert not card.question and any("I owe a giant" in term.text for term in card.terms)


def test_a_model_can_be_shown_the_table_while_the_last_of_the_party_dies():
    play = with_a_model(door(dangerous=True), party=[hero(harm=5, zeal=0)], own_dice=False)
    play.do("get_violent", 4).pick("shove")
    while play.decision:
        assert GAME.sheet(play.state).focus and GAME.gm_notes(play.state)
        play.told() if play.decision.kind == "terms" else play.type(1)
    assert play.state.fallen and not play.state.mission
