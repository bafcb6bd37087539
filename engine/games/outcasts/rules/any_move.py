"""What every rolled move shares, and what a miss does."""

from collections.abc import Callable

from engine import company
from engine.games.outcasts.rules.aims import PREPARING, aim_for, attempt_key, in_the_way, target_of
from engine.games.outcasts.rules.effects import LoseShiny
from engine.games.outcasts.rules.foes import come_to_blows
from engine.games.outcasts.rules.pool import actor_of, pool_of
from engine.games.outcasts.rules.rolls import Roll
from engine.games.outcasts.state import BYSTANDER, Outcasts
from engine.games.outcasts.story import gm
from engine.games.outcasts.story.results import finish, overcome
from engine.games.outcasts.views.roll_card import actors, endangered
from engine.table import Table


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
            LoseShiny(who=actor.name, why=f"a bribe for {target.name}").apply(table)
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
    gm.fail(roll, wounded=fighting and roll.dangerous)
    if faced and faced in scene.obstacles and roll.move not in PREPARING and roll.state.active:
        faced.failures += 1
        if faced.failures >= 2 and not roll.state.locked_down:
            roll.target = faced
            roll.fix("bad_way")
            roll.table.aside(roll.line("favour_bad_way" if faced.asked_by else "bad_way"))
            roll.table.note("A second failure moves you on, the bad way", "obstacles")
            overcome(roll)
