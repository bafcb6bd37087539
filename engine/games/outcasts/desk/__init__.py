"""Outcasts at the GM desk: cards and ideas, as views of effects."""

from functools import cache

from engine.desk import Desk
from engine.games.outcasts.desk import accepted_cards, accepted_ideas, cards, ideas
from engine.games.outcasts.state import Outcasts
from engine.games.outcasts.tables import TABLES
from engine.table import Table


@cache
def desk() -> Desk[Outcasts]:
    return Desk(
        tables=ideas.tables(),
        dealt=accepted_cards.kinds(cards.MAKERS),
        costs=ideas.costs,
        charge=accepted_ideas.charge,
        more_rows=ideas.more_rows,
        motifs=lambda: {motif.id: motif.words for motif in TABLES.motifs},
        endangers=ideas.endangers,
    )


def accept(table: Table[Outcasts]) -> None:
    desk().accept(table)
