"""Text that is no program's format: a sheet, or a document of tables, lists or notes."""

import re
from dataclasses import replace

from yesbut.library import limits
from yesbut.library.grids import lists, ranges
from yesbut.library.grids.grid import Grid, role
from yesbut.library.grids.notes import Notes
from yesbut.library.items import Lorebook
from yesbut.library.readers.data import text_of
from yesbut.library.readers.lore import prose, world_info
from yesbut.library.readers.markdown import Page, Section, read_page, unwrapped
from yesbut.library.readers.tables.delimited import read_delimited, split

_AS_LORE = "Import it as lore (--as lore)"
_LORE = r"\b(lore(book)?|notes|glossary|backstory|setting|session|recap|journal|world(building)?|wiki)\b"
_TABLE = r"\b(?:tables?|random|names|encounters|events|complications|traits|loot|oracles?|d\d+)\b"


def read_text(text: str, name: str, is_sheet: bool, kind: str, notes: Notes) -> Lorebook | list[Grid]:
    ruled = re.search(r"\A---\n|(?m:^[ |:]*-[- :]*\|[-|: ]*$)", text := unwrapped(text))
    is_document = ruled or (not is_sheet and len(re.findall(r"(?m)^#{1,6} ", text)) > 1)
    if not is_document and (grids := read_delimited(text, is_sheet)):
        return grids
    # A sheet of one column quotes its cells. So do lines of speech, which end as sentences do.
    quoted = re.findall(r'(?m)^"([^"]*(?:""[^"]*)*)"$', text[:30_000])
    if is_sheet or (quoted and all(re.search('[,;"\n]|[^.!?…]$', cell) for cell in quoted)):
        text = _as_text({at: cells[0].replace("\n", " ") for at, cells in split(text, "\x01")}, 1)
    limits.check(len(re.findall(r"(?m)^.", text)) - 5 * limits.TABLES, limits.ROWS, "rows")
    is_wiki = prose.is_wiki(text, page := read_page(text))
    if kind == "lore" or (not kind and not is_sheet and _is_lore(page, name, is_wiki, notes)):
        entries = prose.page_entries(name, page) if is_wiki else prose.entries_in(page.parts)
        return world_info.lorebook(name, entries, notes)
    grids, asides = [], []
    for part in page.parts:
        found = _grids_in(part, len(page.parts) > 1, is_sheet) if part.points else []
        asides += [part] * (not found and bool(part.points))
        grids += part.grids + [replace(grid, aliases=part.aliases[:]) for grid in found]
        limits.check(len(grids), limits.TABLES, "tables")
    if not grids:
        return [grid for part in asides for grid in lists.read_list(_paragraphs(part), part.title)]
    for part in asides:
        notes.add(f"text outside any table was skipped. {_AS_LORE} to keep it.", part.points[0].number)
    return [replace(grid, title=grid.title or text_of((page.matter or {}).get("name"))) for grid in grids]


def _is_lore(page: Page, name: str, is_wiki: bool, notes: Notes) -> bool:
    """With a note if it could be a list. A page of a wiki is lore unless it plainly is a table."""
    parts, matter = page.parts, page.matter or {}
    words = re.sub(r"[\W_]", " ", f"{name} {matter.get('tags')} {matter.get('type')}").lower()
    as_table, grids = re.search(_TABLE, words), [grid for part in parts for grid in part.grids]
    as_notes, points = re.search(_LORE, words) and not as_table, [p for part in parts for p in part.points]
    sizes = [(sum(len(cell) for row in grid.rows for cell in row.cells), grid) for grid in grids]
    whole = sum(len(point.text) for point in points) + sum(size for size, _ in sizes)
    listed = sum(len(p.text) for part in parts if lists.numbered(part.points) for p in part.points)
    rolled, told = sum(size for size, grid in sizes if _is_rolled(grid)), sum(map(prose.length, parts))
    if (listed > whole / 2 and not (is_wiki and as_notes)) or rolled > whole / 3 * (is_wiki and not as_table):
        return False
    bare = len(parts) == 1 and page.matter is None and all(p.bulleted and ": " not in p.text for p in points)
    reasons = {
        "It is mostly paragraphs": told > whole / 2 and not (grids and as_table),
        "It looks like a page of a wiki": is_wiki and not bare and not as_table,
        "Its name suggests notes": as_notes,
    }
    if why := next(filter(reasons.get, reasons), ""):
        notes.add(f"{why}, so it was read as lore. Import it as a table (--as table) to roll on it.")
    elif not grids and (told or whole > 30 * len(points)):
        notes.add(f"It is mostly single lines, so it was read as a list. {_AS_LORE} if it is notes.")
    return bool(why)


def _is_rolled(grid: Grid) -> bool:
    spans, roles = ranges.spans_in(row.at(0) for row in grid.rows), set(map(role, grid.header))
    return bool({"roll", "weight"} & roles or ranges.in_step(spans) or (spans[1:] and ranges.rise(spans)))


def _grids_in(part: Section, among_others: bool, is_sheet: bool) -> list[Grid]:
    """The tables in a section's lines, or none if they are only words beside the tables."""
    points, start = part.points, min(part.lines)
    if not part.grids and (grids := read_delimited(_as_text(part.lines, start), False, start)):
        return [replace(grid, title=part.title or grid.title) for grid in grids]
    is_aside = not is_sheet and prose.length(part) > sum(len(point.text) for point in points) / 2
    is_aside = is_aside or (among_others and not points[1:] and points[0].text.count(",") < 3)
    is_list = lists.numbered(points) or sum(point.bulleted for point in points) > 1
    return lists.read_list(points, part.title) if is_list or not (part.grids or is_aside) else []


def _as_text(lines: dict[int, str], start: int) -> str:
    return "\n".join(lines.get(number, "") for number in range(start, max(lines, default=0) + 1))


def _paragraphs(part: Section) -> list[lists.Point]:
    """Notes that the user wants to roll on: a row for each paragraph, or each line if none is parted."""
    rows = [b[0]._replace(text=" ".join(p.text for p in b)) for b in prose.blocks_in(part.points)]
    return rows if rows[1:] else part.points
