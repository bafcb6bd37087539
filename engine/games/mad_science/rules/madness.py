"""Go Mad: the ways into the Madness Place, what it costs to stay, and the ways out."""

from engine.decisions import Option
from engine.facts import Cued
from engine.games.mad_science.beat import Beat, jot
from engine.games.mad_science.content import TABLES
from engine.games.mad_science.facts import LeftMadness, SomethingHurt, WentMad
from engine.games.mad_science.rules import ledger
from engine.games.mad_science.state import MOST_DANGER, Burden, Lab, Scientist
from engine.table import Table
from engine.words import fill, led_by, quoted

_WAYS_IN = {
    "feelings": "all five Feelings are marked",
    "bargain": "the miss becomes a 10+",
    "shock": "a shock",
    "loathing": "a loathing",
    "punishment": "the Stunt's punishment",
    "disaster": "the invention's doing",
}


def go_mad(beat: Beat, way: str, *, beside: bool = False) -> None:
    """`beside` is for a second scientist, who joins the passage in the third person."""
    who = beat.who
    if who.mad:
        return
    who.mad = who.must_act = True
    for feeling in who.feelings:
        feeling.marked = False
    if beside:
        story = beat.line("mad.other", other=who.name)
    else:
        beat.table.report(Cued(task="madness", move="Go Mad", actor=who.name))
        cause = f"{beat.line(f'mad.{way}')} " if f"mad.{way}" in TABLES.lines else ""
        story = cause + beat.line("mad.enter")
    receipt = f"{who.name} enters the Madness Place: {_WAYS_IN[way]}. Feelings cleared"
    beat.table.report(WentMad(who=who.name, way=way, receipt=receipt, rule="go_mad", story=story))


def check_feelings(table: Table[Lab]) -> None:
    for who in table.state.scientists:
        if len(who.marked) == len(who.feelings):
            go_mad(Beat(table, who), "feelings")


def is_a_shock(beat: Beat) -> bool:
    """The GM's call after a disaster. The house thinks so only of someone already near the edge."""
    if beat.who.mad:
        return False
    options = [Option(id="no", label="They can bear it"), Option(id="yes", label="It is a shock: Go Mad")]
    options = options[::-1] if len(beat.who.marked) >= 3 else options
    return beat.table.ask_gm("shock", f"Is that a shock to {beat.who.name}?", options) == "yes"


def ask_what_is_hurt(beat: Beat) -> tuple[str, str]:
    """The story now, and its line in the epilogue."""
    rows = {row.label: row for row in beat.table.draw_some("hurts", TABLES.hurts, 2)}
    question = "A 10+ while Mad: what do you hurt that matters less to you?"
    said = beat.table.ask("hurt", question, list(rows))
    if row := rows.get(said):
        return fill(led_by(beat.line("mad.heedless"), row.text), beat.nouns), fill(row.later, beat.nouns)
    return f"Something pays for it: {quoted(said)}.", f"One thing is not put right: {quoted(said)}."


def record_hurt(beat: Beat, now: str, later: str) -> None:
    jot(beat.state.hurt, later)
    beat.table.report(SomethingHurt(receipt="A 10+ while Mad hurts something", rule="madness", story=now))
    beat.remember("event", "Hurt in Madness: " + " ".join(now.split()[:6]).rstrip(".,:"), now)


def leave_by_drastic_act(beat: Beat) -> None:
    label, _, story = beat.line("mad.drastic").partition(" | ")
    beat.table.report(Cued(task="madness", move="Go Mad", actor=beat.who.name))
    beat.table.tell(story)
    ledger.gain_burden(beat, Burden(name=label))
    beat.remember("event", label, f"{beat.who.name} went too far for {quoted(beat.who.mania)}. {story}")
    _leave(beat, "drastic", "a drastic act")


def groundable(state: Lab) -> list[Scientist]:
    return [who for who in state.scientists if who.mad and not who.must_act]


def grounding_scene(table: Table[Lab]) -> Beat:
    state = table.state
    beat = Beat(table, _whom(table, "Whose Grounding breaks through?", groundable(state)))
    table.report(Cued(task="madness", move="Grounding", actor=beat.who.name))
    beat.say("mad.grounding")
    _leave(beat, "grounding", "their Grounding")
    if state.episode and state.danger < MOST_DANGER - 1:
        beat.say("mad.time_lost")
        ledger.shift_danger(beat, 1, "coming down takes time")
    elif state.episode:
        table.tell("There is no time to come down gently, and your hands will not stop shaking.")
        ledger.gain_burden(beat, Burden(name="The shakes", kind="injury"))
    return beat


def declare_shock(table: Table[Lab]) -> Beat:
    sane = [who for who in table.state.scientists if not who.mad]
    beat = Beat(table, _whom(table, "Who gets the shock?", sane))
    go_mad(beat, "shock")
    return beat


def _whom(table: Table[Lab], question: str, among: list[Scientist]) -> Scientist:
    who = table.choose_from("who", question, among, lambda each: each.name)
    table.state.spotlight = who.name
    return who


def _leave(beat: Beat, way: str, why: str) -> None:
    who = beat.who
    who.mad = who.must_act = False
    receipt = f"{who.name} leaves the Madness Place: {why}"
    story = beat.line("mad.leave")
    beat.table.report(LeftMadness(who=who.name, way=way, receipt=receipt, rule="leaving", story=story))
