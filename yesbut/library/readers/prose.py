"""Plain notes, and sheets of names and descriptions, as lore."""

import re

from yesbut.library import limits
from yesbut.library.items import LoreEntry, shorten
from yesbut.library.readers.grid import Grid, role, words_of
from yesbut.library.readers.list_items import points_in
from yesbut.library.readers.markdown import Section, pipe_tables

_TITLE = r"\b(?:Mrs?|Ms|Dr|St)\. "
_TERM = re.compile(rf"((?:{_TITLE})?[^:.!?,]{{2,40}}?)(?::| [-–—]) (.+)")
_CLOSED = re.compile(r"[.!?…。][\"”’')]?$")
# A heading that names no thing in the story makes a poor key.
_GENERAL = re.compile(
    r"(?:my |campaign |world )?(?:notes?|lore|overview|introduction|summary|background|history|places|"
    r"locations|people|characters|npcs|factions|misc|other|setting|world|description|appearance|goals?|"
    r"secrets?|personality|relationships|motivations?|hooks|rumou?rs|todo|untitled|session.{0,30})",
    re.I,
)


def entries_in(section: Section) -> list[LoreEntry]:
    """An entry for each paragraph, bullet, "Term: meaning" line and row of a table."""
    grids, lines = pipe_tables(section)
    paragraphs: list[list[str]] = []
    for point in points_in(lines):
        last = paragraphs[-1][-1] if paragraphs else ""
        closed = len(last) < 60 or bool(_CLOSED.search(last[-2:]))
        fresh = point.after_blank or point.bulleted or point.punctuated or not last
        if point.after_blank and not point.bulleted and paragraphs[-1:] == [[last]] and _is_title(last):
            fresh = _is_title(point.text)
            closed = False
        if fresh or (closed and _TERM.fullmatch(point.text)) or (len(last) > 100 and closed):
            paragraphs.append([])
        paragraphs[-1].append(point.rest if point.punctuated else point.text)
    entries = []
    for first, *rest in paragraphs:
        if not rest and _is_title(first) and _GENERAL.fullmatch(first.rstrip(":")):
            continue
        title, text = section.title, " ".join([first, *rest])
        if rest and _is_title(first) and not rest[0][0].islower():
            title, text = first.rstrip(":"), " ".join(rest)
        if (term := _TERM.fullmatch(first)) and len(term[1].split()) < 5:
            title, text = term[1], " ".join([term[2], *rest])
        keys = _keys(title) + (_keys(section.title) if title != section.title else ())
        entries.append(_entry(title, text, keys))
    return entries + [entry for grid in grids for entry in entries_in_grid(grid)]


def about_page(entry: LoreEntry, names: list[str]) -> LoreEntry:
    """On a page about Orla, “She has a brass arm” must say who, and come up when Orla does."""
    keys = tuple(key for name in names for key in _keys(name))
    if not keys:
        return entry
    title = entry.title if _keys(entry.title) or not _keys(names[0]) else names[0]
    return entry.model_copy(update={"title": title, "keys": tuple(dict.fromkeys(entry.keys + keys))})


def _is_title(line: str) -> bool:
    return len(line) < 40 and not _CLOSED.search(line) and not _TERM.fullmatch(line)


def entries_in_grid(grid: Grid) -> list[LoreEntry]:
    roles = [role(cell) for cell in grid.header]
    entries = []
    for row in grid.rows:
        named = list(zip(roles + [""] * len(row.cells), row.cells, strict=False))
        keys = [key.strip() for name, cell in named if name == "keys" for key in re.split("[,;]", cell)]
        cells = [cell for name, cell in named if cell and name not in ("keys", "roll", "weight", "index")]
        title = cells.pop(0) if cells[1:] and len(cells[0]) <= limits.NAME_LENGTH else ""
        if cells:
            entries.append(_entry(title, "; ".join(cells), tuple(filter(None, keys)) or _keys(title)))
    return entries


def _keys(title: str) -> tuple[str, ...]:
    key = re.sub(r"(?i)^(?:the|an?) ", "", title)
    return (key,) if key and not _GENERAL.fullmatch(key) else ()


def _entry(title: str, text: str, keys: tuple[str, ...]) -> LoreEntry:
    limits.check(len(text), limits.ENTRY_LENGTH, "characters in one paragraph")
    return LoreEntry(title=shorten(title, limits.NAME_LENGTH), text=text, keys=keys)


def prose_share(section: Section) -> tuple[int, int]:
    """How many of a section's characters are in paragraphs, and how many there are."""
    points = points_in(section.lines)
    blocks: list[list[str]] = []
    for point in points:
        if not point.bulleted and not point.punctuated:
            if point.after_blank or not blocks:
                blocks.append([])
            blocks[-1].append(point.text)
    prose = sum(sum(map(len, block)) for block in blocks if _is_prose(block, len(blocks), section.title))
    return prose, sum(len(point.text) for point in points)


def _is_prose(block: list[str], blocks: int, title: str) -> bool:
    text = re.sub(_TITLE, "", words_of(" ".join(block[:50])))
    sentences = len(re.findall(r"[.!?。](?:[\"”’')]? |[\"”’')]?$)|。", text))
    if not sentences:
        return False
    ended = sum(bool(_CLOSED.search(line[-2:])) for line in block)
    wrapped = sum(len(a) > 50 and not _CLOSED.search(a[-2:]) for a in block[:-1])
    if wrapped > (len(block) - 1) / 2 and _CLOSED.search(block[-1][-2:]):
        return True
    if len(block) > 2:
        return len(text) / min(len(block), 50) > 220 or (ended > 1 and all(map(_TERM.fullmatch, block)))
    return (
        (sentences > ended and (len(text) > 70 or blocks < 4))
        or len(text) > 140 * len(block)
        or (bool(title) and blocks < 3 and not block[1:])
    )
