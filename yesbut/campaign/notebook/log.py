"""Turning a step, or a person's edit, into rows of the log."""

import json
from collections.abc import Iterable, Mapping
from sqlite3 import Connection
from typing import Any

from engine.decisions import NO_ROLL, Action
from engine.facts import ChapterEnded, Noted, Remembered
from engine.notes import Note, NoteKind
from engine.words import shortened, tidy
from yesbut.campaign.notebook.entries import TURN_KEY
from yesbut.campaign.turns import Turn
from yesbut.library import Lorebook
from yesbut.store import memories
from yesbut.store.memories import Row
from yesbut.text.sentences import sentences

_LONGEST_CARD = 800


class Edit(Note):
    """The parts that an edit's row may have. One that is given is set, even to nothing."""

    kind: NoteKind = "fact"
    name: str = ""
    history: list[str] = []
    # The new text follows the old, which moves to the history. Otherwise it corrects it.
    adds: bool = False
    # The key of the entry that this one is merged into.
    into: str = ""


def log_turn(db: Connection, campaign: str, turn: Turn, edits: Iterable[Row] = ()) -> None:
    memories.drop_turn(db, campaign, turn_key(turn))
    memories.add(db, campaign, turn.id, turn.depth, [*turn_rows(turn), *edits])


def log_story(db: Connection, campaign: str, turn: Turn) -> None:
    memories.drop_turn(db, campaign, turn_key(turn))
    memories.add(db, campaign, turn.id, turn.depth, [_story_row(turn)])


def turn_rows(turn: Turn) -> list[Row]:
    return [_story_row(turn), *_game_rows(turn)]


def _story_row(turn: Turn) -> Row:
    typed = turn.action.text if turn.starts_move and turn.action.move == NO_ROLL else ""
    states = any(len(part.split()) > 3 and not part.endswith("?") for part in sentences(typed))
    return Row("statement" if states else "turn", turn_key(turn), "turn", turn.said, turn.story)


def edits_since(db: Connection, campaign: str, depth: int, head: int) -> list[Row]:
    """What people have written after a depth. A move that is played again takes these along."""
    return memories.between(db, campaign, memories.EDITS, depth, head) if depth < head else []


def keep_edits_before(db: Connection, campaign: str, turn: Turn, head: int) -> None:
    """The turn is about to be taken back and told anew, so what people have written since goes before it."""
    memories.move(db, edits_since(db, campaign, turn.depth - 1, head), turn.parent, turn.depth - 1)


def card_notes(book: Lorebook | None) -> list[Note]:
    """What an opening is told of a character card. The whole card comes as lore when it is needed."""
    if not book or not (card := book.card) or not (name := shortened(tidy(card.name), 80)):
        return []
    about = card.model_copy(update={"personality": ""}).entry.text
    text, manner = (
        shortened(tidy(about), _LONGEST_CARD),
        shortened(tidy(card.personality), _LONGEST_CARD // 4),
    )
    return [Note(kind="person", name=name, text=text, manner=manner)]


def opening_edits(opening: Action) -> list[Row]:
    """What the player brought to the opening, pinned and as their own words."""
    rows = []
    for at, note in enumerate(opening.known):
        parts = note.model_dump(exclude={"kind"}, exclude_defaults=True) | {"adds": True}
        rows += [note_row("write", f"brought:{at}", note.kind, note.name, parts), Row("pin", f"brought:{at}")]
    return rows


def turn_key(turn: Turn) -> str:
    return f"{TURN_KEY}{turn.id}"


def note_row(kind: str, key: str, topic: str, name: str, parts: Mapping[str, Any]) -> Row:
    words = [parts.get("text"), *parts.get("aka", ()), *map(parts.get, ("want", "manner", "secret"))]
    return Row(kind, key, topic, name, " ".join(filter(None, words)), json.dumps(parts, ensure_ascii=False))


def check_parts(parts: str) -> str:
    """An imported edit's parts, or ValueError."""
    if parts:
        Edit.model_validate_json(parts, strict=True)
    return parts


def _game_rows(turn: Turn) -> list[Row]:
    rows = []
    for fact in turn.facts:
        if isinstance(fact, Noted):
            note = fact.note
            parts = note.model_dump(exclude={"kind", "name"}, exclude_defaults=True)
            rows.append(note_row("fact", f"fact:{note.name.casefold()}", note.kind, note.name, parts))
        elif isinstance(fact, Remembered):
            rows.append(Row("fact", f"fact:{fact.name.casefold()}", fact.topic, fact.name, fact.text))
        elif isinstance(fact, ChapterEnded):
            rows.append(Row("mission", f"mission:{turn.id}", fact.result, fact.title))
    return rows
