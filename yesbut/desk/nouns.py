"""What the notebook lends the tables' rows: one kind of entry to a slot, and what the line names first."""

from engine.desk.ideas import NAMED, Ask, Noun
from engine.dice import chance
from engine.words import quoted, same, shortened
from yesbut.campaign.notebook.entries import Entry
from yesbut.desk.background import Background
from yesbut.text.words import words

# Someone with a want can act in any scene. A thread that the line does not name may have no bearing on it.
_WANTING, _STRAY = 0.3, -0.3
_LONGEST_NOTE = 160


def nouns(ask: Ask, background: Background) -> dict[str, Noun]:
    heroes, reading = background.brief.heroes, ask.reading
    # "Kevin" may be the character, though the notebook has another.
    theirs = set(words(" ".join(heroes)))
    named = {each.key for each in background.mentioned(ask.situation) if theirs.isdisjoint(words(each.name))}
    known = sorted(
        (each for each in background.entries if each.public and each.name not in heroes),
        key=lambda each: (each.key not in named, chance(each.key, ask.seed)),
    )
    people, found = [each for each in known if each.kind == "person" and each.name], dict[str, Noun]()

    def lend(entry: Entry, fit: float, **texts: str) -> None:
        fit = 2 * NAMED if entry.key in named else fit
        found.update(
            {
                slot: Noun(text=text, fit=fit, entry=entry.title.rstrip("."))
                for slot, text in texts.items()
                if text
            }
        )

    wanting = [each for each in people if each.want]
    for entry, (person, want) in zip(wanting, (("person", "want"), ("another", "wish")), strict=False):
        lend(entry, _WANTING, **{person: entry.name, want: _cited(entry.want)})
    for entry in [each for each in people if each.key in named and not each.want][:1]:
        lend(entry, NAMED, named=entry.name)
    for entry in [each for each in wanting if same(each.name, reading.against)][:1]:
        lend(entry, 2 * NAMED, motive=_cited(entry.want))
    for entry in [each for each in known if each.is_open][:1]:
        lend(entry, _STRAY, thread=quoted(entry.title), note=_cited(entry.text or entry.title))
    for entry in [
        each for each in known if each.kind == "place" and each.name and same(each.name, reading.where)
    ][:1]:
        found["where"] = Noun(text=entry.name, entry=entry.name)
    return found


def _cited(text: str) -> str:
    return quoted(shortened(text, _LONGEST_NOTE))
