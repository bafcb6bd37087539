"""The desk's saved cards and switches. They are in the store, so a reload or a restart loses none."""

import secrets
import threading
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from typing import Any, Literal

from pydantic import ValidationError, model_validator

from engine.base import Data
from engine.desk.cards import IDEA, Card
from engine.desk.ideas import Ask, Style
from yesbut.campaign import Store

Tray = Literal["ideas", "cards"]

_CARDS, _STYLES = "desk", "desk styles"
# Rewritten with every change, so that one small read says whether any process has changed the shelf.
_STAMP = "stamp"


class Saved(Data):
    id: str
    game: str
    card: Card
    # Empty once it has been cleared from the desk, and is only in the library.
    tray: Tray | Literal[""]
    # Trays show the highest first. Cards that were dealt together share the first number.
    order: tuple[float, float]
    # What it was dealt for: a theme, a situation or a follow-up question.
    about: str = ""
    # The brainstorm that it belongs to. Its seed tells one conversation from another.
    query: Ask | None = None
    kept: bool = False
    # The table's card, while a model's stands in its place.
    draft: Card | None = None
    notice: str = ""
    # By campaign, the turns that brought it in and then marked or changed it.
    turns: dict[str, list[int]] = {}

    @model_validator(mode="before")
    @classmethod
    def _from_release_1(cls, values: Any) -> Any:
        if not isinstance(values, dict) or values.keys().isdisjoint({"idea", "accepted"}):
            return values
        values = dict(values)
        if accepted := values.pop("accepted", None):
            values["turns"] = {accepted[0]: [accepted[1]]}
        if idea := values.pop("idea", None):
            data = values["card"].get("data", {}) | {"tone": idea["tone"]}
            values["card"] = values["card"] | {"data": data}
        return values

    @property
    def touched(self) -> bool:
        return bool(self.turns) or any(each.locked or each.edited or each.marked for each in self.card.fields)


class _Memory:
    def __init__(self) -> None:
        self.last: tuple[str, Mapping[str, Saved]] = ("", {})
        self.changing = threading.RLock()


def changing(store: Store) -> AbstractContextManager[object]:
    """Held from reading a card to saving it, as a model's cards arrive on another thread."""
    return store.kept(_Memory).changing


def stamp(store: Store) -> str:
    return str(store.shelf(_CARDS).get(_STAMP, ""))


def load(store: Store) -> Mapping[str, Saved]:
    memory = store.kept(_Memory)
    known, found = memory.last
    if stamp(store) != known:
        saved, found = dict(store.shelf(_CARDS).items()), dict[str, Saved]()
        known = saved.pop(_STAMP, "")
        for key, value in saved.items():
            # A card that a later release saved stays on the shelf for that release.
            with suppress(ValidationError):
                found[key] = Saved.model_validate(value)
        memory.last = (known, found)
    return dict(found)


def save(store: Store, cards: Sequence[Saved], delete: Sequence[str] = ()) -> None:
    now, new = {**load(store), **{each.id: each for each in cards}}, secrets.token_hex(12)
    values = {each.id: each.model_dump(mode="json", exclude_defaults=True) for each in cards}
    store.shelf(_CARDS).put_many({**values, _STAMP: new}, delete)
    store.kept(_Memory).last = (new, {key: each for key, each in now.items() if key not in delete})


def style(store: Store, key: str) -> Style:
    """`key` is a campaign's id, or a game's for the desk on its own."""
    return Style.model_validate(store.shelf(_STYLES).get(key, {}))


def set_style(store: Store, key: str, chosen: Style) -> None:
    store.shelf(_STYLES).put(key, chosen.model_dump())


def for_reading(cards: Sequence[Saved]) -> list[Card]:
    """In the order dealt, with the ideas last. Away from the desk, an idea must say what it is for."""
    ordered = sorted(cards, key=lambda each: (each.card.kind == IDEA, each.order[0], -each.order[1]))
    return [
        each.card.model_copy(update={"label": f"{each.card.label}: {each.about[:80]}"})
        if each.card.kind == IDEA
        else each.card
        for each in ordered
    ]
