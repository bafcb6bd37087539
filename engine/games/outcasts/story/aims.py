"""What a roll can be aimed at now, and what it is for."""

from zlib import crc32

from engine.decisions import Action
from engine.games.outcasts import script
from engine.games.outcasts.state import BYSTANDER, Outcasts
from engine.games.outcasts.state.scenes import Obstacle
from engine.kit.aims import AIM, AIM_TEXT, Aim, AimKind
from engine.words import lower_first, quoted, same, shortened

PREPARING = ("look_around", "cunning_ploy")
# The target's id for anyone or anything that is not on the sheet.
UNLISTED = "unlisted"


def new_objective(state: Outcasts, action: Action) -> str | None:
    """The objective that the action takes up as it rolls. It is empty for a bare refusal."""
    if state.mission is None or state.mission.lockdown:
        return None
    return next((deed.what for deed in reversed(action.deeds) if deed.kind == "objective"), None)


def job_within_reach(state: Outcasts, action: Action | None = None) -> str:
    """The objective, if a roll could do it now. The party's own may be tried wherever they are."""
    mission = state.mission
    if mission is None or mission.lockdown:
        return ""
    goal, own, done = mission.job.goal, mission.given is not None, mission.has_prize
    new = new_objective(state, action) if action else None
    if new is not None and not same(new, goal):
        goal, own, done = new, new.casefold() != (mission.given or mission.job).goal.casefold(), False
    return goal if not done and (own or (mission.stage > 0 and not state.here.obstacles)) else ""


def open_aims(state: Outcasts, action: Action) -> dict[AimKind, str]:
    """The likeliest first."""
    if action.move in (*PREPARING, "protective"):
        return {"other": script.label("aim_prepare")}
    aims: dict[AimKind, str] = {}
    if state.here.faced:
        aims["past"] = script.label("aim_past")
    if goal := job_within_reach(state, action):
        aims["job"] = script.label("aim_job", goal=goal)
    aims["other"] = script.label("aim_other")
    if not state.locked_down and not state.lone:
        aims["way"] = script.label("aim_way")
    return aims


def targets(state: Outcasts, action: Action) -> dict[str, Obstacle | None]:
    """What a move can be aimed at, by id, the likeliest first."""
    scene, move = state.here, action.move
    faced: dict[str, Obstacle | None] = {str(each.id): each for each in scene.faced}
    if move in PREPARING:
        return dict(list(faced.items())[:1])
    people: dict[str, Obstacle | None] = {
        f"person:{each.name}": Obstacle(
            id=BYSTANDER,
            name=each.name,
            kind="person",
            rank="bystander",
            willing=each.attitude in ("friendly", "neutral"),
            hostile=each.attitude == "hostile",
            robbed=each.attitude == "hostile",
            hard={"talk_it_over": script.label("helped_already")} if each.name in scene.helpers else {},
        )
        for each in sorted(
            state.bystanders, key=lambda each: (each.attitude == "hostile", each.name in scene.helpers)
        )
    }
    unlisted: dict[str, Obstacle | None] = {UNLISTED: None}
    if move == "talk_it_over":
        first = scene.faced[:1] and scene.faced[0].kind == "person"
        return faced | people | unlisted if first else people | faced | unlisted
    # Nobody is attacked or robbed unless they are picked.
    at_obstacle = _wanted(state, action) == "past" or (
        move == "get_violent" and _wanted(state, action) == "other"
    )
    return faced | unlisted | people if at_obstacle else unlisted | faced | people


def target_of(state: Outcasts, action: Action) -> Obstacle | None:
    found = targets(state, action)
    target = found.get(action.get("target").pick, next(iter(found.values()), None))
    if _wanted(state, action) != "past" or action.move == "talk_it_over":
        return target
    # Only talk gets past one thing by way of another.
    aside = target is None or (target.id == BYSTANDER and action.move != "get_violent")
    return state.here.faced[0] if aside else target


def in_the_way(state: Outcasts, target: Obstacle | None) -> Obstacle | None:
    """What there is to get past. A bystander's help is with whatever you face."""
    return target if target and target.id != BYSTANDER else next(iter(state.here.faced), None)


def aim_for(state: Outcasts, action: Action) -> Aim:
    """Its text is what a success makes true, or for another way, the place."""
    kind, said, target = (
        _wanted(state, action),
        action.get(AIM_TEXT).text.rstrip("."),
        target_of(state, action),
    )
    if kind == "past" and action.move == "get_violent" and target and target.id == BYSTANDER:
        kind, said = "other", script.label("gives_upper_hand", name=target.name)
    if action.move == "look_around":
        return Aim(kind=kind, text=script.label("gives_truth"))
    if action.move == "cunning_ploy":
        return Aim(kind=kind, text=script.label("gives_trait", text=quoted(action.get("trait").text)))
    if kind == "job":
        return Aim(
            kind=kind,
            text=script.label("gives_job", goal=lower_first(job_within_reach(state, action).rstrip("."))),
        )
    if kind == "past" and not said and (obstacle := in_the_way(state, target)):
        said = (
            script.label("gives_chore", name=obstacle.name)
            if obstacle.asked_by
            else script.label("gives_past", name=obstacle.name)
        )
    if kind == "other" and not said:
        said = (
            script.label("gives_deed", text=shortened(action.text.rstrip("."), 120))
            if action.text
            else script.label("gives_anything")
        )
    return Aim(kind=kind, text=said)


def promised(aim: Aim) -> str:
    """What the card says after "If it works"."""
    if aim.kind != "way":
        return aim.text
    return script.label("gives_place", text=aim.text) if aim.text else script.label("gives_way")


def attempt_key(action: Action, aim: Aim, target: Obstacle | None) -> str:
    """What may not be tried again. A model can tell one approach from another, so under it that is less."""
    return attempt_keys(action, aim, target)[action.gm]


def attempt_keys(action: Action, aim: Aim, target: Obstacle | None) -> tuple[str, str]:
    """The same move at the same thing, and that in the very same words."""
    at = "" if action.move == "look_around" or aim.kind == "job" else aim.text.casefold()[:80]
    if action.move == "cunning_ploy":
        at = action.text.casefold()[:80]
    elif aim.kind == "past":
        at = f"{target.id}{target.name if target.id == BYSTANDER else ''}" if target else ""
    key = f"{action.move}:{aim.kind}:{at}"
    return key, f"{crc32(f'{aim.text}|{action.text}'.casefold().encode(errors='replace'))}:{key}"


def _wanted(state: Outcasts, action: Action) -> AimKind:
    aims = open_aims(state, action)
    return next((kind for kind in aims if kind == action.get(AIM).pick), next(iter(aims)))
