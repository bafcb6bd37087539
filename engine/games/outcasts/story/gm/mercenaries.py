"""The mercenaries whom MegaCorp hires, and who keep coming back."""

from collections.abc import Collection

from engine.facts import Shown
from engine.games.outcasts import script
from engine.games.outcasts.moment import anyone
from engine.games.outcasts.rules.foes import note_mercenary, put_foe
from engine.games.outcasts.script import fix
from engine.games.outcasts.state import Outcasts
from engine.games.outcasts.state.people import Mercenary
from engine.games.outcasts.story.gm.blanks import invent
from engine.games.outcasts.tables import TABLES, Stunt, Style
from engine.games.outcasts.views.panels import mercenary_panel
from engine.table import Table
from engine.words import fill, listed, quoted


def human_name(table: Table[Outcasts]) -> str:
    prose, people, taken = table.prose, TABLES.people, table.state.names
    if (name := table.mixin("name")[:40]) and name.casefold() not in taken:
        return name
    first = prose.draw("first_names", people.first_names, lambda each: each.casefold() not in taken)
    last = prose.draw("last_names", people.last_names, lambda each: f"{first} {each}".casefold() not in taken)
    return f"{first} {last}"


def draft_mercenary(
    table: Table[Outcasts], style: Style | None = None, without: Collection[str] = ()
) -> Mercenary:
    """Two stunts from their own trade, and a third that may be anyone's. None has an effect in `without`."""
    style = style or table.draw("styles", TABLES.mercenaries.styles)
    stunts = sorted(
        (each for each in TABLES.mercenaries.stunts if each.effect not in without), key=lambda stunt: stunt.id
    )
    own = table.shuffled([stunt for stunt in stunts if stunt.style == style.id])
    third = table.pick(own[2:] + [stunt for stunt in stunts if not stunt.style])
    return Mercenary(
        id=table.state.new_id(),
        name=human_name(table),
        trade=style.trade,
        look=table.prose.pick(style.looks),
        manner=table.prose.pick(style.manners),
        grudge=table.prose.pick(style.grudges),
        entrance=table.prose.pick(style.entrances),
        stunts=[*own[:2], third],
    )


def make_known(table: Table[Outcasts], mercenary: Mercenary) -> None:
    """The party hears of them for the first time, so the GM may put someone else in the draft's place."""
    entrance = fill(mercenary.entrance, {"npc": mercenary.name})
    made = invent(
        table, "mercenary", name=mercenary.name, text=f"{mercenary.trade}: {mercenary.look}", story=entrance
    )
    if made.own:
        if made.name.casefold() not in table.state.names:
            mercenary.name = made.name
        mercenary.look = made.text.rstrip(".")
        mercenary.trade = mercenary.manner = mercenary.grudge = mercenary.entrance = ""
    for at, draft in enumerate(mercenary.stunts):
        stunt = invent(table, "stunt", name=draft.name, text=draft.tell, kind=draft.effect, review=made.own)
        # Broken stunts are kept by name, so no two may share one.
        if stunt.own and stunt.name not in [each.name for each in mercenary.stunts]:
            fields = {"name": stunt.name, "tell": stunt.text, "effect": stunt.kind, "text": ""}
            mercenary.stunts[at] = Stunt.model_validate(fields)
    mercenary.known = True
    note_mercenary(table, mercenary)


def bring_mercenary(table: Table[Outcasts], mercenary: Mercenary) -> None:
    state, moment, first = table.state, anyone(table), mercenary.last_seen is None
    if not mercenary.known:
        make_known(table, mercenary)
    npc = {"npc": mercenary.name}
    fix(table, "mercenary_arrives", **npc)
    entrance = fill(mercenary.entrance, npc) or moment.line("merc_arrives", **npc)
    table.tell(entrance if first else moment.line("merc_returns", **npc))
    if mercenary.broken:
        lost = listed([quoted(name) for name in mercenary.broken])
        culprits = listed(list(dict.fromkeys(mercenary.broken.values())))
        fix(table, "mercenary_remembers", lost=lost, culprit=culprits, **npc)
        moment.say("merc_remembers", lost=lost, culprit=culprits, **npc)
    elif first and mercenary.grudge:
        moment.say("merc_grudge", trade=mercenary.trade, grudge=mercenary.grudge)
    if first and state.last_job:
        moment.say("merc_hired_for", job=quoted(state.last_job))
    mercenary.last_seen, state.met_mercenary = state.missions, True
    foe = put_foe(state, mercenary.name, "mercenary")
    foe.mercenary = mercenary.id
    foe.hard = {"avoid_danger": script.label("hunter"), "dont_get_caught": script.label("hunter")}
    receipt = script.receipt("mercenary", name=mercenary.name)
    table.report(Shown(panel=mercenary_panel(mercenary), receipt=receipt, rule="mercenaries"))
