"""Rows and columns before they mean anything, and the words that head a column."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from yesbut.library import limits
from yesbut.library.grids.notes import Notes, cited
from yesbut.library.grids.odds import dice_in

_WORDS = {
    "roll": "roll|die|dice|range|roll range|dice roll|die roll|rolled|face|wurf|würfel|dé|dado",
    "index": "#|no|nr|num|number|id|index|row",
    "low": "min|minimum|from|low|floor|start|roll min|min roll",
    "high": "max|maximum|to|high|ceiling|end|roll max|max roll",
    "weight": "weight|weighting|chance|probability|prob|odds|frequency|freq|likelihood|%|percent|"
    "percentage|gewicht|poids|peso",
    "result": "result|text|entry|entrie|name|item|outcome|event|encounter|complication|trait|"
    "option|title|first name|given name|last name|surname|value|ergebnis|résultat|resultado",
    "description": "description|effect|detail|content|meaning",
    "table": "table|table name|list",
    "keys": "key|keyword|trigger",
}
_NO_NAME = re.compile(r"(?i)roll\b|[# ]*(?:source|author):|[#\w ]+: .*\d{4}")
_ROLES = {word + end: role for end in ("s", "") for role in _WORDS for word in _WORDS[role].split("|")}


class Line(NamedTuple):
    number: int
    cells: list[str]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass
class Grid:
    rows: list[Line]
    header: list[str] = field(default_factory=list)
    title: str = ""
    # Fuller names, to take in turn while another grid has the same one.
    aliases: list[str] = field(default_factory=list)
    # Dice named in the text above the rows, such as "Roll 2d6".
    dice: str = ""
    # What parted the cells, for putting back a result that was split at its own commas.
    separator: str = ""
    notes: Notes = field(default_factory=Notes)

    def heading(self, column: int | None) -> str:
        return Line(0, self.header).at(column)

    def read_above(self, number: int, *cells: str) -> None:
        """Take a title and dice from a line above the rows."""
        self.dice = dice_in(text := " ".join(cells)) or self.dice
        if cells[1:] or self.title or not is_title(text) or _NO_NAME.match(text):
            self.notes.add("text outside the table was skipped.", number)
        else:
            self.title = text.lstrip("# ").rstrip(":")
            self.notes.add(f"{cited(text)} was read as the title.", number)


def is_title(text: str) -> bool:
    """Short, and no sentence, though it may trail off into its rows: “The lord is...”."""
    return len(text) <= limits.NAME_LENGTH and not re.search(r"(?<!\.)\.$", text)


@lru_cache(maxsize=1024)
def role(cell: str) -> str:
    """What a heading says its column holds, or "" if it is not one that we know."""
    spaced = "" if cell[40:] else re.sub(r"[(\[][^()\[\]]*[)\]]|_|(?<=[a-z]{2})(?=[A-Z][a-z])", " ", cell)
    word = " ".join(spaced.lower().strip(" .:*`").split())
    # "d20" and "dice: 1d100" head a column. "1d6 goblins" is a result.
    rest = set(map(_ROLES.get, re.findall(r"[^\W\d]{2,}", word)))
    return _ROLES.get(word, "roll" if spaced and dice_in(cell) and rest <= {"roll", "result"} else "")
