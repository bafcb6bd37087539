"""What a line is read against: who and what is here, and what has been written down."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from engine.decisions import Action
from engine.game import Game
from engine.notes import Note
from engine.runner import Step
from engine.sheet import Brief, Sheet
from yesbut.text import names
from yesbut.text.intents import FRIEND, GEAR, STRANGER
from yesbut.text.words import COMMON, words


@dataclass
class Scene:
    game: Game[Any]
    step: Step[Any]
    # The move before this line.
    last: Action | None = None
    # Both are read only when a line needs them, and neither holds a secret.
    read_notebook: Callable[[], list[Note]] = list
    read_story: Callable[[], list[str]] = list

    @property
    def state(self) -> Any:
        return self.step.state

    @cached_property
    def story(self) -> list[str]:
        """What the latest turns have told, oldest first."""
        return self.read_story()

    @cached_property
    def brief(self) -> Brief:
        return self.game.brief(self.state)

    @cached_property
    def sheet(self) -> Sheet:
        return self.game.sheet(self.state)

    @cached_property
    def notes(self) -> list[Note]:
        return self.read_notebook()

    @cached_property
    def rolled(self) -> list[str]:
        """The moves with a card that are open now."""
        return [move.id for move in self.game.offered(self.state, "action") if move.card]

    @cached_property
    def people(self) -> list[str]:
        """Everyone who can be spoken to, and the party where it is several."""
        heroes = self.brief.heroes
        return list(dict.fromkeys([*self.brief.people, *(heroes if heroes[1:] else [])]))

    @cached_property
    def elsewhere(self) -> list[str]:
        here = [*self.people, *self.brief.heroes, *self.brief.obstacles]
        known = (note.name for note in self.notes if note.kind == "person" and note.name)
        return [name for name in known if not names.mentioned(name, here)]

    @cached_property
    def prize(self) -> str:
        """What the objective is about: its first noun phrase, which is “the bell” in “Take back the bell”."""
        phrase: list[str] = []
        for word in words(self.brief.objective)[1:]:
            if word in COMMON and phrase:
                break
            phrase += [word] * (word not in COMMON)
        return " ".join(phrase)

    def actor(self, text: str) -> str:
        return names.subject(text, self.brief.heroes)

    def called(self, text: str) -> str:
        """Whoever the line speaks to by name."""
        among = [*self.people, *self.brief.obstacles, *self.elsewhere]
        return next((each.name for each in names.mentions(text, among) if names.is_called(text, each)), "")

    def person(self, text: str) -> str:
        """Whoever else the line is about, among those here."""
        return names.mentioned(text, (name for name in self.people if name != self.actor(text)))

    def general(self, text: str) -> str:
        """The line in the examples' own terms, with no name of this story left in it."""
        stand_ins = dict.fromkeys(self.brief.gear, f"my {GEAR}")
        for name in (*self.people, *(name for name in self.elsewhere if names.bare(name) == name)):
            stranger = names.bare(name) != name or name in self.brief.obstacles
            stand_ins[name] = STRANGER if stranger else FRIEND
        stand_ins |= dict.fromkeys(self.brief.heroes, FRIEND)
        return names.masked(self.in_first_person(text), stand_ins)

    def in_first_person(self, text: str) -> str:
        if not (actor := self.actor(text)) or actor == self.called(text):
            return text
        first = names.mentions(text, [actor])[0]
        return f"{text[: first.start]}I{text[first.end :]}"
