"""The six basic moves. Each reads like its rule, and runs once the roll has not missed."""

from collections.abc import Callable

from engine.decisions import Option
from engine.facts import Remembered, Revealed
from engine.games.outcasts.rules.demands import demand, get_help
from engine.games.outcasts.rules.foes import can_knock_out, harm_foe
from engine.games.outcasts.rules.gear import gain_shiny
from engine.games.outcasts.rules.pool import LOCAL, PREPARING, actor_of, pool_of, target_of
from engine.games.outcasts.rules.rolls import Roll, use_perk
from engine.games.outcasts.state import Debt, Obstacle, Outcasts, SceneTrait
from engine.games.outcasts.story import gm
from engine.games.outcasts.story.debts import owe
from engine.games.outcasts.story.missions import move_on
from engine.games.outcasts.story.moment import options
from engine.games.outcasts.story.scenes import QUESTIONS, overcome
from engine.games.outcasts.views.roll_card import actors, attempt, endangers
from engine.table import Table
from engine.words import quoted, upper_first


def rolled(rule: Callable[[Roll], None]) -> Callable[[Table[Outcasts]], None]:
    """Wrap a rule in what every rolled move shares: the pool, the dice, a miss, and what comes next."""

    def play(table: Table[Outcasts]) -> None:
        state, action = table.state, table.action
        actor, target = actor_of(state, action, actors(state, action.move)), target_of(state, action)
        pool = pool_of(state, action, actor, target)
        dangerous = endangers(action.move, target) and not pool.grovel
        roll = Roll(table, actor, action.move, target, pool, action.text, dangerous)
        if target and action.get("hearing").pick == "bribe":
            gain_shiny(roll, -1, f"a bribe for {target.name}")
            target.willing = True
        before = next(iter(state.here.faced), None)
        roll.throw()
        if roll.missed:
            _miss(roll)
        else:
            rule(roll)
        move_on(table, before)

    return play


def _miss(roll: Roll) -> None:
    scene, target = roll.state.here, roll.target
    roll.settle()
    roll.tell_result()
    fighting = roll.move == "get_violent"
    if fighting:
        _come_to_blows(roll)
    else:
        scene.tried.append(attempt(roll.table.action, target))
    # Talking to a bystander is an attempt on whatever is in the way.
    faced = next(iter(scene.faced), None) if target and target.id == LOCAL else target
    gm.fail(roll, wounded=fighting and roll.dangerous)
    if faced and faced in scene.obstacles and roll.move not in PREPARING and roll.state.active:
        faced.failures += 1
        if faced.failures >= 2 and not (roll.state.mission and roll.state.mission.lockdown):
            roll.target = faced
            roll.table.aside(roll.line("favour_bad_way" if faced.asked_by else "bad_way"))
            roll.table.note("A second failure moves you on, the bad way", "obstacles")
            overcome(roll)


def avoid_danger(roll: Roll) -> None:
    cost = gm.light_setback(roll) if roll.face < 6 else None
    if cost:
        among = [Option(id="pay", label="Press on", detail=cost.price)]
        among.append(Option(id="refuse", label="Back off", detail="No progress, and no cost"))
        choice = roll.partial(f"You can do it, but {cost.offer}. Is it worth it?", among)
        if choice == "refuse":
            roll.settle(done=False)
            roll.say("backed_off")
            roll.table.note("No progress, and no cost", "avoid_danger")
            roll.state.here.tried.append(attempt(roll.table.action, roll.target))
            return
    items = list(roll.actor.items)
    roll.settle()
    roll.tell_result()
    overcome(roll)
    if cost and roll.face < 6:
        if cost.effect == "lose_item" and all(item.name != cost.label for item in roll.actor.items):
            # The roll used up the very item that is its price, so that is the one to go.
            roll.actor.items += [item for item in items if item.name == cost.label][:1]
        gm.deal(roll, cost)


def cunning_ploy(roll: Roll) -> None:
    scene, action = roll.state.here, roll.table.action
    fleeting = roll.stands("It works, but only for your very next move. Will that do?")
    roll.settle()
    roll.say("success")
    if fleeting:
        roll.say("fleeting")
    trait = SceneTrait(name=action.get("trait").text, hint="Your ploy", made=True)
    trait.lasts = "next_move" if fleeting else "once" if action.get("lasts").pick == "once" else "scene"
    roll.add_trait(trait)
    scene.tried = []
    lasts = {"next_move": ", for the next move only", "once": ", for one use", "scene": ""}[trait.lasts]
    roll.table.note(f"New scene Trait{lasts}: {trait.name}", "cunning_ploy")


def get_violent(roll: Roll) -> None:
    table, foe = roll.table, roll.target
    among = _violent_options(roll, foe)
    whom = foe.name if foe else "them"
    one = roll.partial(f"You get one good moment against {whom}. What do you do with it?", among)
    picks = (
        [one] if one else table.choose("violence", f"You have the better of {whom}. Choose two.", among, 2)
    )
    roll.settle()
    _come_to_blows(roll)
    if picks == ["unhurt"]:
        roll.say("inconclusive")
    if "take" in picks and foe:
        foe.robbed = True
        roll.say("snatched")
        gain_shiny(roll, 1, f"taken from {foe.name}")
    passed = bool({"knock_out", "shove"} & set(picks))
    out = foe is not None and "harm" in picks and harm_foe(roll, foe, tell=not passed)
    if out and foe and foe.mercenary is None and passed:
        roll.say("knockout" if "knock_out" in picks else "felled")
    elif "knock_out" in picks and not out:
        roll.say("knockout")
    elif "shove" in picks and not out and "harm" in picks:
        roll.say("battered_aside")
    elif "shove" in picks and not out:
        table.tell(roll.line("shoved") or "Whatever was in your way is now somewhere else.")
    if out or passed:
        overcome(roll)
    if "unhurt" in picks and len(picks) > 1:
        roll.say("unhurt")
    elif roll.dangerous and "unhurt" not in picks:
        gm.strike_back(roll, "parting_blow" if out or passed else "hit_back")


def _violent_options(roll: Roll, foe: Obstacle | None) -> list[Option]:
    person = foe is not None and foe.kind == "person"
    among = [Option(id="shove", label="Get them out of the way" if person else "Force it out of the way")]
    if foe and person:
        among += options(knock_out="Knock them out") if can_knock_out(roll.state, foe) else []
        among += options(harm="Deal Harm")
    if foe and not foe.robbed:
        among.append(Option(id="take", label="Take something", detail="Worth 1 Shiny"))
    detail = "Otherwise you take 1 Harm" if roll.dangerous else "There is no danger here anyway"
    return [*among, Option(id="unhurt", label="Take no Harm", detail=detail)]


def _come_to_blows(roll: Roll) -> None:
    foe, scene = roll.target, roll.state.here
    scene.tried = []
    if foe and foe.id == LOCAL:
        scene.local = ""
        roll.table.note(f"{upper_first(foe.name)} will not help you now", "get_violent")
    if foe and foe.kind == "person":
        # Any bargain with them is off.
        scene.obstacles = [each for each in scene.obstacles if each.asked_by != foe.name]
        foe.willing, foe.hostile = False, True
        foe.dangerous |= foe.rank != "bystander"


def look_around(roll: Roll) -> None:
    table, scene = roll.table, roll.state.here
    among = [Option(id=key, label=question) for key, question in QUESTIONS.items() if key not in scene.asked]
    curious = roll.actor.perk == "curious"
    if curious and roll.face == 5:
        asked = [roll.partial("Something catches your eye. What do you ask?", among)]
    elif roll.stands("You learn something true, but the GM picks the question. Will that do?"):
        asked = [table.ask_gm("question", "GM: which question do you answer?", table.shuffled(among))]
    if roll.face == 6:
        question = f"The place gives up its secrets. Ask {'two questions' if curious else 'one question'}."
        asked = table.choose("question", question, among, 1 + curious)
    roll.settle()
    if curious and roll.face >= 5:
        use_perk(roll, "curious", "two questions" if roll.face == 6 else "the question is yours")
    roll.say("success")
    for key in asked:
        answer = getattr(scene.answers, key)
        scene.asked.append(key)
        table.report(Revealed(receipt=QUESTIONS[key], rule="look_around", story=answer))
        table.report(Remembered(topic="place", name=f"{scene.name}: {QUESTIONS[key]}", text=answer))
        if key == "valuable":
            gain_shiny(roll, 1, "it fits in a pocket")
        else:
            scene.edge = "you know what to look for"
    if scene.edge:
        table.note("Knowing this makes the next roll easy", "look_around")
    scene.tried = []


def dont_get_caught(roll: Roll) -> None:
    target, scene = roll.target, roll.state.here
    among = [
        Option(id="short", label="It will not last", detail="Someone comes looking, in a later scene"),
        Option(id="exposed", label="You are exposed to danger", detail="Something goes wrong now"),
    ]
    choice = roll.partial("You get away with it, but not cleanly. What is the catch?", among)
    roll.settle()
    roll.tell_result()
    overcome(roll)
    if choice == "short":
        roll.say("lie_short")
        fooled = target and target.kind in ("person", "sensor")
        label = f"Your trick {'on' if fooled else 'at'} {target.name if target else quoted(scene.name)}"
        dupe = target.name if target and target.kind == "person" and target.mercenary is None else ""
        owe(roll, Debt(kind="lie", label=upper_first(label), later=dupe))
    elif choice == "exposed":
        gm.deal(roll, gm.light_setback(roll, now=True))


def talk_it_over(roll: Roll) -> None:
    if roll.face == 6 or demand(roll):
        roll.settle()
        get_help(roll, "success")
