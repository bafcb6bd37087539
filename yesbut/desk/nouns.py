"""What the notebook lends the tables' rows: one kind of entry to a slot, and what the line names first."""

from engine.desk.ideas import NAMED, Ask, Noun
from engine.dice import chance
from engine.words import quoted, same, shortened
from yesbut.campaign.notebook.entries import Entry
from yesbut.desk.background import Background
from yesbut.text.words import names, terms, words

_LONGEST_NOTE = 160


def nouns(ask: Ask, background: Background) -> dict[str, Noun]:
    heroes, reading = background.brief.heroes, ask.reading
    # "Kevin" may be the character, though the notebook has another.
    theirs = set(words(" ".join(heroes)))
    named = {each.key for each in background.mentioned(ask.situation) if theirs.isdisjoint(words(each.name))}
    present = {entry.key for entry, _ in background.people(ask.situation)}
    # A thread may be all that the notebook has of somebody.
    said = set(terms(ask.situation)) - set(terms(" ".join(heroes)))
    named |= present | {each.key for each in background.entries if each.is_open and said & names(each.title)}
    known = sorted(
        (each for each in background.entries if each.public and each.name not in heroes),
        key=lambda each: (each.key not in named, chance(each.key, ask.seed)),
    )
    people, found = [each for each in known if each.kind == "person" and each.name], dict[str, Noun]()

    def lend(entry: Entry, fit: float, **texts: str) -> None:
        fit, title = 2 * NAMED if entry.key in named else fit, entry.title.rstrip(".")
        found.update({slot: Noun(text=text, fit=fit, entry=title) for slot, text in texts.items() if text})

    wanting = [each for each in people if each.want]
    for entry in [each for each in people if each.key in present][:1]:
        lend(entry, 0, named=entry.name, need=entry.want and _cited(entry.want))
    absent = [each for each in wanting if each.key not in named]
    for entry, (person, want) in zip(absent, (("person", "want"), ("another", "wish")), strict=False):
        lend(entry, NAMED, **{person: entry.name, want: _cited(entry.want)})
    for entry in [each for each in wanting if same(each.name, reading.against)][:1]:
        lend(entry, 2 * NAMED, motive=_cited(entry.want))
    for entry in [each for each in known if each.is_open][:1]:
        lend(entry, 0, thread=quoted(entry.title))
    for entry in [
        each for each in known if each.kind == "place" and each.name and same(each.name, reading.where)
    ][:1]:
        found["where"] = Noun(text=entry.name, entry=entry.name)
    return found


def _cited(text: str) -> str:
    return quoted(shortened(text, _LONGEST_NOTE))
