"""Rows and columns before they mean anything, and the words that head a column."""

import html
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from yesbut.library import limits
from yesbut.library.readers.ranges import dice_in


class Line(NamedTuple):
    number: int
    cells: list[str]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass
class Grid:
    rows: list[Line]
    header: list[str] = field(default_factory=list)
    title: str = ""
    # Dice named in the text above the rows, such as "Roll 2d6".
    dice: str = ""
    # What parted the cells, for putting back a result that was split at its own commas.
    separator: str = ""
    notes: list[str] = field(default_factory=list)

    def heading(self, column: int | None) -> str:
        return self.header[column] if column is not None and column < len(self.header) else ""


_WORDS = {
    "roll": "roll, die, dice, range, roll range, dice roll, die roll, rolled, face, wurf, würfel, dé, dado",
    "index": "#, no, nr, num, number, id, index, row",
    "low": "min, minimum, from, low, floor, start, roll min, min roll",
    "high": "max, maximum, to, high, ceiling, end, roll max, max roll",
    "weight": "weight, weighting, chance, probability, prob, odds, frequency, freq, likelihood, %, percent, "
    "percentage, gewicht, poids, peso",
    "result": "result, text, entry, entrie, name, item, outcome, event, encounter, complication, trait, "
    "option, title, first name, given name, last name, surname, "
    "value, ergebnis, résultat, resultado",
    "description": "description, effect, detail, content, meaning",
    "table": "table, table name, list",
    "keys": "key, keyword, trigger",
}
_ROLES = {word: role for role, words in _WORDS.items() for word in words.split(", ")}
_BRACKETED = re.compile(r"[(\[][^()\[\]]*[)\]]")


def role(cell: str) -> str:
    """What a heading says its column holds, or "" if it is not one that we know."""
    if len(cell) > 40:
        return ""
    word = " ".join(_BRACKETED.sub("", cell).lower().replace("_", " ").strip(" .:*`").split())
    if known := _ROLES.get(word) or _ROLES.get(word.removesuffix("s")):
        return known
    # "d20" and "dice: 1d100" head a column. "1d6 goblins" is a result.
    rest = re.findall(r"[^\W\d]{2,}", word)
    return "roll" if dice_in(cell) and all(_ROLES.get(part) in ("roll", "result") for part in rest) else ""


_MARKUP = [
    (re.compile(r"<br ?/?>|</?(?:p|div|li)>", re.I), " "),
    (re.compile(r"</?(?:a|b|i|u|em|strong|span|font|sup|sub|small|code)(?: [^<>]{0,200})?>", re.I), ""),
    (re.compile(r"!\[\[[^\[\]|]{1,200}\.(?:png|jpe?g|gif|webp|svg)(?:\\?\|[^\[\]]{0,40})?\]\]", re.I), ""),
    # Reddit's credit for a row, and its empty paragraph.
    (re.compile(r"[(\[]/?u/[\w\\-]{1,40}[)\]]$|&#x200B;", re.I), ""),
    # Foundry's link.
    (re.compile(r"@\w{1,20}\[[^\[\]]{1,200}\]\{([^{}]{1,200})\}"), r"\1"),
    (re.compile(r"(?<![\w=])==(?![\s=])([^=]{1,500})(?<!\s)=="), r"\1"),
    (re.compile(r"!?\[\[(?:[^\[\]|]{0,200}\|)?([^\[\]|]{1,200})\]\]"), r"\1"),
    (re.compile(r"!?\[([^\[\]]{0,200})\]\([^()\[]{0,500}\)"), r"\1"),
    (re.compile(r"(?<![\w\\*])(\*{1,3})(?![\s*])([^*]{1,500})(?<![\s\\])\1(?![\w*])"), r"\2"),
    (re.compile(r"(?<![\w\\])(_{1,2})(?![\s_])([^_]{1,500})(?<!\s)\1(?!\w)"), r"\2"),
    (re.compile(r"`(?:dice: )?([^`]{1,500})`"), r"\1"),
    (re.compile(r"\\([-\\`*_{}\[\]()#+.!|])"), r"\1"),
    (re.compile(r"&(?:amp|lt|gt|quot|nbsp|[nm]dash|#39);"), None),
]
_ANY_MARKUP = re.compile(r"[<\[*_`\\&]|==|u/")


def words_of(cell: str) -> str:
    """One line, with emphasis and links reduced to their words."""
    limits.check(len(cell), limits.ENTRY_LENGTH, "characters in one line or cell")
    if _ANY_MARKUP.search(cell):
        for pattern, kept in _MARKUP:
            cell = pattern.sub(kept if kept is not None else lambda match: html.unescape(match[0]), cell)
    return " ".join(cell.split())
