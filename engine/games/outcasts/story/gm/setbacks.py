"""The GM's side of a roll: setbacks, failures, criticals, and the Harm that an ally may take for you."""

from collections.abc import Sequence

from engine.decisions import Decision
from engine.games.outcasts import script
from engine.games.outcasts.facts import GmMoved
from engine.games.outcasts.moment import Moment
from engine.games.outcasts.rules.costs import legal_effects
from engine.games.outcasts.rules.effects import Harm, HurtAlly, Owe, RaiseAlarm, attempt
from engine.games.outcasts.rules.harm import harm_warning
from engine.games.outcasts.rules.pool import gather, helps_field
from engine.games.outcasts.rules.rolls import LONGEST_LESSON, Roll, motif_of
from engine.games.outcasts.rules.zeal import use_perk
from engine.games.outcasts.state import TWIST_AT
from engine.games.outcasts.story.gm.blanks import invent
from engine.games.outcasts.story.gm.hand import HEAVY, LIGHT, Setback, cost_term, pick_setback
from engine.words import fill, quoted, shortened, upper_first

# How often a failure raises the Alarm while all is quiet. Once they are looking for you, it always does.
QUIET_ALARM_ON_FAILURE = 0.5
# How much the house GM likes the Alarm as the price of a 4–5, once they are looking for you.
HUNTED_ALARM_WEIGHT = 8


def _hunted(roll: Roll) -> bool:
    return roll.state.mission is not None and roll.state.mission.alarm >= TWIST_AT


def complication(roll: Roll, among: Sequence[str] = (), *, now: bool = False) -> Setback:
    """What a 4–5 costs: one of these kinds, or else any that the move's rule allows."""
    menu = dict.fromkeys(among, 1.0) or (LIGHT | {"alarm": HUNTED_ALARM_WEIGHT} if _hunted(roll) else LIGHT)

    def allowed(as_written: bool) -> list[str]:
        kinds = legal_effects(
            roll.move, "complication", roll, dangerous=roll.dangerous, as_written=as_written
        )
        return [kind for kind in kinds if (not among or kind in among) and not (now and kind == "debt")]

    return pick_setback(roll, allowed(False), menu, dangerous=roll.dangerous, unpaced=allowed(True))


def deal(moment: Moment, setback: Setback) -> None:
    table, effect, stunt = moment.table, setback.effect, setback.stunt
    if not (effect and effect.kind == "call_debt"):
        table.fix(setback.terms)
    wounds = isinstance(effect, Harm | HurtAlly)
    table.report(
        GmMoved(
            move=setback.move,
            receipt=script.receipt("stunt", name=stunt.name) if stunt else "",
            rule="mercenaries" if stunt else "",
            # A wound is told only once nobody has stepped in.
            story="" if wounds else setback.story,
        )
    )
    for mercenary in moment.state.mercenaries:
        if stunt and mercenary.name == setback.npc and stunt.name not in mercenary.shown:
            mercenary.shown.append(stunt.name)
    if isinstance(effect, Harm | HurtAlly):
        moment.state.here.gm_harmed |= bool(moment.state.character(_victim(effect)))
        hurt(moment, effect, setback.story)
    elif effect:
        attempt(table, effect)


def fail(roll: Roll, *, wounded: bool = False) -> None:
    """A miss: the GM makes a move. After a critical it comes through the Prompt, and leaves a lesson."""
    state, table = roll.state, roll.table
    critical = roll.outcome == "critical"
    if critical:
        _disaster(roll)
    if critical or _hunted(roll) or table.luck() < QUIET_ALARM_ON_FAILURE:
        alarm = RaiseAlarm(by=2 if critical and _hunted(roll) else 1)
        if not alarm.refusal(state):
            table.fix(cost_term(alarm))
            alarm.happen(table)
    dangerous = roll.dangerous and not wounded
    legal = legal_effects(roll.move, roll.outcome, roll, dangerous=dangerous)
    # One threat in a breath is enough.
    legal = [kind for kind in legal if not (critical and kind in ("debt", "call_debt"))]
    written = legal_effects(roll.move, roll.outcome, roll, dangerous=dangerous, as_written=True)
    unpaced = [kind for kind in written if not (wounded and kind == "harm")]
    setback = pick_setback(
        roll, legal, HEAVY, dangerous=dangerous, avoid=state.last_gm_move, heavy=True, unpaced=unpaced
    )
    state.last_gm_move = setback.move
    deal(roll, setback)
    if wounded:
        strike_back(roll)


def _disaster(roll: Roll) -> None:
    table, word, motif = roll.table, roll.prompt.text, motif_of(roll.prompt)
    nouns = roll.nouns(word=word)
    tellings = [fill(text, nouns) for text in table.prose.shuffled(motif.criticals)]
    roll.fix("critical", word=word)
    later = fill(table.prose.pick(motif.returns), nouns)
    threat = invent(table, "threat", name=motif.threat, text=later, story=tellings[0])
    if threat.own:
        roll.say("own_disaster", threat=threat.name)
    else:
        table.tell(tellings[0], tellings[1:])
    label = f"{upper_first(threat.name)} ({quoted(word)})"
    Owe(sort="threat", label=label, later=threat.text, text="" if threat.own else tellings[0]).apply(table)
    made = invent(table, "lesson", name=motif.lessons[0], text=motif.lessons[1], review=False)
    own = [shortened(each.rstrip("."), LONGEST_LESSON) for each in dict.fromkeys((made.name, made.text))]
    roll.lessons.append((roll.actor, own if made.own else motif.lessons))


def strike_back(roll: Roll, deck: str = "hit_back") -> None:
    """The Harm that a dangerous fight invites."""
    if roll.standing:
        harm = Harm(who=roll.actor.name)
        roll.table.fix(cost_term(harm))
        hurt(roll, harm, roll.line(deck if "npc" in roll.nouns() else "scraped") or roll.line("hurt"))


def _victim(effect: Harm | HurtAlly) -> str:
    return effect.who if isinstance(effect, Harm) else effect.name


def hurt(moment: Moment, effect: Harm | HurtAlly, story: str = "") -> None:
    """Someone is about to take Harm, unless a Protective ally steps in."""
    if roll := _protect(moment, _victim(effect)):
        shield(roll, _victim(effect))
        return
    # The question may have ended one telling, and this is the next.
    if not moment.table.by_model:
        moment.table.fix(cost_term(effect))
    moment.table.tell(story)
    attempt(moment.table, effect)


def shield(roll: Roll, name: str) -> None:
    """Protective: on a 6 nobody is Harmed, on 4–5 the protector is, and a miss spares nobody."""
    roll.throw()
    if not roll.missed:
        keep = script.option("keep_harm", risk=harm_warning(roll.actor))
        roll.stands(script.question("shield_badly", name=name), keep)
    roll.settle()
    roll.fix("not_shielded" if roll.missed else "shielded" if roll.face == 6 else "shielded_badly", name=name)
    roll.say("miss" if roll.missed else "success", ally=name)
    use_perk(roll, "protective", script.receipt("not_spared" if roll.missed else "spared", name=name))
    if roll.missed:
        roll.say("unshielded", ally=name)
        attempt(roll.table, HurtAlly(name=name))
        fail(roll)
    elif roll.face < 6:
        roll.say("shielded_badly")
        attempt(roll.table, Harm(who=roll.actor.name))


def _protect(moment: Moment, name: str) -> Roll | None:
    state, table = moment.state, moment.table
    protector = next((each for each in state.with_perk("protective") if each.name != name), None)
    # A failed attempt brings a GM move, which must not call for another attempt without end.
    if protector is None or moment.move == "protective":
        return None
    moment.fix("about_to_be_hurt", name=name, protector=protector.name)
    victim = state.character(name)
    how = table.decide(
        Decision(
            key="protect",
            kind="text",
            question=script.question("protect", name=name, protector=protector.name),
            most=300,
            suggestions=[
                script.suggestion("shield", name=name),
                script.suggestion("drag", name=name, cover=state.here.nouns.cover),
            ],
            instead=[script.option("let_it_happen", risk=harm_warning(victim) if victim else "")],
        )
    )
    if how.pick:
        return None
    pool = gather(state, protector, table.decide(helps_field(state, protector)).picks)
    return Roll(
        table, protector, "protective", moment.target, lessons=moment.lessons, pool=pool, deed=how.text
    )
