"""A model's inventions, fetched ahead and filed under the very draft that each one answers."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

from engine.decisions import Wish
from engine.table import merged
from yesbut.campaign.history import History


def ready(history: History, state: Any) -> dict[str, dict[str, str]]:
    """What has come for this state's wishes, by slot."""
    return {wish.slot: fields for wish in history.game.wishes(state) if (fields := fetched(history, wish))}


def wanted(history: History, state: Any) -> Wish | None:
    return next((wish for wish in history.game.wishes(state) if fetched(history, wish) is None), None)


def fetched(history: History, wish: Wish) -> dict[str, str] | None:
    """None if the model has not been asked, and empty if it had nothing to offer."""
    with history.database.read() as db:
        row = db.execute(
            "SELECT fields FROM inventions WHERE campaign = ? AND draft = ?",
            (history.id, _key(wish, wish.draft)),
        ).fetchone()
    return dict(json.loads(row[0])) if row else None


def keep(history: History, wish: Wish, fields: Mapping[str, str]) -> None:
    # Once adopted, an invention may come round as the draft. The second row saves asking for it again.
    rows = [(_key(wish, wish.draft), json.dumps(dict(fields))), (_key(wish, merged(wish, fields)), "{}")]
    with history.database.write() as db:
        history.row(db)
        db.executemany(
            "INSERT OR IGNORE INTO inventions VALUES (?, ?, ?)", [(history.id, *row) for row in rows]
        )


def _key(wish: Wish, draft: Mapping[str, str]) -> str:
    text = json.dumps([wish.slot, wish.kind, draft], sort_keys=True)
    return hashlib.blake2b(text.encode(), digest_size=12).hexdigest()
