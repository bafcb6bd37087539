"""What the log adds up to. Names are matched here, on reading, so saving a step looks nothing up."""

import json
from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import replace
from itertools import count
from sqlite3 import Connection
from typing import Any, Self, get_args

from engine.notes import NoteKind
from yesbut.campaign.history import History
from yesbut.campaign.notebook import names
from yesbut.campaign.notebook.entries import TURN_KEY, Entry, edited, merged, noted, with_names
from yesbut.store import memories
from yesbut.store.memories import EDITS, Row
from yesbut.text.words import COMMON, words

KINDS: tuple[NoteKind, ...] = get_args(NoteKind)
# A row's topic is a note's kind, or one of a `Remembered` fact's.
_KIND_OF: dict[str, NoteKind] = {kind: kind for kind in KINDS} | {"cast": "person"}
# The contents are kept as they stood this many steps ago, or up to twice as many, where Undo seldom reaches.
_SETTLED = 25
_MOST_KEPT = 8
_LONGEST_NAME = 8


class Contents:
    """It never changes once it is made, so threads share it."""

    def __init__(self) -> None:
        # By key, deleted ones too, the last written last.
        self.entries: dict[str, Entry] = {}
        # The rows that ended missions.
        self.missions: list[Row] = []
        # Keys that now stand for another entry, and the entry that each row is about.
        self._moved: dict[str, str] = {}
        self._rows: dict[int, str] = {}
        # The keys of live entries: by each of their names, and people by each word of theirs.
        self._named: dict[names.Name, tuple[str, ...]] = {}
        self._called: dict[str, tuple[str, ...]] = {}
        # Threads with a deadline, and pins that came along with a reroll before their entries have.
        self._counting: set[str] = set()
        self._early_pins: set[str] = set()

    def live(self) -> Iterator[Entry]:
        """The last written first."""
        return (entry for entry in reversed(self.entries.values()) if not entry.deleted)

    def get(self, key: str) -> Entry | None:
        while key in self._moved:
            key = self._moved[key]
        return self.entries.get(key)

    def about_row(self, row: int) -> Entry | None:
        return self.get(self._rows.get(row, ""))

    def find(self, name: str, kind: str | None = None) -> Entry | None:
        """The one entry with this name, or failing that the one person whom it fits."""
        key = names.plain(name)
        found = [self.entries[each] for each in self._named.get(key, ())]
        found = [entry for entry in found if kind in (None, entry.kind)]
        if own := [entry for entry in reversed(found) if names.plain(entry.title) == key]:
            return min(own, key=lambda entry: KINDS.index(entry.kind))
        if not found and kind in (None, "person"):
            found = [one for one in self._people(key) if any(names.shortens(name, n) for n in one.names)]
        return found[0] if len(found) == 1 else None

    def mentioned(self, text: str) -> list[Entry]:
        """The entries that a text names, in its order. The longest name at each place wins."""
        said, at = names.spoken(text), 0
        found: dict[str, Entry] = {}
        capitalised = set(words(" ".join(word for word in text.split() if not word.islower())))
        while at < len(said):
            size, keys = 1, self._called.get(said[at], ())
            keys = keys if len(keys) == 1 else ()
            for length in range(min(_LONGEST_NAME, len(said) - at), 0, -1):
                if whole := self._named.get(said[at : at + length]):
                    size, keys = length, whole
                    break
            if size > 1 or said[at] not in COMMON or said[at] in capitalised:
                found |= {key: self.entries[key] for key in keys}
            at += size
        return list(found.values())

    def extended(self, db: Connection, campaign: str, rows: list[Row]) -> Self:
        if not rows:
            return self
        made = copy(self)
        vars(made).update({name: copy(value) for name, value in vars(self).items()})
        # A mission ends before its step's notes are written: they sum it up, or are due after the next.
        for row in sorted(rows, key=lambda row: (row.depth, row.kind != "mission")):
            if row.kind == "mission":
                made._end_mission(row)
            elif row.kind == "fact":
                made._note(row)
            else:
                made._edit(
                    row, memories.turn(db, campaign, row.key) if row.key.startswith(TURN_KEY) else None
                )
        return made

    def _end_mission(self, row: Row) -> None:
        self.missions.append(row)
        for key in list(self._counting):
            entry = self.entries[key]
            self.entries[key] = replace(entry, due=max(0, (entry.due or 0) - 1))
        self._put(replace(self._new(row, "summary"), result=row.topic, public=True, depth=row.depth))

    def _note(self, row: Row) -> None:
        if row.topic == "lesson" and not row.text:
            if lesson := self.find(row.name, "fact"):
                self._put(replace(lesson, deleted=True))
            return
        parts = json.loads(row.parts) if row.parts else {"text": row.text}
        kind, aka = _KIND_OF.get(row.topic, "fact"), parts.get("aka", ())
        entry = self._summary(row) or self._same(kind, row.name, aka) or self._new(row, kind)
        changes = noted(entry, parts)
        # A fuller name takes over, as does one given with the old as its alias.
        renamed = names.lengthens(row.name, entry.name) or names.plain(entry.name) in map(names.plain, aka)
        if entry.kind == "summary":
            changes["name"] = entry.name if "name" in entry.written else row.name or entry.name
        elif renamed or aka:
            name = row.name if renamed and "name" not in entry.written else entry.name
            more = (entry.name, row.name, *aka) if renamed else aka
            changes |= {"name": name, "aka": with_names(entry.aka, more, but=name)}
        if kind == "thread" and row.parts and not entry.status:
            changes.setdefault("status", "open")
        self._write(row, entry, changes)
        # Release 1's edits name an entry by the key of any row about it.
        if row.key not in self.entries:
            self._moved.setdefault(row.key, entry.key)

    def _summary(self, row: Row) -> Entry | None:
        """The last mission's entry, if this row sums it up. Release 1 did so with an event named after it."""
        last = self.missions[-1] if self.missions else None
        if not last or not (entry := self.get(last.key)) or entry.deleted:
            return None
        if row.topic == "summary":
            return entry if row.depth == last.depth or not entry.text else None
        return (
            entry
            if (row.topic, row.depth) == ("event", last.depth) and row.name.endswith(last.name)
            else None
        )

    def _same(self, kind: NoteKind, name: str, aka: Iterable[str]) -> Entry | None:
        """Whom a note is about. If its aliases show two entries to be one, they are merged."""
        entry = self.find(name, kind)
        if entry is None and kind == "person":
            shorter = [one for one in self._people(names.plain(name)) if names.lengthens(name, one.name)]
            entry = shorter[0] if len(shorter) == 1 else None
        for alias in aka:
            # Only by another's own name: many people are also called “the guard”.
            other = self.find(alias, kind)
            if other and other is not entry and names.plain(other.name) == names.plain(alias):
                entry = self._merge(entry, other) if entry else other
        return entry

    def _edit(self, row: Row, turn: Row | None) -> None:
        parts: dict[str, Any] = json.loads(row.parts) if row.parts else {"text": row.text}
        entry, kind = self.get(row.key), _KIND_OF.get(row.topic, "fact")
        if entry is None and turn:
            entry = turn_entry(turn)
        if row.kind == "write":
            # An edit that came along with a reroll can be about something that only the first try had.
            entry = entry or (self.find(row.name, kind) if row.name else None) or self._new(row, kind)
            if row.key != entry.key and not self.get(row.key):
                self._moved[row.key] = entry.key
            self._write(row, entry, edited(entry, parts, row.id) | {"deleted": False})
        elif entry is None:
            (self._early_pins.add if row.kind == "pin" else self._early_pins.discard)(row.key)
        elif row.kind == "merge":
            if (into := self.get(parts.get("into", ""))) and into.key != entry.key and not into.deleted:
                self._merge(into, entry)
        elif row.kind == "restore":
            namesake = self.find(entry.name, entry.kind) if entry.deleted and entry.name else None
            self._put(entry := replace(entry, deleted=False))
            if namesake and entry.kind != "summary" and names.plain(namesake.name) == names.plain(entry.name):
                self._merge(entry, namesake)
        else:
            self._put(replace(entry, pinned=row.kind == "pin", deleted=entry.deleted or row.kind == "forget"))

    def _new(self, row: Row, kind: NoteKind) -> Entry:
        spare = (f"{row.key}#{number}" for number in count(2) if not self.get(f"{row.key}#{number}"))
        key, holder = row.key, self.get(row.key)
        if holder and holder.deleted and holder.key == key:
            # What was deleted stays deleted, and edits from here on mean the new one.
            aside = next(spare)
            self.entries[aside] = replace(self.entries.pop(key), key=aside)
            self._rows |= {at: aside for at, held in self._rows.items() if held == key}
            self._moved |= {old: aside for old, held in self._moved.items() if held == key}
        elif holder:
            key = next(spare)
        pinned = key in self._early_pins
        self._early_pins.discard(key)
        return Entry(key, kind, row.name, pinned=pinned, first=row.depth)

    def _write(self, row: Row, entry: Entry, changes: dict[str, Any]) -> None:
        self._put(replace(entry, **changes, depth=row.depth, times=entry.times + 1), last=True)
        self._rows[row.id] = entry.key

    def _merge(self, entry: Entry, other: Entry) -> Entry:
        self._put(replace(other, deleted=True))
        del self.entries[other.key]
        self._moved[other.key] = entry.key
        self._put(entry := merged(entry, other))
        return entry

    def _put(self, entry: Entry, last: bool = False) -> None:
        key = entry.key
        old = self.entries.pop(key, None) if last else self.entries.get(key)
        self.entries[key] = entry
        counts = entry.is_open and entry.due and not entry.deleted
        (self._counting.add if counts else self._counting.discard)(key)
        if old and all(
            getattr(old, part) == getattr(entry, part) for part in ("title", "aka", "kind", "deleted")
        ):
            return
        if old:
            self._index(old, add=False)
        if not entry.deleted:
            self._index(entry, add=True)

    def _index(self, entry: Entry, add: bool) -> None:
        def mark(index: dict[Any, tuple[str, ...]], under: object) -> None:
            index[under] = (*(key for key in index.get(under, ()) if key != entry.key), *[entry.key] * add)

        for name in entry.names or ([entry.title] if entry.kind != "fact" and entry.text else []):
            mark(self._named, names.plain(name))
            for word in names.plain(name) if entry.kind == "person" and names.is_proper(name) else ():
                mark(self._called, word)

    def _people(self, name: names.Name) -> list[Entry]:
        keys = dict.fromkeys(key for word in name for key in self._called.get(word, ()))
        return [self.entries[key] for key in keys]


def turn_entry(turn: Row) -> Entry:
    """An old turn, which can be pinned, corrected or deleted like any entry."""
    text = f"“{turn.name}” {turn.text}" if turn.name else turn.text
    return Entry(
        turn.key, "fact", "", " ".join(text.split()), public=True, first=turn.depth, depth=turn.depth
    )


def contents(history: History, db: Connection, depth: int | None = None) -> Contents:
    """The game's notes up to a depth, and people's edits up to the head, which count in a retelling."""
    campaign, head = history.id, history.row(db)["depth"]
    depth = head if depth is None else min(depth, head)

    def rows(after: int, last: int) -> list[Row]:
        return memories.between(db, campaign, ("fact", "mission", *EDITS), after, last)

    kept, settled = history.database.derived, max(0, depth // _SETTLED - 1) * _SETTLED
    at, stamp, found = kept.get(campaign) or (0, None, None)
    if found is None or at > depth or stamp != memories.stamp(db, campaign, at):
        at, found = 0, Contents()
    if at < settled:
        at, found = settled, found.extended(db, campaign, rows(at, settled))
        if len(kept) >= _MOST_KEPT and campaign not in kept:
            kept.clear()
        kept[campaign] = (at, memories.stamp(db, campaign, at), found)
    later = rows(at, depth) + memories.between(db, campaign, EDITS, depth, head)
    return found.extended(db, campaign, later)
