"""Telling what a file holds by its content. Its name only breaks ties."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import PurePosixPath

from engine.base import IllegalInput
from engine.words import tidy
from yesbut.library import limits
from yesbut.library.items import Item, Lorebook, LoreEntry, shorten
from yesbut.library.lore_keys import is_pattern
from yesbut.library.readers.delimited import read_delimited, split
from yesbut.library.readers.grid import Grid, Line, role
from yesbut.library.readers.json_tables import grids_in
from yesbut.library.readers.kinds import AS_LORE, guess
from yesbut.library.readers.list_items import are_numbered, points_in
from yesbut.library.readers.lists import read_list
from yesbut.library.readers.lorebooks import card_in_png, load_json, read_world_info
from yesbut.library.readers.markdown import (
    Section,
    is_heading,
    is_ruler,
    page_names,
    pipe_tables,
    sections,
    unwrapped,
)
from yesbut.library.readers.notes import Notes
from yesbut.library.readers.prose import about_page, entries_in, entries_in_grid, prose_share
from yesbut.library.readers.tables import tables_in
from yesbut.library.readers.text import decode, plain

_JSON = re.compile(
    r'\s*(?:(?://.*\n|/\*[^*]*\*/)\s*){0,50}(?:\{\s*(?:["}]|//|\Z)|\[\s*(?:[{"]|\]\s*\Z|\[[\s\[{"]))'
)


def read(name: str, data: bytes, as_kind: str | None) -> list[Item]:
    path = PurePosixPath(tidy(name[-400:]).replace("\\", "/"))
    if as_kind not in (None, "", "table", "lore"):
        raise IllegalInput(f"A file is read as “table” or “lore”, not as {as_kind!r}.")
    try:
        if len(data) > limits.BYTES:
            raise IllegalInput(f"It is larger than {limits.MEGABYTES} MB, which is the limit. Split it.")
        text, said = decode(card_in_png(data) or data)
        stem = shorten(plain(path.stem).strip(), limits.NAME_LENGTH) or "Untitled"
        items = _items(text, stem, path.suffix.lower(), as_kind or "")
    except IllegalInput as error:
        raise IllegalInput(f"{shorten(path.name, 80) or 'The file'}: {error}") from None
    return [item.model_copy(update={"notes": (*said, *item.notes)}) for item in items]


def _items(text: str, name: str, suffix: str, as_kind: str) -> list[Item]:
    if not text.strip(" \t\n,;"):
        raise IllegalInput("It is empty.")
    if re.match(r"(?i)\s*<(?:!doctype|html|\?xml|table)", text):
        raise IllegalInput(
            "It is a web page or XML. Paste its table into a spreadsheet and save that as CSV."
        )
    unfenced = re.sub(r"\A\s*```\w*", "", text).rstrip().removesuffix("```")
    if _JSON.match(unfenced) or (suffix == ".json" and unfenced.lstrip()[:1] in ("{", "[")):
        return _from_json(unfenced, name, as_kind)
    # A spreadsheet may pad a small table with a million empty rows.
    text = text[: text.find("\n", len(text.rstrip(" \t\n,;"))) + 1 or None]
    limits.check(text.count("\n"), limits.LINES, "lines")
    page, text = page_names(text, name), unwrapped(text)
    lines = text.split("\n")
    is_sheet = suffix in (".csv", ".tsv")
    is_document = any(map(is_ruler, lines)) or (not is_sheet and sum(map(is_heading, lines)) > 1)
    if not is_document and (grids := read_delimited(text, is_sheet)):
        if as_kind == "lore" or (not as_kind and {"keys", "description"} <= set(map(role, grids[0].header))):
            return _lorebook(name, (entry for grid in grids for entry in entries_in_grid(grid)), [])
        return _tables(grids, name, [])
    if is_sheet or _is_quoted_column(text):
        text = _unquoted(text)
    parts = sections(text)
    doubt: list[str] = []
    if not as_kind:
        as_kind, doubt = ("table", []) if is_sheet else guess(parts, name, bool(page))
    if as_kind == "lore":
        return _lorebook(
            name, (about_page(entry, page) for part in parts for entry in entries_in(part)), doubt
        )
    return _from_sections(parts, name, doubt)


def _from_json(text: str, name: str, as_kind: str) -> list[Item]:
    notes = Notes()
    loaded = load_json(text, notes)
    if as_kind != "lore" and (grids := grids_in(loaded, as_kind == "table")):
        return _tables(grids, name, list(notes.lines()))
    if as_kind == "table":
        raise IllegalInput("It is JSON, which holds a table only as a list of rows. Import it as lore.")
    return [read_world_info(loaded, name, notes)]


def _is_quoted_column(text: str) -> bool:
    """A sheet of one column quotes the cells that hold a comma or a line break, and maybe no others."""
    quoted = re.findall(r'(?m)^"([^"]*(?:""[^"]*)*)"$', text[:30_000])
    # Lines of speech have quotes too, and end as sentences do.
    return bool(quoted) and all(re.search('[,;"\n]|[^.!?…]$', cell) for cell in quoted)


def _unquoted(text: str) -> str:
    cells = {row.number: " ".join(row.cells[0].split("\n")) for row in split(text, "\x00")}
    starts = sorted(cells)
    lines = [""] * (starts[-1] if starts else 0)
    for start in starts:
        lines[start - 1] = cells[start]
    return "\n".join(lines)


def _from_sections(parts: list[Section], name: str, doubt: list[str]) -> list[Item]:
    grids: list[Grid] = []
    prose: list[Section] = []
    limits.check(sum(len(part.lines) for part in parts) - 5 * limits.TABLES, limits.ROWS, "rows")
    for part in parts:
        piped, lines = pipe_tables(part)
        grids += piped
        rest = Section(part.title, lines)
        if not (points := points_in(lines)):
            continue
        is_list = are_numbered(points) or sum(point.bulleted for point in points) > 1
        if not piped and parts[1:] and (found := read_delimited(_as_text(lines), False, lines[0][0])):
            for grid in found:
                grid.title = part.title or grid.title
            grids += found
        elif is_list or (not piped and not _is_aside(rest, len(parts))):
            grids += read_list(points, part.title)
        else:
            prose.append(rest)
        limits.check(len(grids), limits.TABLES, "tables")
    if not grids:
        limits.check(len(prose), limits.TABLES, "tables")
        return _tables([grid for part in prose for grid in _paragraphs(part)], name, doubt)
    notes = Notes(doubt)
    for part in prose:
        notes.add(f"text outside any table was skipped. {AS_LORE} to keep it.", part.lines[0][0])
    return _tables(grids, name, list(notes.lines()))


def _as_text(lines: list[tuple[int, str]]) -> str:
    held = dict(lines)
    return "\n".join(held.get(number, "") for number in range(lines[0][0], lines[-1][0] + 1))


def _is_aside(part: Section, sections: int) -> bool:
    prose, whole = prose_share(part)
    return prose > whole / 2 or (sections > 1 and len(part.lines) == 1 and part.lines[0][1].count(",") < 3)


def _paragraphs(part: Section) -> list[Grid]:
    """Notes that the user wants to roll on: a row for each paragraph, or each line if none is parted."""
    points = points_in(part.lines)
    spaced = any(point.after_blank for point in points)
    rows: list[tuple[int, list[str]]] = []
    for point in points:
        if point.after_blank or not spaced or not rows:
            rows.append((point.number, []))
        rows[-1][1].append(point.text)
    return [Grid([Line(number, [" ".join(texts)]) for number, texts in rows], ["Result"], part.title)]


def _tables(grids: list[Grid], name: str, said: list[str]) -> list[Item]:
    limits.check(sum(len(grid.rows) for grid in grids), limits.ROWS, "rows")
    limits.check(sum(len(row.cells) for grid in grids for row in grid.rows), limits.CELLS, "cells")
    tables: list[Item] = []
    rows = 0
    empty = Notes(said)
    for grid in grids:
        found = tables_in(grid, name)
        if not found:
            empty.add("it has no rows, so it was skipped.", f"table “{shorten(grid.title or name, 40)}”")
        tables += found
        rows += sum(len(table.entries) for table in found)
        limits.check(rows, limits.ROWS, "rows")
        limits.check(len(tables), limits.TABLES, "tables")
    if not tables:
        raise IllegalInput("It has a heading or a header, but no rows.")
    # What is said of the whole file is said once.
    tables[0] = tables[0].model_copy(update={"notes": (*empty.lines(), *tables[0].notes)})
    return tables


def _lorebook(name: str, found: Iterator[LoreEntry], said: list[str]) -> list[Item]:
    entries = tuple(islice(found, limits.ENTRIES + 1))
    limits.check(len(entries), limits.ENTRIES, "lore entries")
    limits.check(sum(len(entry.keys) for entry in entries), limits.KEYS, "keys")
    limits.check(sum(is_pattern(key) for e in entries for key in e.keys), limits.PATTERNS, "/pattern/ keys")
    if not entries:
        raise IllegalInput("It has headings, but no notes under them.")
    return [Lorebook(name=name, entries=entries, notes=tuple(said))]
