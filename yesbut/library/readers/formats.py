"""Telling what a file holds by its content, and handing it to its reader. Its name only breaks ties."""

import re
from pathlib import PurePosixPath

from engine.base import IllegalInput
from engine.words import shortened, tidy
from yesbut.library import limits
from yesbut.library.grids.grid import Grid, role
from yesbut.library.grids.notes import Notes, cited
from yesbut.library.grids.tables import tables_in
from yesbut.library.items import Item, Lorebook
from yesbut.library.readers import containers, data, documents, refusals
from yesbut.library.readers.lore import cards, prose, world_info
from yesbut.library.readers.tables import generators, workbooks
from yesbut.library.readers.tables.structured import grids_in_data
from yesbut.library.readers.text import decode, plain


def read(name: str, held: bytes, kind: str | None) -> list[Item]:
    path, notes = PurePosixPath(tidy(name[-400:]).replace("\\", "/")), Notes()
    if kind not in (None, "", "table", "lore"):
        raise IllegalInput(f"A file is read as “table” or “lore”, not as {kind!r}.")
    stem = shortened(plain(path.stem).strip(), limits.NAME_LENGTH) or "Untitled"
    try:
        found = _read(held, stem, path.suffix.lower()[1:], kind or "", notes)
        if isinstance(found, list):
            has_keys = found and {"keys", "description"} <= set(map(role, found[0].header))
            if kind == "lore" or (has_keys and not kind):
                found = world_info.lorebook(stem, prose.entries_in_grids(found), notes)
        first, *rest = tables_in(found, stem, notes) if isinstance(found, list) else [found]
    except IllegalInput as error:
        raise IllegalInput(f"{shortened(path.name, 80) or 'The file'}: {error}") from None
    # What is said of the whole file is said once.
    return [first.model_copy(update={"notes": (*notes.lines(), *first.notes)}), *rest]


def _read(held: bytes, name: str, suffix: str, kind: str, notes: Notes) -> Lorebook | list[Grid]:
    limits.check_size(held, "It")
    refusals.refuse_binary(held)
    if card := containers.card_in(held):
        held, suffix = card, "json"
    elif held.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return workbooks.read_workbook(held, notes)
    if not (text := decode(held, notes)).strip(" \t\n,;"):
        raise IllegalInput("It is empty.")
    limits.check(sum(map(text.count, "[*`<")), limits.MARKS, "brackets and marks of Markdown")
    unfenced = re.sub(r"\A\s*```\w*", "", text).rstrip().removesuffix("```")
    if language := data.language_of(unfenced, suffix):
        return _from_data(unfenced, language, name, kind, notes)
    # A spreadsheet may pad a small table with a million empty rows.
    text = text[: text.find("\n", len(text.rstrip(" \t\n,;"))) + 1 or None]
    is_sheet = suffix in ("csv", "tsv")
    limits.check(text.count("\n"), limits.LINES, "lines")
    limits.check(max(map(len, text.split("\n"))), limits.ENTRY_LENGTH, "characters in one line or cell")
    if grids := generators.read_perchance(text, notes):
        return grids
    refusals.refuse_source(text, suffix)
    return generators.read_roll20(text) or documents.read_text(text, name, is_sheet, kind, notes)


def _from_data(text: str, language: str, name: str, kind: str, notes: Notes) -> Lorebook | list[Grid]:
    loaded = data.load_json(text, notes) if language == "JSON" else data.load_yaml(text)
    card, book = cards.read_card(loaded, name, notes), world_info.find_book(loaded)
    title, listed = book or ("", [])
    is_lore = card or (book and (kind == "lore" or (world_info.has_keys(listed) and not kind)))
    if not is_lore and (grids := generators.read_tracery(loaded, notes) or grids_in_data(loaded, kind)):
        return grids
    if kind == "table" and (card or book):
        raise IllegalInput(f"It is {language} with no list of rows. Import it as lore.")
    listed = [] if isinstance(loaded, list) and not kind and not world_info.is_book(listed) else listed
    entries = list(world_info.read_entries(listed, card.name if card else "", notes))
    if entries := entries or ([card.entry] if card else []):
        return world_info.lorebook(title or (card.name if card else name), entries, notes, card)
    fields = ", ".join(cited(plain(str(key))) for key in list(data.as_dict(loaded))[:3])
    what = f"It is {language} of a kind that is not read{fields and f' (it starts with {fields})'}"
    raise IllegalInput(f"{what}: it has no “entries” with text, no card, no table and no lore to keep.")
