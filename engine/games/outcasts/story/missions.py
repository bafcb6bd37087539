"""A mission, from its pitch to its verdict."""

from engine.decisions import Decision
from engine.facts import ChapterEnded, Cued, Result, Shown
from engine.games.outcasts import script
from engine.games.outcasts.moment import anyone
from engine.games.outcasts.rules.effects import AdvanceExtraction, Hire
from engine.games.outcasts.script import fix, term
from engine.games.outcasts.state import (
    EXTRACTION_ENDS,
    IN_THE_WAY,
    LOCKDOWN_AT,
    MOST_KEPT,
    PLAN_STEPS,
    SITES_RECALLED,
    TWIST_AT,
    Outcasts,
)
from engine.games.outcasts.state.missions import Job, Mission
from engine.games.outcasts.state.scenes import Obstacle, SceneTrait
from engine.games.outcasts.story.aftermath import tell_aftermath, tell_people
from engine.games.outcasts.story.gm.blanks import epilogue, invent, invited
from engine.games.outcasts.story.gm.mercenaries import bring_mercenary, draft_mercenary
from engine.games.outcasts.story.home import follow_up, go_home
from engine.games.outcasts.story.jobs import choose_job, known_friends, open_threads
from engine.games.outcasts.story.plan import end_campaign, reveal_plan
from engine.games.outcasts.story.scenes import (
    STAGES,
    go_to,
    make_obstacle,
    on_the_way_out,
    open_scene,
    present,
    set_scene,
)
from engine.games.outcasts.tables import TABLES
from engine.notes import Note
from engine.sheet import Entry, Panel
from engine.table import Table
from engine.words import listed, lower_first, same, upper_first

_EXTRACTION = {"clean": 0, "costly": 1, "failed": 2}
_NAMED = 3
_LAST_STAGE = len(STAGES) - 1


def take_job(table: Table[Outcasts]) -> None:
    if job := choose_job(table):
        start_mission(table, job)
    else:
        table.note(script.receipt("no_job"), "missions")


def start_mission(table: Table[Outcasts], job: Job) -> None:
    state = table.state
    # A finale that the Plan has not prepared for finds MegaCorp ready.
    unready = job.source == "finale" and state.plan_step < PLAN_STEPS
    mission = state.mission = Mission(job=job, alarm=min(state.next_alarm + unready, TWIST_AT - 1))
    mission.friends = known_friends(table)[:MOST_KEPT]
    mission.threads = [each.name for each in open_threads(table) if each.name != job.thread][:_NAMED]
    state.next_alarm, state.tunnel_action_due = 0, False
    state.missions += 1
    state.sites = [*state.sites, *filter(None, [job.site])][-SITES_RECALLED:]
    if job.lead in state.leads:
        state.leads.remove(job.lead)
    if state.missions >= 2 and not state.met_mercenary and not state.mercenaries:
        Hire(mercenary=draft_mercenary(table)).apply(table)
    fix(table, "setting_out", goal=job.goal, pitch=job.pitch)
    if job.where:
        fix(table, "job_where", where=job.where)
    entries = [] if same(job.goal, job.title) else [Entry(label="Goal", text=job.goal)]
    table.report(Cued())
    table.report(
        Shown(
            panel=Panel(kind="job", title=job.title, subtitle=upper_first(job.where), entries=entries),
            story=job.pitch,
        )
    )
    if job.patron:
        table.write(
            Note(
                kind="person",
                name=job.patron,
                text=script.label("patron", pitch=job.pitch),
                attitude="friendly",
            )
        )
    if job.site:
        table.write(Note(kind="place", name=upper_first(job.where), text=TABLES.site(job.site).blurb))
    if mission.alarm:
        table.note(script.receipt("expected", alarm=mission.alarm), "alarm")
    _open_stage(table, mission, 0, IN_THE_WAY[0])
    if not present(table, None):
        move_on(table, None)


def _open_stage(table: Table[Outcasts], mission: Mission, stage: int, obstacles: int) -> None:
    job, key = mission.job, list(STAGES)[stage]
    mission.stage = stage
    rows = [row for row in TABLES.site(job.site).scenes if row.stage == key]
    row = table.pick(sorted(rows, key=lambda row: row.id))
    if row.place is None and job.where:
        row = row.model_copy(update={"name": f"{upper_first(job.where)}: {row.name.lower()}"})
    purpose = term(f"stage_{key}", goal=job.goal)
    scene, people = set_scene(table, row, obstacles, purpose, job.people if key == "job" else ())
    if job.lead and job.lead.kind in ("place", "opportunity") and stage == 0:
        scene.traits.append(
            SceneTrait(name=script.label("scouts_tip"), hint=script.label("scouts_tip_hint"), made=True)
        )
    open_scene(
        table,
        scene,
        script.label("scene_number", stage=stage + 1, count=len(STAGES), purpose=STAGES[key]),
        people,
    )


def move_on(table: Table[Outcasts], before: Obstacle | None) -> None:
    """After a move: whatever its result has set off, then the next thing to act on."""
    state, mission = table.state, table.state.mission
    if state.lone:
        return
    if not state.active:
        fix(table, "wiped_out")
        end_mission(table, "failed") if mission else go_home(table, "failed")
        return
    if mission and not _advance(table, mission):
        return
    if not present(table, before):
        move_on(table, None)


def _advance(table: Table[Outcasts], mission: Mission) -> bool:
    """False once the mission is over."""
    left = table.state.here.obstacles
    if mission.given and mission.job.source != "refused":
        fix(table, "replaced", given=mission.given.goal, goal=mission.job.goal)
    if mission.lockdown and any(each.failures >= 2 for each in left):
        fix(table, "trapped")
        table.aside(anyone(table).line("trapped"))
        end_mission(table, "failed")
        return False
    if not left and (mission.lockdown or (mission.stage == _LAST_STAGE and mission.has_prize)):
        quiet = mission.alarm < TWIST_AT and mission.job.source != "refused"
        end_mission(table, "failed" if not mission.has_prize else "clean" if quiet else "costly")
        return False
    if mission.alarm >= LOCKDOWN_AT and not mission.lockdown and invited(table, script.label("due_lockdown")):
        _lock_down(table, mission)
    elif not left and mission.has_prize:
        _open_stage(table, mission, _LAST_STAGE, on_the_way_out(table.state))
    elif not left and mission.stage == 0:
        _open_stage(table, mission, 1, IN_THE_WAY[1])
    _twist(table, mission)
    return True


def _lock_down(table: Table[Outcasts], mission: Mission) -> None:
    state = table.state
    mission.lockdown = mission.twisted = True
    escape = make_obstacle(state, TABLES.site(mission.job.site).lockdown)
    state.here.obstacles, state.here.tried = [escape], []
    escape.dangerous, state.here.gm_harmed = True, False
    fix(table, "lockdown")
    if not mission.has_prize:
        fix(table, "lockdown_loses")
    table.aside(anyone(table).line("lockdown"))
    table.note(script.receipt("lockdown_with_prize" if mission.has_prize else "lockdown"), "alarm")


def _twist(table: Table[Outcasts], mission: Mission) -> None:
    state, scene = table.state, table.state.here
    # A new mercenary comes whatever the Alarm, and at once if a job cut short has put the first one off.
    late = state.missions > 2 and not state.met_mercenary
    overdue = (mission.stage > 0 or late) and any(each.last_seen is None for each in state.mercenaries)
    if mission.twisted or not (mission.alarm >= TWIST_AT or overdue):
        return
    mission.twisted = True
    rested = [each for each in state.mercenaries if each.last_seen != state.missions - 1 or each.broken]
    rested = [each for each in rested if all(foe.mercenary != each.id for foe in scene.obstacles)]
    if not invited(table, script.label("due_mercenary") if rested else script.label("due_twist")):
        return
    # It takes the place of something not yet seen, so that a bad start does not also make a long night.
    if scene.obstacles and not scene.obstacles[-1].revealed:
        scene.obstacles.pop()
    table.report(Cued())
    if rested:
        bring_mercenary(table, min(rested, key=lambda each: each.last_seen or 0))
    else:
        site = TABLES.site(mission.job.site)
        scene.obstacles.insert(0, make_obstacle(state, table.draw(f"twists:{site.id}", site.twists)))
        scene.tried = []
        fix(table, "twist")
        table.note(script.receipt("twist", at=TWIST_AT, most=LOCKDOWN_AT), "alarm")


def call_scene(table: Table[Outcasts]) -> None:
    ideas = [row.name for row in table.prose.draw_some("own_scenes", TABLES.own_scenes, 3)]
    if table.state.human_gm:
        now = table.state.scene.name if table.state.scene else ""
        ideas = [
            each.name for each in table.action.known if each.kind == "place" and each.name != now
        ] or ideas
    wanted = table.decide(
        Decision(
            key="where",
            kind="text",
            question=script.question("where_to"),
            most=200,
            suggestions=ideas,
            catalogue="place",
        )
    )
    travel(table, wanted.text, kind=wanted.match)


def travel(table: Table[Outcasts], place: str, *, kind: str = "", whom: str = "") -> None:
    """Go somewhere with no roll."""
    state = table.state
    go_to(table, place, kind=kind, people=[whom] if whom else [])
    # Free play has no Alarm to bring a mercenary, so they turn up in every other scene or so.
    if (
        state.free_play
        and state.mercenaries
        and table.luck() < 0.5
        and invited(table, script.label("due_mercenary"))
    ):
        table.report(Cued())
        bring_mercenary(table, table.pick(state.mercenaries))
    if not state.here.obstacles and not state.mission:
        anyone(table).say("quiet")
    move_on(table, None)


def abort(table: Table[Outcasts]) -> None:
    mission, moment = table.state.mission, anyone(table)
    fix(table, "aborted")
    table.report(Cued())
    if mission and mission.has_prize and mission.job.source != "refused":
        moment.say("prize_abandoned")
    moment.say("aborted")
    end_mission(table, "failed")


def end_mission(table: Table[Outcasts], result: Result) -> None:
    """It is judged on the objective that the party ended with. Only the one that they were given pays off."""
    state, mission = table.state, table.state.mission
    assert mission
    job, given, won = mission.job, mission.given or mission.job, result != "failed"
    as_given = won and mission.given is None
    _tell_verdict(table, mission, result)
    if given.thread and as_given:
        table.write(Note(kind="thread", name=given.thread, status="done"))
        state.debts = [each for each in state.debts if each.label != given.thread]
    if given.lead:
        follow_up(table, given.lead, won=as_given)
    if along := [each.name for each in state.company if each.along and state.active]:
        fix(table, "brought_home", names=listed(along))
    go_home(table, result, given.patron)
    state.last_job = job.title
    if as_given and given.source == "plan":
        state.plan_step += 1
        table.note(script.receipt("plan_step", plan_step=state.plan_step, steps=PLAN_STEPS), "plan")
    if given.source == "finale" and (as_given or state.extraction >= EXTRACTION_ENDS):
        end_campaign(table, mission, won=as_given)
        return
    if advance := _EXTRACTION[result]:
        AdvanceExtraction(by=advance).apply(table)
    tell_aftermath(table, mission, result)
    if not state.plan_told:
        reveal_plan(table)
    elif state.active:
        table.aside(anyone(table).line("extraction" if result == "failed" else "home"))


def _tell_verdict(table: Table[Outcasts], mission: Mission, result: Result) -> None:
    job = mission.job
    refused = job.source == "refused" and result != "failed"
    table.report(Cued(task="epilogue"))
    story = epilogue(table, job.lost if result == "failed" else job.won)
    if mission.given:
        fix(table, "replaced", given=mission.given.goal, goal=job.goal)
    fix(table, "ended_refused" if refused else f"ended_{result}", goal=job.goal)
    title = script.label("verdict_refused") if refused else script.label(f"verdict_{result}")
    if result == "clean" and (table.state.fallen or any(each.harm for each in table.state.party)):
        title = script.label("verdict_hurt")
    table.report(Shown(panel=Panel(kind="ending", title=title, subtitle=job.title)))
    table.report(ChapterEnded(title=job.title, result=result, story=story))
    tell_people(table, mission, won=result != "failed")
    parts = [script.label("gave_up", goal=lower_first(mission.given.goal))] if mission.given else []
    parts += [f"{job.goal}{f', at {job.where}' if job.where else ''}: {title.lower()}.", story]
    summary = invent(table, "summary", text=" ".join(parts), review=False).text
    table.write(
        Note(
            kind="summary",
            name=script.label("job_number", missions=table.state.missions, title=job.title),
            text=summary,
        )
    )
