"""Work Together: the move's own roll, read a second time for the relationship."""

from dataclasses import dataclass

from engine.decisions import Option
from engine.games.mad_science.beat import Beat, jot
from engine.games.mad_science.content import TABLES
from engine.games.mad_science.facts import OptionChosen, WentMad
from engine.games.mad_science.rules import costs, ledger, madness
from engine.games.mad_science.state import Ally, Asset, Boost, Burden, Owed, Scientist
from engine.games.mad_science.views.roll_card import BOND_FROM
from engine.words import quoted, upper_first

BONDS = [
    Option(id="bond_asset", label="The bond is an Asset for each of you"),
    Option(id="trade_knowledge", label="Each learns a knowledge Asset from the other"),
    Option(id="ongoing", label="+1 ongoing when you help each other"),
]
LOATHINGS = [
    Option(id="loathing_burden", label="The loathing is a Burden for each of you"),
    Option(id="break_assets", label="Each breaks one of the other’s Assets", costly=True),
    Option(id="threats", label="Each learns just how to threaten the other"),
]


@dataclass(frozen=True)
class Teamwork:
    partner: Scientist | Ally
    bond: bool
    option: Option
    sentences: list[str]


def ask(beat: Beat, partner: Scientist | Ally, total: int) -> Teamwork:
    table, bond = beat.table, total >= BOND_FROM
    players = [beat.who, partner] if isinstance(partner, Scientist) else [beat.who]
    if bond:
        options, question = BONDS, f"A bond with {partner.name}. Choose together."
    else:
        payable = all(player.spendable for player in players)
        options = [option for option in LOATHINGS if payable or option.id != "break_assets"]
        chooser = "The louder player chooses" if len(players) > 1 else "Choose"
        question = f"A loathing for {partner.name}, and you both Go Mad. {chooser}."
    [pick] = table.choose("together", question, options)
    deck = "only.bond" if bond else "only.loathing"
    sentences = []
    for at, (speaker, other) in enumerate([(beat.who, partner), (partner, beat.who)]):
        opening = f"{upper_first(other.name)} is the only person in the world who"
        if isinstance(speaker, Scientist):
            hints = table.draw_some(deck, TABLES.lines[deck], 2)
            ending = table.ask(f"only_person.{at}", f"{speaker.name}: “{opening}…”", hints)
        else:
            ending = beat.line(deck)
        sentences.append(quoted(f"{opening} {ending.removeprefix(opening).strip()}"))
    return Teamwork(partner, bond, next(option for option in options if option.id == pick), sentences)


def apply(beat: Beat, work: Teamwork) -> None:
    table, partner, option = beat.table, work.partner, work.option
    receipt = f"Work Together, {'9+: a bond' if work.bond else '8−: a loathing'}. {option.label}"
    story = beat.line(f"together.{option.id}", other=partner.name)
    table.report(
        OptionChosen(
            move="work_together", option=option.id, receipt=receipt, rule="work_together", story=story
        )
    )
    _take(beat, partner, option.id)
    if isinstance(partner, Scientist):
        _take(Beat(table, partner), beat.who, option.id, quietly=True)
    else:
        _take_as_npc(beat, partner, option.id)
    for sentence in work.sentences:
        jot(beat.state.only_person, sentence)
        table.note(sentence, "work_together")
    beat.remember("cast", f"{beat.who.name} and {partner.name}", " ".join(work.sentences))


def both_go_mad(beat: Beat, partner: Scientist | Ally) -> None:
    madness.go_mad(beat, "loathing")
    if isinstance(partner, Scientist):
        madness.go_mad(Beat(beat.table, partner), "loathing", beside=True)
    else:
        drive_ally_mad(beat, partner, "loathing")


def drive_ally_mad(beat: Beat, ally: Ally, way: str) -> None:
    ally.mad = True
    receipt = f"{upper_first(ally.name)} goes Mad, and is no help for a scene"
    story = beat.line("mad.other", other=ally.name)
    beat.table.report(WentMad(who=ally.name, way=way, receipt=receipt, rule="allies", story=story))


def _take(beat: Beat, other: Scientist | Ally, option: str, *, quietly: bool = False) -> None:
    name = other.name
    if option == "bond_asset":
        ledger.gain_asset(beat, Asset(name=f"Bond with {name}", kind="bond", noun=f"your bond with {name}"))
    elif option == "trade_knowledge":
        ledger.gain_asset(beat, ledger.knowledge(beat.line("knowledge.general")))
    elif option == "ongoing":
        ledger.gain_boost(beat, Boost(label=f"In step with {name}", ongoing=True, partner=name))
    elif option == "loathing_burden":
        ledger.gain_burden(beat, Burden(name=f"Loathes {name}", kind="loathing", other=name))
    elif option == "threats":
        ledger.gain_asset(beat, ledger.knowledge(f"how to threaten {name}"))
    elif beat.who.spendable and quietly:
        ledger.lose_asset(beat, beat.who.spendable[0])
    elif beat.who.spendable:
        costs.break_asset(beat, beat.who.spendable[0])


def _take_as_npc(beat: Beat, ally: Ally, option: str) -> None:
    """An ally has no sheet, so their half of the result is kept as what they know or hold over you."""
    name = upper_first(ally.name)
    if ally.knows:
        beat.table.note(f"{name} has used up what they knew: {ally.knows}", "allies")
        ally.knows = ""
    if option == "trade_knowledge":
        teach(beat, ally)
    elif option == "threats":
        text = f"{name} knows just how to threaten {beat.who.name}."
        ledger.owe(beat, Owed(kind="leverage", who=ally.name, text=text))
    if condition := beat.state.owing("condition", ally.name):
        beat.table.tell(f"{name} holds you to the bargain first, and it takes a while.")
        ledger.settle(beat, condition, "met")
        ledger.shift_danger(beat, 1, "a condition met")


def teach(beat: Beat, ally: Ally) -> str:
    subject = beat.line("knowledge.general")
    ally.knows = upper_first(subject)
    beat.table.note(f"{upper_first(ally.name)} gains an Asset: {ally.knows}", "allies")
    return subject
