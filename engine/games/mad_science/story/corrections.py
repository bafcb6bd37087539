"""The menu's housekeeping: correcting a sheet and setting up the table."""

from engine.decisions import Option
from engine.games.mad_science import script
from engine.games.mad_science.beat import Beat, lead_beat
from engine.games.mad_science.rules import madness
from engine.games.mad_science.rules.effects import GainAsset, GainBurden, PickUp
from engine.games.mad_science.rules.effects.base import signed
from engine.games.mad_science.rules.work_together import asset_about
from engine.games.mad_science.state import ATTIC, MOST_DANGER, Lab, Owed
from engine.games.mad_science.story import endings, pace, scenes
from engine.games.mad_science.story.creation import unused
from engine.games.mad_science.tables import STATS
from engine.kit.options import set_options
from engine.notes import Note
from engine.table import Table
from engine.terms import LONGEST_NAME

_NOTHING = script.option("nothing")
_FREE_PLAY = script.option("free_play")


def correct_sheet(table: Table[Lab]) -> None:
    who = table.choose_from("who", script.question("correct.who"), table.state.scientists)
    parts = {
        "name": "Name",
        "stat": script.label("correct.stat"),
        "feelings": "" if who.mad else script.label("correct.feelings"),
        "rename_feeling": script.label("correct.rename_feeling"),
        "mania": "Mania",
        "grounding": "Grounding",
        "add_asset": script.label("correct.add_asset"),
        "drop_asset": script.label("correct.drop_asset") if who.assets else "",
        "add_burden": script.label("correct.add_burden"),
        "drop_burden": script.label("correct.drop_burden") if who.burdens else "",
        "danger": "Danger",
        "drop_owed": script.label("correct.drop_owed") if table.state.owed else "",
    }
    options = [Option(id=key, label=label) for key, label in parts.items() if label]
    [part] = table.choose("part", script.question("correct.part"), options, instead=[_NOTHING])
    change = "nothing" if part == _NOTHING.id else _correct(Beat(table, who), part)
    table.note(script.receipt("corrected", who=who.name, said=change), "corrections")
    madness.check_feelings(table)


def _correct(beat: Beat, part: str) -> str:
    table, who, state = beat.table, beat.who, beat.state
    if part == "stat":
        stat = table.choose_from("stat", script.question("correct.stat"), STATS, str.title)
        who.stats[stat] = _ask_number(table, stat.title(), -3, 3, who.stats[stat])
        return f"{stat.title()} {signed(who.stats[stat])}"
    if part == "feelings":
        count = _ask_number(table, script.label("correct.marked"), 0, len(who.feelings), len(who.marked))
        for at, feeling in enumerate(who.feelings):
            feeling.marked = at < count
        return script.receipt("correct.feelings", count=count)
    if part == "danger":
        state.danger = _ask_number(table, "Danger", 0, MOST_DANGER - 1, state.danger)
        return script.receipt("correct.danger", danger=state.danger)
    if part == "rename_feeling":
        feeling = table.choose_from("feeling", script.question("correct.feeling"), who.feelings)
        old = feeling.name
        feeling.name = table.ask(
            "value", script.question("correct.new_name"), ["Smug", "Guilty", "Jealous"], longest=24
        )
        return script.receipt("correct.renamed", old=old, name=feeling.name)
    if part == "drop_asset":
        asset = table.choose_from("asset", script.question("correct.asset"), who.assets)
        who.assets.remove(asset)
        return script.receipt("correct.removed", name=asset.name)
    if part == "drop_burden":
        burden = table.choose_from("burden", script.question("correct.burden"), who.burdens)
        who.burdens.remove(burden)
        return script.receipt("correct.removed", name=burden.name)
    if part == "drop_owed":
        owed = table.choose_from(
            "owed", script.question("correct.owed"), state.owed, lambda each: each.thread
        )
        _strike_out(table, owed)
        return script.receipt("correct.removed", name=owed.thread)
    if part == "add_asset":
        attic = {each.asset.name: each for each in state.stored if each.keeper == ATTIC}
        name = table.ask(
            "value",
            script.question("correct.new_asset"),
            list(attic)[-3:] or [script.suggestion("asset")],
            longest=LONGEST_NAME,
        )
        if name in attic:
            PickUp(who=who.name, name=name).happen(table)
        else:
            GainAsset(who=who.name, name=name).happen(table)
        return script.receipt("correct.asset")
    if part == "add_burden":
        GainBurden(
            who=who.name,
            name=table.ask(
                "value", script.question("correct.new_burden"), [script.suggestion("burden")], longest=60
            ),
        ).happen(table)
        return script.receipt("correct.burden")
    if part == "name":
        name = table.ask("value", script.question("correct.words", what="name"), [who.name], longest=40)
        _rename(table, who.name, name if name == who.name else unused(state, name))
        return "name"
    setattr(
        who,
        part,
        table.ask("value", script.question("correct.words", what=part.title()), [getattr(who, part)]),
    )
    return script.receipt("correct.changed", part=part.title(), now=getattr(who, part))


def _ask_number(table: Table[Lab], what: str, least: int, most: int, now: int) -> int:
    question = script.question("correct.number", what=what, now=now, least=least, most=most)
    return table.ask_number("value", question, least, most, now)


def _strike_out(table: Table[Lab], owed: Owed) -> None:
    state = table.state
    state.owed.remove(owed)
    table.write(Note(kind="thread", name=owed.thread, status="done"))
    if owed.kind == "enemy" and not state.is_rival(owed.who):
        table.write(Note(kind="person", name=owed.who, attitude="neutral"))
        if state.episode:
            deed = script.label("deed.enemy", name=owed.who)
            state.episode.deeds = [each for each in state.episode.deeds if each != deed]


def _rename(table: Table[Lab], old: str, new: str) -> None:
    state = table.state
    state.spotlight = new if state.spotlight == old else state.spotlight
    state.only_person = [said.replace(f"“{old} ", f"“{new} ", 1) for said in state.only_person]
    for who in state.scientists:
        who.name = new if who.name == old else who.name
        for asset in [each for each in who.assets if each.other == old]:
            fresh = asset_about(who.name, new, asset.kind).asset
            asset.name, asset.noun, asset.other = fresh.name, fresh.noun, new
        for boost in [each for each in who.boosts if each.partner == old]:
            boost.label, boost.partner = script.label("boost.in_step", name=new), new
        for burden in [each for each in who.burdens if each.other == old]:
            burden.name, burden.other = script.label("burden.loathing", name=new), new
    if new != old:
        table.write(Note(kind="person", name=new, aka=[old]))


def table_options(table: Table[Lab]) -> None:
    state = table.state
    set_options(table, [_FREE_PLAY])
    if state.free_play and state.episode:
        scenes.resume(state)
        state.episode, state.obstacle = None, None if state.in_finale else state.obstacle
        table.note(script.receipt("episode.set_aside"), "free_play")
        pace.prompt_player(table)


def take_a_rest(table: Table[Lab]) -> None:
    beat = lead_beat(table)
    endings.rest(beat)
    table.aside(beat.line("rest"))
