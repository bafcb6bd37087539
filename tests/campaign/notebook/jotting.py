"""The toy game with a move that writes the notes and tells the story that it is handed, as a model does."""

import json
from dataclasses import replace

from engine.decisions import Answer
from engine.facts import ChapterEnded
from engine.game import Move
from engine.notes import Note
from tests import toy_game
from tests.campaign.playing import do


def _jot(table):
    notes, story, ends = json.loads(table.action.get("jotted").text)
    table.aside(story)
    for note in notes:
        table.write(Note(**note))
    if ends:
        table.report(ChapterEnded(title=ends, result="clean"))


def _offer(table):
    table.aside(" / ".join(note.name for note in table.action.known) or "Nothing is known.")


GAME = replace(
    toy_game.GAME,
    id="jotting",
    moves=[
        *toy_game.GAME.moves,
        Move("jot", "Jot", _jot),
        Move("offer", "Offer", _offer, reads_notebook=True),
        Move("begin", "Begin", _offer, group="opening", reads_notebook=True),
    ],
)


def jot(campaign, *notes, said="", story="Time passes.", ends=""):
    return do(campaign, "jot", said, answers={"jotted": Answer(text=json.dumps([notes, story, ends]))})


def person(name, text="", **parts):
    return {"kind": "person", "name": name, "text": text, **parts}


def thread(name, text="", **parts):
    return person(name, text, **parts) | {"kind": "thread"}
