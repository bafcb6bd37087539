"""Campaigns deleted from the bin, each kept for a while as an export so that it can be brought back."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from pydantic_core import from_json

from engine.base import IllegalInput
from yesbut.campaign.exchange.archive import export_saved
from yesbut.campaign.exchange.importing import import_campaign
from yesbut.errors import Trouble
from yesbut.files import write_whole
from yesbut.store import backups
from yesbut.store.campaigns import Info, Store

KEEP_DAYS = 30


@dataclass(frozen=True)
class Deleted:
    id: str
    name: str
    path: Path
    until: datetime


def delete(store: Store, campaign_id: str) -> None:
    """A campaign whose export cannot be written stays in the bin."""
    info = store.info(campaign_id)
    if not info.binned:
        raise IllegalInput("Move the campaign to the bin first.")
    text = export_saved(store.database, info.id)
    try:
        write_whole(backups.prepare(store.folder / "deleted") / f"{info.id}.json", text.encode())
    except OSError as error:
        raise Trouble(f"{info.name} stays in the bin, as no copy could be kept: {error.strerror}.") from error
    store.purge(info.id)


def listed(store: Store) -> list[Deleted]:
    """The latest first. Those whose time is up are removed."""
    found = []
    for path in (store.folder / "deleted").glob("*.json"):
        with suppress(OSError, ValueError, LookupError), path.open("rb") as file:
            until = datetime.fromtimestamp(path.stat().st_mtime, UTC) + timedelta(KEEP_DAYS)
            # The campaign's own fields fill the first line.
            name = from_json(file.readline(), allow_partial=True)["name"]
            found.append(Deleted(path.stem, str(name), path, until))
    for old in [each for each in found if each.until < datetime.now(UTC)]:
        found.remove(old)
        with suppress(OSError):
            old.path.unlink()
    return sorted(found, key=lambda each: each.until, reverse=True)


def bring_back(store: Store, gone: Deleted) -> Info:
    try:
        data = gone.path.read_bytes()
    except OSError as error:
        raise Trouble(f"{gone.name} is back already, or its copy is gone.") from error
    info = import_campaign(store, data)
    with suppress(OSError):
        gone.path.unlink()
    return info
