"""The state as a narrator and a GM are told it."""

from engine import company
from engine.games.outcasts import script
from engine.games.outcasts.script import term
from engine.games.outcasts.state import Outcasts
from engine.games.outcasts.story.aims import job_within_reach
from engine.games.outcasts.story.scenes import pace
from engine.games.outcasts.views import panels
from engine.sheet import Brief
from engine.words import with_article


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


def brief(state: Outcasts) -> Brief:
    scene = state.scene
    who = [
        script.brief(
            "hero", name=each.name, species=with_article(each.species), traits="; ".join(each.traits.values())
        )
        for each in state.party
    ]
    if (companion := state.companion) and not companion.away and not state.lone:
        species = with_article(companion.species)
        who.append(
            script.brief(
                "hurt_companion" if companion.hurt else "companion", name=companion.name, species=species
            )
        )
    where = [script.brief("home")]
    threads = [script.brief("debt", label=debt.label) for debt in state.debts]
    if scene:
        site = f", in {state.mission.job.where}" if state.mission and state.mission.job.where else ""
        where = [f"{scene.name}{site}. {scene.text}"]
        where += [getattr(scene.answers, key) for key in scene.asked]
        for obstacle in scene.faced:
            if mercenary := state.mercenary(obstacle):
                where.append(
                    script.brief("mercenary", name=mercenary.name, manner=mercenary.manner or mercenary.look)
                )
    if state.mission:
        threads.insert(0, script.brief("job", goal=state.mission.job.goal))
    for each in state.party:
        threads += [
            script.brief("lesson", name=each.name, text=lesson.text) for lesson in each.experiences[-3:]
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
