"""Whether a document is a list to roll on or notes."""

import re

from yesbut.library.readers.grid import role
from yesbut.library.readers.list_items import are_numbered, points_in
from yesbut.library.readers.markdown import Section, pipe_tables
from yesbut.library.readers.prose import prose_share
from yesbut.library.readers.ranges import is_span

AS_LORE = "Import it as lore (--as lore)"
AS_TABLE = "Import it as a table (--as table)"

_LORE_WORDS = {"lore", "lorebook", "notes", "glossary", "backstory", "setting", "session", "recap", "journal"}
_LORE_WORDS |= {"world", "worldbuilding", "wiki"}
_TABLE_WORDS = {
    "table",
    "tables",
    "random",
    "names",
    "encounters",
    "events",
    "complications",
    "traits",
    "loot",
}


def guess(parts: list[Section], name: str, is_page: bool) -> tuple[str, list[str]]:
    """Which it is, and a note if it could be the other. `is_page` says that it is from a wiki."""
    sampled = [Section(part.title, part.lines[:500]) for part in parts[:200]]
    piped = [pipe_tables(part) for part in sampled]
    grids = [grid for found, _ in piped for grid in found]
    if any(
        {"roll", "weight"} & set(map(role, grid.header)) or any(is_span(row.at(0)) for row in grid.rows)
        for grid in grids
    ):
        return "table", []
    rests = [Section(part.title, lines) for part, (_, lines) in zip(sampled, piped, strict=True)]
    shares = [prose_share(part) for part in rests]
    prose = sum(share[0] for share in shares)
    whole = sum(share[1] for share in shares) + sum(
        len("".join(row.cells)) for grid in grids for row in grid.rows
    )
    numbered = sum(
        share[1] for part, share in zip(rests, shares, strict=True) if are_numbered(points_in(part.lines))
    )
    if numbered > whole / 2:
        return "table", []
    words = set(re.findall("[a-z]+", name.lower()))
    if prose > whole / 2 and not (grids and words & _TABLE_WORDS):
        return "lore", [f"It is mostly paragraphs, so it was read as notes. {AS_TABLE} to roll on it."]
    if is_page and prose > whole / 4 and not words & _TABLE_WORDS:
        return "lore", [f"It looks like a page of a wiki, so it was read as notes. {AS_TABLE} to roll on it."]
    if words & _LORE_WORDS and not words & _TABLE_WORDS:
        return "lore", [f"The file's name suggests notes. {AS_TABLE} to roll on it."]
    lines = [line.rstrip() for part in sampled for _, line in part.lines]
    if not grids and (
        prose or whole > 30 * len(lines) or sum(line.endswith(".") for line in lines) > len(lines) / 2
    ):
        return "table", [f"It is mostly single lines, so it was read as a list. {AS_LORE} if it is notes."]
    return "table", []
