"""Which effects each result of each move allows the GM."""

from engine.dice import Outcome
from engine.games.outcasts import script
from engine.games.outcasts.moment import Moment
from engine.games.outcasts.rules import effects
from engine.games.outcasts.rules.effects import AnyEffect
from engine.games.outcasts.state import TWIST_AT
from engine.games.outcasts.tables import TABLES

_OPEN = ("alarm", "harm", "foe", "lose_item", "lose_shiny", "turn_scene", "ally", "debt", "call_debt")
_DEMANDS = ("lose_shiny", "lose_item", "favour", "debt")
# What a 4–5 may cost, as each rule lists it. The empty move is any move.
_COMPLICATIONS: dict[str, tuple[str, ...]] = {
    "": _OPEN,
    "avoid_danger": _OPEN,
    "cunning_ploy": (),
    "look_around": (),
    "get_violent": ("harm",),
    "dont_get_caught": ("alarm", "harm", "lose_shiny", "turn_scene", "ally", "debt"),
    "talk_it_over": _DEMANDS,
    "grovel": _DEMANDS,
    "breaker": ("alarm", "foe", "lose_item", "wreck", "ally", "harm"),
    "slippery": ("alarm", "foe", "harm"),
    "distraction": ("alarm", "foe", "harm"),
    "protective": ("harm",),
}
_OTHERS: dict[tuple[str, Outcome], tuple[str, ...]] = {
    ("cunning_ploy", "success"): ("trait",),
    ("psi", "success"): ("trait",),
    ("raid", "complication"): ("hire",),
    ("raid", "failure"): ("hire",),
    ("meddle", "success"): ("gain_item",),
    ("meddle", "complication"): ("lead",),
    ("meddle", "failure"): ("next_alarm", "wound", "lose_item", "lose_shiny", "notoriety", "extraction"),
    ("scouting_party", "success"): ("lead", "gain_item"),
    ("scouting_party", "complication"): ("lead",),
    ("scouting_party", "failure"): ("lead", "debt"),
}
HOUSE_EFFECTS = frozenset({"alarm", "next_alarm", "extraction"})
# These are made to order, so there is no list of them to check.
_UNLISTED = ("trait", "hire", "lead", "gain_item")


def legal_effects(
    move: str,
    outcome: Outcome,
    moment: Moment | None = None,
    *,
    dangerous: bool = True,
    as_written: bool = False,
) -> list[str]:
    """The kinds of effect that this result allows, and with a `moment`, those that can happen to it now.

    `as_written` leaves out our house rules: their effects, and their limits on the rest.
    """
    if move not in _COMPLICATIONS or outcome == "success":
        kinds = _OTHERS.get((move, outcome), ())
    else:
        kinds = _COMPLICATIONS[move] if outcome == "complication" else _OPEN
    barred = set(HOUSE_EFFECTS) if as_written else _barred_by_the_house(moment, dangerous)
    if move == "grovel" or (moment and moment.grovelling):
        barred |= {"harm", "ally"}
    return [
        kind
        for kind in kinds
        if kind not in barred
        and (not moment or kind in _UNLISTED or candidates(moment, kind, dangerous=dangerous))
    ]


def candidates(moment: Moment, kind: str, *, dangerous: bool = True) -> list[AnyEffect]:
    """Each way in which an effect of this kind could happen now. Any label is left to write."""
    return [effect for effect in _ways(moment, kind, dangerous) if not effect.refusal(moment.state)]


def refusal(moment: Moment, kind: str) -> str:
    """Why there is no candidate of this kind."""
    whys = (effect.refusal(moment.state) for effect in _ways(moment, kind, dangerous=True))
    return next(whys, script.refusal("no_candidate"))


def _ways(moment: Moment, kind: str, dangerous: bool) -> list[AnyEffect]:
    state, who = moment.state, moment.actor.name
    match kind:
        case "lose_item":
            return [effects.LoseItem(who=who, name=name) for name in moment.spare_items]
        case "ally":
            return [effects.HurtAlly(name=name) for name in _allies(moment, dangerous)]
        case "foe":
            rows = TABLES.site(state.mission.job.site if state.mission else "").newcomers
            return [effects.BringFoe(name=f"the {row.name}", rank=row.rank) for row in rows]
        case "call_debt":
            return [effects.CallDebt(label=debt.label) for debt in state.debts]
        case _:
            return [_PLAIN[kind].model_copy(update={"who": who} if "who" in dict(_PLAIN[kind]) else {})]


_PLAIN: dict[str, AnyEffect] = {
    effect.kind: effect
    for effect in (
        effects.RaiseAlarm(),
        effects.Harm(who=""),
        effects.LoseShiny(who=""),
        effects.Hinder(label=""),
        effects.Wreck(label=""),
        effects.Owe(label=""),
        effects.Favour(label=""),
        effects.AlertNextJob(),
        effects.Wound(who=""),
        effects.RaiseNotoriety(),
        effects.AdvanceExtraction(),
    )
}


def _allies(moment: Moment, dangerous: bool) -> list[str]:
    """For another player's character a hurt is Harm, so the danger must have been known."""
    state = moment.state
    at_risk = dangerous and not (state.scene and state.scene.gm_harmed)
    names = [state.helper.name] if state.helper else []
    names += [each.name for each in state.active if each is not moment.actor and at_risk]
    return names + [each.name for each in state.bystanders if moment.move == "breaker"]


def _barred_by_the_house(moment: Moment | None, dangerous: bool) -> set[str]:
    """Harm is announced and comes once a scene, and a cost is never one that leaving would cancel."""
    if moment is None or (scene := moment.state.scene) is None:
        return set()
    state, mission, leaving = moment.state, moment.state.mission, moment.leaving
    barred = {
        # On the last step out, a noisy job is as noisy as it can get.
        "alarm": mission is not None and leaving and mission.has_prize and mission.alarm >= TWIST_AT,
        "harm": not dangerous or scene.gm_harmed,
        "foe": state.locked_down,
        "turn_scene": leaving,
        "wreck": leaving,
        "call_debt": leaving or state.locked_down,
    }
    return {kind for kind, is_barred in barred.items() if is_barred}
