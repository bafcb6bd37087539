"""The GM's side of a roll: setbacks, failures, criticals, and the Harm that an ally may take for you."""

from engine.decisions import Decision, Option
from engine.games.outcasts.facts import GmMoved
from engine.games.outcasts.rules import harm
from engine.games.outcasts.rules.foes import put_foe
from engine.games.outcasts.rules.pool import gather, helps_field
from engine.games.outcasts.rules.rolls import Roll, learn, motif_of, use_perk
from engine.games.outcasts.state import TWIST_AT, Debt
from engine.games.outcasts.story.debts import call_debt, owe, raise_alarm
from engine.games.outcasts.story.moment import Moment
from engine.games.outcasts.story.setbacks import HEAVY, LIGHT, Setback, pick_setback
from engine.words import fill, quoted, upper_first

# How often a failure raises the Alarm while all is quiet. Once they are looking for you, it always does.
QUIET_ALARM_ON_FAILURE = 0.5
# How much the house GM likes the Alarm as the price of a 4–5, once they are looking for you.
HUNTED_ALARM_WEIGHT = 8


def _hunted(roll: Roll) -> bool:
    return roll.state.mission is not None and roll.state.mission.alarm >= TWIST_AT


def light_setback(roll: Roll, *, now: bool = False) -> Setback:
    menu = LIGHT | {"alarm": HUNTED_ALARM_WEIGHT} if _hunted(roll) else LIGHT
    if now:
        menu = {move: weight for move, weight in menu.items() if move != "debt"}
    return pick_setback(roll, menu, dangerous=roll.dangerous)


def deal(moment: Moment, setback: Setback) -> None:
    state, table, actor, scene = moment.state, moment.table, moment.actor, moment.state.here
    # These effects print their own receipts.
    quiet = setback.effect in (None, "alarm", "harm", "debt", "ally")
    receipt = (f"Stunt: {setback.stunt}" if setback.stunt else "") if quiet else setback.price
    rule = "mercenaries" if setback.stunt else "gm_moves"
    # A wound is told only once nobody has stepped in.
    story = "" if setback.effect in ("ally", "harm") else setback.story
    table.report(GmMoved(move=setback.move, receipt=receipt, rule=rule if receipt else "", story=story))
    for mercenary in state.mercenaries:
        if setback.stunt in {stunt.name for stunt in mercenary.stunts} - set(mercenary.shown):
            mercenary.shown.append(setback.stunt)
    match setback.effect:
        case None:
            call_debt(moment)
        case "alarm":
            raise_alarm(moment)
        case "harm":
            scene.gm_harmed = True
            hurt(moment, actor.name, setback.story)
        case "ally":
            scene.gm_harmed |= any(each.name == setback.label for each in state.party)
            hurt(moment, setback.label, setback.story)
        case "foe":
            put_foe(state, setback.label, setback.newcomer.rank if setback.newcomer else "guard")
        case "lose_item":
            actor.items.remove(next(item for item in actor.items if item.name == setback.label))
        case "lose_shiny":
            actor.shiny -= 1
        case "turn_scene":
            scene.hindrance = setback.label
        case "debt":
            owe(moment, Debt(kind="trouble", label=setback.label, later=setback.later), story)


def fail(roll: Roll, *, wounded: bool = False) -> None:
    """A miss: the GM makes a move. After a critical it comes through the Prompt, and leaves a lesson."""
    state, table = roll.state, roll.table
    critical = roll.outcome == "critical"
    motif = motif_of(roll.prompt)
    if critical:
        nouns = roll.nouns(word=roll.prompt.text)
        tellings = [fill(text, nouns) for text in table.shuffled(motif.criticals)]
        table.tell(tellings[0], tellings[1:])
        label = f"{upper_first(motif.threat)} ({quoted(roll.prompt.text)})"
        later = fill(table.pick(motif.returns), nouns)
        owe(roll, Debt(kind="threat", label=label, later=later), tellings[0])
        raise_alarm(roll, 2 if _hunted(roll) else 1)
    elif _hunted(roll) or table.luck() < QUIET_ALARM_ON_FAILURE:
        raise_alarm(roll)
    # One threat in a breath is enough.
    menu = {move: weight for move, weight in HEAVY.items() if "debt" not in move} if critical else HEAVY
    dangerous = roll.dangerous and not wounded
    setback = pick_setback(roll, menu, dangerous=dangerous, avoid=state.last_gm_move, heavy=True)
    state.last_gm_move = setback.move
    deal(roll, setback)
    if wounded:
        strike_back(roll)
    if critical and roll.standing:
        learn(roll, motif.lessons)


def strike_back(roll: Roll, deck: str = "hit_back") -> None:
    """The Harm that a dangerous fight invites."""
    if roll.standing:
        hurt(roll, roll.actor.name, roll.line(deck if "npc" in roll.nouns() else "scraped"))


def hurt(moment: Moment, name: str, story: str = "") -> None:
    """Someone is about to take Harm, unless a Protective ally steps in."""
    if roll := _protect(moment, name):
        shield(roll, name)
    else:
        moment.table.tell(story)
        _wound(moment, name)


def shield(roll: Roll, name: str) -> None:
    """Protective: on a 6 nobody is Harmed, on 4–5 the protector is, and a miss spares nobody."""
    roll.throw()
    if not roll.missed:
        roll.stands(f"You can reach {name} in time, but the Harm will be yours. Do you take it?")
    roll.settle()
    roll.tell_result(ally=name)
    use_perk(roll, "protective", f"{name} is {'not ' * roll.missed}spared")
    if roll.missed:
        roll.table.tell(f"{name} takes the full force of it.")
        _wound(roll, name)
        fail(roll)
    elif roll.face < 6:
        roll.table.tell("What was meant for them lands on you.")
        harm.take_harm(roll)


def _wound(moment: Moment, name: str) -> None:
    state, table = moment.state, moment.table
    if victim := next((each for each in state.active if each.name == name), None):
        harm.take_harm(Moment(table, victim, moment.move, moment.target), named=victim is not moment.actor)
    elif state.companion and state.companion.name == name:
        state.companion.hurt = True
        table.note(f"{name} is hurt, and can lend no help until you are home", "companion")


def _protect(moment: Moment, name: str) -> Roll | None:
    state, table = moment.state, moment.table
    protector = next((each for each in state.with_perk("protective") if each.name != name), None)
    # A failed attempt brings a GM move, which must not call for another attempt without end.
    if protector is None or moment.move == "protective":
        return None
    how = table.decide(
        Decision(
            key="protect",
            kind="text",
            question=f"{name} is about to be hurt. How does {protector.name} protect them?",
            most=300,
            suggestions=[
                f"I throw myself in front of {name}",
                f"I drag {name} behind {state.here.nouns.cover}",
            ],
            instead=[Option(id="let", label="Let it happen")],
        )
    )
    if how.pick:
        return None
    helps = table.decide(helps_field(state, protector)).picks
    return Roll(table, protector, "protective", moment.target, gather(state, protector, helps), how.text)
