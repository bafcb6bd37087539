"""The base of each game's effects: the only ways in which a GM of any kind changes the state."""

from typing import Any

from engine.base import Data, IllegalInput
from engine.table import Table


class Effect(Data):
    def refusal(self, state: Any) -> str:
        """Why it cannot happen now, for the player. Empty when it is legal."""
        return ""

    def receipt(self, state: Any) -> str:
        """What it does to the sheet, in a few words."""
        raise NotImplementedError

    def happen(self, table: Table[Any]) -> None:
        """Change the state and report it. Call `apply`, which checks first."""
        raise NotImplementedError

    def apply(self, table: Table[Any]) -> None:
        if why := self.refusal(table.state):
            raise IllegalInput(why)
        self.happen(table)
