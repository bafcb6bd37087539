"""Keeping tables and lorebooks on a shelf of the store."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any, cast

from engine.base import IllegalInput
from yesbut.library.items import USES, Card, Item, Lorebook, RandomTable
from yesbut.store.campaigns import Store

SHELF = "material"
# Rewritten with every change, so that one small read says whether any process has changed the shelf.
STAMP = "stamp"


class _Read(dict[str, tuple[Item, ...]]):
    """The shelf as it was last read, by its stamp."""


def everything(store: Store) -> list[Item]:
    return [item for item in _shelved(store) if not item.removed]


def removed(store: Store) -> list[Item]:
    return [item for item in _shelved(store) if item.removed]


def _shelved(store: Store) -> tuple[Item, ...]:
    shelf = store.shelf(SHELF)
    stamp = shelf.get(STAMP)
    if stamp is None:
        return ()
    held = store.kept(_Read)
    if (items := held.get(stamp)) is None:
        saved = dict(shelf.items())
        stamp = saved.pop(STAMP)
        read = (_read(value) for value in saved.values())
        items = tuple(sorted(read, key=lambda item: (item.name.casefold(), item.kind)))
        held.clear()
        held[stamp] = items
    return items


def _read(value: Any) -> Item:
    return RandomTable.model_validate(value) if value["kind"] == "table" else Lorebook.model_validate(value)


def _write(store: Store, changes: dict[str, Item], delete: Iterable[str] = ()) -> None:
    values = {
        key: item.model_dump(mode="json", exclude_defaults=True) | {"kind": item.kind}
        for key, item in changes.items()
    }
    store.shelf(SHELF).put_many({**values, STAMP: secrets.token_hex(12)}, delete)


def tables(store: Store) -> list[RandomTable]:
    return [item for item in everything(store) if item.kind == "table"]


def lorebooks(store: Store) -> list[Lorebook]:
    return [item for item in everything(store) if item.kind == "lorebook"]


def save(store: Store, items: Iterable[Item]) -> list[Item]:
    """Save all or none, and return them as kept. A name that is taken gets a number: "Loot (2)"."""
    named = {(item.kind, item.name.casefold()): item for item in everything(store)}
    kept: list[Item] = []
    changes: dict[str, Item] = {}
    for item in items:
        for number in count(1):
            name = item.name if number == 1 else f"{item.name} ({number})"
            old = named.get((item.kind, name.casefold()))
            if old is None or (old.entries == item.entries and _card(old) in (None, _card(item))):
                break
        new = old or _changed(item, name=name)
        if item.kind == "table" and item.use:
            new = _changed(new, use=item.use)
        if _card(item) and not _card(new):
            new = _changed(new, card=_card(item))
        if new is not old:
            changes[new.id] = named[item.kind, name.casefold()] = new
        kept.append(new)
    if changes:
        _write(store, changes)
    return kept


def _card(item: Item) -> Card | None:
    return item.card if item.kind == "lorebook" else None


def _changed(item: Item, **changes: object) -> Item:
    # Not `model_copy`, which would carry the cached id over to a new name.
    return type(item)(**{name: getattr(item, name) for name in type(item).model_fields} | changes)


def remove(store: Store, item: Item) -> None:
    if item.id in {each.id for each in everything(store)}:
        _update(store, item, removed=True)


def put_back(store: Store, item: Item) -> Item:
    """With its settings. If its name has since been taken, it gets a number."""
    [kept] = save(store, [_changed(item, removed=False)])
    if kept.id != item.id:
        _write(store, {}, delete=[item.id])
    return kept


def check_use(use: str) -> None:
    if use not in USES:
        raise IllegalInput(f"A table is mixed in as {', '.join(USES[1:])} or not at all, not as {use!r}.")


def set_use(store: Store, table: RandomTable, use: str) -> None:
    check_use(use)
    _update(store, table, use=use)


def set_enabled(store: Store, lorebook: Lorebook, on: bool) -> None:
    _update(store, lorebook, enabled=on)


def set_campaign(store: Store, lorebook: Lorebook, campaign_id: str) -> None:
    """Keep a lorebook to one campaign, or with "" give it to all."""
    _update(store, lorebook, campaign_id=campaign_id, also_in=())


@contextmanager
def keeping(store: Store, lorebook: Lorebook, campaign_id: str) -> Iterator[None]:
    """Keep a book to a campaign that is about to start. One that it is kept to already does not lose it."""
    was = next((book for book in lorebooks(store) if book.id == lorebook.id), None)
    was = was or cast(Lorebook, save(store, [lorebook])[0])
    others = filter(None, (*was.also_in, was.campaign_id)) if was.enabled else ()
    _update(store, was, enabled=True, campaign_id=campaign_id, also_in=tuple(others))
    try:
        yield
    except BaseException:
        _write(store, {was.id: was})
        raise


def _update(store: Store, item: Item, **changes: object) -> None:
    # The caller's copy may be stale, and must not undo another setting or a removal.
    saved = store.shelf(SHELF).get(item.id)
    if not saved or saved.get("removed"):
        raise IllegalInput(f"“{item.name}” is no longer saved. Import it again.")
    _write(store, {item.id: _changed(_read(saved), **changes)})
