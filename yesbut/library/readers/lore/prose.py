"""Plain notes, pages of a wiki, and sheets of names and descriptions, as lore."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from engine.words import shortened
from yesbut.library import limits
from yesbut.library.grids import lists, markup
from yesbut.library.grids.grid import Grid, role
from yesbut.library.items import LoreEntry
from yesbut.library.readers.data import fields_of, first, text_of
from yesbut.library.readers.markdown import Page, Section

_TITLE = r"\b(?:Mrs?|Ms|Dr|St)\. "
_TERM = re.compile(rf"((?:{_TITLE})?[^:.!?,]{{2,40}}?)(?::| [-–—]) (.+)")
_ICONS = re.compile("^[\u200d\u2600-\u2bff\ufe0f\U0001f000-\U0001faff ]+")
_LINK = re.compile(r"\[\[[^\W\d][^\[\]\n^]{0,200}\]\]")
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
_FILING = r"(?i)alias.*|tags?|css.*|obsidian.*|.*(?:date|image|banner|icon).*|created|modified|publish|id"


def is_wiki(text: str, page: Page) -> bool:
    """It has front matter or links, or its headings and labels are those of a page about one thing."""
    labels = [term[1] for part in page.parts for p in part.points if (term := _TERM.fullmatch(p.text))]
    # Under “Race” or “Appearance”, a long list is one to roll on.
    headings = [_ICONS.sub("", part.title) for part in page.parts if len(part.points) < 6 or length(part)]
    is_about_one = len({*filter(_ASPECT.fullmatch, labels + headings)}) > max(1, len(page.parts + labels) / 2)
    return page.matter is not None or is_about_one or bool(_LINK.search(text))


def page_entries(name: str, page: Page) -> Iterator[LoreEntry]:
    """On a page about Orla, “She has a brass arm” must say who, and come up when Orla does."""
    aliases = first(fields := fields_of(matter := page.matter or {}), "aliases alias")
    names = [name, *map(text_of, aliases if isinstance(aliases, list) else text_of(aliases).split(","))]
    keys = _keys(*names, markup.words_of(text_of(first(fields, "name title"))))
    facts = {text_of(key): _listed(matter[key]) for key in matter if not re.fullmatch(_FILING, str(key))}
    about = "; ".join(f"{key}: {held}" for key, held in facts.items() if held)
    for entry in [*entries_in(page.parts), *[_entry(name, about)] * bool(about)]:
        title = f"{name}, {entry.title}" if _keys(entry.title) and entry.title not in names + keys else name
        yield _entry(title if _keys(name) else entry.title, entry.text, *entry.keys, *keys)


def _listed(value: Any) -> str:
    # Without quotes, a [[link]] is a list in a list.
    parts = map(_listed, value) if isinstance(value, list) else [markup.words_of(text_of(value))]
    return ", ".join(filter(None, parts))


def entries_in(parts: list[Section]) -> Iterator[LoreEntry]:
    """An entry for each paragraph, bullet, "Term: meaning" line and row of a table."""
    for part in parts:
        paragraphs: list[list[str]] = []
        for point in part.points:
            last = paragraphs[-1][-1] if paragraphs else ""
            closed = len(last) < 60 or bool(_CLOSED.search(last[-2:]))
            fresh = point.after_blank or point.bulleted or point.mark or not last
            if point.after_blank and not point.bulleted and paragraphs[-1:] == [[last]] and _is_title(last):
                fresh, closed = _is_title(point.text), False
            if fresh or (closed and (_TERM.fullmatch(point.text) or len(last) > 100)):
                paragraphs.append([])
            paragraphs[-1].append(point.rest if point.mark else point.text)
        for top, *rest in paragraphs:
            title, text = part.title, " ".join([top, *rest])
            if rest and _is_title(top) and not rest[0][0].islower():
                title, text = top.rstrip(":"), " ".join(rest)
            if (term := _TERM.fullmatch(top)) and len(term[1].split()) < 5 and _keys(term[1]):
                title, text = term[1], " ".join([term[2], *rest])
            if not _GENERAL.fullmatch(text[:500].rstrip(":")):
                yield _entry(title, text, *_keys(title, part.title))
        yield from entries_in_grids(part.grids)


def _is_title(line: str) -> bool:
    return len(line) < 40 and not _CLOSED.search(line) and not _TERM.fullmatch(line)


def entries_in_grids(grids: list[Grid]) -> Iterator[LoreEntry]:
    for grid, row in ((each, line) for each in grids for line in each.rows):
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
            yield _entry(title, text, *[*filter(None, keys)] or _keys(title))


def _keys(*titles: str) -> list[str]:
    keys = (re.sub(r"(?i)^(?:the|an?) ", "", _ICONS.sub("", title)) for title in titles)
    return [key for key in keys if not _GENERAL.fullmatch(key)]


def _entry(title: str, text: str, *keys: str) -> LoreEntry:
    limits.check(len(text), limits.ENTRY_LENGTH, "characters in one paragraph")
    return LoreEntry(title=shortened(title, limits.NAME_LENGTH), text=text, keys=tuple(dict.fromkeys(keys)))


def blocks_in(points: list[lists.Point]) -> list[list[lists.Point]]:
    starts = [at for at, point in enumerate(points) if point.after_blank or not at]
    return [points[start:end] for start, end in pairwise([*starts, len(points)])]


def length(part: Section) -> int:
    """How many of a section's characters are in paragraphs."""
    blocks = [[p.text for p in b] for b in blocks_in([p for p in part.points if not (p.bulleted or p.mark)])]
    return sum(sum(map(len, block)) for block in blocks if _is_prose(block[:50], len(blocks), part.title))


def _is_prose(block: list[str], blocks: int, title: str) -> bool:
    text, ends = re.sub(_TITLE, "", " ".join(block)), [bool(_CLOSED.search(line[-2:])) for line in block]
    sentences = len(re.findall(r"[.!?。](?:[\"”’')]? |[\"”’')]?$)|。", text))
    wrapped = sum(len(line) > 50 and not end for line, end in zip(block, ends[:-1], strict=False))
    if not sentences or (wrapped > (len(block) - 1) / 2 and ends[-1]):
        return bool(sentences)
    if len(block) > 2:
        return len(text) > 220 * len(block) or (sum(ends) > 1 and all(map(_TERM.fullmatch, block)))
    runs_on = sentences > sum(ends) and (len(text) > 70 or blocks < 4)
    return runs_on or len(text) > 140 * len(block) or (bool(title) and blocks < 3 and not block[1:])
