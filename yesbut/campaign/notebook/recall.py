"""Whatever older matter bears on a line, and the narrator's reminders, which are made of it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from sqlite3 import Connection

from engine.words import shortened
from yesbut import library
from yesbut.campaign.history import History
from yesbut.campaign.notebook import ranking
from yesbut.campaign.notebook.contents import Contents, contents
from yesbut.campaign.notebook.entries import Entry
from yesbut.campaign.notebook.log import turn_key
from yesbut.campaign.notebook.ranking import Pool
from yesbut.campaign.turns import Turn
from yesbut.gm.narrator.request import Request
from yesbut.store.memories import TURNS, Row
from yesbut.text.meaning import similarity
from yesbut.text.words import terms

# The prompt always has room for this many of the last moves, so they are never recalled as well.
_SURELY_RECENT = 2
# More moves are offered than fit a prompt's budget, so that the narrator can pick where to start.
_CHARACTERS_PER_MOVE = 1200
_MOST_MOVES = 60
_STEPS_PER_MOVE = 4
# Lore has a sixth of a narration's budget.
_LORE_SHARE = 6
_LONGEST_SAID, _LONGEST_TOLD, _LONGEST_ENTRY = 280, 240, 1200


@dataclass(frozen=True)
class Recalled:
    """An entry, or an old turn as a line."""

    score: float
    entry: Entry | None = None
    line: str = ""
    # What was once noted of the entry that bears on the query. Its history may have dropped these.
    once: tuple[str, ...] = ()


def recall(
    db: Connection,
    campaign: str,
    book: Contents,
    query: str,
    before: dict[str, int],
    pools: Sequence[Pool] = ranking.POOLS,
    secrets: bool = False,
) -> list[Recalled]:
    """The most needed first. `before` gives the depth that each kind of row must be under."""
    found: dict[str, Recalled] = {}
    for pool in pools:
        taken = 0
        for score, row in ranking.ranked(db, campaign, pool, query, before):
            entry = book.get(row.key) if row.kind in TURNS else book.about_row(row.id)
            if entry is None and row.kind in TURNS:
                # The reply to a statement seldom adds anything, so only the best match brings it along.
                line = _turn_line(row, query, brief=bool(pool.said_only and taken))
                key, one = row.key, Recalled(score - pool.least, line=line)
            elif entry and not entry.deleted and (secrets or entry.public):
                key, one = entry.key, Recalled(score - pool.least, entry, once=_once(entry, row))
            else:
                continue
            if key not in found:
                found[key] = one
                taken += not (entry and entry.pinned)
            elif len(found[key].once) < 2:
                found[key] = replace(found[key], once=found[key].once + one.once)
            if taken == pool.most:
                break
    return sorted(found.values(), key=lambda one: -one.score)


def trimmed(entry: Entry, query: str, room: int, once: tuple[str, ...] = ()) -> Entry:
    """An entry in about `room` characters, with as much of its history as fits, what is asked about first."""
    asked = set(terms(query))
    lines = list(
        dict.fromkeys([*entry.history[:1], *(n for n in once if n not in entry.history), *entry.history])
    )
    short = replace(entry, text=excerpt(entry.text, query, max(room, _LONGEST_TOLD)), history=())
    room -= len(short.line())

    def need(at: int) -> tuple[bool, int, bool, int]:
        return lines[at] in once, len(asked.intersection(terms(lines[at]))), at == 0, at

    kept = []
    for at in sorted(range(len(lines)), key=need, reverse=True):
        if len(lines[at]) <= room or lines[at] in once[:1]:
            kept.append(at)
            room -= len(lines[at]) + 12
    return replace(short, history=tuple(excerpt(lines[at], query, 2 * _LONGEST_TOLD) for at in sorted(kept)))


def excerpt(text: str, query: str, longest: int) -> str:
    """As much as fits, from the part that bears most on the query."""
    text = " ".join(text.split())
    if len(text) > longest:
        parts = ranking.stretches(text)
        start = next(iter(similarity.recall(query, parts, 1)), 0)
        while start and len(" ".join(parts[start - 1 :])) <= longest:
            start -= 1
        text = "…" * bool(start) + " ".join(parts[start:])
    return shortened(text, longest + 1)


def as_remembered(book: Contents, turn: Turn) -> str | None:
    """A turn's story, unless the player has corrected it in the notebook. None if they have deleted it."""
    if entry := book.get(turn_key(turn)):
        return None if entry.deleted else entry.text if "text" in entry.written else turn.story
    return turn.story


def request(history: History, turn: Turn, at: int, budget: int) -> Request:
    passage = turn.passages[at]
    query = " ".join(dict.fromkeys(filter(None, [turn.action.text, passage.cue.prompt])))
    stories = " ".join(passage.stories())
    pinned, lines, recent = _reminders(history, turn, at, query or stories, budget)
    lore = library.lore(history.store, history.id, f"{query} {stories}", budget // _LORE_SHARE)
    told = turn.tellings.get(at)
    return Request(
        game=history.game.id,
        passage=passage,
        brief=history.game.brief(turn.step.state),
        recent=recent,
        # The budget cuts from the end, so a long lorebook must not push out the best of the campaign's own.
        recalled=list(dict.fromkeys([*pinned, *lines[:2], *lore, *lines[2:]])),
        version=len(told.versions) if told else 0,
    )


def _reminders(
    history: History, turn: Turn, at: int, query: str, budget: int
) -> tuple[list[str], list[str], list[tuple[str, str]]]:
    """What is pinned, what is recalled, and the recent moves. A narrator is told no secrets."""
    most = min(_MOST_MOVES, budget // _CHARACTERS_PER_MOVE)
    earlier = history.recent(most * _STEPS_PER_MOVE, before=turn.id)
    with history.database.read() as db:
        book = contents(history, db, turn.depth)
        moves: dict[int, tuple[str, str]] = {}
        for each in (*earlier, turn):
            if text := " ".join(map(turn.text, range(at))) if each is turn else as_remembered(book, each):
                said, so_far = moves.get(each.move_depth, (each.action.text or each.said, ""))
                moves[each.move_depth] = (said, f"{so_far} {text}".strip())
        first = min(list(moves)[-_SURELY_RECENT:], default=turn.move_depth)
        before = {
            "turn": first,
            "statement": first,
            "fact": turn.depth,
            "write": history.row(db)["depth"] + 1,
        }
        found = recall(db, history.id, book, query, before) if query else []

    def line(entry: Entry, once: tuple[str, ...] = ()) -> str:
        room = _LONGEST_ENTRY if "text" in entry.written else _LONGEST_TOLD
        return trimmed(entry.without_secrets(), query, room, once).line()

    pinned = [line(entry) for entry in book.live() if entry.pinned and entry.public]
    unpinned = (one for one in found if not (one.entry and one.entry.pinned))
    lines = [line(one.entry, one.once) if one.entry else one.line for one in unpinned]
    return pinned, lines, list(moves.values())[-most:]


def _once(entry: Entry, row: Row) -> tuple[str, ...]:
    if row.kind != "fact" or row.id < entry.corrected:
        return ()
    text = json.loads(row.parts).get("text") if row.parts else row.text
    return (text,) if text and text != entry.text and text not in entry.news else ()


def _turn_line(row: Row, query: str, brief: bool) -> str:
    said = f"Earlier the player said “{excerpt(row.name, query, _LONGEST_SAID)}”" if row.name else "Earlier:"
    if brief and not set(terms(query)).intersection(terms(row.text)):
        return said
    return f"{said} {excerpt(row.text, query, _LONGEST_TOLD)}".strip()
