"""Text that is no program's format: a sheet, or a document of tables, lists or notes."""

import re
from dataclasses import replace

from yesbut.library import limits
from yesbut.library.grids.grid import Grid
from yesbut.library.grids.list_items import Point, numbered
from yesbut.library.grids.lists import read_list
from yesbut.library.grids.notes import Notes
from yesbut.library.items import Lorebook
from yesbut.library.readers.data import text_of
from yesbut.library.readers.kinds import AS_LORE, is_lore
from yesbut.library.readers.lore.lorebooks import lorebook
from yesbut.library.readers.lore.prose import entries_in, looks_like_page, page_entries, prose_length
from yesbut.library.readers.markdown import Section, read_document, unwrapped
from yesbut.library.readers.tables.delimited import read_delimited, split


def read_text(text: str, name: str, is_sheet: bool, as_kind: str, notes: Notes) -> Lorebook | list[Grid]:
    text = unwrapped(text)
    ruled = re.search(r"\A---\n|(?m:^[ |:]*-[- :]*\|[-|: ]*$)", text)
    is_document = ruled or (not is_sheet and len(re.findall(r"(?m)^#{1,6} ", text)) > 1)
    if not is_document and (grids := read_delimited(text, is_sheet)):
        return grids
    # A sheet of one column quotes its cells. So do lines of speech, which end as sentences do.
    quoted = re.findall(r'(?m)^"([^"]*(?:""[^"]*)*)"$', text[:30_000])
    if is_sheet or (quoted and all(re.search('[,;"\n]|[^.!?…]$', cell) for cell in quoted)):
        text = _as_text([(at, cells[0].replace("\n", " ")) for at, cells in split(text, "\x01")], 1)
    limits.check(len(re.findall(r"(?m)^.", text)) - 5 * limits.TABLES, limits.ROWS, "rows")
    matter, parts = read_document(text)
    is_page = matter is not None or looks_like_page(text, parts)
    if as_kind == "lore" or (not as_kind and not is_sheet and is_lore(parts, name, matter, is_page, notes)):
        entries = (entry for part in parts for entry in entries_in(part))
        return lorebook(name, page_entries(name, matter or {}, parts) if is_page else entries, notes)
    grids, asides = [], []
    for part in parts:
        found = _grids_in(part, len(parts) > 1, is_sheet)
        asides += [part] * (not found and bool(part.points))
        grids += part.grids + [replace(grid, aliases=part.aliases[:]) for grid in found]
        limits.check(len(grids), limits.TABLES, "tables")
    for grid in grids:
        grid.title = grid.title or text_of((matter or {}).get("name"))
    if not grids:
        return [grid for part in asides for grid in read_list(_paragraphs(part.points), part.title)]
    for part in asides:
        notes.add(f"text outside any table was skipped. {AS_LORE} to keep it.", part.points[0].number)
    return grids


def _grids_in(part: Section, among_others: bool, is_sheet: bool) -> list[Grid]:
    """The tables in a section's lines, or none if they are only words beside the tables."""
    if not (points := part.points):
        return []
    start = part.lines[0][0]
    if not part.grids and (grids := read_delimited(_as_text(part.lines, start), False, start)):
        return [replace(grid, title=part.title or grid.title) for grid in grids]
    is_aside = not is_sheet and prose_length(part) > sum(len(point.text) for point in points) / 2
    is_aside = is_aside or (among_others and not points[1:] and points[0].text.count(",") < 3)
    is_list = numbered(points) or sum(point.bulleted for point in points) > 1
    return read_list(points, part.title) if is_list or not (part.grids or is_aside) else []


def _as_text(lines: list[tuple[int, str]], start: int) -> str:
    held = dict(lines)
    return "\n".join(held.get(number, "") for number in range(start, max(held, default=0) + 1))


def _paragraphs(points: list[Point]) -> list[Point]:
    """Notes that the user wants to roll on: a row for each paragraph, or each line if none is parted."""
    spaced, rows = any(point.after_blank for point in points), [points[0]]
    for point in points[1:]:
        if point.after_blank or not spaced:
            rows.append(point)
        else:
            rows[-1].text += f" {point.text}"
            limits.check(
                len(rows[-1].text), limits.ROW_LENGTH, f"characters in the row on line {rows[-1].number}"
            )
    return rows
