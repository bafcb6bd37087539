"""What all of Mad Science's effects share."""

from typing import Self

from engine.effects import Effect
from engine.games.mad_science.state import Lab, Scientist, jot


class LabEffect(Effect):
    # The scientist on whom it falls. Empty is whoever acted last.
    who: str = ""
    # The Asset, Burden or person that it is about. In a list of choices it may wait for the GM to name it.
    name: str = ""

    def having(self, **parts: object) -> Self:
        return self.model_copy(update=parts)

    def sheet(self, state: Lab) -> Scientist:
        return state.scientist(self.who) or state.lead

    def whose(self, state: Lab) -> str:
        """Opens a receipt when there is more than one sheet that it could mean."""
        return f"{self.sheet(state).name}: " if len(state.scientists) > 1 else ""

    def caveat(self, state: Lab) -> str:
        """What someone who picks it should know, beyond its receipt."""
        return ""

    def naming(self, receipt: str) -> str:
        return f"{receipt}: {self.name}" if self.name else receipt


def signed(amount: int) -> str:
    return f"{amount:+d}".replace("-", "−")


def record_deed(state: Lab, deed: str) -> None:
    """Something for the rival to hear of, and for the epilogue. It finishes "you ..."."""
    if state.episode:
        jot(state.episode.deeds, deed)
