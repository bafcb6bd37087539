"""Whose turn it is, and the words that the tables give it."""

from dataclasses import dataclass, field
from typing import Literal

from engine.dice import chance
from engine.facts import Remembered
from engine.games.mad_science.content import TABLES
from engine.games.mad_science.state import MOST_NOTES, Lab, Scientist
from engine.table import Table
from engine.words import fill, quoted, slots, upper_first

# With fewer rows than this to choose from, repeating a name is better than repeating a sentence.
_FEWEST_FRESH = 3
# What a move is aimed at when no obstacle stands in the way.
_NO_TARGET = {
    "analyze": "the specimen",
    "befriend": "the stranger",
    "dominate": "the ringleader",
    "sabotage": "your target",
}


def nouns(state: Lab, who: Scientist, move: str = "") -> dict[str, str]:
    found = {
        "target": state.obstacle.name if state.obstacle else _NO_TARGET.get(move, "the problem"),
        "place": state.place.name,
        "crowd": state.place.crowd,
        "prop": state.place.prop,
        "bystander": state.place.bystander,
        "mania": quoted(who.mania),
        "grounding": quoted(who.grounding),
    }
    if state.episode:
        found["prize"] = state.episode.goal.prize
        # Rows that name the rival have them elsewhere, which in the finale they are not.
        if not state.in_finale:
            found["rival"] = state.episode.rival.name
    return found


def steady(state: Lab, rows: list[str], *salt: object) -> str:
    """A row for a view, which may not draw: each roll moves on to the next."""
    return rows[(int(chance("view", state.seed, *salt) * len(rows)) + state.rolls) % len(rows)]


def bare(noun: str) -> str:
    """A noun as a heading: "the night porter" becomes "Night porter"."""
    first, _, rest = noun.partition(" ")
    return upper_first(rest if first in ("the", "a", "an", "your") and rest else noun)


def jot(notes: list[str], note: str) -> None:
    """Keep the latest few. The journal has them all."""
    notes[:] = [*(each for each in notes if each != note), note][-MOST_NOTES:]


@dataclass
class Beat:
    table: Table[Lab]
    who: Scientist
    move: str = ""
    extra: dict[str, str] = field(default_factory=dict)
    # The move has just been told as working, so the next cost is its "but".
    catch: bool = False

    @property
    def state(self) -> Lab:
        return self.table.state

    @property
    def nouns(self) -> dict[str, str]:
        return nouns(self.state, self.who, self.move) | self.extra

    @property
    def whose(self) -> str:
        """Opens a receipt when there is more than one sheet that it could mean."""
        return f"{self.who.name}: " if len(self.state.scientists) > 1 else ""

    def has_told(self, words: str) -> bool:
        """Whether this move's story has had these words already."""
        return any(words.casefold() in fact.story.casefold() for fact in self.table.facts)

    def line(self, deck: str, **more: str) -> str:
        known = self.nouns | more
        return fill(self.table.draw(deck, TABLES.lines[deck], self._rows(deck, known).__contains__), known)

    def say(self, deck: str, **more: str) -> None:
        """Tell a line from a deck, with others from it for Retell."""
        known = self.nouns | more
        story = self.line(deck, **more)
        others = [fill(row, known) for row in self._rows(deck, known)]
        self.table.tell(story, [other for other in others if other != story][:2])

    def _rows(self, deck: str, known: dict[str, str]) -> list[str]:
        """The rows that can be filled. An obstacle, a crowd or a Mania is named once a move."""
        rows = [row for row in TABLES.lines[deck] if slots(row) <= known.keys()]
        told = {noun for noun in (known["target"], known["crowd"], known["mania"]) if self.has_told(noun)}
        fresh = [row for row in rows if not any(known[slot] in told for slot in slots(row))]
        return fresh if len(fresh) >= _FEWEST_FRESH else rows

    def remember(self, topic: Literal["cast", "place", "thread", "event"], name: str, text: str) -> None:
        self.table.report(Remembered(topic=topic, name=upper_first(name), text=text))


def lead_beat(table: Table[Lab]) -> Beat:
    return Beat(table, table.state.lead)
