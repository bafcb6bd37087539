"""What the engine tells a model after the dice: what is fixed, the hand, and what is left to invent.

A stretch of a move runs from a result to the player's next question. One reply decides and tells it.
"""

from dataclasses import dataclass, field

from engine.base import Data
from engine.decisions import Answer
from engine.facts import Cued
from engine.words import shortened, tidy

HAND = 3
LONGEST_NAME = 80
LONGEST_TEXT = 500


class Blank(Data):
    """Something for the GM to invent. The house GM's draft says which parts are wanted."""

    key: str
    # What belongs in it, in words for a model.
    ask: str
    name: str = ""
    text: str = ""
    kind: str = ""
    # The kinds to choose from, each with its meaning.
    kinds: dict[str, str] = {}
    # How the house GM brings in its draft, should a model tell the rest and leave this out.
    story: str = ""


class Made(Data):
    name: str = ""
    text: str = ""
    kind: str = ""
    by_model: bool = False


class Term(Data):
    text: str
    # A line for the sheet, as against a sentence written for the model.
    receipt: bool = False


@dataclass
class Branch:
    """All that follows from one card of the hand."""

    # The id of the option that this card is. Empty if no hand was dealt.
    card: str = ""
    cues: list[Cued] = field(default_factory=list)
    terms: list[Term] = field(default_factory=list)
    blanks: list[Blank] = field(default_factory=list)
    # What the player is asked next, if anything.
    question: str = ""


@dataclass
class Stretch:
    """A stretch as it is played. An answer with no pick leaves it to the house GM."""

    answer: Answer
    rehearsal: bool
    branch: Branch = field(default_factory=Branch)
    # How many cards were dealt, once a hand has been.
    hand: int = 0

    @property
    def by_model(self) -> bool:
        return bool(self.answer.picks)

    def made(self, blank: Blank) -> Made:
        self.branch.blanks.append(blank)
        if self.rehearsal:
            mark = f"<{blank.key}>"
            text = f"<{blank.key}.text>" if blank.name else mark
            return Made(name=blank.name and mark, text=blank.text and text, kind=blank.kind, by_model=True)
        return made_in(self.answer, blank) or draft(blank)


def draft(blank: Blank) -> Made:
    return Made(name=blank.name, text=blank.text, kind=blank.kind)


def made_in(answer: Answer, blank: Blank) -> Made | None:
    """What a model made of a blank, held to its limits. None if it left it out."""
    name, text, kind = (
        tidy(answer.fields.get(f"{blank.key}.{part}", "")) for part in ("name", "text", "kind")
    )
    # Either part can stand for the other, as half of the house's draft would be about something else.
    if not (name or text):
        return None
    return Made(
        name=blank.name and shortened(name or text, LONGEST_NAME),
        text=blank.text and shortened(text or name, LONGEST_TEXT),
        kind=kind if kind in blank.kinds else blank.kind,
        by_model=True,
    )
