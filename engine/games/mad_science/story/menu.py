"""The menu's housekeeping: correcting a sheet and setting up the table."""

from engine.decisions import Option
from engine.games.mad_science.beat import Beat, lead_beat
from engine.games.mad_science.content import STATS
from engine.games.mad_science.rules import ledger, madness
from engine.games.mad_science.rules.creation import unused
from engine.games.mad_science.state import MOST_DANGER, Burden, Lab
from engine.games.mad_science.story import episodes
from engine.options import set_options
from engine.table import Table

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
        return f"{stat.title()} {ledger.signed(who.stats[stat])}"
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
        ledger.gain_asset(
            beat, ledger.gear(table.ask("value", "The Asset", ["Spare goggles"], longest=60), typed=True)
        )
        return "added an Asset"
    if part == "add_burden":
        ledger.gain_burden(beat, Burden(name=table.ask("value", "The Burden", ["In debt"], longest=60)))
        return "added a Burden"
    if part == "name":
        name = table.ask("value", "Name", [who.name], longest=40)
        _rename(state, who.name, name if name == who.name else unused(state, name))
        return "name"
    setattr(who, part, table.ask("value", part.title(), [getattr(who, part)]))
    return f"{part.title()} is now {getattr(who, part)}"


def _rename(state: Lab, old: str, new: str) -> None:
    state.spotlight = new if state.spotlight == old else state.spotlight
    for who in state.scientists:
        who.name = new if who.name == old else who.name
        for boost in who.boosts:
            boost.partner = new if boost.partner == old else boost.partner
        for burden in who.burdens:
            burden.other = new if burden.other == old else burden.other


def table_options(table: Table[Lab]) -> None:
    state = table.state
    set_options(table, [_FREE_PLAY])
    if state.free_play and state.episode:
        finale = state.in_finale
        state.episode, state.obstacle = None, None if finale else state.obstacle
        table.note("The episode is set aside", "free_play")
        episodes.prompt_player(table)


def take_a_rest(table: Table[Lab]) -> None:
    episodes.rest(lead_beat(table))
    table.aside("A few quiet days go by. The bruises fade and the glassware gets washed.")
