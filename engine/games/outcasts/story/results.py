"""What a success gives, by its aim, and what follows any move."""

from engine.games.outcasts.rules.aims import in_the_way, promised
from engine.games.outcasts.rules.foes import clear
from engine.games.outcasts.rules.rolls import learn_lessons
from engine.games.outcasts.state import Obstacle
from engine.games.outcasts.story.missions import move_on
from engine.games.outcasts.story.moment import Moment
from engine.games.outcasts.story.scenes import go_to
from engine.notes import Note
from engine.terms import LONGEST_NAME
from engine.words import quoted, shortened, upper_first


def achieve(moment: Moment) -> None:
    """The move gives what it was for, and nothing else."""
    state, table, aim = moment.state, moment.table, moment.aim
    moment.fix("achieved")
    moment.achieved = True
    if aim.kind == "past":
        overcome(moment)
    elif aim.kind == "job" and state.mission:
        state.mission.has_prize = True
        moment.fix("job_done")
        table.note("Objective done: now get out", "missions", state.mission.job.done)
    elif aim.kind == "other" and not state.lone:
        state.here.tried = []
        table.note(f"Now true: {promised(aim)}", "aims")
        deed = quoted(shortened(table.action.text, 200) or aim.text)
        text = f"{moment.actor.name}, in {state.here.name}: {deed}. It worked."
        table.write(Note(kind="fact", name=upper_first(shortened(aim.text, LONGEST_NAME)), text=text))


def overcome(moment: Moment) -> None:
    """What was in the way is out of it. If it was a favour, the help that it bought comes too."""
    target = in_the_way(moment.state, moment.target)
    opened = next((each for each in moment.state.here.obstacles if target and each.id == target.opens), None)
    clear(moment, target)
    if target and opened:
        moment.fix("favour_done", npc=target.asked_by, opened=opened.name)
        moment.say("helped", npc=target.asked_by)
        clear(moment, opened)
        win_over(moment, target.asked_by)


def win_over(moment: Moment, name: str) -> None:
    """They have helped, and stay on hand as a friend. A mercenary is only ever bought off."""
    state = moment.state
    if name and name.casefold() not in state.names and not moment.grovelling and not state.lone:
        state.here.helpers = [*state.here.helpers[-5:], name]
        moment.table.write(Note(kind="person", name=name, attitude="friendly", here=True))
        if state.mission:
            state.mission.accomplice = name


def finish(moment: Moment, before: Obstacle | None) -> None:
    """Once the costs are paid: the place that was reached, whatever comes next, and any lesson."""
    if moment.achieved and moment.aim.kind == "way" and moment.state.active:
        go_to(moment.table, moment.aim.text, unseen=True)
    move_on(moment.table, before)
    learn_lessons(moment)
