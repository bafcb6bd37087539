"""Any file that a user hands over: what it holds, and taking it in."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, Literal

from engine.base import IllegalInput
from engine.words import shortened, tidy
from yesbut.campaign.exchange import importing
from yesbut.library import limits, read_file, shelf
from yesbut.library.items import Item
from yesbut.store.campaigns import Store

SAMPLE_ROWS = 5


@dataclass(frozen=True)
class Found:
    """One table, lorebook or campaign in a file. Its texts are the user's, so show them as text."""

    kind: Literal["table", "lorebook", "campaign"]
    name: str
    # Rows, lore entries or turns.
    entries: int
    notes: tuple[str, ...] = ()
    # The first few, a line each.
    sample: tuple[str, ...] = ()
    # Empty until it is saved.
    id: str = ""


def take(stream: BinaryIO) -> bytes:
    """A file's bytes, or just enough of a file that is too large to have it refused."""
    data = stream.read(limits.BYTES + 1)
    if len(data) > limits.BYTES and _is_campaign(data):
        data += stream.read(importing.MOST_BYTES + 1 - len(data))
    return data


def preview(
    name: str, data: bytes, as_kind: str | None = None, use: str = "", *, quick: bool = False
) -> list[Found]:
    """What `commit` would take in. Nothing is saved. A `quick` one leaves a campaign's steps unchecked."""
    if (items := _items(name, data, as_kind, use)) is not None:
        return [_found(item) for item in items]
    if not quick:
        return [_rehearse(data)]
    found = importing.outline(data)
    return [Found("campaign", tidy(found.header.name), found.turns, sample=(tidy(found.header.focus),))]


def commit(
    store: Store,
    name: str,
    data: bytes,
    as_kind: str | None = None,
    use: str = "",
    progress: Callable[[float], object] = lambda _: None,
) -> list[Found]:
    """Save all that the file holds, or nothing. `use` mixes its tables into play."""
    if (items := _items(name, data, as_kind, use)) is None:
        info = importing.import_campaign(store, data, progress)
        return [Found("campaign", info.name, info.turns, sample=(info.focus,), id=info.id)]
    before = {item.id for item in shelf.everything(store)}
    kept = shelf.save(store, [item.model_copy(update={"use": use}) if use else item for item in items])
    found = []
    for item, saved in zip(items, kept, strict=True):
        notes = item.notes
        if saved.id in before:
            notes += ("It was already saved, so it was not added again.",)
        elif saved.name != item.name:
            notes += (f"The name “{item.name}” was taken, so this one is “{saved.name}”.",)
        found.append(_found(saved.model_copy(update={"notes": notes}), saved.id))
    return found


def _items(name: str, data: bytes, as_kind: str | None, use: str) -> list[Item] | None:
    """None for a campaign."""
    shelf.check_use(use)
    if _is_campaign(data):
        if use:
            raise IllegalInput("Only a table can be mixed in, and this is a campaign. Leave out --use.")
        return None
    items = read_file(name, data, as_kind)
    if use and any(item.kind != "table" for item in items):
        raise IllegalInput(
            "Only a table can be mixed in, and this is lore. Leave out --use, or add --as table."
        )
    return items


def _is_campaign(data: bytes) -> bool:
    return importing.is_campaign_export(data[: limits.BYTES])


def _rehearse(data: bytes) -> Found:
    """Import into a store that is then thrown away, so that the preview runs every check."""
    from tempfile import TemporaryDirectory

    with TemporaryDirectory(prefix="yesbut-", ignore_cleanup_errors=True) as folder:
        store = Store(Path(folder))
        try:
            info = importing.import_campaign(store, data)
        finally:
            store.database.close()
    return Found("campaign", info.name, info.turns, sample=(info.focus,))


def _found(item: Item, saved_id: str = "") -> Found:
    if item.kind == "table":
        total = item.running_weights[-1]
        lines = [f"{100 * row.weight / total:.3g}%: {row.text}" for row in item.entries[:SAMPLE_ROWS]]
    else:
        lines = [
            f"{'always' if entry.constant else ', '.join(entry.keys[:4]) or 'by meaning'}: {entry.text}"
            for entry in item.entries[:SAMPLE_ROWS]
        ]
    sample = tuple(shortened(line, 100) for line in lines)
    return Found(item.kind, item.name, len(item.entries), item.notes, sample, saved_id)
