"""Go Mad: the ways into the Madness Place, what it costs to stay, and the ways out."""

from engine.decisions import Option
from engine.facts import Cued
from engine.games.mad_science import ledger
from engine.games.mad_science.content import TABLES
from engine.games.mad_science.facts import LeftMadness, SomethingHurt, WentMad
from engine.games.mad_science.state import MOST_DANGER, Burden, Lab, Scientist
from engine.games.mad_science.turn import Turn, jot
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


def go_mad(turn: Turn, way: str, *, beside: bool = False) -> None:
    """`beside` is for a second scientist, who joins the passage in the third person."""
    who = turn.who
    if who.mad:
        return
    who.mad = who.must_act = True
    for feeling in who.feelings:
        feeling.marked = False
    if beside:
        story = turn.line("mad.other", other=who.name)
    else:
        turn.table.report(Cued(task="madness", move="Go Mad", actor=who.name))
        cause = f"{turn.line(f'mad.{way}')} " if f"mad.{way}" in TABLES.lines else ""
        story = cause + turn.line("mad.enter")
    receipt = f"{who.name} enters the Madness Place: {_WAYS_IN[way]}. Feelings cleared"
    turn.table.report(WentMad(who=who.name, way=way, receipt=receipt, rule="go_mad", story=story))


def check_feelings(table: Table[Lab]) -> None:
    for who in table.state.scientists:
        if len(who.marked) == len(who.feelings):
            go_mad(Turn(table, who), "feelings")


def is_a_shock(turn: Turn) -> bool:
    """The GM's call after a disaster. The house thinks so only of someone already near the edge."""
    if turn.who.mad:
        return False
    options = [Option(id="no", label="They can bear it"), Option(id="yes", label="It is a shock: Go Mad")]
    options = options[::-1] if len(turn.who.marked) >= 3 else options
    return turn.table.ask_gm("shock", f"Is that a shock to {turn.who.name}?", options) == "yes"


def ask_what_is_hurt(turn: Turn) -> tuple[str, str]:
    """The story now, and its line in the epilogue."""
    rows = {row.label: row for row in turn.table.draw_some("hurts", TABLES.hurts, 2)}
    question = "A 10+ while Mad: what do you hurt that matters less to you?"
    said = turn.table.ask("hurt", question, list(rows))
    if row := rows.get(said):
        return fill(led_by(turn.line("mad.heedless"), row.text), turn.nouns), fill(row.later, turn.nouns)
    return f"Something pays for it: {quoted(said)}.", f"One thing is not put right: {quoted(said)}."


def record_hurt(turn: Turn, now: str, later: str) -> None:
    jot(turn.state.hurt, later)
    turn.table.report(SomethingHurt(receipt="A 10+ while Mad hurts something", rule="madness", story=now))
    turn.remember("event", "Hurt in Madness: " + " ".join(now.split()[:6]).rstrip(".,:"), now)


def leave_by_drastic_act(turn: Turn) -> None:
    label, _, story = turn.line("mad.drastic").partition(" | ")
    turn.table.report(Cued(task="madness", move="Go Mad", actor=turn.who.name))
    turn.table.tell(story)
    ledger.gain_burden(turn, Burden(name=label))
    turn.remember("event", label, f"{turn.who.name} went too far for {quoted(turn.who.mania)}. {story}")
    _leave(turn, "drastic", "a drastic act")


def groundable(state: Lab) -> list[Scientist]:
    return [who for who in state.scientists if who.mad and not who.must_act]


def grounding_scene(table: Table[Lab]) -> Turn:
    state = table.state
    turn = Turn(table, _whom(table, "Whose Grounding breaks through?", groundable(state)))
    table.report(Cued(task="madness", move="Grounding", actor=turn.who.name))
    turn.say("mad.grounding")
    _leave(turn, "grounding", "their Grounding")
    if state.episode and state.danger < MOST_DANGER - 1:
        turn.say("mad.time_lost")
        ledger.shift_danger(turn, 1, "coming down takes time")
    elif state.episode:
        table.tell("There is no time to come down gently, and your hands will not stop shaking.")
        ledger.gain_burden(turn, Burden(name="The shakes", kind="injury"))
    return turn


def declare_shock(table: Table[Lab]) -> Turn:
    sane = [who for who in table.state.scientists if not who.mad]
    turn = Turn(table, _whom(table, "Who gets the shock?", sane))
    go_mad(turn, "shock")
    return turn


def _whom(table: Table[Lab], question: str, among: list[Scientist]) -> Scientist:
    who = table.choose_from("who", question, among, lambda each: each.name)
    table.state.spotlight = who.name
    return who


def _leave(turn: Turn, way: str, why: str) -> None:
    who = turn.who
    who.mad = who.must_act = False
    receipt = f"{who.name} leaves the Madness Place: {why}"
    story = turn.line("mad.leave")
    turn.table.report(LeftMadness(who=who.name, way=way, receipt=receipt, rule="leaving", story=story))
