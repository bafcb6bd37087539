"""The GM's plain answers to a player who asks how things stand."""

from engine.games.mad_science.beat import the_thing
from engine.games.mad_science.state import Lab, Scientist
from engine.games.mad_science.views.suggestions import suggestions
from engine.talk import Topic, could_try
from engine.words import listed, lower_first, quoted, upper_first


def take_stock(state: Lab, topic: Topic) -> str:
    who, obstacle = state.lead, state.obstacle
    match topic:
        case "gear":
            has = [*(each.noun for each in who.assets), *map(the_thing, who.things)]
            known = [f"You have {listed(has) or 'nothing but your wits'}."]
        case "health":
            known = _health(who)
        case "goal":
            known = [_goal(state)]
        case "company":
            known = _company(state)
        case "options":
            known = [could_try(suggestions(state))]
        case _:
            inside = state.episode and not state.waiting and state.scene.name != state.place.name
            known = [f"You are at {state.scene.name}{f', in {state.place.name}' if inside else ''}."]
            known += [obstacle.text, *state.known[-1:]] if obstacle else []
    return " ".join(known)


def _company(state: Lab) -> list[str]:
    friends = [each.name for each in state.scientists if each is not state.lead]
    friends += [ally.name for ally in state.allies_here]
    others = [name for name in state.people if not state.ally(name) and not state.faces(name)]
    facing = state.obstacle.name if state.obstacle and state.obstacle.someone else ""
    return [
        f"You have {listed(friends) or 'no friend'} with you.",
        *([f"Also here: {listed(others)}."] if others else []),
        *([f"{upper_first(facing)} is in your way."] if facing else []),
    ]


def _goal(state: Lab) -> str:
    if episode := state.episode:
        against = "" if episode.rival_fate else f" {upper_first(episode.rival.name)} is against you."
        return f"Your goal is {quoted(episode.goal.aim)}.{against}"
    return f"You have nobody to answer to, and one old ambition: {quoted(state.lead.mania)}."


def _health(who: Scientist) -> list[str]:
    injuries = [quoted(each.name) for each in who.burdens if each.kind == "injury"]
    mood = listed([lower_first(each.name) for each in who.marked]) or "calm"
    return [
        f"A doctor would write down {listed(injuries)}." if injuries else "You are unhurt.",
        "You are also quite mad." if who.mad else f"You feel {mood}.",
    ]


def closed() -> dict[str, str]:
    """Why a move from the menu would not be open."""
    return {
        "next_episode": "This episode has to end first.",
        "press_on": "You have not stepped away from an episode.",
        "other_way": "Say where you go, and how.",
        "rest": "There is no resting until this is over.",
        "abandon": "No episode is under way.",
        "grounding": "It is for someone in the Madness Place, once they have served their Mania.",
    }
