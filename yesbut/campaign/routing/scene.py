"""What a line is read against: who and what is here, and what has been written down."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from engine.decisions import NO_ROLL, Action
from engine.facts import DiceRolled
from engine.game import Game
from engine.notes import Note
from engine.runner import Step
from engine.sheet import Brief, Sheet
from yesbut.text import names
from yesbut.text.reading import intents
from yesbut.text.reading.intents import FRIEND, GEAR, STRANGER
from yesbut.text.sentences import outside_speech, sentences
from yesbut.text.words import COMMON, terms, words

_PRONOUNS = frozenset(["him", "her", "it", "them"])


@dataclass
class Scene:
    game: Game[Any]
    step: Step[Any]
    # The move before this line.
    last: Action | None = None
    # These are read only when a line needs them, and none holds a secret.
    read_notebook: Callable[[], list[Note]] = list
    read_story: Callable[[], list[str]] = list
    read_rolls: Callable[[], list[DiceRolled]] = list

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
        others = [name for name in self.people if name != self.actor(text)]
        return self._one_of(text, others) or self._described(intents.find("listener", text), others)

    def addressed(self, text: str) -> str:
        """Whoever the line is said to, here or not. Nothing, if it does not say."""
        if called := self.called(text):
            return called
        span = intents.find("listener", text)
        found = self._one_of(span, [*self.people, *self.brief.obstacles, *self.elsewhere])
        found = found or self._described(span, self.people)
        # The story has people in it that nobody has written down.
        if not found and names.bare(span) != span and self.in_earshot(span) and self._is("person", span):
            return f"the {names.bare(span)}"
        heard = [*self.people, *filter(self.in_earshot, self.elsewhere)]
        heard = [name for name in heard if name != self.actor(text)]
        # In “I tell her about Pip”, a name that comes later is only spoken of.
        text = text[: intents.ends("listener", text)] if _PRONOUNS.intersection(words(span)[:1]) else text
        return found or self._one_of(outside_speech(text), heard) or self._one_of(text, self.in_the_way)

    def has_listener(self, text: str) -> bool:
        """The line speaks to somebody, known or not."""
        span = intents.find("listener", text)
        return bool(span) and self._is("person", span)

    @cached_property
    def in_the_way(self) -> list[str]:
        """The obstacles that can be spoken to."""
        return [name for name in self.brief.obstacles if name in self.people]

    @cached_property
    def nearest(self) -> str:
        """Whom a line to nobody in particular goes to: whoever was last spoken to, or last told of."""
        if self.last and self.last.reading and self.last.reading.whom in self.people:
            return self.last.reading.whom
        told = names.mentions(outside_speech("".join(self.story[-1:])), self.brief.people)
        before = (
            self._one_of(self.last.text, self.brief.people) if self.last and self.last.move == NO_ROLL else ""
        )
        return next(filter(None, [*self.in_the_way, before, *(each.name for each in reversed(told))]), "")

    def in_earshot(self, name: str) -> bool:
        """The latest turn told of them, and so a player may well take them to be here."""
        return bool(names.mentioned("".join(self.story[-1:]), [name]))

    def place(self, text: str) -> str:
        """Where the line goes, or whom it goes to find. Nothing, if what it names is neither."""
        span = intents.find("place", intents.without_reason(text))
        if names.mentioned(span, [*self.people, *self.brief.obstacles, *self.elsewhere]):
            return self.noted_place(span) or span
        span = span if span and self._is("place", span) else ""
        return self.noted_place(text[text.find(span) :]) or span

    def noted_place(self, text: str) -> str:
        """A place in the notebook, other than this one, that the line names in full."""
        noted = (note.name for note in self.notes if note.kind == "place" and note.name != self.brief.scene)
        return next((name for name in noted if name and names.bare(name).casefold() in text.casefold()), "")

    def note_on(self, name: str) -> Note | None:
        called = {each: note for note in self.notes for each in (*note.aka, note.name) if each}
        people = [each for each, note in called.items() if note.kind == "person"]
        exact = next((each for each in called if each.casefold() == name.casefold()), "")
        return called.get(exact or names.mentioned(name, people))

    def _is(self, sort: str, noun: str) -> bool:
        return intents.best(intents.sort(self.game, "nouns", noun)) == sort

    def _one_of(self, text: str, among: list[str]) -> str:
        """By any of their names."""
        called = {aka: name for name in among if (note := self.note_on(name)) for aka in note.aka}
        return names.mentioned(text, among) or called.get(names.mentioned(text, called), "")

    def _described(self, phrase: str, among: list[str]) -> str:
        """“My companion” is whoever is introduced as that."""
        for name in among if terms(phrase) else ():
            note = self.note_on(name)
            told = [each for each in self.brief.who if each.startswith(name)]
            told += sentences(note.text)[:1] if note else []
            if set(words(names.bare(phrase))) <= set(words(" ".join(told))):
                return name
        return ""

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
