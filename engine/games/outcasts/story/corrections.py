"""The player's say over the sheet and the table's options. Every change is logged."""

from pydantic import BaseModel

from engine.decisions import Option
from engine.facts import Fact, Remembered
from engine.games.outcasts import script
from engine.games.outcasts.moment import Moment, who
from engine.games.outcasts.rules.characters import TRAIT_KINDS
from engine.games.outcasts.rules.effects import AddTrait
from engine.games.outcasts.rules.gear import PRICES, describe_item
from engine.games.outcasts.script import options
from engine.games.outcasts.state import EXTRACTION_ENDS, LOCKDOWN_AT, MOST_KEPT, Outcasts
from engine.games.outcasts.state.people import MOST_ZEAL, Experience
from engine.games.outcasts.state.scenes import SceneTrait
from engine.games.outcasts.story.home import return_home
from engine.kit.options import set_options
from engine.notes import Note
from engine.table import Table

_SWITCHES = (
    script.option("gentle"),
    script.option("free_play"),
)


def correct(table: Table[Outcasts]) -> None:
    state = table.state
    moment = who(table, script.question("whose_sheet"))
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
    among += options(add_item=script.label("add_item")) if len(actor.items) < MOST_KEPT else []
    among += options(add_lesson=script.label("add_lesson"))
    among += options(drop_item=script.label("drop_item")) if actor.items else []
    among += options(drop_lesson=script.label("drop_lesson")) if actor.experiences else []
    among += options(drop_debt=script.label("drop_debt")) if state.debts else []
    among += options(scene_trait=script.label("add_trait")) if state.scene else []
    [what] = table.choose("what", script.question("correct_what"), among)
    if what in numbers:
        holder, most = numbers[what]
        old = getattr(holder, what)
        question = script.question("correct_number", what=what.title(), now=old, most=most)
        setattr(holder, what, table.ask_number("value", question, 0, most, min(old, most)))
        change = script.receipt("changed", what=what.title(), old=old, now=getattr(holder, what))
    else:
        change = _correct_words(moment, what)
    table.report(
        Fact(
            kind="sheet_corrected",
            receipt=moment.whose(script.receipt("corrected", change=change)),
            rule="corrections",
        )
    )


def _correct_words(moment: Moment, what: str) -> str:
    table, actor = moment.table, moment.actor
    match what:
        case "name":
            old, new = (
                actor.name,
                table.ask("value", script.question("correct_name"), [actor.name], longest=40),
            )
            if new.casefold() in moment.state.names - {old.casefold()}:
                return script.receipt("name_taken", new=new)
            actor.name = new
            table.write(Note(kind="person", name=new, aka=[old]))
            return script.receipt("name_changed", old=old, new=new)
        case "species":
            old = actor.species
            actor.species = table.ask("value", script.question("correct_species"), [old], longest=40)
            return script.receipt("species_changed", old=old, new=actor.species)
        case "add_item":
            actor.items.append(describe_item(moment, max(PRICES.values())))
            return script.receipt("added", name=actor.items[-1].name)
        case "drop_item":
            item = table.choose_from("value", script.question("which_item"), actor.items)
            actor.items.remove(item)
            return script.receipt("removed", name=item.name)
        case "add_lesson":
            text = table.ask(
                "value", script.question("correct_lesson"), [script.suggestion("lesson")], longest=80
            )
            actor.experiences.append(Experience(text=text))
            return script.receipt("added", name=actor.experiences[-1].text)
        case "drop_lesson":
            lesson = table.choose_from(
                "value", script.question("which_lesson"), actor.experiences, lambda each: each.text
            )
            actor.experiences.remove(lesson)
            table.report(Remembered(topic="lesson", name=lesson.text, text=""))
            return script.receipt("removed", name=lesson.text)
        case "drop_debt":
            debts = moment.state.debts
            debt = table.choose_from("value", script.question("which_debt"), debts, lambda each: each.label)
            debts.remove(debt)
            table.write(Note(kind="thread", name=debt.label, status="done"))
            return script.receipt("removed", name=debt.label)
        case "scene_trait":
            trait = SceneTrait(
                name=table.ask(
                    "value",
                    script.question("correct_scene_trait"),
                    [script.suggestion("scene_trait")],
                    longest=60,
                )
            )
            AddTrait(trait=trait).apply(table)
            return script.receipt("added_trait", name=trait.name)
    old = actor.traits[what]
    actor.traits[what] = table.ask(
        "value", script.question("correct_trait", what=what.title()), [old], longest=60
    )
    return script.receipt("changed", what=what.title(), old=old, now=actor.traits[what])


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
