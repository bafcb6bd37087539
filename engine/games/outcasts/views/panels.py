"""The cards beside the chat."""

from engine.games.outcasts import script
from engine.games.outcasts.script import MOVE_NAMES
from engine.games.outcasts.state import EXTRACTION_ENDS, LOCKDOWN_AT, Outcasts
from engine.games.outcasts.state.missions import Mission
from engine.games.outcasts.state.people import MOST_ZEAL, Character, Mercenary
from engine.games.outcasts.state.scenes import Obstacle, Scene
from engine.games.outcasts.story.plan import plan_of
from engine.games.outcasts.story.scenes import STAGES
from engine.games.outcasts.tables import TABLES
from engine.sheet import Entry, Meter, Panel
from engine.words import same, upper_first

HOME = script.label("home")
_ATTITUDES = {"friendly": "Friendly", "neutral": "Here", "wary": "Wary", "hostile": "Hostile"}


def vitals(character: Character) -> list[Meter]:
    return [
        Meter(label="Zeal", value=character.zeal, most=MOST_ZEAL, tone="good"),
        Meter(label="Harm", value=character.harm, most=max(5, character.harm), tone="bad"),
    ]


def alarm(mission: Mission) -> Meter:
    return Meter(label="Alarm", value=mission.alarm, most=LOCKDOWN_AT, tone="bad")


def _uses(state: Outcasts, character: Character) -> list[Meter]:
    """What a human GM would otherwise have to ask the player."""
    once = {"mayhem": character.perk == "mayhem", "leader": bool(state.leaders_plan)}
    return [
        Meter(label="Experiences", value=sum(not each.benched for each in character.experiences)),
        *(
            Meter(label=use.title(), value=int(use not in character.used), most=1, tone="good")
            for use, has in once.items()
            if has
        ),
    ]


def character_panel(state: Outcasts, character: Character) -> Panel:
    perk = character.perk_text or next(rule.tip for rule in TABLES.rules if rule.id == character.perk)
    entries = [Entry(label=kind.title(), text=text) for kind, text in character.traits.items()]
    if character.perk == "skilled" and character.skilled_move:
        perk += script.label(
            "skilled_with",
            trait=character.traits[character.skilled_trait],
            move=MOVE_NAMES[character.skilled_move],
        )
    label = (
        f"{character.perk_name} (as {character.perk.title()})"
        if character.perk_name
        else character.perk.title()
    )
    entries.append(Entry(label=label, text=perk))
    entries += [
        Entry(label=script.label("used_this_mission"), text=use.title(), mark="spent")
        for use in character.used
    ]
    entries += [
        Entry(label=f"{item.kind.title()} item", text=upper_first(item.name)) for item in character.items
    ]
    entries += [
        Entry(
            label="Benched" if each.benched else "Experience",
            text=each.text,
            mark="spent" if each.benched else "",
        )
        for each in character.experiences
    ]
    return Panel(
        kind="character",
        title=character.name,
        subtitle=character.species + ", captured" * character.captured,
        meters=[
            *vitals(character),
            Meter(label="Shiny", value=character.shiny),
            *(_uses(state, character) if state.human_gm else []),
        ],
        entries=entries,
    )


def mercenary_panel(mercenary: Mercenary) -> Panel:
    stunts = [
        Entry(
            label=stunt.name,
            text=script.label("broken_by", broken=mercenary.broken[stunt.name]),
            mark="spent",
        )
        if stunt.name in mercenary.broken
        else Entry(label=stunt.name, text=stunt.tell)
        for stunt in mercenary.stunts
    ]
    return Panel(
        kind="foe",
        title=mercenary.name,
        subtitle=upper_first(": ".join(filter(None, (mercenary.trade, mercenary.look)))),
        meters=[
            Meter(
                label=script.label("stunts_broken"),
                value=len(mercenary.broken),
                most=len(mercenary.stunts),
                tone="bad",
            )
        ],
        entries=stunts,
    )


def describe(obstacle: Obstacle) -> str:
    marks = [obstacle.rank, script.label("will_listen") * obstacle.willing, "dangerous" * obstacle.dangerous]
    marks += [script.label("harm_roll", harm=obstacle.harm)] * bool(obstacle.harm)
    told = ", ".join(filter(None, marks))
    return upper_first(obstacle.name) + (f" ({told})" if told else "")


def scene_panel(state: Outcasts, scene: Scene) -> Panel:
    entries = [
        Entry(label=script.label("in_the_way"), text=describe(each), mark="now") for each in scene.faced
    ]
    entries += [Entry(label=script.label(f"trait_{trait.lasts}"), text=trait.name) for trait in scene.traits]
    facts = [(script.label("next_easy"), scene.edge)]
    facts += [
        (script.label("then_hard") if at else script.label("next_hard"), text)
        for at, text in enumerate(scene.hindrances)
    ]
    facts += [(key.title(), getattr(scene.answers, key)) for key in scene.asked]
    entries += [Entry(label=label, text=upper_first(text)) for label, text in facts if text]
    return Panel(kind="scene", title=scene.name, entries=entries + _people(state))


def home_panel(state: Outcasts) -> Panel:
    return Panel(kind="scene", title=HOME, entries=_people(state))


def _people(state: Outcasts) -> list[Entry]:
    entries = [
        Entry(
            label=script.label("comes_along") if each.along else _ATTITUDES[each.attitude],
            text=upper_first(each.name),
        )
        for each in state.bystanders
    ]
    if companion := state.companion:
        lent = state.scene is not None and state.scene.companion_lent
        why = (
            script.label("stayed_behind")
            if companion.away
            else "hurt"
            if companion.hurt
            else script.label("has_helped")
            if lent
            else ""
        )
        label = f"{companion.name}, {why}" if why else script.label("can_help", name=companion.name)
        entries.append(Entry(label=label, text=companion.trait, mark="spent" if why else ""))
        entries += [
            Entry(label=script.label("carries", name=companion.name), text=upper_first(each.name))
            for each in companion.items
        ]
    return entries


def job_panel(mission: Mission) -> Panel:
    job = mission.job
    stages = [STAGES["in"], STAGES["job"] if same(job.goal, job.title) else job.goal, STAGES["out"]]
    now = 2 if mission.has_prize else min(mission.stage, 1)
    route = [
        Entry(text=text, mark="done" if at < now else "now" if at == now else "")
        for at, text in enumerate(stages)
    ]
    route += (
        [Entry(label=script.label("given_up"), text=mission.given.goal, mark="spent")]
        if mission.given
        else []
    )
    subtitle = "Lockdown" if mission.lockdown else ""
    return Panel(
        kind="job", title=mission.job.title, subtitle=subtitle, meters=[alarm(mission)], entries=route
    )


def map_panel(state: Outcasts) -> Panel:
    meters = [Meter(label="Notoriety", value=state.notoriety)]
    places = [Entry(label="Found", text=upper_first(place)) for place in state.places]
    places += [
        Entry(label=script.label("project", count=len(each.parts)), text=each.aim)
        for each in state.projects[-3:]
    ]
    if state.free_play or not state.plan_told:
        return Panel(kind="map", title=script.label("the_tunnels"), meters=meters, entries=places)
    plan, step = plan_of(state), state.plan_step + (state.ending == "victory") * 9
    route = [
        Entry(text=job.title, mark="done" if at < step else "now" if at == step else "")
        for at, job in enumerate(plan.jobs)
    ]
    meters.insert(0, Meter(label="Extraction", value=state.extraction, most=EXTRACTION_ENDS, tone="bad"))
    return Panel(
        kind="map", title=plan.name, subtitle=script.label("the_plan"), meters=meters, entries=route + places
    )


def owed_panel(state: Outcasts) -> Panel:
    entries = [Entry(label=debt.kind.title(), text=debt.label) for debt in state.debts]
    entries += [
        Entry(label="Part", text=upper_first(lead.name)) for lead in state.leads if lead.kind == "part"
    ]
    entries += [
        Entry(label="Demand", text=script.label("demand_for", name=each.name, asked_by=each.asked_by))
        for each in (state.scene.obstacles if state.scene else [])
        if each.asked_by
    ]
    return Panel(kind="owed", title=script.label("owed"), entries=entries)
