"""A document's sections, and the pipe tables in them."""

import re
from dataclasses import dataclass, field

from yesbut.library import limits
from yesbut.library.readers.grid import Grid, Line, role, words_of
from yesbut.library.readers.ranges import dice_in, is_span

_HEADING = re.compile(r" {0,3}(?:#{1,6}[ \t]|#{2,6}(?=\w))")
_BOLD = re.compile(r"(\*\*|__)([^*_]{1,80})\1:?")
_FENCE = re.compile(r"\s{0,8}(?:```|~~~)[^`]{0,40}")
# Obsidian's block ids, and the rule between parts of a page.
_FURNITURE = re.compile(r"\^[\w-]{1,80}|[-*_=][-*_= ]{2,200}")
_MATTER = re.compile(r"---\n(?:[\w-]{1,40}:.*\n)(?:.*\n){0,200}?---(?:\n|\Z)")
# Obsidian's comments, and the blocks that its plugins run.
_UNSHOWN = re.compile(
    r"(?<!\S)%%.*?%%|^```(?:dataview\w*|query|tasks|statblock)$.*?(?:^```$|\Z)", re.S | re.M
)


@dataclass
class Section:
    title: str = ""
    lines: list[tuple[int, str]] = field(default_factory=list)


def unwrapped(text: str) -> str:
    """Without front matter, comments, code fences and quote marks. Lines keep their numbers."""
    if matter := _MATTER.match(text):
        text = "\n" * matter[0].count("\n") + text[matter.end() :]
    if "-->" in text:
        end = text.rindex("-->") + 3
        text = (
            re.sub(r"(?s)<!--.*?(?:-->|\Z)", lambda found: "\n" * found[0].count("\n"), text[:end])
            + text[end:]
        )
    text = _UNSHOWN.sub(lambda found: "\n" * found[0].count("\n"), text)
    text = re.sub(r"(?m)^(?:>(?![\d=]) ?){1,20}(?:\[!\w{1,20}\][-+]? ?)?", "", text)
    return "\n".join("" if _FENCE.fullmatch(line) else line for line in text.split("\n"))


def page_names(text: str, name: str) -> list[str]:
    """If it is a page of a wiki such as Obsidian, what it is about: its file's name, then its aliases."""
    matter = _MATTER.match(text)
    if not matter and not re.search(r"\[\[[^\W\d][^\[\]\n]{0,200}\]\]", text):
        return []
    aliases = re.search(r"(?m)^alias(?:es)?:(.*(?:\n *- .*)*)", matter[0]) if matter else None
    listed = re.split(r",|\n *- ", aliases[1][:2000]) if aliases else []
    return [name, *filter(None, (each.strip(" []\"'") for each in listed))]


def is_heading(line: str) -> bool:
    return bool(_HEADING.match(line))


def is_ruler(line: str) -> bool:
    """The row of dashes under a pipe table's header."""
    return "|" in line and not line.strip("|:-–—+= \t") and bool(line.strip("|: \t"))


def sections(text: str) -> list[Section]:
    found = [Section()]
    lines = text.split("\n")
    for index, line in enumerate(lines):
        bare = line.strip()
        if not bare or _FURNITURE.fullmatch(bare):
            continue
        before = lines[index - 1].strip() if index else ""
        after = lines[index + 1].strip() if index + 1 < len(lines) else ""
        underlined = len(after) > 2 and not after.strip(after[0]) and after[0] in "=-" and "|" not in bare
        bold = _BOLD.fullmatch(bare) and not _BOLD.fullmatch(after)
        if (is_heading(line) and not is_ruler(after)) or ((underlined or bold) and not before):
            found.append(Section(words_of(bare[:400].strip("# \t")).rstrip(":")))
        else:
            found[-1].lines.append((index + 1, line))
    return [section for section in found if section.lines]


def _cells(line: str) -> list[str]:
    limits.check(line.count("|"), 2 * limits.COLUMNS, "columns")
    # The bar in [[page|words]] is not a column's edge.
    line = re.sub(r"(?<!!)\[\[[^\[\]|]{0,200}\|(?=[^\[\]|]{1,200}\]\])", "[[", line.strip())
    cells = [words_of(cell) for cell in re.split(r"(?<!\\)\|", line.removeprefix("|"))]
    while cells and not cells[-1]:
        cells.pop()
    limits.check(len(cells), limits.COLUMNS, "columns")
    return cells


def pipe_tables(section: Section) -> tuple[list[Grid], list[tuple[int, str]]]:
    """A section's pipe tables, and its other lines."""
    grids: list[Grid] = []
    others: list[tuple[int, str]] = []
    lines = section.lines
    grid, width = None, 0
    for index, (number, line) in enumerate(lines):
        if is_ruler(line) or not line.strip("+-= \t"):
            continue
        ruled = index + 1 < len(lines) and is_ruler(lines[index + 1][1])
        if "|" in line and ruled and (grid is None or number > lines[index - 1][0] + 1):
            grid, width = Grid([], _cells(line), section.title), line.count("|")
            if others and index and others[-1][0] == lines[index - 1][0]:
                _caption(grid, others, bool(grids))
            if any(map(is_span, grid.header[:1])) and not any(map(role, grid.header)):
                # Markdown has no table without a header, so people put the first row there.
                grid.rows, grid.header = [Line(number, grid.header)], []
            grids.append(grid)
            limits.check(len(grids), limits.TABLES, "tables")
        elif grid and "|" in line and (line.count("|") == width or number == lines[index - 1][0] + 1):
            if cells := _cells(line):
                grid.rows.append(Line(number, cells))
        else:
            grid = None
            others.append((number, line))
    return grids, others


def _caption(grid: Grid, others: list[tuple[int, str]], is_later: bool) -> None:
    text = words_of(others[-1][1])
    grid.dice = dice_in(text)
    if (is_later or not grid.title) and len(text) <= limits.NAME_LENGTH and not text.endswith("."):
        grid.title = text.rstrip(":")
        others.pop()
