"""Whether a document is a list to roll on or notes."""

import re
from typing import Any

from yesbut.library.grids.grid import Grid, role
from yesbut.library.grids.list_items import numbered
from yesbut.library.grids.notes import Notes
from yesbut.library.grids.ranges import in_step, rise, spans_in
from yesbut.library.readers.lore.prose import prose_length
from yesbut.library.readers.markdown import Section

AS_LORE = "Import it as lore (--as lore)"
_LORE = re.compile(
    r"\b(?:lore(?:book)?|notes|glossary|backstory|setting|session|recap|journal|world(?:building)?|wiki)\b"
)
_TABLE = re.compile(r"\b(?:tables?|random|names|encounters|events|complications|traits|loot|oracles?|d\d+)\b")


def is_lore(
    parts: list[Section], name: str, matter: dict[Any, Any] | None, is_page: bool, notes: Notes
) -> bool:
    """With a note if it could be the other. A page of a wiki is lore unless it plainly is a table."""
    words = re.sub(
        r"[\W_]", " ", f"{name} {matter and matter.get('tags')} {matter and matter.get('type')}"
    ).lower()
    as_table = bool(_TABLE.search(words))
    grids = [grid for part in parts for grid in part.grids]
    listed = sum(len(point.text) for part in parts if numbered(part.points) for point in part.points)
    rolled = sum(map(_length, filter(_is_rolled, grids)))
    whole = sum(len(point.text) for part in parts for point in part.points) + sum(map(_length, grids))
    prose = sum(map(prose_length, parts))
    one_list = (
        len(parts) == 1 and matter is None and all(p.bulleted and ": " not in p.text for p in parts[0].points)
    )
    why, as_notes = "", _LORE.search(words) and not as_table
    if (listed > whole / 2 and not (is_page and as_notes)) or (
        rolled and (as_table or not is_page or rolled > whole / 3)
    ):
        return False
    if prose > whole / 2 and not (grids and as_table):
        why = "It is mostly paragraphs"
    elif is_page and not one_list and not as_table:
        why = "It looks like a page of a wiki"
    elif as_notes:
        why = "Its name suggests notes"
    if why:
        notes.add(f"{why}, so it was read as lore. Import it as a table (--as table) to roll on it.")
    elif not grids and (prose or whole > 30 * sum(len(part.points) for part in parts)):
        notes.add(f"It is mostly single lines, so it was read as a list. {AS_LORE} if it is notes.")
    return bool(why)


def _is_rolled(grid: Grid) -> bool:
    spans = spans_in([row.at(0) for row in grid.rows])
    return (
        bool({"roll", "weight"} & set(map(role, grid.header)))
        or in_step(spans)
        or (len(spans) > 1 and rise(spans))
    )


def _length(grid: Grid) -> int:
    return sum(len(cell) for row in grid.rows for cell in row.cells)
