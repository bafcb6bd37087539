"""A human GM's table, from one form."""

from collections.abc import Sequence

from engine.base import IllegalInput
from engine.decisions import Decision, Option
from engine.games.mad_science import script
from engine.games.mad_science.beat import lead_beat
from engine.games.mad_science.rules.effects import GainAsset
from engine.games.mad_science.state import MOST_SCIENTISTS, Lab
from engine.games.mad_science.story import scenes
from engine.games.mad_science.story.creation import join, new_scientist
from engine.games.mad_science.tables import STATS, TABLES
from engine.party import NAME, PartyForm, Row
from engine.table import Table

_RANKS = {
    "best": script.question("party.best"),
    "next": script.question("party.next"),
    "worst": script.question("party.worst"),
}
_DECKS = {NAME: "names.scientist", "mania": "manias", "grounding": "groundings"}


def _fields() -> list[Decision]:
    stats = [Option(id=stat, label=stat.title()) for stat in STATS]
    return [
        Decision(key=NAME, kind="text", question="Name", most=40),
        *(Decision(key=key, kind="choose", question=label, options=stats) for key, label in _RANKS.items()),
        Decision(key="mania", kind="text", question="Mania", most=120),
        Decision(key="grounding", kind="text", question="Grounding", most=120),
        Decision(key="asset", kind="text", question=script.question("party.asset"), most=60),
    ]


def _ideas(row: Row, key: str) -> Sequence[str]:
    if key in _RANKS:
        return [stat for stat in STATS if stat not in map(row.get, _RANKS)]
    return TABLES.lines[_DECKS[key]] if key in _DECKS else [each.name for each in TABLES.inventions]


FORM = PartyForm(MOST_SCIENTISTS, _fields, _ideas)


def run_table(table: Table[Lab]) -> None:
    rows, where = FORM.seat(table)
    for row in rows:
        if len({row[key] for key in _RANKS}) < len(_RANKS):
            raise IllegalInput(script.refusal("stat_twice", name=row[NAME]))
        ranks = {row["best"]: 0, row["next"]: 1, row["worst"]: 3}
        stats = sorted(STATS, key=lambda stat: ranks.get(stat, 2))
        who = new_scientist(row[NAME], stats, row["mania"], row["grounding"])
        who.assets = [GainAsset(name=row["asset"], common=row["asset"] in _ideas(row, "asset")).asset]
        join(table, who, alone=len(rows) == 1)
    table.state.free_play = True
    beat = lead_beat(table)
    scenes.visit(beat, where, own=True) if where else scenes.go_home(beat)
