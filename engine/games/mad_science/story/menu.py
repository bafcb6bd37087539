"""The menu's housekeeping: correcting a sheet and setting up the table."""

from engine.decisions import Option
from engine.games.mad_science.beat import Beat, lead_beat
from engine.games.mad_science.content import STATS
from engine.games.mad_science.rules import madness
from engine.games.mad_science.rules.effects import GainAsset, GainBurden, PickUp
from engine.games.mad_science.rules.effects.base import signed
from engine.games.mad_science.state import ATTIC, MOST_DANGER, Lab
from engine.games.mad_science.story import endings, pace, scenes
from engine.games.mad_science.story.creation import unused
from engine.notes import Note
from engine.options import set_options
from engine.table import Table
from engine.terms import LONGEST_NAME

_NOTHING = Option(id="nothing", label="Leave it as it is")
_FREE_PLAY = Option(id="free_play", label="Free play", detail="No episodes. One under way is set aside")


def correct_sheet(table: Table[Lab]) -> None:
    who = table.choose_from("who", "Whose sheet?", table.state.scientists, lambda each: each.name)
    parts = {
        "name": "Name",
        "stat": "A stat",
        "feelings": "" if who.mad else "How many Feelings are marked",
        "rename_feeling": "Rename a Feeling",
        "mania": "Mania",
        "grounding": "Grounding",
        "add_asset": "Add an Asset",
        "drop_asset": "Remove an Asset" if who.assets else "",
        "add_burden": "Add a Burden",
        "drop_burden": "Remove a Burden" if who.burdens else "",
        "danger": "Danger",
    }
    options = [Option(id=key, label=label) for key, label in parts.items() if label]
    [part] = table.choose("part", "What needs correcting?", options, instead=[_NOTHING])
    change = "nothing" if part == _NOTHING.id else _correct(Beat(table, who), part)
    table.note(f"Sheet corrected for {who.name}: {change}", "corrections")
    madness.check_feelings(table)


def _correct(beat: Beat, part: str) -> str:
    table, who, state = beat.table, beat.who, beat.state
    if part == "stat":
        stat = table.choose_from("stat", "Which stat?", STATS, str.title)
        who.stats[stat] = table.ask_number("value", stat.title(), -3, 3, who.stats[stat])
        return f"{stat.title()} {signed(who.stats[stat])}"
    if part == "feelings":
        count = table.ask_number("value", "Feelings marked", 0, len(who.feelings), len(who.marked))
        for at, feeling in enumerate(who.feelings):
            feeling.marked = at < count
        return f"{count} Feelings marked"
    if part == "danger":
        state.danger = table.ask_number("value", "Danger", 0, MOST_DANGER - 1, state.danger)
        return f"Danger {state.danger}"
    if part == "rename_feeling":
        feeling = table.choose_from("feeling", "Which Feeling?", who.feelings, lambda each: each.name)
        old = feeling.name
        feeling.name = table.ask("value", "Its new name", ["Smug", "Guilty", "Jealous"], longest=24)
        return f"{old} is now {feeling.name}"
    if part == "drop_asset":
        asset = table.choose_from("asset", "Which Asset?", who.assets, lambda each: each.name)
        who.assets.remove(asset)
        return f"removed {asset.name}"
    if part == "drop_burden":
        burden = table.choose_from("burden", "Which Burden?", who.burdens, lambda each: each.name)
        who.burdens.remove(burden)
        return f"removed {burden.name}"
    if part == "add_asset":
        attic = {each.asset.name: each for each in state.stored if each.keeper == ATTIC}
        name = table.ask("value", "The Asset", list(attic)[-3:] or ["Spare goggles"], longest=LONGEST_NAME)
        if name in attic:
            PickUp(who=who.name, name=name).happen(table)
        else:
            GainAsset(who=who.name, name=name).happen(table)
        return "added an Asset"
    if part == "add_burden":
        GainBurden(who=who.name, name=table.ask("value", "The Burden", ["In debt"], longest=60)).happen(table)
        return "added a Burden"
    if part == "name":
        name = table.ask("value", "Name", [who.name], longest=40)
        _rename(table, who.name, name if name == who.name else unused(state, name))
        return "name"
    setattr(who, part, table.ask("value", part.title(), [getattr(who, part)]))
    return f"{part.title()} is now {getattr(who, part)}"


def _rename(table: Table[Lab], old: str, new: str) -> None:
    state = table.state

    def renamed(label: str) -> str:
        """A bond, a loathing and the like all end in the name of whom they are about."""
        return label.removesuffix(old) + new if f" {label}".endswith(f" {old}") else label

    state.spotlight = renamed(state.spotlight)
    state.only_person = [said.replace(f"“{old} is", f"“{new} is", 1) for said in state.only_person]
    for who in state.scientists:
        who.name = new if who.name == old else who.name
        for asset in [each for each in who.assets if not each.solid]:
            asset.name, asset.noun = renamed(asset.name), renamed(asset.noun)
        for boost in [each for each in who.boosts if each.partner == old]:
            boost.label, boost.partner = renamed(boost.label), new
        for burden in [each for each in who.burdens if each.other == old]:
            burden.name, burden.other = renamed(burden.name), new
    if new != old:
        table.write(Note(kind="person", name=new, aka=[old]))


def table_options(table: Table[Lab]) -> None:
    state = table.state
    set_options(table, [_FREE_PLAY])
    if state.free_play and state.episode:
        scenes.resume(state)
        state.episode, state.obstacle = None, None if state.in_finale else state.obstacle
        table.note("The episode is set aside", "free_play")
        pace.prompt_player(table)


def take_a_rest(table: Table[Lab]) -> None:
    beat = lead_beat(table)
    endings.rest(beat)
    table.aside(beat.line("rest"))
