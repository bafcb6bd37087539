"""Choosing the lore that the narrator is shown."""

import re

from yesbut.campaign.material.items import shorten
from yesbut.campaign.material.library import Store, lorebooks


def lore(store: Store, campaign_id: str, text: str) -> list[str]:
    """Constant entries, then those with a key in the text."""
    books = [book for book in lorebooks(store) if book.enabled and book.campaign_id in ("", campaign_id)]
    entries = [entry for book in books for entry in book.entries if entry.enabled]
    return [
        shorten(entry.text, 400)
        for entry in sorted(entries, key=lambda entry: not entry.constant)
        if entry.constant or any(re.search(rf"\b{re.escape(key)}\b", text, re.I) for key in entry.keys)
    ]
