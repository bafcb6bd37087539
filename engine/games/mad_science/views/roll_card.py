"""The roll card: what the roll is for, what the player states, what adds to the dice, and the exact odds."""

from engine.decisions import Action, Answer, Decision, Option, one_of, picked
from engine.dice import odds
from engine.games.mad_science import script
from engine.games.mad_science.rules.effects.base import signed
from engine.games.mad_science.rules.planned_roll import (
    BOND_FROM,
    SPECS,
    PlannedRoll,
    band,
    best_stat,
    loathings,
    partners,
    read_plan,
    targets,
)
from engine.games.mad_science.state import MOST_DANGER, Lab
from engine.games.mad_science.story import aims
from engine.games.mad_science.tables import TABLES, MoveId
from engine.kit.aims import ACTOR, PARTNER, aim_fields
from engine.sheet import RollCard
from engine.words import upper_first

ALONE, BEST, AS_AIMED = "alone", "best", "as_aimed"
_TARGETED = ("analyze", "dominate", "befriend", "sabotage")
_ALWAYS_RELEVANT = {("injury", "stunt"), ("reputation", "dominate")}


def build_card(move: MoveId, state: Lab, action: Action) -> RollCard:
    plan = read_plan(state, action, move)
    labels = {"success": "10+", "complication": "7–9", "failure": "6−"}
    why = plan.parts[0][1] if len(plan.parts) == 1 else ", ".join(f"{w} {signed(n)}" for n, w in plan.parts)
    dice = f"2d6 {'−' if plan.modifier < 0 else '+'} {abs(plan.modifier)}"
    goal = aims.new_goal(action)
    gives = aims.if_it_works(state, plan.aim, move, goal)
    who = f"{plan.who.name}: " if len(state.scientists) > 1 else ""
    # Getting past names its own target.
    whom = f" ({plan.target})" if plan.target and plan.target not in gives and move in _TARGETED else ""
    astray = plan.who.must_act and action.get("mania").pick == "no"
    return RollCard(
        fields=[
            *one_of(
                ACTOR,
                script.question("card.actor"),
                [Option(id=each.name, label=each.name) for each in state.scientists],
                state.lead.name,
                fit=True,
            ),
            *aim_fields(aims.open_now(state, move, goal)),
            *_choices(state, plan, move),
            *_statements(state, move),
        ],
        dice=2,
        sentence=script.label(
            "card.sentence", who=who, name=SPECS[move].name, whom=whom, dice=dice, gives=gives
        ),
        aim=gives,
        summary=f"{dice}: {why}",
        odds=odds(2, lambda faces: band(sum(faces) + plan.modifier), labels),
        warnings=_warnings(state, plan, move, goal),
        blocked=script.refusal("must_act", mania=plan.who.mania) if astray else "",
        wanted=["mania"] if astray else [],
    )


def _if_relevant(key: str, question: str, options: list[Option], first: str = "") -> list[Decision]:
    default = picked(first) if first else Answer()
    field = Decision(
        key=key, kind="choose", question=question, options=options, least=0, default=default, fit=not first
    )
    return [field] if options else []


def _choices(state: Lab, plan: PlannedRoll, move: MoveId) -> list[Decision]:
    who, stats, best = plan.who, SPECS[move].stats, best_stat(plan.who, move)
    by_stat = [
        Option(
            id=BEST, label=script.label("card.best_stat", best=best.title(), bonus=signed(who.stats[best]))
        ),
        *(
            Option(id=s, label=f"{s.title()} {signed(who.stats[s])}", detail=script.label(f"stat.{s}"))
            for s in stats
        ),
    ]
    whom = [
        script.option("as_aimed"),
        *(Option(id=name, label=upper_first(name)) for name in targets(state) if move in _TARGETED),
    ]
    assets = [Option(id=each.name, label=f"{each.name} {signed(each.bonus)}") for each in who.assets]
    counted = loathings(who, plan.partner)
    burdens = [Option(id=each.name, label=f"{each.name} −1") for each in who.burdens if each not in counted]
    plain = next((each.name for each in who.burdens if (each.kind, move) in _ALWAYS_RELEVANT), "")
    helpers = [
        Option(id=f"with {p.name}", label=upper_first(p.name), name=p.name) for p in partners(state, who)
    ]
    alone = script.option("alone")
    mania = [
        Option(id="yes", label=script.label("card.mania"), detail=who.mania),
        script.option("drastic"),
        script.option("not_mania"),
    ]
    return [
        *one_of("target", script.question("card.target"), whom, AS_AIMED),
        *one_of("stat", "Stat", by_stat if len(stats) > 1 else [], BEST),
        *one_of(PARTNER, script.question("card.partner"), [alone, *helpers], ALONE, minor=True),
        *_if_relevant("asset", script.question("card.asset"), assets),
        *_if_relevant("burden", script.question("card.burden"), burdens, plain),
        *one_of("mania", script.question("card.mania"), mania if who.mad else [], "yes"),
    ]


def _statements(state: Lab, move: MoveId) -> list[Decision]:
    spec, fields = SPECS[move], []
    if spec.key:
        stakes = [row.label for row in TABLES.stakes[move]]
        # Each roll moves one row on, so that a suggestion seldom comes twice running.
        at = (state.seed + state.rolls) % len(stakes)
        stakes = [*stakes[at:], *stakes[:at]][:3]
        if move == "befriend" and state.obstacle and state.obstacle.being:
            stakes[0] = state.obstacle.being.common
        # A suggestion is only that until the player takes it, so the field starts empty.
        fields.append(
            Decision(key=spec.key, kind="text", question=spec.stake, least=0, most=200, suggestions=stakes)
        )
    if move == "invent":
        question = script.question("card.invention")
        fields.append(Decision(key="name", kind="text", question=question, least=0, most=60, minor=True))
    return [*fields, Decision(key="colour", kind="text", question=spec.colour, least=0, most=200, minor=True)]


def _warnings(state: Lab, plan: PlannedRoll, move: MoveId, goal: str | None) -> list[str]:
    who, episode, found = plan.who, state.episode, []
    if goal is not None and episode:
        found.append(script.warning("new_goal", goal=aims.worded(episode, goal)))
    if plan.aim.kind == "job" and episode and not episode.rival_fate and not state.faces(episode.rival.name):
        found.append(script.warning("brings_rival", name=episode.rival.name))
    if who.must_act:
        found.append(script.warning("must_act", mania=who.mania))
    if who.mad and state.unspoiled:
        found.append(script.warning("mad_hurts"))
    if plan.drastic:
        found.append(script.warning("drastic"))
    if len(who.marked) == len(who.feelings) - 1:
        found.append(script.warning("last_feeling"))
    if episode and state.danger == MOST_DANGER - 1:
        found.append(script.warning("last_tick"))
    if plan.aim.kind == "other" and state.obstacle:
        found.append(script.warning("study" if move == "analyze" else "aside", name=state.obstacle.name))
    if move == "sabotage" and state.ally(plan.target):
        found.append(script.warning("at_ally", name=plan.target))
    if plan.partner:
        name = plan.partner.name
        [loathing] = odds(2, lambda faces: str(sum(faces) + plan.modifier < BOND_FROM), {"True": ""})
        found.append(script.warning("together", name=name, count=loathing.ways))
        if state.owing("condition", name):
            found.append(script.warning("condition", name=name))
    return found


def shared_move(action: Action) -> MoveId:
    return next((move for move in SPECS if move == action.get("move").pick), "invent")


def together_card(state: Lab, action: Action) -> RollCard:
    """Any move's card, with a choice of move and no choice of going alone."""
    card = build_card(shared_move(action), state, action)
    options = [Option(id=move, label=spec.name) for move, spec in SPECS.items()]
    fields = [Decision(key="move", kind="choose", question="Move", options=options, default=picked("invent"))]
    for field in card.fields:
        if field.key == PARTNER:
            field = field.model_copy(update={"options": field.options[1:], "default": None, "minor": False})
        fields.append(field)
    return card.model_copy(update={"fields": fields})
