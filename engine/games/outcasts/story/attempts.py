"""An attempt from start to finish: the roll, what a miss does, what a success gives, and what follows."""

from collections.abc import Callable

from engine import company
from engine.games.outcasts import script
from engine.games.outcasts.moment import Moment
from engine.games.outcasts.rules.effects import LoseShiny
from engine.games.outcasts.rules.foes import clear, come_to_blows
from engine.games.outcasts.rules.pool import actor_of, actors, endangered, pool_of
from engine.games.outcasts.rules.rolls import Roll, learn_lessons
from engine.games.outcasts.state import BYSTANDER, Outcasts
from engine.games.outcasts.state.scenes import Obstacle
from engine.games.outcasts.story.aims import PREPARING, aim_for, attempt_key, in_the_way, promised, target_of
from engine.games.outcasts.story.gm import setbacks
from engine.games.outcasts.story.missions import move_on
from engine.games.outcasts.story.scenes import go_to
from engine.notes import Note
from engine.table import Table
from engine.terms import LONGEST_NAME
from engine.words import quoted, shortened, upper_first


def rolled(rule: Callable[[Roll], None]) -> Callable[[Table[Outcasts]], None]:
    """Wrap a rule in what every rolled move shares: the pool, the dice, a miss, and what comes next."""

    def play(table: Table[Outcasts]) -> None:
        state, action = table.state, table.action
        actor, target = actor_of(state, action, actors(state, action.move)), target_of(state, action)
        roll = Roll(table, actor, action.move, target, aim_for(state, action), deed=action.text)
        roll.bystander = company.find(state, target.name) if target and target.id == BYSTANDER else None
        roll.pool = pool_of(state, action, actor, target)
        roll.dangerous = endangered(state, action, target) and not roll.pool.grovel
        if target and action.get("hearing").pick == "bribe":
            LoseShiny(who=actor.name, why=script.receipt("bribe", name=target.name)).apply(table)
            target.willing = True
            roll.agreed.append("bribed")
        before = next(iter(state.here.faced), None)
        roll.throw()
        if roll.missed:
            _miss(roll)
        else:
            rule(roll)
        finish(roll, before)

    return play


def _miss(roll: Roll) -> None:
    scene = roll.state.here
    roll.settle()
    roll.fix("missed")
    roll.tell_result()
    fighting = roll.move == "get_violent"
    if fighting:
        come_to_blows(roll)
    else:
        scene.tried.append(attempt_key(roll.table.action, roll.aim, roll.target))
    faced = in_the_way(roll.state, roll.target) if roll.aim.kind == "past" else None
    setbacks.fail(roll, wounded=fighting and roll.dangerous)
    count_failure(roll, faced)


def count_failure(roll: Moment, faced: Obstacle | None) -> None:
    """A second failure at one obstacle gets you past it, the bad way."""
    if faced and faced in roll.state.here.obstacles and roll.move not in PREPARING and roll.state.active:
        faced.failures += 1
        if faced.failures >= 2 and not roll.state.locked_down:
            roll.target = faced
            roll.fix("bad_way")
            roll.table.aside(roll.line("favour_bad_way" if faced.asked_by else "bad_way"))
            roll.table.note(script.receipt("bad_way"), "obstacles")
            overcome(roll)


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
        table.note(script.receipt("objective_done"), "missions", state.mission.job.done)
    elif aim.kind == "other" and not state.lone:
        state.here.tried = []
        table.note(script.receipt("aim_true", aim=promised(aim)), "aims")
        deed = quoted(shortened(table.action.text, 200) or aim.text)
        text = script.label("made_true", actor=moment.actor.name, here=state.here.name, deed=deed)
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
