"""A Markdown or plain document as front matter and sections, each with its pipe tables and other lines."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.front_matter import front_matter_plugin

from engine.base import IllegalInput
from yesbut.library import limits
from yesbut.library.grids.grid import Grid, Line, is_title, role
from yesbut.library.grids.list_items import Point, points_in
from yesbut.library.grids.markup import CALLS_ON, ROLLER, words_of
from yesbut.library.grids.odds import dice_in
from yesbut.library.grids.ranges import is_span
from yesbut.library.grids.sheets import trimmed
from yesbut.library.readers.data import load_yaml

# Only the blocks that part a document. People indent, quote and fence their tables and lists freely.
_BLOCKS = MarkdownIt("zero").enable(["heading", "lheading", "table", "hr"]).use(front_matter_plugin)
_BLOCKS.core.ruler.enableOnly(["block"])
# Comments, styles, the blocks that Obsidian's plugins run, fences, empty fields, and Homebrewery's layout.
_UNSHOWN = re.compile(
    r"<!--(?:(?!<!--).)*?-->|(?<!\S)%%.{0,5000}?%%|^<style>(?:(?!<style>).)*?</style>"
    r"|^```(?:dataview\w*|query|tasks|statblock|leaflet|button|mermaid|base)$.*?(?:^```$|\Z)"
    r"|^```+ad-[\w-]+(?:\n(?:title|collapse|icon|color):[^\n]*)*$|^ {0,8}(?:```+|~~~)[^`\n]{0,40}$"
    r"|^(?:[\w* -]{1,40}::\**|\\(?:page|column)\w*|\{\{[\w,:-]*|\}\}|:+)$",
    re.S | re.M,
)
_QUOTED = re.compile(r"(?m)^(?:>(?![\d=]) ?){1,20}(?:\[![\w|-]{1,40}\][-+]? ?)?")
_SPACED = re.compile(r"(?m)^ ?\|.*(?:\n\n?\|.*+(?!\n\n?[|: ]*+-[-|: ]*$))+")
_BLOCK_ID = re.compile(r"(?:^| )\^[a-zA-Z][\w-]{0,80}$|^\^\w{1,20}$")
_BOLD = re.compile(r"(?m)(?:\A|(?<=\n\n))(\*\*|__)([^*_\n]{1,80})\1:? *$(?!\n\1[^*_\n]*\1:? *$)")


@dataclass
class Section:
    title: str = ""
    lines: list[tuple[int, str]] = field(default_factory=list)
    grids: list[Grid] = field(default_factory=list)
    # From the ^block-id that ends its list.
    aliases: list[str] = field(default_factory=list)

    @cached_property
    def points(self) -> list[Point]:
        return points_in(self.lines)


def unwrapped(text: str) -> str:
    """Without what a reader of the page does not see. Lines keep their numbers."""
    text = "\n".join(line.rstrip(" ") for line in text.split("\n"))
    return _UNSHOWN.sub(lambda found: "\n" * found[0].count("\n"), _QUOTED.sub("", text))


def read_document(text: str) -> tuple[dict[Any, Any] | None, list[Section]]:
    """The front matter, if there is any, and the sections."""
    limits.check(text.count("|") - text.count("\n"), limits.CELLS, "cells")
    # A bold line is a heading, as is "##Foes". A bar inside a link or code is not a column's edge.
    marked = re.sub(r"(?m)^(#{2,6})(?=\w)", r"\1 ", _BOLD.sub(r"# \2", text))
    marked = re.sub(
        r"\[\[[^\[\]\n]{1,400}\]\]|`[^`\n]{1,200}`", lambda m: re.sub(r"\\?\|", r"\\|", m[0]), marked
    )
    if not re.match(r"---\n(?:(?:#.*)?\n){0,20}[\w\"' -]{1,40}:(?:.*\n){1,500}?---", marked):
        marked = " " + marked
    # An infobox has a table whose header is one bar.
    marked = re.sub(r"(?m)^ ?\|(?=\n[-|: ]+$)", "|||", marked)
    # A blank line between rows moves to the table's end, so that later lines keep their numbers.
    marked = _SPACED.sub(lambda m: re.sub("\n+", "\n", m[0]) + "\n" * m[0].count("\n\n"), marked)
    lines = marked.split("\n")
    matter, sections, done = None, [Section()], 0
    tokens = _BLOCKS.parse(marked)
    for at, token in enumerate(tokens):
        if token.level or not token.map:
            continue
        start, end = token.map
        is_heading = token.type == "heading_open" and (token.markup[0] == "#" or end == start + 2)
        if is_heading and not any(lines[done:start]) and re.match(r"(?i)# roll\b", lines[start]):
            # Right under a heading, "Roll 1d6 daily" is no name.
            is_heading, lines[start] = not sections[-1].title or bool(sections[-1].grids), lines[start][2:]
        grid = _grid(tokens, at, lines, sections[-1]) if token.type == "table_open" else None
        if grid or is_heading or token.type == "front_matter":
            _add_lines(sections, lines, done, start)
            done = grid.rows[-1].number if grid else end
        if grid:
            _caption(grid, sections[-1])
        elif is_heading:
            sections.append(Section(words_of(tokens[at + 1].content[:400]).rstrip(":")))
        elif token.type == "front_matter":
            matter = {}
            with suppress(IllegalInput):
                matter = loaded if isinstance(loaded := load_yaml(token.content), dict) else {}
    _add_lines(sections, lines, done, len(lines))
    return matter, [section for section in sections if section.lines or section.grids]


def _add_lines(sections: list[Section], lines: list[str], start: int, end: int) -> None:
    for number, line in enumerate(lines[start:end], start + 1):
        section = sections[-1]
        if re.fullmatch(r"\^[\w-]{1,80}", line):
            named = section.grids[-1] if section.grids else section
            # Obsidian's own ids are random letters and digits.
            named.aliases += [line[1:].replace("-", " ").capitalize()] * (not re.search(r"\d", line))
            sections += [Section(section.title)] * (named is section)
        if (line := _BLOCK_ID.sub("", line)).strip("-*_=+ \t"):
            section.lines.append((number, line.removeprefix(" " * (number == 1)).replace("\\|", "|")))


def _grid(tokens: list[Token], at: int, lines: list[str], section: Section) -> Grid | None:
    rows: list[Line] = []
    grid = Grid([], title=section.title)
    while (token := tokens[at := at + 1]).type != "table_close":
        if token.type == "tr_open" and token.map:
            if "|" not in lines[token.map[0]]:
                break
            rows.append(Line(token.map[0] + 1, []))
        elif token.type == "inline":
            rows[-1].cells.append(token.content)
            if ROLLER.search(token.content):
                grid.notes.add(CALLS_ON, rows[-1].number)
    limits.check(len(rows[0].cells), limits.COLUMNS, "columns")
    for row in rows[1:]:
        if len(re.findall(r"(?<!\\)\|", lines[row.number - 1].strip("| \t"))) >= len(row.cells):
            grid.notes.add("cells past the header's last were skipped, as Markdown does.", row.number)
    grid.header, grid.rows = [words_of(cell) for cell in rows[0].cells], trimmed(rows[1:])
    if is_span(grid.header[0]) and not any(map(role, grid.header)):
        # Markdown has no table without a header, so people put the first row there.
        grid.rows, grid.header = trimmed(rows), []
    column = next((cell for cell in grid.header if cell and role(cell) in ("", "result")), "")
    grid.aliases = [] if column.lower() in ("", "result", "text") else [f"{grid.title}: {column}".strip(": ")]
    return grid if grid.rows and rows[1:] else None


def _caption(grid: Grid, section: Section) -> None:
    """Add a grid to its section. The line above it may name it or its dice."""
    if section.lines and (not section.grids or section.lines[-1][0] > section.grids[-1].rows[-1].number):
        text = words_of(section.lines[-1][1])
        grid.dice = dice_in(text)
        if is_title(text) and "`dice" not in section.lines[-1][1] and (section.grids or not grid.title):
            grid.title = text.rstrip(":")
            section.lines.pop()
    section.grids.append(grid)
