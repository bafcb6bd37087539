"""The notebook as people read and edit it. An edit belongs to the head turn, and is undone with it."""

import json
import secrets as random
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import islice
from sqlite3 import Connection
from typing import Any

from pydantic import ValidationError

from engine.base import IllegalInput
from engine.decisions import check_text
from engine.notes import Note
from engine.words import shortened
from yesbut.campaign.history import History
from yesbut.campaign.notebook.contents import Contents, contents, turn_entry
from yesbut.campaign.notebook.entries import MOST_HISTORY, MOST_NAMES, MOST_NEWS, Entry, with_names
from yesbut.campaign.notebook.log import Edit, note_row
from yesbut.campaign.notebook.names import plain
from yesbut.store import memories
from yesbut.store.memories import Row
from yesbut.text.search import matches, wanted

LONGEST_NAME, LONGEST_TEXT = 120, 4000
LATEST_DUE = 99
# What a move is told, which is saved with each of its steps.
_KNOWN = {"thread": 6, "person": 8, "place": 5}
_LONGEST_KNOWN = 240


@dataclass(frozen=True)
class Notebook:
    """Nothing that it gives has an unrevealed secret, unless `secrets` is asked for."""

    history: History
    # Told of new words, so that their meaning is ready before the next turn.
    written: Callable[[], None] = lambda: None

    def entries(self, kind: str | None = None, search: str = "", secrets: bool = False) -> list[Entry]:
        """Pinned ones first, and then the last written."""
        words = wanted(search)
        found = _seen((entry for entry in self._contents().live() if kind in (None, entry.kind)), secrets)
        found = [entry for entry in found if not words or matches(words, *entry.words)]
        return sorted(found, key=lambda entry: not entry.pinned)

    def deleted(self, secrets: bool = False, search: str = "") -> list[Entry]:
        every, words = reversed(self._contents().entries.values()), wanted(search)
        return [
            one for one in _seen((one for one in every if one.deleted), secrets) if matches(words, *one.words)
        ]

    def turns(self, search: str, count: int = 20) -> list[Entry]:
        """Old turns with these words, the latest first. One that has been edited is among the entries."""
        with self.history.database.read() as db:
            book, depth = contents(self.history, db), self.history.row(db)["depth"]
            words = wanted(search)
            rows = memories.turns_with(db, self.history.id, depth, words, count) if words else []
        return [turn_entry(row) for row in rows if not book.get(row.key)]

    def find(self, name: str, kind: str | None = None, secrets: bool = False) -> Entry | None:
        """By any of its names, or by a first name or a title that fits exactly one person."""
        return next(iter(_seen(filter(None, [self._contents().find(name, kind)]), secrets)), None)

    def mentioned(self, text: str, secrets: bool = False) -> list[Entry]:
        return _seen(self._contents().mentioned(text), secrets)

    def known(self, depth: int | None = None, party: Sequence[str] = ()) -> list[Note]:
        """Open threads, the most pressing first, then the people and places that matter most."""
        with self.history.database.read() as db:
            book = contents(self.history, db, depth)
        left_out = {entry.key for name in party if (entry := book.find(name, "person"))}
        live = [one for one in book.live() if one.kind in _KNOWN and one.public]
        threads = pressing(live)[: _KNOWN["thread"]]
        concerned = {one.key for thread in threads for name in thread.about if (one := book.find(name))}
        # Whoever is written of again and again outlasts a face that was seen once, later.
        live.sort(
            key=lambda one: (not one.pinned, one.key not in concerned, -one.depth - 15 * min(one.times, 6))
        )
        found = list(threads)
        for kind in ("person", "place"):
            found += islice(
                (one for one in live if one.kind == kind and one.key not in left_out), _KNOWN[kind]
            )
        return [_briefly(one) for one in _seen(found, False)]

    def write(self, note: Note, pinned: bool = False) -> Entry:
        """Add a person's note to the entry that it names, or start one. Nothing already written is lost."""
        with self._editing() as (db, book):
            entry = self._add(db, book, note)
            if pinned and not entry.pinned:
                self._log(db, Row("pin", entry.key))
        return self._written(entry.key)

    def write_all(self, notes: Iterable[Note]) -> None:
        """All of them or none."""
        with self.history.database.write() as db:
            for note in notes:
                self._add(db, contents(self.history, db), note)
        self.written()

    def edit(self, key: str, **parts: Any) -> Entry:
        """Correct an entry. Only the parts that differ become the person's own, and one can be emptied."""
        with self._editing() as (db, book):
            entry = self._entry(db, book, key)
            now = {part: getattr(entry, part) for part in parts} | {"history": entry.history + entry.news}
            parts = _checked({part: new for part, new in parts.items() if _differs(new, now[part])})
            if "name" in parts or "kind" in parts:
                parts |= _renamed(book, entry, parts)
            if not any(parts.get(part, getattr(entry, part)) for part in ("name", "text", "secret")):
                raise IllegalInput("That would leave nothing. Delete the entry instead.")
            if parts:
                self._log(db, note_row("write", entry.key, entry.kind, entry.name, parts))
        return self._written(entry.key)

    def rename(self, key: str, name: str) -> Entry:
        """The old name stays as an alias, since the game may go on using it."""
        return self.edit(key, name=name)

    def reveal(self, key: str, revealed: bool = True) -> Entry:
        return self.edit(key, revealed=revealed)

    def merge(self, key: str, into: str) -> Entry:
        with self._editing() as (db, book):
            entry, other = self._entry(db, book, key), self._entry(db, book, into)
            if entry.key == other.key:
                raise IllegalInput("Pick two different entries to merge.")
            self._log(db, Row("merge", entry.key, parts=json.dumps({"into": other.key})))
        return self._written(other.key)

    def pin(self, key: str, pinned: bool = True) -> None:
        with self._editing() as (db, book):
            self._log(db, Row("pin" if pinned else "unpin", self._entry(db, book, key).key))

    def delete(self, key: str) -> None:
        """`deleted` lists it from then on, and `restore` brings it back."""
        with self._editing() as (db, book):
            self._log(db, Row("forget", self._entry(db, book, key).key))

    def restore(self, key: str) -> None:
        with self._editing() as (db, book):
            if entry := book.get(key):
                self._log(db, Row("restore", entry.key))

    def _add(self, db: Connection, book: Contents, note: Note) -> Entry:
        parts = _checked(note.model_dump(exclude={"kind", "here"}, exclude_defaults=True))
        name = parts.pop("name")
        if not (name or parts.get("text") or parts.get("secret")):
            raise IllegalInput("Type something first.")
        entry = book.find(name, note.kind) if name else _twin(book, note.kind, parts)
        if entry:
            parts = _checked(_on_top(entry, parts))
        else:
            entry = Entry(f"note:{random.token_hex(6)}", note.kind, name)
            parts |= {"name": name}
        if parts:
            self._log(db, note_row("write", entry.key, entry.kind, entry.name, parts | {"adds": True}))
        return entry

    def _contents(self) -> Contents:
        with self.history.database.read() as db:
            return contents(self.history, db)

    @contextmanager
    def _editing(self) -> Iterator[tuple[Connection, Contents]]:
        with self.history.database.write() as db:
            yield db, contents(self.history, db)

    def _entry(self, db: Connection, book: Contents, key: str) -> Entry:
        entry = book.get(key)
        if entry is None and (turn := memories.turn(db, self.history.id, key)):
            entry = turn_entry(turn)
        if entry is None or entry.deleted:
            raise IllegalInput("That is no longer in the notebook.")
        return entry

    def _log(self, db: Connection, row: Row) -> None:
        at = self.history.row(db)
        memories.add(db, self.history.id, at["head"], at["depth"], [row])

    def _written(self, key: str) -> Entry:
        self.written()
        if (entry := self._contents().get(key)) is None:
            raise IllegalInput("The turn that this was written at has just been undone.")
        return entry.without_secrets()


def pressing(entries: Iterable[Entry]) -> list[Entry]:
    """The open threads: pinned, then by deadline, and otherwise in the order given."""
    threads = (entry for entry in entries if entry.is_open)
    return sorted(threads, key=lambda one: (not one.pinned, one.due is None, one.due or 0))


def _briefly(entry: Entry) -> Note:
    """Games put these words into their own sentences, so there is no history in them."""
    return replace(entry, text=shortened(entry.text, _LONGEST_KNOWN), history=(), news=()).note()


def _seen(entries: Iterable[Entry], secrets: bool) -> list[Entry]:
    return list(entries) if secrets else [entry.without_secrets() for entry in entries if entry.public]


def _checked(parts: dict[str, Any]) -> dict[str, Any]:
    try:
        parts = Edit.model_validate(parts).model_dump(exclude_unset=True)
    except ValidationError as error:
        first = error.errors()[0]
        raise IllegalInput(f"The note's {first['loc'][0]} will not do. {first['msg']}.") from error
    if not 0 <= (parts.get("due") or 0) <= LATEST_DUE:
        raise IllegalInput(f"A thread can be due in 0 to {LATEST_DUE} missions.")
    for part, value in parts.items():
        longest = LONGEST_NAME if part in ("name", "aka", "about") else LONGEST_TEXT
        if isinstance(value, str):
            parts[part] = check_text(value, longest)
        elif isinstance(value, list):
            parts[part] = list(filter(None, (check_text(each, longest) for each in value)))
            if len(parts[part]) > (most := MOST_HISTORY + MOST_NEWS if part == "history" else MOST_NAMES):
                raise IllegalInput(
                    f"An entry keeps up to {most} {'lines' if part == 'history' else 'names'} there."
                )
    return parts


def _differs(new: Any, old: Any) -> bool:
    return bool((tuple(new) if isinstance(new, list) else new) != old)


def _twin(book: Contents, kind: str, parts: dict[str, Any]) -> Entry | None:
    """A loose note with the same words, so that sending one twice saves it once."""
    words = (kind, "", parts.get("text", ""), parts.get("secret", ""))
    return next((one for one in book.live() if (one.kind, one.name, one.text, one.secret) == words), None)


def _on_top(entry: Entry, parts: dict[str, Any]) -> dict[str, Any]:
    """A note's parts as additions to an entry, without what the entry has already."""
    kept = {"text": entry.text * ("text" in entry.written), "secret": entry.secret * (not entry.revealed)}
    for part, old in kept.items():
        if old and (new := parts.get(part)):
            parts[part] = old if old.endswith(new) else f"{old} {new}"
    for part in ("aka", "about"):
        if part in parts:
            parts[part] = list(with_names(getattr(entry, part), parts[part]))
    return {part: new for part, new in parts.items() if _differs(new, getattr(entry, part))}


def _renamed(book: Contents, entry: Entry, parts: dict[str, Any]) -> dict[str, Any]:
    name, kind = parts.get("name", entry.name), parts.get("kind", entry.kind)
    other = book.find(name, kind) if name and kind != "summary" else None
    if other and other.key != entry.key and plain(other.name) == plain(name):
        raise IllegalInput(f"There is already an entry for {other.name}. Merge the two instead.")
    old = [entry.name] if kind != "summary" else []
    return {"aka": list(with_names(tuple(old), parts.get("aka", entry.aka), but=name))}
