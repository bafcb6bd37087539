"""Plain notes, pages of a wiki, and sheets of names and descriptions, as lore."""

import re
from collections.abc import Iterator
from typing import Any

from engine.words import shortened
from yesbut.library import limits
from yesbut.library.grids.grid import Grid, role
from yesbut.library.grids.markup import words_of
from yesbut.library.items import LoreEntry
from yesbut.library.readers.data import fields_of, first, text_of
from yesbut.library.readers.markdown import Section

_TITLE = r"\b(?:Mrs?|Ms|Dr|St)\. "
_TERM = re.compile(rf"((?:{_TITLE})?[^:.!?,]{{2,40}}?)(?::| [-–—]) (.+)")
_ICONS = re.compile("^[\u200d\u2600-\u2bff\ufe0f\U0001f000-\U0001faff ]+")
_CLOSED = re.compile(r"[.!?…。][\"”’')]?$")
# Headings and labels that name no thing in the story, and so make poor keys.
_ASPECT = re.compile(
    r"(?i)notes?|overview|introduction|summary|background|history|description|appearance|looks|personality|"
    r"relationships|biography|bio|backstory|about|details|goals?|secrets?|motivations?|voice|stats|"
    r"quick reference|info|tags|type|title|source|created|status|race|species|class|age|gender|pronouns|"
    r"alignment|occupation|role|location|affiliation|population|government"
)
_GENERAL = re.compile(
    rf"{_ASPECT.pattern}|(?:my |campaign |world )?(?:notes?|lore|places|locations|people|characters|npcs|"
    r"factions|misc|other|setting|world|hooks|rumou?rs|todo|untitled|session.{0,30})|(?:#[\w/-]+ ?)+|\W*"
)
_HOUSEKEEPING = re.compile(
    r"(?i)alias.*|tags?|css.*|obsidian.*|.*(?:date|image|banner|icon).*"
    r"|created|modified|updated|publish|id"
)


def looks_like_page(text: str, parts: list[Section]) -> bool:
    """It has a wiki's links, or its headings and labels are those of a page about one thing."""
    labels = [term[1] for part in parts for p in part.points if (term := _TERM.fullmatch(p.text))]
    # Under “Race” or “Appearance”, a long list is one to roll on.
    headings = [_ICONS.sub("", part.title) for part in parts if len(part.points) < 6 or prose_length(part)]
    aspects = set(filter(_ASPECT.fullmatch, labels + headings))
    is_linked = re.search(r"\[\[[^\W\d][^\[\]\n^]{0,200}\]\]", text)
    return bool(is_linked) or len(aspects) > max(1, (len(parts) + len(labels)) / 2)


def page_entries(name: str, matter: dict[Any, Any], parts: list[Section]) -> Iterator[LoreEntry]:
    """On a page about Orla, “She has a brass arm” must say who, and come up when Orla does."""
    aliases = first(fields_of(matter), "aliases alias")
    names = [name, *map(text_of, aliases if isinstance(aliases, list) else text_of(aliases).split(","))]
    names.append(words_of(text_of(first(fields_of(matter), "name title"))))
    keys = tuple(key for each in names for key in _keys(each.strip()))
    facts = {
        text_of(key): _listed(held) for key, held in matter.items() if not _HOUSEKEEPING.fullmatch(str(key))
    }
    about = "; ".join(f"{key}: {held}" for key, held in facts.items() if held)
    for entry in [
        *(entry for part in parts for entry in entries_in(part)),
        *[_entry(name, about, ())] * bool(about),
    ]:
        own = entry.title if _keys(entry.title) and entry.title not in names else ""
        title = (
            shortened(f"{name}, {own}" if own else name, limits.NAME_LENGTH) if _keys(name) else entry.title
        )
        yield entry.model_copy(update={"title": title, "keys": tuple(dict.fromkeys(entry.keys + keys))})


def _listed(value: Any) -> str:
    # Without quotes, a [[link]] is a list in a list.
    return (
        ", ".join(filter(None, map(_listed, value))) if isinstance(value, list) else words_of(text_of(value))
    )


def entries_in(section: Section) -> Iterator[LoreEntry]:
    """An entry for each paragraph, bullet, "Term: meaning" line and row of a table."""
    paragraphs: list[list[str]] = []
    for point in section.points:
        last = paragraphs[-1][-1] if paragraphs else ""
        closed = len(last) < 60 or bool(_CLOSED.search(last[-2:]))
        fresh = point.after_blank or point.bulleted or point.punctuated or not last
        if point.after_blank and not point.bulleted and paragraphs[-1:] == [[last]] and _is_title(last):
            fresh, closed = _is_title(point.text), False
        if fresh or (closed and (_TERM.fullmatch(point.text) or len(last) > 100)):
            paragraphs.append([])
        paragraphs[-1].append(point.rest if point.punctuated else point.text)
    for top, *rest in paragraphs:
        title, text = section.title, " ".join([top, *rest])
        if rest and _is_title(top) and not rest[0][0].islower():
            title, text = top.rstrip(":"), " ".join(rest)
        if (term := _TERM.fullmatch(top)) and len(term[1].split()) < 5 and _keys(term[1]):
            title, text = term[1], " ".join([term[2], *rest])
        if not _GENERAL.fullmatch(text[:500].rstrip(":")):
            yield _entry(title, text, tuple(dict.fromkeys(_keys(title) + _keys(section.title))))
    for grid in section.grids:
        yield from entries_in_grid(grid)


def _is_title(line: str) -> bool:
    return len(line) < 40 and not _CLOSED.search(line) and not _TERM.fullmatch(line)


def entries_in_grid(grid: Grid) -> Iterator[LoreEntry]:
    for row in grid.rows:
        named = [(role(grid.heading(column)), cell) for column, cell in enumerate(row.cells) if cell]
        keys = [key.strip() for name, cell in named if name == "keys" for key in re.split("[,;]", cell)]
        named.sort(key=lambda pair: pair[0] == "description")
        cells = [cell for name, cell in named if name not in ("keys", "roll", "weight", "index")]
        if len(cells) > 2 and not any(name for name, _ in named) and grid.heading(0).isupper():
            # A stat block's numbers mean nothing without their headings.
            cells = ["; ".join(map(" ".join, zip(grid.header, row.cells, strict=False)))]
        is_named = cells[1:] and len(cells[0]) <= limits.NAME_LENGTH and not _GENERAL.fullmatch(cells[0])
        title = cells.pop(0) if is_named else ""
        if not _GENERAL.fullmatch((text := ("; " if title else ": ").join(cells))[:500]):
            yield _entry(title, text, tuple(filter(None, keys)) or _keys(title))


def _keys(title: str) -> tuple[str, ...]:
    key = re.sub(r"(?i)^(?:the|an?) ", "", _ICONS.sub("", title))
    return () if _GENERAL.fullmatch(key) else (key,)


def _entry(title: str, text: str, keys: tuple[str, ...]) -> LoreEntry:
    limits.check(len(text), limits.ENTRY_LENGTH, "characters in one paragraph")
    return LoreEntry(title=shortened(title, limits.NAME_LENGTH), text=text, keys=keys)


def prose_length(section: Section) -> int:
    """How many of a section's characters are in paragraphs."""
    blocks: list[list[str]] = []
    for point in section.points:
        if not point.bulleted and not point.punctuated:
            blocks += [[]] if point.after_blank or not blocks else []
            blocks[-1].append(point.text)
    return sum(sum(map(len, block)) for block in blocks if _is_prose(block[:50], len(blocks), section.title))


def _is_prose(block: list[str], blocks: int, title: str) -> bool:
    text = re.sub(_TITLE, "", " ".join(block))
    if not (sentences := len(re.findall(r"[.!?。](?:[\"”’')]? |[\"”’')]?$)|。", text))):
        return False
    ends = [bool(_CLOSED.search(line[-2:])) for line in block]
    wrapped = sum(len(line) > 50 and not end for line, end in zip(block, ends[:-1], strict=False))
    if wrapped > (len(block) - 1) / 2 and ends[-1]:
        return True
    if len(block) > 2:
        return len(text) > 220 * len(block) or (sum(ends) > 1 and all(map(_TERM.fullmatch, block)))
    runs_on = sentences > sum(ends) and (len(text) > 70 or blocks < 4)
    return runs_on or len(text) > 140 * len(block) or (bool(title) and blocks < 3 and not block[1:])
