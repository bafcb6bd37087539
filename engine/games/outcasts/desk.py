"""Outcasts at the GM desk."""

from engine.base import IllegalInput
from engine.desk import Desk
from engine.games.outcasts.state import Outcasts
from engine.table import Table


def desk() -> Desk[Outcasts]:
    return Desk()


def accept(table: Table[Outcasts]) -> None:
    raise IllegalInput("There is no card to accept.")
