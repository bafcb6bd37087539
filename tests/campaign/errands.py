"""The toy game with what it lacks: wishes, a pause for the narrator, a Prompt, mixins and missions."""

from dataclasses import replace

from engine.decisions import Decision, Wish
from engine.facts import ChapterEnded, Cued, Remembered
from engine.game import Move
from tests import toy_game


class Kitchen(toy_game.Pantry):
    next_room: str = "the larder"


def next_room(state):
    return [Wish(slot="room", kind="scene", draft={"name": state.next_room})]


def adopt(state, wish, fields):
    state.next_room = fields["name"]


def go(table):
    table.report(Cued(task="scene"))
    table.tell(f"You reach {table.state.next_room}.")
    table.state.next_room = table.action.text or "the cellar"


def hire(table):
    friend = table.invent("Who comes?", Wish(slot="friend", kind="friend", draft={"name": "Plain Pip"}))
    table.aside(f"{friend['name']} joins you.")
    table.report(Remembered(topic="cast", name="The friend", text=f"It is {friend['name']}."))


def blurt(table):
    ask = Decision(key="word", kind="text", question="One word?", one_word=True, catalogue="motifs")
    table.aside(f"All turns {table.decide(ask).match}. {table.mixin('name')}")


def sniff(table):
    table.tell("Cheese.", ["Ginger."])


def finish(table):
    table.report(ChapterEnded(title=table.action.text, result="clean"))


GAME = replace(
    toy_game.GAME,
    id="errands",
    state_type=Kitchen,
    moves=[
        *toy_game.GAME.moves,
        *(Move(play.__name__, play.__name__, play) for play in (go, hire, blurt, sniff, finish)),
    ],
    wishes=next_room,
    adopt=adopt,
    catalogues=lambda: {"motifs": {"loud": ["karaoke"], "sticky": ["goo"]}},
)
