"""The menu's ways to change the scene or the goal."""

from engine.decisions import Decision
from engine.games.mad_science import script
from engine.games.mad_science.beat import lead_beat
from engine.games.mad_science.rules import stroll
from engine.games.mad_science.state import Lab
from engine.games.mad_science.story import endings, episodes, pace, scenes
from engine.games.mad_science.story.offers import LONGEST_GOAL
from engine.games.mad_science.tables import TABLES
from engine.table import Table


def stroll_right_in(table: Table[Lab]) -> None:
    state, beat = table.state, lead_beat(table)
    thrown = state.lone_bonus is not None or table.action.dice is not None
    [choice] = (
        [stroll.ROLL.id]
        if thrown
        else table.choose("prompt", script.question("stroll.player"), stroll.CHOICES)
    )
    prompt = stroll.players_prompt(table, choice)
    scenes.step_aside(state)
    beat.cue("scene", "Stroll Right In" if table.action.gm else "", for_gm="stroll")
    if table.action.text:
        beat.fix("stroll.wanted", said=table.action.text)
    stroll.meet_obstacle(beat, prompt)
    pace.prompt_player(table)


def own_scene(table: Table[Lab]) -> None:
    beat, question = lead_beat(table), script.question("own_scene")
    about = table.action.text or table.ask("scene", question, TABLES.lines["hints.scene"], longest=200)
    beat.cue("scene")
    scenes.visit(beat, about, own=True)
    pace.prompt_player(table)


def press_on(table: Table[Lab]) -> None:
    beat = lead_beat(table)
    beat.cue("scene", for_gm="generic")
    scenes.go_back(beat)
    pace.prompt_player(table)


def other_way(table: Table[Lab]) -> None:
    beat = lead_beat(table)
    beat.cue("scene")
    scenes.find_another_way(beat, table.state.scene.name)
    pace.prompt_player(table)


def go_home(table: Table[Lab]) -> None:
    beat = lead_beat(table)
    beat.cue("scene", for_gm="home")
    scenes.go_home(beat)
    pace.prompt_player(table)


def new_goal(table: Table[Lab]) -> None:
    asked = Decision(
        key="goal",
        kind="text",
        question=script.question("new_goal"),
        suggestions=TABLES.lines["hints.goal"],
        instead=[script.option("no_goal")],
        most=LONGEST_GOAL,
    )
    aim = table.decide(asked).text
    episodes.change_goal(lead_beat(table), aim)


def let_rocks_fall(table: Table[Lab]) -> None:
    beat = lead_beat(table)
    beat.cue("scene", for_gm="generic")
    endings.die(beat, "death.rocks", everyone=True)
