"""What the player faces now, and what they could do next."""

from engine.decisions import Action
from engine.games.outcasts import script
from engine.games.outcasts.rules import tunnels
from engine.games.outcasts.state import Outcasts
from engine.games.outcasts.state.scenes import Scene
from engine.games.outcasts.story.aims import job_within_reach, open_aims
from engine.games.outcasts.tables import Idea, MoveId
from engine.games.outcasts.views import panels
from engine.games.outcasts.views.roll_card import is_blocked
from engine.sheet import Suggestion
from engine.words import listed, lower_first

_TUNNEL_ACTIONS = {
    "scouting_party": script.suggestion("scouting_party"),
    "raid": "Raid",
    "meddle": "Meddle With Tech",
}


def _ideas(state: Outcasts, scene: Scene) -> list[Idea]:
    look = Idea(move="look_around", text=script.suggestion("look"))
    if not scene.faced:
        goal = job_within_reach(state)
        moves: dict[MoveId, str] = {
            "avoid_danger": script.suggestion("do_job"),
            "dont_get_caught": script.suggestion("do_job_quietly"),
        }
        return [
            *(Idea(move=move, text=f"{text}: {lower_first(goal)}") for move, text in moves.items() if goal),
            look,
        ]
    first, name = scene.faced[0], scene.faced[0].name
    own = list(first.ideas)
    if first.asked_by:
        own = [
            Idea(move="avoid_danger", text=script.suggestion("chore", name=name)),
            Idea(move="dont_get_caught", text=script.suggestion("chore_quietly", name=name)),
        ]
    elif first.kind == "person" and not own:
        own = [
            Idea(move="talk_it_over", text=script.suggestion("talk", name=name))
            if first.willing
            else Idea(move="get_violent", text=script.suggestion("tackle", name=name)),
            Idea(move="dont_get_caught", text=script.suggestion("slip", name=name)),
            Idea(move="avoid_danger", text=script.suggestion("run")),
        ]
    return [
        *own,
        *([look] if own else []),
        Idea(move="avoid_danger", text=script.suggestion("risk")),
        Idea(move="dont_get_caught", text=script.suggestion("sneak")),
        look,
        Idea(move="cunning_ploy", text=script.suggestion("rig", thing=scene.nouns.thing)),
        Idea(move="get_violent", text=script.suggestion("force")),
    ]


def in_scene(state: Outcasts, scene: Scene) -> tuple[str, list[Suggestion]]:
    # The last of the party has fallen, and the GM has yet to end the mission.
    if not state.active:
        return script.label("nobody_standing"), []
    faced = scene.faced
    ideas: dict[str, Suggestion] = {}
    for idea in _ideas(state, scene):
        if (
            idea.move not in ideas
            and len(ideas) < 3
            and not is_blocked(state, Action(move=idea.move, text=idea.text))
        ):
            aim = next(iter(open_aims(state, Action(move=idea.move))))
            ideas[idea.move] = Suggestion(move=idea.move, text=idea.text, aim=aim)
    # Psi is easy to forget, and a newcomer has never heard of it.
    if (
        faced
        and (faced[0].failures or faced[0].dangerous)
        and any(each.zeal > 1 for each in state.with_perk("psi"))
    ):
        ideas = {
            **dict(list(ideas.items())[:2]),
            "psi": Suggestion(move="psi", text=script.suggestion("psi"), aim="past"),
        }
    if faced:
        return script.label("focus_faced", names=listed([each.name for each in faced])), list(ideas.values())
    if state.mission:
        force = (
            []
            if ideas.keys() - {"look_around"}
            else [Suggestion(move="get_violent", text=script.suggestion("force"), aim="job")]
        )
        return script.label("focus_job", goal=state.mission.job.goal), [*force, *ideas.values()]
    onward = [
        Suggestion(move="call_scene", text=script.suggestion("elsewhere")),
        Suggestion(move="return_home", text=script.suggestion("go_home"))
        if state.visiting
        else Suggestion(move="rest", text=script.suggestion("rest")),
    ]
    return script.label("focus_clear"), [*ideas.values(), *onward]


def in_tunnels(state: Outcasts) -> tuple[str, list[Suggestion]]:
    if not state.party:
        return script.label("focus_fallen"), [
            Suggestion(move="add_character", text=script.suggestion("successor"))
        ]
    if state.ending:
        again = [
            Suggestion(move="new_plan", text=script.suggestion("new_plan")),
            Suggestion(move="table_options", text=script.suggestion("play_on")),
        ]
        return script.label("focus_ended"), again
    due = [
        Suggestion(move=move, text=text)
        for move, text in _TUNNEL_ACTIONS.items()
        if tunnels.is_open(move)(state)
    ]
    if due:
        return script.label("focus_allies"), due
    out = (
        Suggestion(move="call_scene", text=script.suggestion("head_out"))
        if state.free_play
        else Suggestion(move="take_job", text=script.suggestion("take_job"))
    )
    more = (
        [Suggestion(move="shop", text=script.suggestion("shop"))]
        if any(each.shiny for each in state.party)
        else []
    )
    more += [Suggestion(move="add_character", text=script.suggestion("successor"))] if state.fallen else []
    more += [] if state.free_play else [Suggestion(move="call_scene", text=script.suggestion("visit"))]
    return panels.HOME, [out, *more]
