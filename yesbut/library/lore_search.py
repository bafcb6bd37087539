"""Choosing the lore that the narrator is shown."""

import unicodedata
from collections import Counter
from itertools import chain, zip_longest

from engine.words import shortened
from yesbut.library.items import LoreEntry
from yesbut.library.lore_keys import Haystack, is_pattern
from yesbut.library.shelf import lorebooks
from yesbut.store.campaigns import Store
from yesbut.text.reading import recall
from yesbut.text.sentences import sentences
from yesbut.text.words import terms

BY_MEANING = 2
# The room that an entry is cut to, when there are many and when there are few.
SHORTEST, LONGEST = 160, 400

_LONGEST_TEXT = 4000
# The word matcher picks this many for the model, which is too slow to read a large book on a turn.
_SHORTLIST = 32


def lore(store: Store, campaign_id: str, text: str, room: int = 8 * SHORTEST) -> list[str]:
    """Constant and keyed entries by turns, then a few that are near in meaning, in `room` characters."""
    own = {"", *store.lineage(campaign_id)}
    books = [book for book in lorebooks(store) if book.enabled and own & {book.campaign_id, *book.also_in}]
    entries = [entry for book in books for entry in book.entries if entry.enabled]
    entries += [book.card.entry for book in books if book.card and book.card.entry not in book.entries]
    if not entries:
        return []
    text = unicodedata.normalize("NFC", text[:_LONGEST_TEXT].encode(errors="replace").decode())
    haystack = Haystack(text)
    constant, keyed, others = [], [], []
    for entry in sorted(entries, key=lambda entry: -entry.order):
        if entry.constant:
            constant.append(entry)
        elif haystack.calls_for(entry):
            keyed.append(entry)
        elif not entry.secondary and not entry.case_sensitive:
            # An entry with conditions on its keys must not come in by another door.
            others.append(entry)
    # A page of notes has many entries under one key.
    keyed = sorted(_sharing_most(text, keyed), key=lambda entry: -entry.order)
    most = max(2, room // SHORTEST)
    chosen = [entry for entry in chain(*zip_longest(constant, keyed)) if entry][:most]
    chosen += _by_meaning(text, others, min(BY_MEANING, most - len(chosen)))
    lines = [""] * len(chosen)
    # The shortest first, so that what they leave of their share goes to the rest.
    for done, at in enumerate(sorted(range(len(chosen)), key=lambda at: len(chosen[at].text))):
        lines[at] = _line(chosen[at], text, max(SHORTEST, min(LONGEST, room // (len(chosen) - done))))
        room -= len(lines[at])
    return list(dict.fromkeys(lines))


def _by_meaning(text: str, entries: list[LoreEntry], count: int) -> list[LoreEntry]:
    if not count or not entries:
        return []
    if len(entries) > _SHORTLIST:
        entries = _sharing_most(text, entries)[:_SHORTLIST]
    return [entries[index] for index in recall(text, [_gist(entry) for entry in entries], count)]


def _sharing_most(text: str, entries: list[LoreEntry]) -> list[LoreEntry]:
    asked = set(terms(text))
    return sorted(entries, key=lambda entry: -len(asked.intersection(terms(_gist(entry)))))


def _gist(entry: LoreEntry) -> str:
    return f"{entry.title} {entry.text[: 2 * LONGEST]}"


def _line(entry: LoreEntry, text: str, room: int) -> str:
    # “A one-eyed ferryman” must say who, so an entry with no title goes by a key.
    keys = [key for key in entry.keys if not is_pattern(key)]
    unnamed = keys and not any(key.casefold() in entry.text.casefold() for key in keys)
    title = entry.title or (keys[0] if unnamed else "")
    named = title and not entry.text.casefold().startswith(title.casefold())
    lead = f"{shortened(title, room // 3)}: " if named else ""
    return lead + _excerpt(entry, text, room - len(lead))


def _excerpt(entry: LoreEntry, text: str, room: int) -> str:
    """The sentences that share most with the text, in their own order."""
    if len(entry.text) <= room:
        return entry.text
    parts = list(dict.fromkeys(sentences(entry.text)))
    asked = set(terms(text))
    shared = [asked.intersection(terms(sentence)) for sentence in parts]
    spread = Counter(term for found in shared for term in found)
    # A word in every sentence, such as the entry's own name, tells little. The opening says what a thing is.
    scores = [sum(1 / spread[term] for term in found) + 0.5 * (not at) for at, found in enumerate(shared)]
    best, *rest = sorted(range(len(parts)), key=lambda at: -scores[at])
    if len(parts[best]) > room:
        return shortened(_from_first_hit(parts[best], shared[best], room), room)
    kept = [best]
    room -= len(parts[best])
    for at in rest:
        if len(parts[at]) + 3 <= room and (scores[at] or at - 1 in kept):
            kept.append(at)
            room -= len(parts[at]) + 3
    kept.sort()
    return " ".join(("… " if at > kept[0] and at - 1 not in kept else "") + parts[at] for at in kept)


def _from_first_hit(sentence: str, stems: set[str], room: int) -> str:
    """For entries with no full stops, such as lists of attributes."""
    hit = min((at for stem in stems if (at := sentence.lower().find(stem)) >= 0), default=0)
    return sentence if hit < room // 2 else "…" + sentence[hit - room // 4 :].split(" ", 1)[-1]
