"""The story so far, by mission and in a few lines. No model is asked."""

from dataclasses import dataclass
from itertools import takewhile

from yesbut.campaign.history import History
from yesbut.campaign.notebook.contents import contents
from yesbut.campaign.notebook.entries import Entry
from yesbut.text.sentences import sentences

# How many steps back a recap looks.
_LATELY = 100


@dataclass(frozen=True)
class Chapter:
    """A mission. `Campaign.turns(first, last)` gives its turns."""

    title: str
    # clean, costly or failed; empty for the one under way.
    result: str
    first: int
    last: int
    summary: Entry | None
    # The facts that were last written of in it.
    events: list[Entry]


def chapters(history: History) -> list[Chapter]:
    with history.database.read() as db:
        book, depth = contents(history, db), history.row(db)["depth"]
    facts = [one.without_secrets() for one in book.live() if one.kind == "fact" and one.public][::-1]
    ends = [(row.name, row.topic, row.depth, book.get(row.key)) for row in book.missions]
    ends.append(("The story goes on" if ends else "The story so far", "", depth, None))
    found, first = [], 1
    for title, result, last, summary in ends:
        if first <= last:
            summary = summary.without_secrets() if summary and not summary.deleted else None
            events = [one for one in facts if first <= one.depth <= last]
            found.append(Chapter(title, result, first, last, summary, events))
        first = last + 1
    return found


def recap(history: History) -> list[str]:
    """A few lines for someone who comes back after a week."""
    head = history.head()
    brief, sheet = history.game.brief(head.step.state), history.game.sheet(head.step.state)
    with history.database.read() as db:
        lately = takewhile(lambda one: one.depth > head.depth - _LATELY, contents(history, db).live())
        told = [one for one in lately if one.public and one.name and one.text]
    latest = [
        next((one for one in told if one.kind == "summary"), None),
        next((one for one in told if one.kind == "fact"), None),
        None if brief.threads else next((one for one in told if one.is_open), None),
    ]
    story = next((turn.story for turn in reversed(history.recent(8)) if turn.story), "")
    last = " ".join(sentences(story)[-2:])
    lines = [
        *brief.who[: max(1, len(brief.heroes))],
        *map(_line, filter(None, latest)),
        *brief.threads[:1],
        *brief.where[:1],
        f"Last time: {last}" if last else "",
        sheet.focus,
    ]
    return [line for line in dict.fromkeys(lines) if line]


def _line(entry: Entry) -> str:
    return entry.text if entry.unnamed and "name" not in entry.written else f"{entry.name}: {entry.text}"
