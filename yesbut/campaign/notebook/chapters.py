"""The story so far, from what was saved. No model is asked."""

import re
from dataclasses import dataclass

from yesbut.campaign.history import History
from yesbut.campaign.notebook import log
from yesbut.campaign.notebook.log import ON_LINE, Memory


@dataclass(frozen=True)
class Chapter:
    """A mission. `Campaign.turns(first, last)` gives its turns."""

    title: str
    # clean, costly or failed; empty for the one under way.
    result: str
    first: int
    last: int
    events: list[Memory]


@dataclass(frozen=True)
class Journal:
    chapters: list[Chapter]
    # Each in the order in which it was last heard of.
    cast: list[Memory]
    places: list[Memory]
    threads: list[Memory]
    lessons: list[Memory]


def recap(history: History) -> list[str]:
    """A few lines for someone who comes back after a week. It reads only the end of the campaign."""
    head = history.head()
    brief, sheet = history.game.brief(head.step.state), history.game.sheet(head.step.state)
    with history.database.read() as db:
        rows = db.execute(
            f"SELECT DISTINCT m.key FROM memories m INDEXED BY memories_by_kind {ON_LINE} "
            "AND m.kind = 'fact' AND m.depth > :depth - 100 AND m.topic = 'event' "
            "ORDER BY m.depth DESC LIMIT 2",
            {"campaign": history.id, "depth": head.depth},
        ).fetchall()
        events = log.resolve(db, history.id, head.depth, (key for (key,) in rows))
    story = next((turn.story for turn in reversed(history.recent(8)) if turn.story), "")
    last = " ".join(re.split(r"(?<=[.!?])\s+", story)[-2:])
    lines = [
        *brief.who[:1],
        *(f"{event.name}: {event.text}" for event in events[::-1]),
        *brief.threads[:1],
        *brief.where[:1],
        f"Last time: {last}" if last else "",
        sheet.focus,
    ]
    return [line for line in dict.fromkeys(lines) if line]


def journal(history: History) -> Journal:
    with history.database.read() as db:
        depth = history.row(db)["depth"]
        known = log.resolve(db, history.id, depth, log.keys_of(db, history.id, depth, "fact"))[::-1]
        ends = db.execute(
            f"SELECT m.name, m.topic, m.depth FROM memories m INDEXED BY memories_by_kind {ON_LINE} "
            "AND m.kind = 'mission' ORDER BY m.depth",
            {"campaign": history.id, "depth": depth},
        ).fetchall()
    topics = {
        topic: [one for one in known if one.topic == topic]
        for topic in ("cast", "place", "thread", "lesson", "event")
    }
    chapters, first = [], 1
    for title, result, last in [*ends, ("The story goes on" if ends else "The story so far", "", depth)]:
        if first <= last:
            events = [event for event in topics["event"] if first <= event.depth <= last]
            chapters.append(Chapter(title, result, first, last, events))
        first = last + 1
    return Journal(chapters, topics["cast"], topics["place"], topics["thread"], topics["lesson"])
