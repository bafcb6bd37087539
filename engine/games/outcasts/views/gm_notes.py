"""What a model as GM knows beyond the sheet."""

from engine import company
from engine.games.outcasts.script import term
from engine.games.outcasts.state import Outcasts
from engine.games.outcasts.story.aims import job_within_reach
from engine.games.outcasts.story.scenes import pace


def gm_notes(state: Outcasts) -> list[str]:
    if state.lone or not state.begun:
        return []
    notes = _where_things_stand(state)
    notes += [term("note_tried")] if state.scene and state.scene.tried else []
    notes += [
        term("note_debt", label=each.label, later="" if each.kind == "lie" else each.later)
        for each in state.debts
    ]
    here = {each.mercenary for each in state.scene.faced} if state.scene else set()
    return notes + [
        term("note_mercenary", npc=each.name)
        for each in state.mercenaries
        if each.known and each.id not in here and not company.find(state, each.name)
    ]


def _where_things_stand(state: Outcasts) -> list[str]:
    mission = state.mission
    if mission is None:
        return [term("note_visit" if state.visiting else "note_free" if state.scene else "note_home")]
    if state.scene is None:
        return [term("note_setting_out")]
    notes = [pace(state)]
    if mission.lockdown:
        return [*notes, term("note_lockdown")]
    if not mission.has_prize:
        notes.append(term("note_job_open" if job_within_reach(state) else "note_job_closed"))
    return notes + ([term("note_given", given=mission.given.goal)] if mission.given else [])
