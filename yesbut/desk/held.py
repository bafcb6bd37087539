"""A card as the desk holds it, and the shelf that they are saved on."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Literal

from pydantic import ValidationError

from engine.base import Data
from engine.desk import Card, Idea
from yesbut.campaign import Store
from yesbut.desk.brainstorming import Query

Tray = Literal["ideas", "cards"]

_SHELF = "desk"
# Rewritten with every change, so that one small read says whether any process has changed the shelf.
_STAMP = "stamp"


class Held(Data):
    id: str
    game: str
    card: Card
    # Empty once it has been cleared from the desk, and is only in the library.
    tray: Tray | Literal[""]
    # Trays show the highest first.
    order: tuple[float, float]
    # What it was dealt for.
    about: str = ""
    query: Query | None = None
    idea: Idea | None = None
    kept: bool = False
    # The table's card, while a model's version is shown.
    draft: Card | None = None
    notice: str = ""
    # The campaign and the turn that it last entered as.
    accepted: tuple[str, int] | None = None

    @property
    def touched(self) -> bool:
        return any(each.locked or each.edited or each.marked for each in self.card.fields)


_last: tuple[str, Mapping[str, Held]] = ("", {})


def load(store: Store) -> Mapping[str, Held]:
    global _last
    shelf, (known, cards) = store.shelf(_SHELF), _last
    if shelf.get(_STAMP, "") == known:
        return cards
    saved, found = dict(shelf.items()), {}
    stamp = saved.pop(_STAMP, "")
    for key, value in saved.items():
        # A card that a later release saved stays on the shelf for that release.
        with suppress(ValidationError):
            found[key] = Held.model_validate(value)
    _last = (stamp, found)
    return found


def save(store: Store, cards: Sequence[Held], delete: Sequence[str] = ()) -> None:
    global _last
    now, stamp = {**load(store), **{each.id: each for each in cards}}, secrets.token_hex(12)
    values = {each.id: each.model_dump(mode="json", exclude_defaults=True) for each in cards}
    store.shelf(_SHELF).put_many({**values, _STAMP: stamp}, delete)
    _last = (stamp, {key: each for key, each in now.items() if key not in delete})


def for_reading(held: Sequence[Held]) -> list[Card]:
    """In the order dealt, with the ideas last. Away from the desk, an idea must say what it is for."""
    ordered = sorted(held, key=lambda each: (bool(each.idea), each.order[0], -each.order[1]))
    return [
        each.card.model_copy(update={"label": f"{each.card.label}: {each.about[:80]}"})
        if each.idea
        else each.card
        for each in ordered
    ]
