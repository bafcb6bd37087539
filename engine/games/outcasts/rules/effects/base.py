"""Where an effect can happen, and to whom."""

from engine.effects import Effect
from engine.games.outcasts import script
from engine.games.outcasts.state import Outcasts
from engine.games.outcasts.state.people import Character


class InScene(Effect):
    def refusal(self, state: Outcasts) -> str:
        return "" if state.scene else script.refusal("needs_scene")


class InTunnels(Effect):
    def refusal(self, state: Outcasts) -> str:
        return script.refusal("needs_tunnels") if state.scene else ""


class Personal(Effect):
    who: str

    def refusal(self, state: Outcasts) -> str:
        return "" if state.character(self.who) else script.refusal("absent", who=self.who)

    def victim(self, state: Outcasts) -> Character:
        return next(each for each in state.active if each.name == self.who)
