"""Excel and OpenDocument workbooks, a sheet at a time."""

import io
import re
from collections.abc import Iterator
from datetime import date

from python_calamine import CalamineError, SheetVisibleEnum, load_workbook

from engine.base import IllegalInput
from yesbut.library import limits
from yesbut.library.grids.grid import Grid, Line
from yesbut.library.grids.notes import Notes, cited
from yesbut.library.grids.sheets import grids_in_sheet
from yesbut.library.readers import containers, data

_ABOUT = re.compile(r"(?i)read ?me|about|instructions|how to use|credits|licen[cs]e|change ?log")


def read_workbook(held: bytes, notes: Notes) -> list[Grid]:
    members, grids = containers.unzipped(held) if held.startswith(b"PK") else {}, list[Grid]()
    # The library fills in every cell up to the last, so one far cell could take gigabytes.
    limits.check(sum(sum(_areas(xml)) for xml in members.values()), limits.AREA, "cells, full or empty")
    try:
        for sheet in (sheets := (book := load_workbook(io.BytesIO(held))).sheets_metadata):
            if sheet.visible != SheetVisibleEnum.Visible or (sheets[1:] and _ABOUT.fullmatch(sheet.name)):
                notes.add("it is hidden, or about the file, so it was skipped.", f"sheet {cited(sheet.name)}")
                continue
            cells = book.get_sheet_by_name(sheet.name)
            limits.check(cells.total_height * cells.total_width, limits.AREA, "cells, full or empty")
            rows = enumerate(cells.to_python(skip_empty_area=False), 1)
            name = re.sub(r"^(?:Sheet|Tabelle|Feuille?|Hoja|Blad) ?1?$", "", _text(sheet.name))
            for grid in grids_in_sheet([Line(at, list(map(_text, row))) for at, row in rows if any(row)]):
                grid.title = grid.title or name
                grids.append(grid)
            limits.check(sum(len(grid.rows) for grid in grids), limits.ROWS, "rows")
    except CalamineError:
        raise IllegalInput("This Office file is damaged or no workbook. Save it as CSV or text.") from None
    return grids


def _text(value: object) -> str:
    return str(value)[:10] if isinstance(value, date) else data.text_of(value) or data.text_of(str(value))


def _areas(xml: bytes) -> Iterator[int]:
    """Rows times columns, up to each sheet's last value."""
    if cells := re.findall(rb'[<:]c\s[^<>]{0,200}?\br=["\']([A-Z]{1,3})(\d{1,9})[^<>]{0,200}(?<!/)>', xml):
        last = max((name for name, _ in cells), key=lambda name: name.rjust(3))
        yield sum((c - 64) * 26**at for at, c in enumerate(last[::-1])) * max(int(row) for _, row in cells)
    for table in xml.split(b"<table:table ")[1:]:
        rows = table.rpartition(b"value-type")[0].split(b"<table:table-row")[1:]
        widths = (_repeats(r.rpartition(b"value-type")[0], b"columns") + r.count(b"<table:") for r in rows)
        yield (len(rows) + _repeats(b"".join(rows), b"rows")) * max(widths, default=0)


def _repeats(xml: bytes, of: bytes) -> int:
    return sum(map(int, re.findall(rb"number-%s-repeated=.(\d{1,12})" % of, xml)))
