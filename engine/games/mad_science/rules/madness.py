"""Go Mad: the ways into the Madness Place, what it costs to stay, and the ways out."""

from dataclasses import dataclass
from typing import Literal

from engine.games.mad_science import script
from engine.games.mad_science.beat import Beat
from engine.games.mad_science.facts import LeftMadness, SomethingHurt
from engine.games.mad_science.rules import costs
from engine.games.mad_science.rules.effects import DriveMad, GainBurden, GoMad, ShiftDanger
from engine.games.mad_science.script import entry
from engine.games.mad_science.state import MOST_DANGER, Harm, Lab, Scientist, jot
from engine.games.mad_science.tables import TABLES
from engine.notes import Note
from engine.table import Table
from engine.words import led_by, quoted, slots, upper_first


@dataclass(frozen=True)
class Hurt:
    """What the player says that they hurt, and the house GM's sentences for it now and in the epilogue."""

    said: str
    now: str
    later: str = ""


def go_mad(beat: Beat, way: str, *, beside: bool = False) -> None:
    effect = GoMad(who=beat.who.name, way=way)
    if not effect.refusal(beat.state):
        tell_entry(beat, way, beside=beside)
        beat.take(effect)


def tell_entry(beat: Beat, way: str, *, beside: bool = False) -> None:
    """`beside` is for a second scientist, who joins the passage in the third person."""
    who = beat.who
    if beside:
        beat.say("mad.other", other=who.name)
    else:
        beat.cue("madness", "Go Mad")
        if f"mad.{way}" in TABLES.lines:
            beat.say(f"mad.{way}")
        beat.say("mad.enter")
    beat.fix("mad.enter", other=who.name, why=script.label(f"mad.{way}"), said=quoted(who.mania))
    if way == "bargain":
        beat.fix("mad.bargain")


def drive_mad(beat: Beat, effect: DriveMad) -> None:
    if beat.take(effect):
        beat.say("mad.other", other=effect.name)


def check_feelings(table: Table[Lab]) -> None:
    for who in table.state.scientists:
        if len(who.marked) == len(who.feelings):
            go_mad(Beat(table, who), "feelings")


def is_a_shock(beat: Beat) -> bool:
    """A human GM's call after a betrayal. Otherwise it is one only to someone already near the edge."""
    if beat.who.mad or not beat.human_gm:
        return not beat.who.mad and len(beat.who.marked) >= 3
    options = [script.option("shock.no"), script.option("shock.yes")]
    return beat.gm_picks("shock", script.question("mad.shock", who=beat.who.name), options) == "yes"


def ask_what_is_hurt(beat: Beat) -> Hurt:
    question = script.question("mad.hurt")
    detail = f"{script.warning('no_triumph')}." if beat.state.unspoiled else ""
    if beat.table.action.gm:
        near = [upper_first(name) for name in (*beat.state.people[:2], beat.state.scene.name)]
        said = beat.table.ask("hurt", question, near, detail=detail)
        return Hurt(said, beat.line("mad.hurt", said=quoted(said)))
    known = beat.nouns.keys()
    dealt = beat.table.prose.draw_some(
        "hurts", TABLES.hurts, 2, lambda row: slots(row.text + row.later) <= known
    )
    rows = {row.label: row for row in dealt}
    said = beat.table.ask("hurt", question, list(rows), detail=detail)
    if row := rows.get(said):
        return Hurt(said, beat.fill(led_by(beat.line("mad.heedless"), row.text)), beat.fill(row.later))
    return Hurt(said, beat.line("mad.hurt", said=quoted(said)))


def record_hurt(beat: Beat, hurt: Hurt) -> None:
    table, by_model = beat.table, beat.table.by_model
    beat.fix("mad.hurt", said=quoted(hurt.said))
    jot(beat.state.hurt, Harm(label=hurt.said, later="" if by_model else hurt.later))
    table.report(
        SomethingHurt(receipt=script.receipt("mad.hurt", said=hurt.said), rule="madness", story=hurt.now)
    )
    text = entry("mad.hurt", who=beat.who.name, spot=beat.state.scene.name, text="" if by_model else hurt.now)
    table.write(Note(kind="fact", name=entry("mad.hurt.name", said=quoted(hurt.said)), text=text))


def leave_by_drastic_act(beat: Beat) -> None:
    beat.cue("madness", "Go Mad")
    beat.fix("mad.drastic")
    costs.burden(beat, GainBurden(sort="lasting"), "drastic", "drastic")
    mark = beat.who.burdens[-1].name
    text = entry("mad.drastic", who=beat.who.name, mania=quoted(beat.who.mania), spot=beat.state.scene.name)
    beat.table.write(Note(kind="fact", name=mark, text=text))
    _leave(beat, "drastic")


def groundable(state: Lab) -> list[Scientist]:
    return [who for who in state.scientists if who.mad and not who.must_act]


def grounding_cost(state: Lab) -> Literal["free", "danger", "injury"]:
    """It takes time, but never the episode's last tick."""
    return "free" if not state.episode else "danger" if state.danger < MOST_DANGER - 1 else "injury"


def grounding_scene(table: Table[Lab]) -> None:
    state = table.state
    beat = Beat(table, _whom(table, script.question("mad.whose_grounding"), groundable(state)))
    beat.cue("madness", "Grounding", for_gm="grounding")
    beat.fix("mad.grounding")
    beat.say("mad.grounding")
    _leave(beat, "grounding")
    cost = grounding_cost(state)
    if cost == "danger":
        beat.say("mad.time_lost")
        beat.take(ShiftDanger(why=script.label("why.grounding")))
    elif cost == "injury":
        beat.say("mad.shakes")
        beat.take(GainBurden(who=beat.who.name, name=script.label("burden.shakes"), sort="injury"))


def declare_shock(table: Table[Lab]) -> None:
    sane = [who for who in table.state.scientists if not who.mad]
    go_mad(Beat(table, _whom(table, script.question("mad.whose_shock"), sane)), "shock")


def _whom(table: Table[Lab], question: str, among: list[Scientist]) -> Scientist:
    who = table.choose_from("who", question, among)
    table.state.spotlight = who.name
    return who


def _leave(beat: Beat, way: str) -> None:
    who = beat.who
    who.mad = who.must_act = False
    receipt = script.receipt(f"mad.leaves.{way}", who=who.name)
    beat.table.report(
        LeftMadness(who=who.name, way=way, receipt=receipt, rule="leaving", story=beat.line("mad.leave"))
    )
