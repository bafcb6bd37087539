"""Telling what a file holds by its content, and handing it to its reader. Its name only breaks ties."""

import re
from itertools import islice
from pathlib import PurePosixPath
from typing import Any

from engine.base import IllegalInput
from engine.words import shortened, tidy
from yesbut.library import limits
from yesbut.library.grids.grid import Grid, role
from yesbut.library.grids.notes import Notes, cited
from yesbut.library.grids.tables import tables_in
from yesbut.library.items import Item, Lorebook
from yesbut.library.readers import containers, data, documents, refusals
from yesbut.library.readers.lore import world_info
from yesbut.library.readers.lore.cards import read_card
from yesbut.library.readers.lore.lorebooks import lorebook
from yesbut.library.readers.lore.prose import entries_in_grid
from yesbut.library.readers.tables import generators
from yesbut.library.readers.tables.structured import grids_in_data
from yesbut.library.readers.tables.workbooks import read_workbook
from yesbut.library.readers.text import decode, plain


def read(name: str, held: bytes, as_kind: str | None) -> list[Item]:
    path, notes = PurePosixPath(tidy(name[-400:]).replace("\\", "/")), Notes()
    if as_kind not in (None, "", "table", "lore"):
        raise IllegalInput(f"A file is read as “table” or “lore”, not as {as_kind!r}.")
    stem = shortened(plain(path.stem).strip(), limits.NAME_LENGTH) or "Untitled"
    try:
        found = _read(held, stem, path.suffix.lower()[1:], as_kind or "", notes)
        if not isinstance(found, Lorebook):
            is_lore = not as_kind and found and {"keys", "description"} <= set(map(role, found[0].header))
            if as_kind == "lore" or is_lore:
                found = lorebook(stem, (e for grid in found for e in entries_in_grid(grid)), notes)
        first, *rest = [found] if isinstance(found, Lorebook) else tables_in(found, stem, notes)
    except IllegalInput as error:
        raise IllegalInput(f"{shortened(path.name, 80) or 'The file'}: {error}") from None
    # What is said of the whole file is said once.
    return [first.model_copy(update={"notes": (*notes.lines(), *first.notes)}), *rest]


def _read(held: bytes, name: str, suffix: str, as_kind: str, notes: Notes) -> Lorebook | list[Grid]:
    limits.check_size(held, "It")
    refusals.refuse_binary(held)
    if containers.PICTURE.match(held):
        held, suffix = containers.card_in_picture(held), "json"
    elif held.startswith(b"\xd0\xcf\x11\xe0"):
        return read_workbook(held, {}, notes)
    elif held.startswith(b"PK\x03\x04"):
        members = containers.unzipped(held)
        if not (card := containers.card_in_zip(members)):
            return read_workbook(held, members, notes)
        limits.check_size(card, "Unpacked, it")
        held, suffix = card, "json"
    text = decode(held, notes)
    if not text.strip(" \t\n,;"):
        raise IllegalInput("It is empty.")
    limits.check(sum(map(text.count, "[*`<")), limits.MARKS, "brackets and marks of Markdown")
    unfenced = re.sub(r"\A\s*```\w*", "", text).rstrip().removesuffix("```")
    if data.is_json(unfenced, suffix):
        return _from_data(data.load_json(unfenced, notes), "JSON", name, as_kind, notes)
    if data.is_yaml(unfenced, suffix):
        return _from_data(data.load_yaml(unfenced), "YAML", name, as_kind, notes)
    # A spreadsheet may pad a small table with a million empty rows.
    text = text[: text.find("\n", len(text.rstrip(" \t\n,;"))) + 1 or None]
    limits.check(text.count("\n"), limits.LINES, "lines")
    limits.check(max(map(len, text.split("\n"))), limits.ENTRY_LENGTH, "characters in one line or cell")
    if grids := generators.read_roll20(text) or generators.read_perchance(text, notes):
        return grids
    refusals.refuse_source(text, suffix)
    return documents.read_text(text, name, suffix in ("csv", "tsv"), as_kind, notes)


def _from_data(loaded: Any, language: str, name: str, as_kind: str, notes: Notes) -> Lorebook | list[Grid]:
    card, book = read_card(loaded, name, notes), world_info.find_book(loaded)
    title, listed = book or ("", [])
    is_lore = card or (book and (as_kind == "lore" or (world_info.has_keys(listed) and not as_kind)))
    if not is_lore and (
        grids := generators.read_tracery(loaded, notes) or grids_in_data(loaded, as_kind == "table")
    ):
        return grids
    if as_kind == "table" and (card or book):
        raise IllegalInput(f"It is {language} with no list of rows. Import it as lore.")
    if isinstance(loaded, list) and not as_kind and not world_info.is_book(listed):
        listed = []
    entries = list(world_info.read_entries(listed, card.name if card else "", notes))
    if card:
        entries = entries or [card.entry]
    if not entries:
        fields = (
            ", ".join(cited(plain(str(key))) for key in islice(loaded, 3)) if isinstance(loaded, dict) else ""
        )
        raise IllegalInput(
            f"It is {language} of a kind that is not read{fields and f' (it starts with {fields})'}: "
            "it has no “entries” with content, no card and no table, so there is no lore to keep."
        )
    return lorebook(title or (card.name if card else name), entries, notes, card)
