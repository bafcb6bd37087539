"""A mission, from its pitch to its verdict."""

from engine.facts import Cued, MissionEnded, Remembered, Result, Shown
from engine.games.outcasts.content import TABLES
from engine.games.outcasts.rules.foes import bring_mercenary, hire_mercenary
from engine.games.outcasts.state import (
    EXTRACTION_ENDS,
    LOCKDOWN_AT,
    PLAN_STEPS,
    SITES_RECALLED,
    TWIST_AT,
    Job,
    Mission,
    Obstacle,
    Outcasts,
    Scene,
    SceneTrait,
)
from engine.games.outcasts.story.home import follow_up, go_home
from engine.games.outcasts.story.jobs import choose_job
from engine.games.outcasts.story.moment import anyone
from engine.games.outcasts.story.plan import end_campaign, reveal_plan
from engine.games.outcasts.story.scenes import STAGES, draft_scene, make_obstacle, open_scene, present
from engine.sheet import Entry, Panel
from engine.table import Table
from engine.words import upper_first

_EXTRACTION = {"clean": 0, "costly": 1, "failed": 2}
_VERDICTS = {"clean": "A clean job", "costly": "Done, at a cost", "failed": "The job has failed"}
_LAST_STAGE = len(STAGES) - 1
_OBSTACLES = (2, 3, 2)
_SCENES_RECALLED = 12


def take_job(table: Table[Outcasts]) -> None:
    start_mission(table, choose_job(table))


def start_mission(table: Table[Outcasts], job: Job) -> None:
    state = table.state
    site = TABLES.site(job.site)
    # A finale that the Plan has not prepared for finds MegaCorp ready.
    unready = job.source == "finale" and state.plan_step < PLAN_STEPS
    mission = state.mission = Mission(job=job, alarm=min(state.next_alarm + unready, TWIST_AT - 1))
    state.next_alarm, state.tunnel_action_due, state.next_scene = 0, False, None
    state.missions += 1
    state.sites = [*state.sites, job.site][-SITES_RECALLED:]
    if job.lead in state.leads:
        state.leads.remove(job.lead)
    if state.missions >= 2 and not state.met_mercenary and not state.mercenaries:
        hire_mercenary(table)
    panel = Panel(
        kind="job",
        title=job.title,
        subtitle=upper_first(site.name),
        entries=[Entry(label="Goal", text=job.goal)],
    )
    table.report(Cued())
    table.report(Shown(panel=panel, story=job.pitch))
    if mission.alarm:
        table.note(f"They are expecting trouble: Alarm {mission.alarm}", "alarm")
    _open_stage(table, mission)
    present(table, None)


def _draft_stage(table: Table[Outcasts], mission: Mission, stage: int) -> Scene:
    rows = [row for row in TABLES.site(mission.job.site).scenes if row.stage == list(STAGES)[stage]]
    return draft_scene(table, table.pick(rows), _OBSTACLES[stage])


def _open_stage(table: Table[Outcasts], mission: Mission) -> None:
    state, lead = table.state, mission.job.lead
    scene = state.next_scene or _draft_stage(table, mission, mission.stage)
    state.next_scene = (
        _draft_stage(table, mission, mission.stage + 1) if mission.stage < _LAST_STAGE else None
    )
    if lead and lead.kind in ("place", "opportunity") and mission.stage == 0:
        name = f"A back way from {lead.name}" if lead.kind == "place" else "The scouts' tip"
        scene.traits.append(SceneTrait(name=name, hint="Your scouts found it", made=True))
    known = scene.name in state.scenes
    state.scenes = [*state.scenes, scene.name][-_SCENES_RECALLED:]
    subtitle = f"Scene {mission.stage + 1} of {len(STAGES)}: {list(STAGES.values())[mission.stage]}"
    open_scene(table, scene, subtitle, known=known)


def move_on(table: Table[Outcasts], before: Obstacle | None) -> None:
    """After a move: whatever its result has set off, then the next thing to act on."""
    state, mission = table.state, table.state.mission
    if not state.active:
        end_mission(table, "failed") if mission else go_home(table, "failed")
        return
    if mission is None:
        present(table, before)
        return
    left = state.here.obstacles
    if mission.lockdown and any(each.failures >= 2 for each in left):
        table.aside("You get out with your life and nothing else: the rest stays behind the shutters.")
        end_mission(table, "failed")
        return
    if not left and mission.stage == 1 and not mission.lockdown:
        mission.has_prize = True
        table.aside(mission.job.done)
        table.note("Objective reached: now get out", "missions")
    if not left and (mission.lockdown or mission.stage == _LAST_STAGE):
        quiet = mission.alarm < TWIST_AT
        end_mission(table, "failed" if not mission.has_prize else "clean" if quiet else "costly")
        return
    if mission.alarm >= LOCKDOWN_AT and not mission.lockdown:
        _lock_down(table, mission)
    elif not left:
        mission.stage += 1
        _open_stage(table, mission)
    _twist(table, mission)
    present(table, before)


def _lock_down(table: Table[Outcasts], mission: Mission) -> None:
    state = table.state
    mission.lockdown = mission.twisted = True
    escape = make_obstacle(state, TABLES.site(mission.job.site).lockdown)
    state.here.obstacles, state.here.tried, state.next_scene = [escape], [], None
    escape.dangerous, state.here.gm_harmed = True, False
    table.aside(anyone(table).line("lockdown"))
    stake = "get out with the prize" if mission.has_prize else "the job is lost, so get out alive"
    table.note(f"Lockdown! One hard escape: {stake}", "alarm")


def _twist(table: Table[Outcasts], mission: Mission) -> None:
    state, scene = table.state, table.state.here
    # A new mercenary comes whatever the Alarm, and at once if a job cut short has put the first one off.
    late = state.missions > 2 and not state.met_mercenary
    overdue = (mission.stage > 0 or late) and any(each.last_seen is None for each in state.mercenaries)
    if mission.twisted or not (mission.alarm >= TWIST_AT or overdue):
        return
    mission.twisted = True
    # It takes the place of something not yet seen, so that a bad start does not also make a long night.
    if scene.obstacles and not scene.obstacles[-1].revealed:
        scene.obstacles.pop()
    rested = [each for each in state.mercenaries if each.last_seen != state.missions - 1 or each.broken]
    table.report(Cued())
    if rested:
        bring_mercenary(table, min(rested, key=lambda each: each.last_seen or 0))
    else:
        site = TABLES.site(mission.job.site)
        scene.obstacles.insert(0, make_obstacle(state, table.draw(f"twists:{site.id}", site.twists)))
        scene.tried = []
        table.note(f"Alarm {TWIST_AT} brings a twist", "alarm")


def abort(table: Table[Outcasts]) -> None:
    mission = table.state.mission
    undone = (
        "The only quick way out means giving up what you came for. " if mission and mission.has_prize else ""
    )
    table.aside(undone + anyone(table).line("aborted"))
    end_mission(table, "failed")


def end_mission(table: Table[Outcasts], result: Result) -> None:
    state = table.state
    assert state.mission
    job, won = state.mission.job, result != "failed"
    table.report(Cued(task="epilogue"))
    table.report(Shown(panel=Panel(kind="ending", title=_VERDICTS[result], subtitle=job.title)))
    table.report(MissionEnded(title=job.title, result=result, story=job.won if won else job.lost))
    table.report(
        Remembered(
            topic="event",
            name=f"Job {state.missions}: {job.title}",
            text=f"{job.goal}. {job.won if won else job.lost}",
        )
    )
    if job.lead:
        follow_up(table, job.lead, won=won)
    go_home(table, result)
    if won and job.source == "plan":
        state.plan_step += 1
        table.note(f"The Plan: step {state.plan_step} of {PLAN_STEPS} is done", "plan")
    if job.source == "finale" and (won or state.extraction >= EXTRACTION_ENDS):
        end_campaign(table, won=won)
        return
    if advance := _EXTRACTION[result]:
        advance_extraction(table, advance)
    if state.missions == 1:
        reveal_plan(table, "The leaders think that you are ready to hear the Plan. ")
    elif state.active:
        table.aside(anyone(table).line("extraction" if result == "failed" else "home"))


def advance_extraction(table: Table[Outcasts], by: int) -> None:
    state = table.state
    state.extraction = min(state.extraction + by, EXTRACTION_ENDS)
    table.note(f"Extraction {state.extraction} of {EXTRACTION_ENDS}", "plan")
