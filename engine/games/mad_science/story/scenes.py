"""Scenes that the player calls for."""

from engine.decisions import Wish
from engine.games.mad_science.beat import lead_beat
from engine.games.mad_science.rules import stroll
from engine.games.mad_science.state import Lab, Obstacle
from engine.games.mad_science.story import episodes
from engine.table import Table
from engine.words import quoted


def stroll_right_in(table: Table[Lab]) -> None:
    state, beat = table.state, lead_beat(table)
    thrown = state.lone_bonus is not None or table.action.dice is not None
    [choice] = ["roll"] if thrown else table.choose("prompt", "Why should it be difficult?", stroll.CHOICES)
    prompt = stroll.find_prompt(table, choice, main=True)
    episodes.step_aside(state)
    stroll.open_passage(beat)
    stroll.meet_obstacle(beat, prompt)
    episodes.prompt_player(table)


def own_scene(table: Table[Lab]) -> None:
    state, beat = table.state, lead_beat(table)
    hints = ["The roof, in a thunderstorm", "A faculty dinner", "The pet shop after closing time"]
    about = table.action.text or table.ask(
        "scene", "Where are you, and what is going on?", hints, longest=200
    )
    being = stroll.take_being(table)
    wish = Wish(
        slot=f"scene-{state.draws}",
        kind="scene",
        about=about,
        draft={"obstacle": being.name, "text": being.text},
        guide={
            "obstacle": "who or what is in the way: a short singular noun with its article, in lower case",
            "text": "one or two sentences that set the scene and bring it in, in the second person",
        },
    )
    made = table.invent("Setting the scene", wish)
    episodes.step_aside(state)
    kept = dict(made) == wish.draft
    state.obstacle = Obstacle(
        name=made["obstacle"],
        kind="being" if kept else "mystery",
        text=made["text"],
        spot=quoted(about),
        being=being if kept else None,
    )
    stroll.open_passage(beat)
    table.note("A scene of your own", "detours", f"The scene changes: {quoted(about)}.")
    stroll.show(beat, state.obstacle)
    beat.remember("place", about[:60], made["text"])
    episodes.prompt_player(table)
