"""Both games, played against a GM that sends anything at all."""

import json
import re
from random import Random

import pytest

from engine import runner
from engine.base import IllegalInput
from engine.decisions import Action, Answer, picked
from engine.facts import ChapterEnded, Noted, ToldByModel
from engine.games import REGISTRY, get_game
from yesbut.gm import results, rulings
from yesbut.gm.calls import Asking, Unusable
from yesbut.gm.context import Context
from yesbut.gm.prompts import Situation
from yesbut.llm.schemas import response_format
from yesbut.llm.settings import Settings

WORDS = [
    "",
    "Murg",
    "the lift",
    "{npc}",
    "<b>",
    "«x»",
    "0",
    "past",
    "job",
    "way",
    "other",
    "\ud83d",
    "é" * 900,
]


class Noise(Asking):
    """Fills the schema at random, mostly with the prompt's own ids, and sometimes spoils the reply."""

    def __init__(self, random):
        super().__init__(Settings())
        self.random = random
        self.call.stream = self.stream

    def stream(self, build, cap, temperature, shape):
        task = build(48_000)[-1][1].rpartition("# Your task")[2]
        self.ids = re.findall(r'"([^"\n]{1,30})"', task) + re.findall(r"\b[a-z]+(?:_[a-z]+)*\b", task[:300])
        reply = self.value(response_format(shape, "json_schema")["json_schema"]["schema"])
        if "made" in reply and self.random.random() < 0.8:
            keys = re.findall(r'Invent "(\w+)"', task)
            reply["made"] = [
                {"key": key, "name": self.word(), "text": self.word(), "kind": self.word()} for key in keys
            ]
        text = json.dumps(reply)
        spoilt = [text[: self.random.randrange(len(text))], "It is dark.", "[]", '{"story": 3, "pick": {}}']
        yield self.random.choice(spoilt) if self.random.random() < 0.15 else text

    def word(self):
        return self.random.choice(self.random.choice([WORDS, self.ids]))

    def value(self, schema):
        random = self.random
        if "anyOf" in schema or "enum" in schema:
            return (
                random.choice(schema["enum"])
                if "enum" in schema
                else self.value(random.choice(schema["anyOf"]))
            )
        match schema["type"]:
            case "object":
                return {key: self.value(each) for key, each in schema["properties"].items()}
            case "array":
                return [self.value(schema["items"]) for _ in range(random.choice([0, 0, 1, 2, 7]))]
            case "string":
                return self.word()
            case "integer":
                return random.choice([0, 0, 1, 1, 2, 3, -1, 10**12])
        return random.choice([True, False]) if schema["type"] == "boolean" else None


def numbers(value, path=""):
    """Every count and switch in a state. Names may not change any of them."""
    if isinstance(value, dict):
        # A scene's `own` says only who named it.
        skipped = ("company", "wordings", "decks", "drawn", "draws", "taught", "last_id", "own")
        return [each for key in value if key not in skipped for each in numbers(value[key], f"{path}.{key}")]
    return [(path, value)] if isinstance(value, int) else []


def meters(game, state):
    panels = [panel for panel in game.sheet(state).panels if panel.kind in ("character", "job", "map")]
    return [(meter.label, meter.value) for panel in panels for meter in panel.meters]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", REGISTRY)
def test_no_reply_breaks_stalls_or_outruns_the_terms(name, seed):
    game, random = get_game(name), Random(seed)
    bot, step, ended, told = game.bot(random), runner.begin(game, seed), 0, 0
    for _ in range(600):
        situation, pending = Situation(game, step.state, Context()), step.pending
        if pending and pending.decision.kind == "terms":
            try:
                answer = results.decide(situation, step, Noise(random)).answer
            except Unusable:
                answer = Answer()
            bare = runner.answer(game, step, picked(*answer.picks))
            step = runner.answer(game, step, answer)
            assert meters(game, step.state) == meters(game, bare.state)
            assert numbers(step.state.model_dump()) == numbers(bare.state.model_dump())
            if answer.picks:
                told += 1
                assert any(isinstance(fact, ToldByModel) for fact in step.facts)
                assert not any(fact.story for fact in step.facts)
        elif pending:
            step = runner.answer(game, step, bot.answer(step.state, pending.decision))
        elif told and random.random() < 0.3:
            try:
                action = rulings.read(situation, Action(move="none", text="I try it"), Noise(random)).action
                step = runner.act(game, step, action.model_copy(update={"gm": True}))
            except (Unusable, IllegalInput):
                continue
            assert all(len(fact.note.text) <= 1000 for fact in step.facts if isinstance(fact, Noted))
        elif action := bot.act(step.state):
            step = runner.act(game, step, action.model_copy(update={"gm": True}))
        assert not any(fact.kind == "move_restarted" for fact in step.facts)
        assert len(step.state.model_dump_json()) < 60_000
        ended += any(isinstance(fact, ChapterEnded) for fact in step.facts)
        if ended == 2:
            break
    assert ended == 2 and told
