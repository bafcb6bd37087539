"""The GM's plain answers to a player who asks how things stand."""

from engine.games.mad_science import script
from engine.games.mad_science.beat import the_thing
from engine.games.mad_science.state import Lab, Scientist
from engine.games.mad_science.views.suggestions import suggestions
from engine.kit.talk import Topic, could_try
from engine.words import listed, lower_first, quoted


def take_stock(state: Lab, topic: Topic) -> str:
    who, obstacle = state.lead, state.obstacle
    match topic:
        case "gear":
            has = [*(each.noun for each in who.assets), *map(the_thing, who.things)]
            known = [script.answer("gear" if has else "no_gear", things=listed(has))]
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
            known = [
                script.answer("inside" if inside else "at", spot=state.scene.name, place=state.place.name)
            ]
            known += [obstacle.text, *state.known[-1:]] if obstacle else []
    return " ".join(known)


def _company(state: Lab) -> list[str]:
    friends = [each.name for each in state.scientists if each is not state.lead]
    friends += [ally.name for ally in state.allies_here]
    others = [name for name in state.people if not state.ally(name) and not state.faces(name)]
    facing = state.obstacle.name if state.obstacle and state.obstacle.someone else ""
    return [
        script.answer("friends" if friends else "alone", names=listed(friends)),
        *([script.answer("also_here", others=listed(others))] if others else []),
        *([script.answer("in_your_way", facing=facing)] if facing else []),
    ]


def _goal(state: Lab) -> str:
    if episode := state.episode:
        against = "" if episode.rival_fate else script.answer("rival", name=episode.rival.name)
        return script.answer("goal", aim=quoted(episode.goal.aim), against=against)
    return script.answer("ambition", mania=quoted(state.lead.mania))


def _health(who: Scientist) -> list[str]:
    injuries = [quoted(each.name) for each in who.burdens if each.kind == "injury"]
    mood = listed([lower_first(each.name) for each in who.marked]) or "calm"
    return [
        script.answer("injuries", injuries=listed(injuries)) if injuries else script.answer("unhurt"),
        script.answer("mad") if who.mad else script.answer("mood", mood=mood),
    ]


def closed() -> dict[str, str]:
    """Why a move from the menu would not be open."""
    moves = ("next_episode", "press_on", "other_way", "rest", "abandon", "grounding")
    return {move: script.answer(f"closed.{move}") for move in moves}
