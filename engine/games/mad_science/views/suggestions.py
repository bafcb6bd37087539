"""Three things that the player could do next."""

from engine.dice import chance
from engine.games.mad_science import script
from engine.games.mad_science.beat import ANYWHERE, fitting, nouns
from engine.games.mad_science.rules.madness import groundable, grounding_cost
from engine.games.mad_science.rules.planned_roll import SPECS, best_stat
from engine.games.mad_science.state import Lab, Obstacle
from engine.games.mad_science.tables import TABLES, MoveId
from engine.sheet import Suggestion
from engine.words import fill, lower_first

# The moves worth suggesting against each kind of obstacle.
_APPROACHES: dict[str, list[MoveId]] = {
    "thing": ["invent", "stunt", "sabotage", "analyze"],
    "mystery": ["analyze", "invent", "stunt", "sabotage"],
    "person": ["dominate", "sabotage", "befriend", "stunt", "invent"],
    "being": ["befriend", "invent", "stunt", "analyze", "dominate", "sabotage"],
    "rival": ["sabotage", "invent", "dominate", "stunt", "befriend"],
}


def suggestions(state: Lab) -> list[Suggestion]:
    who, waiting = state.lead, state.waiting
    if state.obstacle:
        found = [_try(state, move) for move in _approaches(state, state.obstacle)]
    elif waiting:
        back = waiting.obstacle.name if waiting.obstacle else script.label("the_job")
        found = [
            Suggestion(
                move="press_on", text=script.suggestion("press_on", back=back), about=waiting.scene.name
            ),
            *(
                [Suggestion(move="other_way", text=script.suggestion("other_way"))]
                if has_other_way(state)
                else []
            ),
            _try(state, "analyze"),
            _try(state, "invent"),
        ][:3]
    elif state.goal_in_reach:
        moves = [move for move in SPECS if move != "befriend"]
        at = (state.seed + state.rolls) % len(moves)
        moves = sorted([*moves[at:], *moves[:at]], key=lambda move: -who.stats[best_stat(who, move)])
        found = [_try(state, move) for move in moves[:3]]
    elif state.free_play:
        found = [
            Suggestion(move="stroll_right_in", text=script.suggestion("stroll")),
            Suggestion(move="own_scene", text=script.suggestion("own_scene")),
            _try(state, "invent"),
        ]
    else:
        found = [
            Suggestion(move="next_episode", text=script.suggestion("next_episode")),
            _try(state, "invent")
            if state.at_home
            else Suggestion(move="go_home", text=script.suggestion("go_home")),
            _try(state, "analyze"),
        ]
    if state.episode and state.episode.is_own() and not state.goal_in_reach:
        best = max(_APPROACHES["rival"][1:4], key=lambda move: who.stats[best_stat(who, move)])
        found[-1] = Suggestion(
            move=best, text=script.suggestion("go_for_it", aim=lower_first(state.episode.goal.aim)), aim="job"
        )
    if who.must_act:
        found[-1] = Suggestion(move="invent", text=script.suggestion("mania"))
    elif grounded := groundable(state):
        about = grounded[0].grounding
        found[-1] = Suggestion(
            move="grounding",
            text=script.suggestion(f"grounding.{grounding_cost(state)}", about=about),
            about=about,
        )
    return found


def has_other_way(state: Lab) -> bool:
    left = state.waiting.obstacle if state.waiting else None
    return left is not None and left.kind != "rival" and not state.obstacle and not state.at_home


def idea(state: Lab, move: MoveId) -> str:
    """A suggested action, as a player would type it."""
    obstacle, known = state.obstacle, nouns(state, state.lead)
    if obstacle and move in obstacle.ideas and not (obstacle.hits or obstacle.misses):
        return obstacle.ideas[move]
    idle = "job" if state.goal_in_reach else "idle" if state.at_home else "away"
    rows = fitting(
        TABLES.lines[f"idea.{move}.{idle if not obstacle else 'someone' if obstacle.someone else 'thing'}"],
        known,
    )
    # A view may not draw, so each roll moves on to the next row.
    return fill(
        rows[(int(chance("view", state.seed, move) * len(rows)) + state.rolls) % len(rows)], ANYWHERE | known
    )


def _try(state: Lab, move: MoveId) -> Suggestion:
    aim = "job" if state.goal_in_reach else "past" if state.in_finale else "" if state.obstacle else "other"
    return Suggestion(move=move, text=idea(state, move), aim=aim)


def _approaches(state: Lab, obstacle: Obstacle) -> list[MoveId]:
    """The obstacle's own ideas come first. After that the others take turns."""
    first, *rest = dict.fromkeys([*obstacle.ideas, *_APPROACHES[obstacle.kind]])
    fresh = len(obstacle.ideas) > 1 and not (obstacle.hits or obstacle.misses)
    at = 0 if fresh else (state.seed + state.rolls) % len(rest)
    return [first, *rest[at:], *rest[:at]][:3]
