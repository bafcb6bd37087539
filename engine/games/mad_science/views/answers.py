"""The GM's plain answers to a player who asks how things stand."""

from engine.games.mad_science.state import Lab, Scientist
from engine.games.mad_science.views.sheet import suggestions
from engine.talk import Topic, could_try
from engine.words import listed, lower_first, quoted, upper_first


def take_stock(state: Lab, topic: Topic) -> str:
    who, obstacle = state.lead, state.obstacle
    match topic:
        case "gear":
            known = [f"You have {listed([each.noun for each in who.assets]) or 'nothing but your wits'}."]
        case "health":
            known = _health(who)
        case "goal":
            known = [_goal(state)]
        case "company":
            names = [each.name for each in state.scientists if each is not who]
            names += [ally.name for ally in state.allies]
            known = [
                f"You have {listed(names) or 'no friend'} with you, and {state.place.crowd or 'few others'} are nearby."
            ]
            known += (
                [f"{upper_first(obstacle.name)} is in your way."] if obstacle and obstacle.someone else []
            )
        case "options":
            known = [could_try(suggestions(state))]
        case _:
            spot = f", at {state.scene.name}" if state.scene.name != state.place.name else ""
            known = [f"You are in {state.place.name}{spot}."]
            known += [obstacle.text, *state.known[-1:]] if obstacle else []
    return " ".join(known)


def _goal(state: Lab) -> str:
    if episode := state.episode:
        return f"You are racing {episode.rival.name} for {episode.goal.prize or 'your goal'}."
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
        "rest": "There is no resting until this is over.",
        "abandon": "No episode is under way.",
        "grounding": "It is for someone in the Madness Place, once they have served their Mania.",
    }
