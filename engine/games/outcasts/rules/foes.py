"""Harm to those in the way, and the mercenaries who keep coming back."""

from engine.decisions import Option
from engine.facts import Remembered, Shown
from engine.games.outcasts.content import TABLES, Idea, Rank, Style
from engine.games.outcasts.facts import FoeHarmed, ObstacleCleared
from engine.games.outcasts.rules.pool import LOCAL
from engine.games.outcasts.state import Mercenary, Obstacle, Outcasts, Scene
from engine.games.outcasts.story.moment import Moment, anyone
from engine.games.outcasts.views.panels import mercenary_panel
from engine.table import Table
from engine.words import fill, listed, lower_first, quoted, upper_first

KNOCKED_OUT_AFTER = {"bystander": 0, "guard": 0, "heavy": 1, "mercenary": 2}
_MOST_HIRED = 5


def clear(moment: Moment, obstacle: Obstacle | None) -> None:
    scene = moment.state.here
    if obstacle is None:
        return
    if obstacle.id == LOCAL:
        scene.local = ""
    elif not any(each is obstacle for each in scene.obstacles):
        return
    # A favour is moot once the obstacle that it would open is gone.
    moot = [each for each in scene.obstacles if each.opens == obstacle.id]
    scene.obstacles = [each for each in scene.obstacles if each is not obstacle and each not in moot]
    scene.tried = []
    moment.table.report(
        ObstacleCleared(name=obstacle.name, receipt=f"Cleared: {obstacle.name}", rule="obstacles")
    )
    for favour in moot:
        moment.table.note(f"No longer needed: {favour.name}", "talk_it_over")


def can_knock_out(state: Outcasts, foe: Obstacle) -> bool:
    mercenary = state.mercenary(foe)
    return (len(mercenary.broken) if mercenary else foe.harm) >= KNOCKED_OUT_AFTER[foe.rank or "bystander"]


def harm_foe(moment: Moment, foe: Obstacle, *, tell: bool = True, amount: int = 1) -> bool:
    """Deal Harm. True if that takes them out of the fight."""
    foe.harm += amount
    limit = 1 if foe.rank in (None, "bystander") else 2
    mercenary = moment.state.mercenary(foe)
    receipt = f"{upper_first(foe.name)}: Harm {min(foe.harm, limit)} of {limit}"
    if mercenary:
        _disable_stunts(moment, mercenary, amount)
    moment.table.report(FoeHarmed(who=foe.name, harm=foe.harm, receipt=receipt, rule="foes"))
    out = foe.harm >= limit or (mercenary is not None and not mercenary.working)
    if mercenary and out:
        moment.say("merc_retreat" if mercenary.working else "merc_finished")
    elif tell:
        moment.say("felled" if out else "blow")
    if mercenary and not mercenary.working:
        moment.state.mercenaries.remove(mercenary)
        moment.table.note(f"{mercenary.name} is finished for good", "mercenaries")
    return out


def _disable_stunts(moment: Moment, mercenary: Mercenary, count: int) -> None:
    among = [Option(id=stunt.name, label=stunt.name, detail=stunt.tell) for stunt in mercenary.working]
    question = f"Which {'two ' * (count > 1)}of {mercenary.name}'s stunts do you break for good?"
    for name in moment.table.choose("stunt", question, among, count):
        mercenary.broken[name] = moment.actor.name
        moment.table.note(f"Stunt disabled: {name}", "mercenaries")
    remember(moment.table, mercenary)


def remember(table: Table[Outcasts], mercenary: Mercenary) -> None:
    lost = "".join(f" {by} broke their {stunt}." for stunt, by in mercenary.broken.items())
    fate = "" if mercenary.working else " Finished for good."
    text = f"A mercenary {mercenary.trade}: {mercenary.look}. {mercenary.grudge}{lost}{fate}"
    table.report(Remembered(topic="cast", name=mercenary.name, text=text))


def human_name(table: Table[Outcasts]) -> str:
    state, people = table.state, TABLES.people
    taken = state.names
    if (name := table.mixin("name")[:40]) and name.casefold() not in taken:
        return name
    first = table.draw("first_names", people.first_names, lambda each: each.casefold() not in taken)
    last = table.draw("last_names", people.last_names, lambda each: f"{first} {each}".casefold() not in taken)
    return f"{first} {last}"


def draft_mercenary(table: Table[Outcasts], style: Style | None = None) -> Mercenary:
    """Two stunts from their own trade, and a third that may be anyone's."""
    style = style or table.draw("styles", TABLES.mercenaries.styles)
    own = table.shuffled([stunt for stunt in TABLES.mercenaries.stunts if stunt.style == style.id])
    third = table.pick(own[2:] + [stunt for stunt in TABLES.mercenaries.stunts if not stunt.style])
    return Mercenary(
        id=table.state.new_id(),
        name=human_name(table),
        trade=style.trade,
        look=table.pick(style.looks),
        manner=table.pick(style.manners),
        grudge=table.pick(style.grudges),
        entrance=table.pick(style.entrances),
        stunts=[*own[:2], third],
    )


def hire_mercenary(table: Table[Outcasts]) -> Mercenary:
    """In secret: the journal and the narrator hear of them only when the player does."""
    state = table.state
    mercenary = state.next_mercenary or draft_mercenary(table)
    idle = [each for each in state.mercenaries if not state.scene or each.last_seen != state.missions]
    if len(state.mercenaries) >= _MOST_HIRED and idle:
        state.mercenaries.remove(idle[0])
        table.note(f"{idle[0].name} has been let go to make room", "mercenaries")
    state.mercenaries.append(mercenary)
    state.next_mercenary = draft_mercenary(table)
    return mercenary


def bring_mercenary(table: Table[Outcasts], mercenary: Mercenary) -> None:
    state = table.state
    npc = {"npc": mercenary.name}
    first = mercenary.last_seen is None
    table.tell(fill(mercenary.entrance, npc) if first else anyone(table).line("merc_returns", **npc))
    if mercenary.broken:
        lost = listed([quoted(name) for name in mercenary.broken])
        culprits = listed(list(dict.fromkeys(mercenary.broken.values())))
        anyone(table).say("merc_remembers", lost=lost, culprit=culprits, **npc)
    elif first:
        grudge = lower_first(mercenary.grudge) if mercenary.grudge.startswith("They ") else mercenary.grudge
        table.tell(f"This is MegaCorp’s hired {mercenary.trade}, and it is personal: {grudge}")
    if first:
        remember(table, mercenary)
    mercenary.last_seen, state.met_mercenary = state.missions, True
    foe = put_foe(state, mercenary.name, "mercenary")
    foe.mercenary = mercenary.id
    foe.hard = {"avoid_danger": "they hunt for a living", "dont_get_caught": "they hunt for a living"}
    receipt = f"Mercenary: {mercenary.name}"
    table.report(Shown(panel=mercenary_panel(mercenary), receipt=receipt, rule="mercenaries"))


def ways_past(name: str, scene: Scene) -> list[Idea]:
    return [
        Idea(move="get_violent", text=f"I tackle {name}"),
        Idea(move="dont_get_caught", text=f"I hide behind {scene.nouns.cover} and slip away"),
        Idea(move="avoid_danger", text=f"I run for {scene.nouns.way}"),
    ]


def put_foe(state: Outcasts, name: str, rank: Rank) -> Obstacle:
    """Someone arrives and stands in front of whatever else is in the way."""
    foe = Obstacle(
        id=state.new_id(),
        name=name,
        kind="person",
        rank=rank,
        hostile=rank != "bystander",
        dangerous=rank != "bystander",
        revealed=True,
        ideas=ways_past(name, state.here),
    )
    state.here.obstacles.insert(0, foe)
    state.here.tried = []
    return foe
