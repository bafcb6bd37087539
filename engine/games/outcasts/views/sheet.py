"""The sheet that a client draws, and the brief that the narrator gets."""

from engine.decisions import Action
from engine.games.outcasts.rules import tunnels
from engine.games.outcasts.state import Outcasts, Scene
from engine.games.outcasts.story.aims import job_within_reach, open_aims
from engine.games.outcasts.tables import Idea, MoveId
from engine.games.outcasts.views import panels
from engine.games.outcasts.views.roll_card import is_blocked
from engine.sheet import Brief, Meter, Sheet, Suggestion
from engine.words import listed, lower_first, upper_first, with_article

_TUNNEL_ACTIONS = {"scouting_party": "Send a Scouting Party", "raid": "Raid", "meddle": "Meddle With Tech"}


def sheet(state: Outcasts) -> Sheet:
    if not state.begun:
        return Sheet(title="Outcasts")
    scene, mission = state.scene, state.mission
    strip = [meter for each in state.party[:1] for meter in panels.vitals(each)]
    if len(state.party) > 1:
        strip = [Meter(label=f"{each.name}'s Zeal", value=each.zeal, tone="good") for each in state.party]
    if state.human_gm:
        # The client lists each character's own meters for a human GM.
        strip = [Meter(label="Notoriety", value=state.notoriety)]
    cards = [panels.scene_panel(state, scene) if scene else panels.home_panel(state)]
    cards += [panels.character_panel(state, each) for each in state.party]
    if mission:
        strip.append(panels.alarm(mission))
        cards.append(panels.job_panel(mission))
    cards += [panels.mercenary_panel(each) for each in state.mercenaries if each.last_seen is not None]
    cards += [owed] if (owed := panels.owed_panel(state)).entries else []
    focus, suggestions = _in_scene(state, scene) if scene else _in_tunnels(state)
    return Sheet(
        title=mission.job.title if mission else "Outcasts",
        focus=focus,
        suggestions=suggestions,
        strip=strip,
        panels=[*cards, panels.map_panel(state)],
    )


def _ideas(state: Outcasts, scene: Scene) -> list[Idea]:
    look = Idea(move="look_around", text="I take a good look around")
    if not scene.faced:
        goal = job_within_reach(state)
        moves: dict[MoveId, str] = {
            "avoid_danger": "I get on with it",
            "dont_get_caught": "I do it on the quiet",
        }
        return [
            *(Idea(move=move, text=f"{text}: {lower_first(goal)}") for move, text in moves.items() if goal),
            look,
        ]
    first, name = scene.faced[0], scene.faced[0].name
    own = list(first.ideas)
    if first.asked_by:
        own = [
            Idea(move="avoid_danger", text=f"I deal with {name} in a hurry"),
            Idea(move="dont_get_caught", text=f"I see to {name} on the quiet"),
        ]
    elif first.kind == "person" and not own:
        own = [
            Idea(move="talk_it_over", text=f"I ask {name} to let us by")
            if first.willing
            else Idea(move="get_violent", text=f"I tackle {name}"),
            Idea(move="dont_get_caught", text=f"I give {name} the slip"),
            Idea(move="avoid_danger", text="I run for it"),
        ]
    return [
        *own,
        *([look] if own else []),
        Idea(move="avoid_danger", text="I go for it, whatever it costs"),
        Idea(move="dont_get_caught", text="I find a way by, unseen"),
        look,
        Idea(move="cunning_ploy", text=f"I rig {scene.nouns.thing} to help us"),
        Idea(move="get_violent", text="I use brute force"),
    ]


def _in_scene(state: Outcasts, scene: Scene) -> tuple[str, list[Suggestion]]:
    # The last of the party has fallen, and the GM has yet to end the mission.
    if not state.active:
        return "Nobody is left standing", []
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
            "psi": Suggestion(move="psi", text="I unleash my Psi", aim="past"),
        }
    if faced:
        return f"In your way: {listed([each.name for each in faced])}", list(ideas.values())
    if state.mission:
        force = (
            []
            if ideas.keys() - {"look_around"}
            else [Suggestion(move="get_violent", text="I use brute force", aim="job")]
        )
        return f"Within reach: {state.mission.job.goal}", [*force, *ideas.values()]
    onward = [
        Suggestion(move="call_scene", text="Go somewhere else"),
        Suggestion(move="return_home", text="Go home")
        if state.visiting
        else Suggestion(move="rest", text="Go home and rest"),
    ]
    return "Nothing is in your way", [*ideas.values(), *onward]


def _in_tunnels(state: Outcasts) -> tuple[str, list[Suggestion]]:
    if not state.party:
        return "The fight goes on", [Suggestion(move="add_character", text="Choose a successor")]
    if state.ending:
        again = [
            Suggestion(move="new_plan", text="Begin a new Plan"),
            Suggestion(move="table_options", text="Play on freely"),
        ]
        return "The end", again
    due = [
        Suggestion(move=move, text=text)
        for move, text in _TUNNEL_ACTIONS.items()
        if tunnels.is_open(move)(state)
    ]
    if due:
        return "Home in the tunnels. What have your allies been up to?", due
    out = (
        Suggestion(move="call_scene", text="Head out")
        if state.free_play
        else Suggestion(move="take_job", text="Hear the job offers")
    )
    more = [Suggestion(move="shop", text="Go shopping")] if any(each.shiny for each in state.party) else []
    more += [Suggestion(move="add_character", text="Choose a successor")] if state.fallen else []
    more += [] if state.free_play else [Suggestion(move="call_scene", text="Go visiting")]
    return panels.HOME, [out, *more]


def brief(state: Outcasts) -> Brief:
    scene = state.scene
    who = [
        f"{each.name}, {with_article(each.species)} outcast: {'; '.join(each.traits.values())}."
        for each in state.party
    ]
    if (companion := state.companion) and not companion.away and not state.lone:
        hurt = "wounded " * companion.hurt
        who.append(f"{companion.name}, {with_article(companion.species)}, is your {hurt}companion.")
    where = ["Home, in the tunnels under the wasteland."]
    threads = [f"Still to come back: {debt.label}." for debt in state.debts]
    if scene:
        site = f", in {state.mission.job.where}" if state.mission and state.mission.job.where else ""
        where = [f"{scene.name}{site}. {scene.text}"]
        where += [getattr(scene.answers, key) for key in scene.asked]
        for obstacle in scene.faced:
            if mercenary := state.mercenary(obstacle):
                where.append(f"{mercenary.name}, a mercenary, is here: {mercenary.manner or mercenary.look}.")
    if state.mission:
        threads.insert(0, f"The job: {state.mission.job.goal}.")
    for each in state.party:
        threads += [
            f"{each.name} has learnt: {upper_first(lesson.text)}." for lesson in each.experiences[-3:]
        ]
    faced = scene.faced if scene else []
    people = [each.name for each in faced if each.kind == "person"] + [each.name for each in state.bystanders]
    people += [companion.name] if companion and not companion.away else []
    return Brief(
        heroes=[each.name for each in state.party],
        who=who,
        where=where,
        threads=threads,
        scene=scene.name if scene else panels.HOME,
        objective=state.mission.job.goal if state.mission else "",
        obstacles=[each.name for each in faced],
        gear=[item.name for each in state.active[:1] for item in each.items],
        people=people,
    )
