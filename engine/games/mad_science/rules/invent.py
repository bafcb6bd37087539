"""Invent / Repair: state what could go wrong, and roll Biology or Engineering.

10+: one flourish. 7–9: one cost. 6−: two disasters, or it seems to work and betrays you later.
The three lists are in tables/choices.yaml.
"""

from engine.games.mad_science import script
from engine.games.mad_science.rules import costs, madness, rewards
from engine.games.mad_science.rules.choices import Choice
from engine.games.mad_science.rules.effects import DriveMad, GainAsset, GoMad, TeachAlly
from engine.games.mad_science.rules.rolls import (
    Roll,
    choose_effects,
    face_miss,
    finish,
    incur_stake,
    named_by_player,
    offered,
    reveal,
    roll_move,
    tell_gain,
    tell_result,
)
from engine.games.mad_science.state import Lab
from engine.games.mad_science.story.name_guess import invention_in
from engine.games.mad_science.tables import TABLES
from engine.table import Table
from engine.words import quoted, with_article

BETRAYAL = script.option("betrayal")


def invent(table: Table[Lab]) -> None:
    roll = roll_move(table, "invent")
    disasters = roll.choices
    picks = face_miss(roll, script.question("invent.failure"), offered(roll), 2, [BETRAYAL])
    if picks == [BETRAYAL.id]:
        roll.take(_build(roll, treacherous=True))
        roll.fix("invent.betrayal")
        table.note(script.receipt("will_betray"), "betrayal")
    elif picks:
        _disaster(roll, [named_by_player(roll, each) for each in disasters if each.id in picks])
    elif roll.outcome == "complication":
        [cost] = choose_effects(roll, script.question("invent.complication"))
        built = _build(roll)
        costs.pay(roll, cost)
        roll.take(built)
    else:
        [flourish] = choose_effects(roll, script.question("invent.success"))
        roll.take(_build(roll).having(bonus=2 if flourish.id == "doubly_well" else 1))
        _flourish(roll, flourish)
    finish(roll)


def _build(roll: Roll, *, treacherous: bool = False) -> GainAsset:
    """Tell what was made: the player's own idea, or the GM's if they named none."""
    action = roll.table.action
    reveal(roll, "invention", seems_to_work=treacherous)
    built = GainAsset(
        who=roll.who.name, sort="invention", treacherous=treacherous, worry=roll.stake if treacherous else ""
    )
    does = ""
    if name := action.get("name").text or ("" if roll.table.by_model else invention_in(action.text)):
        roll.fix("invent.named", name=quoted(name))
        # A name lifted from "I build a…" is a noun already, and needs no quotes.
        built = built.having(name=name, common=name.islower() and f"the {name}" not in action.text)
    else:
        row = roll.table.draw("inventions", TABLES.inventions)
        does = roll.line("invent.does", does=row.does)
        made = roll.invent("invention", name=row.name, text=does)
        flaw = row.flaw if made.drafted and treacherous else ""
        built = built.having(name=made.name, text=made.text, common=made.drafted, flaw=flaw)
        does = made.text
    roll.say("invent.betrayal" if treacherous else f"invent.{roll.outcome}", item=built.asset.noun)
    if does:
        roll.table.tell(does)
    tell_gain(roll)
    return built


def _flourish(roll: Roll, flourish: Choice) -> None:
    state, effect = roll.state, flourish.effect
    if isinstance(effect, TeachAlly):
        mate = next((each for each in state.scientists if each is not roll.who), None)
        pupil = effect.name or (mate or roll.table.pick(state.allies)).name
        gain = rewards.knowledge(roll, "knowledge", pupil)
        roll.say("invent.teach_ally", other=pupil, subject=gain.name)
        roll.take(gain if state.scientist(pupil) else effect.having(name=pupil, text=gain.name))
    elif isinstance(effect, GainAsset):
        row = roll.table.draw("inventions", TABLES.inventions)
        story = roll.line("invent.extra", thing=with_article(row.name), does=row.does)
        made = roll.invent("scraps", name=row.name, text=roll.line("invent.does", does=row.does), story=story)
        roll.take(effect.having(name=made.name, text=made.text, common=made.drafted))
    else:
        roll.fix("chosen", said=flourish.label.lower())
        roll.say(f"invent.{flourish.id}")
        if flourish.id != "doubly_well":
            roll.take(effect)


def _disaster(roll: Roll, disasters: list[Choice]) -> None:
    reveal(roll)
    roll.fix("invent.disaster")
    tell_result(roll)
    incur_stake(roll)
    # It has to run wild before it blows up.
    for disaster in sorted(disasters, key=lambda each: each.id != "haywire"):
        if isinstance(disaster.effect, DriveMad):
            madness.drive_mad(roll, disaster.effect)
        elif isinstance(disaster.effect, GoMad):
            costs.tell_cost(roll, "madness")
            roll.maddened = disaster.effect.way
        else:
            costs.pay(roll, disaster)
