"""The sheet that a client draws."""

from engine.games.outcasts.state import Outcasts
from engine.games.outcasts.views import panels
from engine.games.outcasts.views.suggestions import in_scene, in_tunnels
from engine.sheet import Meter, Sheet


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
    focus, suggestions = in_scene(state, scene) if scene else in_tunnels(state)
    return Sheet(
        title=mission.job.title if mission else "Outcasts",
        focus=focus,
        suggestions=suggestions,
        strip=strip,
        panels=[*cards, panels.map_panel(state)],
    )
