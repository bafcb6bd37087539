"""The player's say over the sheet and the table's options. Every change is logged."""

from pydantic import BaseModel

from engine.decisions import Option
from engine.facts import Fact, Remembered
from engine.games.outcasts.narration import Moment, who
from engine.games.outcasts.rules.characters import TRAIT_KINDS
from engine.games.outcasts.rules.effects import AddTrait
from engine.games.outcasts.rules.gear import PRICES, describe_item
from engine.games.outcasts.script import options
from engine.games.outcasts.state import (
    EXTRACTION_ENDS,
    LOCKDOWN_AT,
    MOST_KEPT,
    MOST_ZEAL,
    Experience,
    Outcasts,
    SceneTrait,
)
from engine.games.outcasts.story.home import return_home
from engine.notes import Note
from engine.options import set_options
from engine.table import Table

_SWITCHES = (
    Option(id="gentle", label="Gentle", detail="Death becomes capture"),
    Option(
        id="free_play", label="Free play", detail="No missions, Alarm or Plan. A job under way is set aside"
    ),
)


def correct(table: Table[Outcasts]) -> None:
    state = table.state
    moment = who(table, "Whose sheet?")
    actor = moment.actor
    numbers: dict[str, tuple[BaseModel, int]] = {
        "zeal": (actor, MOST_ZEAL),
        "harm": (actor, 6),
        "shiny": (actor, 999),
        "notoriety": (state, 6),
    }
    if state.mission and not state.mission.lockdown:
        numbers["alarm"] = (state.mission, LOCKDOWN_AT - 1)
    if not state.free_play:
        numbers["extraction"] = (state, EXTRACTION_ENDS)
    among = [Option(id=key, label=key.title()) for key in (*numbers, "name", "species", *TRAIT_KINDS)]
    among += options(add_item="Add an item") if len(actor.items) < MOST_KEPT else []
    among += options(add_lesson="Add an Experience")
    among += options(drop_item="Remove an item") if actor.items else []
    among += options(drop_lesson="Remove an Experience") if actor.experiences else []
    among += options(scene_trait="Add a scene Trait") if state.scene else []
    [what] = table.choose("what", "What needs correcting?", among)
    if what in numbers:
        holder, most = numbers[what]
        old = getattr(holder, what)
        setattr(
            holder, what, table.ask_number("value", f"{what.title()} should be…", 0, most, min(old, most))
        )
        change = f"{what.title()} from {old} to {getattr(holder, what)}"
    else:
        change = _correct_words(moment, what)
    table.report(
        Fact(kind="sheet_corrected", receipt=moment.whose(f"Corrected: {change}"), rule="corrections")
    )


def _correct_words(moment: Moment, what: str) -> str:
    table, actor = moment.table, moment.actor
    match what:
        case "name":
            old, new = actor.name, table.ask("value", "The name should be…", [actor.name], longest=40)
            if new.casefold() in moment.state.names - {old.casefold()}:
                return f"nothing, as the name {new} is taken"
            actor.name = new
            table.write(Note(kind="person", name=new, aka=[old]))
            return f"the name from {old} to {new}"
        case "species":
            old, actor.species = (
                actor.species,
                table.ask("value", "The species should be…", [actor.species], longest=40),
            )
            return f"the species from {old} to {actor.species}"
        case "add_item":
            actor.items.append(describe_item(moment, max(PRICES.values())))
            return f"added {actor.items[-1].name}"
        case "drop_item":
            item = table.choose_from("value", "Which item?", actor.items, lambda each: each.name)
            actor.items.remove(item)
            return f"removed {item.name}"
        case "add_lesson":
            text = table.ask("value", "The Experience is…", ["Always check the ceiling"], longest=80)
            actor.experiences.append(Experience(text=text))
            return f"added {actor.experiences[-1].text}"
        case "drop_lesson":
            lesson = table.choose_from(
                "value", "Which Experience?", actor.experiences, lambda each: each.text
            )
            actor.experiences.remove(lesson)
            table.report(Remembered(topic="lesson", name=lesson.text, text=""))
            return f"removed {lesson.text}"
        case "scene_trait":
            trait = SceneTrait(name=table.ask("value", "The scene Trait is…", ["Bad lighting"], longest=60))
            AddTrait(trait=trait).apply(table)
            return f"added the scene Trait {trait.name}"
    old = actor.traits[what]
    actor.traits[what] = table.ask("value", f"The {what.title()} should be…", [old], longest=60)
    return f"{what.title()} from {old} to {actor.traits[what]}"


def table_options(table: Table[Outcasts]) -> None:
    state = table.state
    if "free_play" not in set_options(table, _SWITCHES):
        return
    if state.free_play:
        if state.mission and state.mission.job.lead:
            state.leads.append(state.mission.job.lead)
        state.mission = None
        state.ending = ""
    elif state.scene:
        return_home(table)
