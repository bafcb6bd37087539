"""Mad Science at the GM desk: cards and ideas, as views of effects."""

from functools import cache

from engine.desk import Desk
from engine.games.mad_science.desk import cards, ideas
from engine.games.mad_science.state import Lab
from engine.table import Table


@cache
def desk() -> Desk[Lab]:
    return Desk(ideas.tables(), cards.kinds(), ideas.costs, ideas.charge, ideas.more_rows)


def accept(table: Table[Lab]) -> None:
    desk().accept(table)
