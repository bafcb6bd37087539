"""The GM's own people, places, secrets, threads and clocks: cards that go in the notebook, in any game."""

from functools import cache
from pathlib import Path
from typing import Any, get_args

from engine import company
from engine.base import Attitude, IllegalInput
from engine.content import load
from engine.desk.cards import ALREADY_TOLD, NOTE, Card, Field, Form, Kind, option, with_options
from engine.facts import Filed, Revealed
from engine.notes import Note
from engine.table import Table

MOST_SEGMENTS = 12
# A card that is never on the desk. It brings someone from the notebook into the scene, or takes them out.
PRESENCE = "presence"
_SEGMENTS = "segments"


@cache
def _forms() -> dict[str, Form]:
    forms = load(Path(__file__).with_name("forms.yaml"), dict[str, Form])
    sizes = {str(size): str(size) for size in range(1, MOST_SEGMENTS + 1)}
    return forms | {"clock": with_options(forms["clock"], "size", sizes)}


def kinds() -> list[Kind]:
    return [
        Kind(
            key,
            form,
            _enter,
            mark=_mark,
            revisable=key != NOTE,
            finish=_wound if key == "clock" else lambda card: card,
        )
        for key, form in _forms().items()
    ]


def write(table: Table[Any], note: Note) -> None:
    """Only what the players may know is named in the receipt."""
    table.write(note)
    table.report(Filed(receipt=f"In the notebook: {note.name}" if note.is_public else "The GM makes a note"))


def presence(name: str, attitude: str, *, here: bool) -> Card:
    data = {"here": "yes" * here, "attitude": attitude}
    return Card(kind=PRESENCE, label="", fields=[Field(key="name", label="Name", text=name)], data=data)


def come_or_go(table: Table[Any], card: Card) -> None:
    name, here = card.name, bool(card.data.get("here"))
    if here == bool(company.find(table.state, name)):
        raise IllegalInput(f"{name} is here already." if here else f"{name} is not here.")
    if here and len(table.state.company) >= company.MOST_COMPANY:
        raise IllegalInput(
            f"A scene holds {company.MOST_COMPANY} people beside the party. Take one out first."
        )
    attitude = next((each for each in get_args(Attitude) if each == card.data.get("attitude")), None)
    table.note(f"{name} is here" if here else f"{name} has left")
    table.write(Note(kind="person", name=name, here=here, attitude=attitude))


def _note(card: Card) -> Note:
    parts: dict[str, Any] = {each.key: each.text for each in card.fields if each.key in Note.model_fields}
    parts["revealed"] = any(each.marked for each in card.fields if each.secret)
    if card.kind == NOTE:
        return Note(kind="fact", name="", secret=card["text"])
    if card.kind == "clock":
        ticks = [each.marked for each in card.fields if each.among]
        text = f"A clock, at {sum(ticks)} of {len(ticks)}."
        return Note.model_validate(parts | {"kind": "thread", "text": text, "status": "open"})
    if card.kind == "person":
        parts["attitude"] = option(_forms()["person"], card, "attitude")
        parts["here"] = option(_forms()["person"], card, "here") == "here" or None
    elif card.kind == "thread":
        parts["status"] = option(_forms()["thread"], card, "status")
    kind = {"secret": "fact", "location": "place"}.get(card.kind, card.kind)
    return Note.model_validate(parts | {"kind": kind})


def _enter(table: Table[Any], card: Card) -> None:
    write(table, _note(card))


def _mark(table: Table[Any], card: Card, field: Field) -> None:
    table.write(_note(card).model_copy(update={"here": None}))
    if field.among:
        ticks = [each.marked for each in card.fields if each.among]
        table.note(f"{card.name}: {sum(ticks)} of {len(ticks)}")
    elif field.marked:
        table.report(Revealed(receipt=f"Revealed: {card.name}", story=field.text))
    else:
        raise IllegalInput(ALREADY_TOLD)


def _wound(card: Card) -> Card:
    """A clock has a box for each of its segments."""
    ticked = {each.key for each in card.fields if each.marked}
    boxes = [
        Field(key=f"box{at}", label="Segment", text=str(at), among=_SEGMENTS, marked=f"box{at}" in ticked)
        for at in range(1, int(card["size"]) + 1)
    ]
    return card.model_copy(update={"fields": [*(each for each in card.fields if not each.among), *boxes]})
