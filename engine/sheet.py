"""Generic view data, so that a client can draw any game."""

from typing import Literal

from engine.base import Data
from engine.decisions import Decision
from engine.dice import Chance


class Meter(Data):
    label: str
    value: int
    # 0 draws a plain count.
    most: int = 0
    tone: Literal["good", "bad", "plain"] = "plain"


class Entry(Data):
    label: str = ""
    text: str
    mark: Literal["", "spent", "done", "now"] = ""


class Panel(Data):
    kind: Literal["character", "scene", "foe", "job", "map", "owed", "ending"]
    title: str
    subtitle: str = ""
    meters: list[Meter] = []
    entries: list[Entry] = []
    # Shown only where a human runs the table.
    gm_only: bool = False


class Suggestion(Data):
    """A next thing to do. For a move with a card the text is the action; otherwise it only labels."""

    move: str
    text: str
    # Answers for the card's two aim fields.
    aim: str = ""
    aim_text: str = ""
    # For a button: whom or what it is about. A typed line that mentions that is offered the button.
    about: str = ""


class Sheet(Data):
    title: str
    # What the player faces now, in a line.
    focus: str = ""
    suggestions: list[Suggestion] = []
    # The few meters that stay in view on a phone.
    strip: list[Meter] = []
    panels: list[Panel] = []
    # A banner. While it is set the page changes its look.
    fever: str = ""


class RollCard(Data):
    """What a move would roll, for the player to change or confirm."""

    fields: list[Decision] = []
    dice: int = 0
    # The whole card in a line, and the part of it that says what a success gives.
    sentence: str = ""
    aim: str = ""
    summary: str = ""
    odds: list[Chance] = []
    # Whatever would be a surprise while the fields are folded away.
    warnings: list[str] = []
    # Why it cannot be rolled as it stands, and what would help.
    blocked: str = ""
    # The keys of the fields that can lift the block. With none, it takes another move.
    wanted: list[str] = []
    button: str = "Roll"


class Brief(Data):
    """What the narrator may know. Nothing unrevealed belongs here."""

    heroes: list[str] = []
    # Who they are, where they are and who else is there: a sentence each, with no numbers.
    who: list[str] = []
    where: list[str] = []
    # Open threads, lessons and debts, the most pressing first.
    threads: list[str] = []
    # Plain names. `gear` is the acting character's, and `people` are those who can be addressed.
    scene: str = ""
    objective: str = ""
    obstacles: list[str] = []
    gear: list[str] = []
    people: list[str] = []
