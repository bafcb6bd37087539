"""A Markdown or plain document as front matter and sections, each with its pipe tables and other lines."""

import re
from contextlib import suppress
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.front_matter import front_matter_plugin

from engine.base import IllegalInput
from yesbut.library import limits
from yesbut.library.grids import lists, odds, ranges, sheets
from yesbut.library.grids.grid import Grid, Line, is_title, role
from yesbut.library.grids.markup import CALLS_ON, ROLLER, words_of
from yesbut.library.readers.data import as_dict, load_yaml

# Only the blocks that part a document. People indent, quote and fence their tables and lists freely.
_BLOCKS = MarkdownIt("zero").enable(["heading", "lheading", "table", "hr"]).use(front_matter_plugin)
_BLOCKS.core.ruler.enableOnly(["block"])
# Comments, styles, the blocks that Obsidian's plugins run, fences, empty fields, and Homebrewery's layout.
_UNSHOWN = re.compile(
    r"(?sm)<!--(?:(?!<!--).)*?-->|(?<!\S)%%.{0,5000}?%%|^<style>(?:(?!<style>).)*?</style>"
    r"|^```(?:dataview\w*|query|tasks|statblock|leaflet|button|mermaid|base)$.*?(?:^```$|\Z)"
    r"|^```+ad-[\w-]+(?:\n(?:title|collapse|icon|color):[^\n]*)*$|^ {0,8}(?:```+|~~~)[^`\n]{0,40}$"
    r"|^(?:[\w* -]{1,40}::\**|\\(?:page|column)\w*|\{\{[\w,:-]*|\}\}|:+)$"
)
_QUOTED = re.compile(r"(?m)^(?:>(?![\d=]) ?){1,20}(?:\[![\w|-]{1,40}\][-+]? ?)?")
_SPACED = re.compile(r"(?m)^ ?\|.*(?:\n\n?\|.*+(?!\n\n?[|: ]*+-[-|: ]*$))+")
_BLOCK_ID = re.compile(r"(?:^| )\^[a-zA-Z][\w-]{0,80}$|^\^\w{1,20}$")
_BOLD = re.compile(r"(?m)(?:\A|(?<=\n\n))(\*\*|__)([^*_\n]{1,80})\1:? *$(?!\n\1[^*_\n]*\1:? *$)")


class Section:
    def __init__(self, title: str = "") -> None:
        # The aliases are from the ^block-id that ends its list.
        self.title, self.lines, self.grids, self.aliases = title, dict[int, str](), list[Grid](), list[str]()

    @cached_property
    def points(self) -> list[lists.Point]:
        return lists.points_in(self.lines.items())


class Page(NamedTuple):
    matter: dict[Any, Any] | None
    parts: list[Section]


def unwrapped(text: str) -> str:
    """Without what a reader of the page does not see. Lines keep their numbers."""
    text = "\n".join(line.rstrip(" ") for line in text.split("\n"))
    return _UNSHOWN.sub(lambda found: "\n" * found[0].count("\n"), _QUOTED.sub("", text))


def read_page(text: str) -> Page:
    limits.check(text.count("|") - text.count("\n"), limits.CELLS, "cells")
    # A bold line is a heading, as is "##Foes". A bar inside a link or code is not a column's edge.
    text = re.sub(r"(?m)^(#{2,6})(?=\w)", r"\1 ", _BOLD.sub(r"# \2", text))
    text = re.sub(r"\[\[[^\[\]\n]{1,400}\]\]|`[^`\n]{1,200}`", lambda m: re.sub(r"\\?\|", r"\\|", m[0]), text)
    has_matter = re.match(r"---\n(?:(?:#.*)?\n){0,20}[\w\"' -]{1,40}:(?:.*\n){1,500}?---", text)
    # An infobox has a table whose header is one bar.
    text = re.sub(r"(?m)^ ?\|(?=\n[-|: ]+$)", "|||", text if has_matter else f" {text}")
    # A blank line between rows moves to the table's end, so that later lines keep their numbers.
    text = _SPACED.sub(lambda m: re.sub("\n+", "\n", m[0]) + "\n" * m[0].count("\n\n"), text)
    lines, matter, parts, done = text.split("\n"), None, [Section()], 0
    tokens = _BLOCKS.parse(text)
    for at, block, (start, end) in ((at, t, t.map) for at, t in enumerate(tokens) if t.map and not t.level):
        is_heading = block.type == "heading_open" and (block.markup[0] == "#" or end == start + 2)
        if is_heading and not any(lines[done:start]) and re.match(r"(?i)# roll\b", lines[start]):
            # Right under a heading, "Roll 1d6 daily" is no name.
            is_heading, lines[start] = not parts[-1].title or bool(parts[-1].grids), lines[start][2:]
        grid = _grid(tokens, at + 1, lines, parts[-1].title) if block.type == "table_open" else None
        if grid or is_heading or block.type == "front_matter":
            _add_lines(parts, lines, done, start)
            done = grid.rows[-1].number if grid else end
        if grid:
            _add_grid(parts[-1], grid)
        elif is_heading:
            parts.append(Section(words_of(tokens[at + 1].content[:400]).rstrip(":")))
        elif block.type == "front_matter":
            matter = {}
            with suppress(IllegalInput):
                matter = as_dict(load_yaml(block.content))
    _add_lines(parts, lines, done, len(lines))
    return Page(matter, [part for part in parts if part.lines or part.grids])


def _add_lines(parts: list[Section], lines: list[str], start: int, end: int) -> None:
    for number, line in enumerate(lines[start:end], start + 1):
        if re.fullmatch(r"\^[\w-]{1,80}", line):
            named = parts[-1].grids[-1] if parts[-1].grids else parts[-1]
            # Obsidian's own ids are random letters and digits.
            named.aliases += [line[1:].replace("-", " ").capitalize()] * (not re.search(r"\d", line))
            parts += [Section(named.title)] * (named is parts[-1])
        if (line := _BLOCK_ID.sub("", line)).strip("-*_=+ \t"):
            parts[-1].lines[number] = line.removeprefix(" " * (number == 1)).replace("\\|", "|")


def _grid(tokens: list[Token], at: int, lines: list[str], title: str) -> Grid | None:
    inside = tokens[at : next(end for end in range(at, len(tokens)) if not tokens[end].level)]
    found = groupby((token for token in inside if token.type == "inline"), lambda token: token.map or [0])
    top, *rows = (Line(span[0] + 1, [cell.content for cell in cells]) for span, cells in found)
    rows = rows[: [*("|" in lines[row.number - 1] for row in rows), False].index(False)]
    limits.check(len(top.cells), limits.COLUMNS, "columns")
    grid = Grid(sheets.trimmed(rows), [words_of(cell) for cell in top.cells], title)
    for number, cells in rows:
        if any(map(ROLLER.search, cells)):
            grid.notes.add(CALLS_ON, number)
        if len(re.findall(r"(?<!\\)\|", lines[number - 1].strip("| \t"))) >= len(cells):
            grid.notes.add("cells past the header's last were skipped, as Markdown does.", number)
    if ranges.is_span(grid.header[0]) and not any(map(role, grid.header)):
        # Markdown has no table without a header, so people put the first row there.
        grid.rows, grid.header = sheets.trimmed([top, *rows]), []
    column = next((cell for cell in grid.header if cell and role(cell) in ("", "result")), "")
    grid.aliases = [] if column.lower() in ("", "result", "text") else [f"{title}: {column}".strip(": ")]
    return grid if grid.rows and rows else None


def _add_grid(part: Section, grid: Grid) -> None:
    """The line above it may name it or its dice."""
    if (above := next(reversed(part.lines), 0)) > (part.grids[-1].rows[-1].number if part.grids else 0):
        grid.dice = odds.dice_in(text := words_of(part.lines[above]))
        if is_title(text) and "`dice" not in part.lines[above] and (part.grids or not grid.title):
            grid.title = text.rstrip(":")
            del part.lines[above]
    part.grids.append(grid)
