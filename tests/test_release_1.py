"""What release 1's manual showed of Python keeps working. `toy_game.py` is its example, unchanged."""

import hashlib
from dataclasses import replace
from pathlib import Path

import pytest

from engine import games, runner
from engine.decisions import Action, Option, Wish, picked
from engine.desk import Card, Field, offer, offered
from engine.facts import Cued, MissionEnded, Remembered
from engine.game import LoneRoll, Move
from tests import toy_game
from yesbut.campaign import FORMATS, Campaign, import_campaign, material, open_store
from yesbut.cli.main import main
from yesbut.narrator import reading

RELEASE_1_TOY = "87469229ca31926c"


class Larder(toy_game.Pantry):
    visitor: str = "a moth"


def forage(table):
    table.report(Cued(task="scene"))
    shelf, jar = table.pick(["top", "low"]), table.draw("jars", ["jam", "honey"])
    noise = table.ask_gm("noise", "What is heard?", [Option(id=each, label=each) for each in ("hum", "yowl")])
    table.tell(f"{shelf} {jar} {noise} {table.state.visitor}")
    table.report(Remembered(topic="cast", name="Whiskers", text="A cat who hates jam."))


def accept(table):
    table.aside(offered(table.action)["text"])


GAME = replace(
    toy_game.GAME,
    state_type=Larder,
    moves=[
        *toy_game.GAME.moves,
        Move("forage", "Forage", forage),
        Move("accept", "Accept", accept, "unlisted"),
    ],
    wishes=lambda state: [Wish(slot="visitor", kind="name", draft={"name": state.visitor})],
    adopt=lambda state, wish, fields: setattr(state, "visitor", fields["name"]),
)


@pytest.fixture
def campaign(monkeypatch):
    monkeypatch.setitem(games.REGISTRY, "heist", "tests.test_release_1")
    return Campaign.create(open_store(), "heist", "arrive", seed=1)


def test_the_toy_game_is_as_release_1_had_it():
    text = Path(toy_game.__file__).read_text("utf-8")
    assert hashlib.sha256(text.encode()).hexdigest().startswith(RELEASE_1_TOY)


def test_the_toy_game_is_read_played_exported_and_verified(campaign):
    game, head = campaign.game, campaign.head()
    assert reading.rank_moves(game, "I pinch a biscuit")[0] == "pinch"
    action = reading.suggest(game, head.step.state, "I pinch a biscuit")
    paused = campaign.act(action.model_copy(update={"dice": [6]}), head.id)
    done = campaign.answer(picked("ginger"), paused.id)
    assert done.step.state.biscuits == 1
    assert "It was ginger." in [entry.text for entry in campaign.memories.listed("biscuit")]
    copy = import_campaign(campaign.store, FORMATS["json"].write(campaign).encode())
    assert Campaign.open(campaign.store, copy.id).head().story == done.story
    assert main(["verify", copy.id]) == 0


def test_a_move_picks_draws_asks_the_gm_and_is_remembered(campaign):
    shelf, jar, rest = campaign.act(Action(move="forage"), campaign.head().id).story.split(" ", 2)
    assert shelf in ("top", "low") and jar in ("jam", "honey") and rest == "hum a moth"
    assert "Whiskers" in [entry.name for entry in campaign.memories.listed("hates")]


def test_a_wish_that_is_granted_is_adopted():
    action = Action(move="forage", inventions={"visitor": {"name": "an owl"}})
    assert runner.act(GAME, runner.begin(GAME, 1), action).state.visitor == "an owl"


def test_what_the_core_has_renamed_answers_to_its_old_name():
    request = LoneRoll(move="pinch", seed=1, no_trait=True)
    assert request.no_trait and request.unaided
    assert MissionEnded(title="The Tin", result="clean").kind == "mission_ended"


def test_a_games_own_accept_reads_the_card_that_is_offered(campaign):
    card = Card(kind="note", label="Note", fields=[Field(key="text", label="Text", text="The cat wakes.")])
    assert campaign.act(offer(card), campaign.head().id).story == "The cat wakes."


def test_material_is_read_saved_rolled_and_recalled(campaign):
    store, rows = campaign.store, b"d2,Result\n1,Rain\n2,Fog\n"
    book = b'{"entries": {"0": {"key": ["tin"], "content": "The tin is cursed."}}}'
    assert len(material.preview("weather.csv", rows)) == 1 and material.tables(store) == []
    material.commit(store, "weather.csv", rows, use="complication")
    material.save(store, material.read_file("world.json", book))
    [table] = material.tables(store)
    assert material.roll(table, 1).text in ("Rain", "Fog")
    mixed = {material.mixins(store, str(key)).get("complication") for key in range(60)}
    assert mixed == {"Rain", "Fog", None}
    assert material.lore(store, campaign.id, "I open the tin") == ["The tin is cursed."]


def test_words_are_matched_and_texts_recalled():
    assert reading.match_word("karaoke", {"loud": ["karaoke"], "sticky": ["goo"]}) == "loud"
    assert reading.recall("the biscuit tin", ["A wet dog", "A tin of biscuits"], 1) == [1]
