"""Work Together: the move's own roll, read a second time for the relationship.

9+: a bond, and one of its three gifts. 8−: a loathing, one of its three harms, and you both Go Mad.
Either way, each says what the other is the only person in the world to do.
"""

from dataclasses import dataclass

from engine.decisions import Option
from engine.games.mad_science import script
from engine.games.mad_science.beat import Beat
from engine.games.mad_science.facts import OptionChosen
from engine.games.mad_science.rules import costs, madness, rewards
from engine.games.mad_science.rules.effects import (
    DriveMad,
    GainAsset,
    GainBoost,
    GainBurden,
    LoseAsset,
    Owe,
    Settle,
    ShiftDanger,
    TeachAlly,
)
from engine.games.mad_science.rules.planned_roll import BOND_FROM
from engine.games.mad_science.script import entry
from engine.games.mad_science.state import Ally, AssetKind, Scientist, jot
from engine.games.mad_science.tables import TABLES
from engine.notes import Note
from engine.words import quoted, upper_first

LOATHINGS = [
    script.option("loathing_burden"),
    script.option("break_assets"),
    script.option("threats"),
]
_ONLY = script.label("only_person")


@dataclass(frozen=True)
class Teamwork:
    partner: Scientist | Ally
    bond: bool
    option: Option
    # What the players said. An NPC's comes later, from the GM.
    sentences: list[str]
    # The Asset that each scientist breaks, if that was the choice.
    broken: dict[str, str]

    @property
    def deck(self) -> str:
        return "only.bond" if self.bond else "only.loathing"


def ask(beat: Beat, partner: Scientist | Ally, total: int) -> Teamwork:
    table, bond = beat.table, total >= BOND_FROM
    players = [beat.who, partner] if isinstance(partner, Scientist) else [beat.who]
    if bond:
        options, question = _bonds(beat, partner.name), script.question("together.bond", name=partner.name)
    else:
        payable = all(player.spendable for player in players)
        options = [option for option in LOATHINGS if payable or option.id != "break_assets"]
        question = script.question(
            "together.louder" if len(players) > 1 else "together.loathing", name=partner.name
        )
    [pick] = table.choose("together", question, options)
    broken = {
        player.name: costs.pick_asset(Beat(table, player), f"broken.{at}")
        for at, player in enumerate(players)
        if pick == "break_assets"
    }
    work = Teamwork(partner, bond, next(option for option in options if option.id == pick), [], broken)
    for at, (speaker, other) in enumerate(zip(players, (partner, beat.who), strict=False)):
        hints = table.prose.draw_some(work.deck, TABLES.lines[work.deck], 2)
        ending = table.ask(
            f"only_person.{at}", f"{speaker.name}: “{upper_first(other.name)} {_ONLY}…”", hints
        )
        work.sentences.append(_only_person(other.name, ending))
    return work


def _bonds(beat: Beat, other: str) -> list[Option]:
    who = beat.who
    held = any(each.kind == "bond" and each.other == other for each in who.assets)
    details = {
        "bond_asset": script.warning("idle.held" if held else "lasts.kept"),
        "trade_knowledge": script.warning("lasts.kept"),
        "ongoing": _in_step(who.name, other).caveat(beat.state),
    }
    return [script.option(key).model_copy(update={"detail": detail}) for key, detail in details.items()]


def _in_step(who: str, other: str) -> GainBoost:
    return GainBoost(who=who, name=script.label("boost.in_step", name=other), ongoing=True, partner=other)


def apply(beat: Beat, work: Teamwork) -> None:
    table, partner, option, sentences = beat.table, work.partner, work.option, [*work.sentences]
    beat.fix("together.bond" if work.bond else "together.loathing", other=partner.name)
    receipt = script.receipt("together.bond" if work.bond else "together.loathing", said=option.label)
    story = beat.line(f"together.{option.id}", other=partner.name)
    table.report(
        OptionChosen(
            move="work_together", option=option.id, receipt=receipt, rule="work_together", story=story
        )
    )
    _take(beat, partner.name, work, "learned")
    if isinstance(partner, Scientist):
        _take(Beat(table, partner), beat.who.name, work, "taught", quietly=True)
    else:
        _take_as_npc(beat, partner, option.id)
        ending = beat.invent("only_person", text=beat.line(work.deck), other=partner.name).text
        sentences.append(_only_person(beat.who.name, ending))
    for sentence in sentences:
        jot(beat.state.only_person, sentence)
        table.note(sentence, "work_together")
    table.write(Note(kind="fact", name=f"{beat.who.name} and {partner.name}", text=" ".join(sentences)))


def both_go_mad(beat: Beat, partner: Scientist | Ally) -> None:
    madness.go_mad(beat, "loathing")
    if isinstance(partner, Scientist):
        madness.go_mad(Beat(beat.table, partner), "loathing", beside=True)
    else:
        madness.drive_mad(beat, DriveMad(name=partner.name, way="loathing"))


def _only_person(name: str, ending: str) -> str:
    """The whole sentence, however much of its opening was typed again."""
    words = ending.rpartition(_ONLY)[2].strip(" .…").split()
    words = words[1:] if len(words) > 1 and words[0].casefold() == "who" else words
    return quoted(" ".join([upper_first(name), _ONLY, *words]))


def asset_about(who: str, other: str, sort: AssetKind) -> GainAsset:
    """A bond with a partner, or the knowledge of how to threaten them."""
    name = script.label("asset.bond" if sort == "bond" else "asset.threats", name=other)
    return GainAsset(who=who, name=name, sort=sort, common=True, other=other)


def _take(beat: Beat, other: str, work: Teamwork, key: str, *, quietly: bool = False) -> None:
    who, option = beat.who.name, work.option.id
    if option == "bond_asset":
        beat.take(asset_about(who, other, "bond"))
    elif option == "trade_knowledge":
        beat.take(rewards.knowledge(beat, key, who))
    elif option == "ongoing":
        beat.take(_in_step(who, other))
    elif option == "loathing_burden":
        beat.take(
            GainBurden(
                who=who, name=script.label("burden.loathing", name=other), sort="loathing", other=other
            )
        )
    elif option == "threats":
        beat.take(asset_about(who, other, "knowledge"))
    elif asset := LoseAsset(who=who, name=work.broken[who]).asset(beat.state) or LoseAsset(who=who).asset(
        beat.state
    ):
        if not quietly:
            costs.tell_cost(beat, "lose_asset", "" if asset.solid else "notes", item=asset.noun)
        beat.take(LoseAsset(who=who, name=asset.name))


def _take_as_npc(beat: Beat, ally: Ally, option: str) -> None:
    """An ally has no sheet, so their half of the result is kept as what they know or hold over you."""
    name = upper_first(ally.name)
    if ally.knows:
        beat.table.note(script.receipt("ally.knowledge_used", name=name, subject=ally.knows), "allies")
        ally.knows = ""
    if option == "trade_knowledge":
        beat.take(TeachAlly(name=ally.name, text=rewards.knowledge(beat, "taught", ally.name).name))
    elif option == "threats":
        beat.take(Owe(name=ally.name, sort="leverage", text=entry("threat", who=beat.who.name, other=name)))
    if condition := beat.state.owing("condition", ally.name):
        beat.fix("together.condition", other=ally.name, said=condition.text)
        beat.say("together.condition", other=ally.name)
        beat.take(Settle(name=ally.name, sort="condition", how=script.label("settled.met")))
        beat.take(ShiftDanger(why=script.label("why.condition")))
