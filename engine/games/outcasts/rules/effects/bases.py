"""Where an effect can happen, and to whom."""

from engine.effects import Effect
from engine.games.outcasts.state import (
    Character,
    Outcasts,
)


class InScene(Effect):
    def refusal(self, state: Outcasts) -> str:
        return "" if state.scene else "That needs an open scene, and the party is in the tunnels."


class InTunnels(Effect):
    def refusal(self, state: Outcasts) -> str:
        return "That happens in the tunnels, and a scene is open." if state.scene else ""


class Personal(Effect):
    who: str

    def refusal(self, state: Outcasts) -> str:
        return "" if state.character(self.who) else f"{self.who} is not here."

    def victim(self, state: Outcasts) -> Character:
        return next(each for each in state.active if each.name == self.who)
