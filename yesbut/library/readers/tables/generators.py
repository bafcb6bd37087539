"""The lists of other generators: Tracery grammars, Perchance and Roll20's table scripts."""

import re
from collections.abc import Iterator
from typing import Any

from yesbut.library.grids import lists
from yesbut.library.grids.grid import Grid, Line
from yesbut.library.grids.markup import CALLS_ON, ROLLER, words_of
from yesbut.library.grids.notes import Notes, cited
from yesbut.library.readers.data import as_dict, text_of

_ROLL20 = re.compile(r"!import-table-item --(.+?) --(.*?)(?: -- ?([\d.]*)(?: --.*)?)?")
_PERCHANCE = re.compile(r"(?m)^(?:\$output\b|\$meta$|output\n\s|\w+ ?= ?\{import:)")
_SETTING = re.compile(r"\$|\{import:[\w-]+\}$|[\w$]+ ?=|(?:async )?\w+\(.*\) ?=>")
# Tracery's #name.capitalize#, its [hero:#name#], and the pictures of its bots.
_SYMBOL = re.compile(r"(?<!\\)#([\w-]+)(?:\.\w+(?:\([^()#]*\))?)*#")
_ACTION = re.compile(r"\[(?:([\w-]+:[^\[\]]*)|#[\w-]+#)\]|\{(?:img|svg|vid) [^{}]*\}")
_REFERENCE = re.compile(r"\[([^\[\].]{1,80})[^\[\]]{0,80}\]")


def read_roll20(text: str) -> list[Grid]:
    grids: dict[str, Grid] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if item := _ROLL20.fullmatch(" ".join(line[:10_000].split())):
            # The script writes some characters as <%%91%%>.
            words = re.sub(r"<%%(\d{2,3})%%>", lambda code: chr(max(32, int(code[1]))), item[2])
            grid = grids.setdefault(item[1], Grid([], ["Result", "Weight"], item[1]))
            grid.rows.append(Line(number, [words_of(words), item[3] or "1"]))
            if ROLLER.search(words):
                grid.notes.add(CALLS_ON, number)
    return list(grids.values())


def read_tracery(loaded: Any, notes: Notes) -> list[Grid]:
    grammar, grids = as_dict(as_dict(loaded).get("grammar")) or as_dict(loaded), []
    rules = {text_of(name): rule if isinstance(rule, list) else [rule] for name, rule in grammar.items()}
    is_flat = all(isinstance(row, str | int | float) for rule in rules.values() for row in rule)
    called = {n for rule in rules.values() if is_flat for row in rule for n in _SYMBOL.findall(str(row))}
    if is_flat and {"origin", *called} & set(rules) and (called or any(rule[1:] for rule in rules.values())):
        for name, rule in rules.items():
            # A row that only sets values, as "[hat:red][mood:sour]" does, is those values.
            texts = (_ACTION.sub("", t) or _ACTION.sub(r"\1; ", t).strip("; ") for t in map(text_of, rule))
            rows = [Line(at, [words_of(_SYMBOL.sub(r"[\1]", text)), "1"]) for at, text in enumerate(texts, 1)]
            grids.append(Grid(rows, ["Result", "Weight"], name))
    return list(_without_templates(grids, notes))


def read_perchance(text: str, notes: Notes) -> list[Grid]:
    called = set(_REFERENCE.findall(text)) & set(re.findall(r"(?m)^(\w+) *\n[ \t]", text))
    lines, skipping = [], None
    for number, line in enumerate(text.split("\n") if called or _PERCHANCE.search(text) else [], 1):
        line = re.sub(r"(?<!\S)//.*", "", line).rstrip().expandtabs(2)
        indent = len(line) - len(line.lstrip())
        if not line or (skipping is not None and indent > skipping):
            continue
        if (skipping := indent if _SETTING.match(line.lstrip()[:200]) else None) is not None:
            notes.add("a setting or a function of the generator was skipped.", number)
            continue
        if line != (line := re.sub(r"\^\[.{0,500}\]$", "", line)):
            notes.add("odds that depend on the generator count as 1.", number)
        for _ in range(3):
            line = re.sub(r"(?<!\\)\{([^{}]*)\}", _choices, line)
        lines.append((number, line.replace("\\s", " ")))
    return list(_without_templates(lists.read_outline(lists.points_in(lines), surely=True), notes))


def _choices(match: re.Match[str]) -> str:
    choices = (choice.partition("^")[0] for choice in match[1].split("|"))
    return f"({' or '.join(filter(None, choices))})" if "|" in match[1] else match[1]


def _without_templates(grids: list[Grid], notes: Notes) -> Iterator[Grid]:
    """Without the generator's title and recipe, which are no tables."""
    names, title = {grid.title.partition(":")[0] for grid in grids}, ""
    for grid in grids:
        calls = [row.number for row in grid.rows if names & set(_REFERENCE.findall(row.at(0)))]
        is_main = grid.title in ("origin", "output")
        if grid.title == "title" and len(grid.rows) == 1:
            title = grid.rows[0].at(0)
        elif len(calls) == len(grid.rows) > 0 and (is_main or not calls[1:]):
            notes.add("it only joins other lists, so it was skipped.", f"list {cited(grid.title)}")
        else:
            grid.title = title if is_main else grid.title
            grid.notes.update({CALLS_ON: [*calls]} if calls else {})
            yield grid
