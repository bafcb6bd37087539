"""The GM's plain answers to a player who asks how things stand."""

from engine.games.outcasts.state import Character, Outcasts
from engine.games.outcasts.story.plan import plan_of
from engine.games.outcasts.views.sheet import sheet
from engine.talk import Topic, could_try
from engine.words import listed, lower_first, upper_first


def take_stock(state: Outcasts, topic: Topic) -> str:
    """Only what the party knows already. The rest takes a Look Around."""
    match topic:
        case "gear" if state.party:
            known = [_gear(state, each) for each in state.party]
        case "health" if state.party:
            known = [_health(state, each) for each in state.party]
            known += [f"{each.name} is hurt." for each in [state.companion] if each and each.hurt]
        case "goal":
            known = [_goal(state), in_the_way(state)]
        case "company":
            known = [_company(state), in_the_way(state)]
        case "options":
            known = [in_the_way(state), could_try(sheet(state).suggestions)]
        case _:
            known = _scene(state)
    return " ".join(filter(None, known))


def in_the_way(state: Outcasts) -> str:
    names = [each.name for each in state.scene.faced] if state.scene else []
    if not names:
        return ""
    return f"{upper_first(listed(names))} {'are' if names[1:] else 'is'} still in your way."


def _subject(state: Outcasts, character: Character) -> str:
    return "You are" if len(state.party) == 1 else f"{character.name} is"


def _gear(state: Outcasts, character: Character) -> str:
    things = [lower_first(character.traits["tool"]), *(f"the {item.name}" for item in character.items)]
    return f"{_subject(state, character)} carrying {listed([*things, f'{character.shiny} Shiny'])}."


def _health(state: Outcasts, character: Character) -> str:
    how = ("unhurt", "wounded, but on the move", "badly wounded")[min(character.harm, 2)]
    return f"{_subject(state, character)} {'a prisoner' if character.captured else how}."


def _goal(state: Outcasts) -> str:
    if mission := state.mission:
        if mission.has_prize:
            return "The job is done, and all that is left is to get out."
        return (
            "The job is lost: get out alive."
            if mission.lockdown
            else f"The job: {mission.job.goal.rstrip('.')}."
        )
    if state.free_play or state.ending or not state.missions:
        return "Nobody has a job for you, so the goal is whatever you make it."
    return plan_of(state).pitch


def _company(state: Outcasts) -> str:
    companion = state.companion if state.companion and not state.companion.away else None
    friends = [each.name for each in [*state.active[1:], companion] if each]
    known = [f"You have {listed(friends)} with you." if friends else "You have nobody with you."]
    if others := [each.name for each in state.bystanders]:
        known.append(f"{upper_first(listed(others))} {'are' if others[1:] else 'is'} here too.")
    if state.scene is None:
        known.append("The tunnels are full of outcasts, and all of them are on your side.")
    return " ".join(known)


def _scene(state: Outcasts) -> list[str]:
    scene = state.scene
    if scene is None:
        return ["You are home in the tunnels under the wasteland, where MegaCorp cannot reach you yet."]
    # Someone who has come to blows is no longer as they were introduced.
    unchanged = [each.text for each in scene.faced if each.text and not each.hostile]
    return [
        scene.text,
        *(unchanged if len(unchanged) == len(scene.faced) else [in_the_way(state)]),
        "To learn more, you would have to look around." if len(scene.asked) < 4 else "",
    ]


def closed(state: Outcasts) -> dict[str, str]:
    """Why a move from the menu would not be open."""
    at_home = "That is done at home, between jobs."
    between = at_home if state.scene else "Your allies make one such effort after each job."
    return dict.fromkeys(("raid", "meddle", "scouting_party"), between) | {
        "shop": at_home if state.scene else "Nobody has any Shiny to spend.",
        "take_job": at_home if state.scene else "No jobs are on offer.",
        "abort": "It is too late for that: get out alive." if state.mission else "You are not on a job.",
        "rest": "You go home when the job is done, or given up." if state.scene else "You are home already.",
    }
