"""What a game offers the GM desk: cards, and ideas for what goes wrong. Fit by meaning arrives as data."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal, TypeVar

from pydantic import ValidationError

from engine.base import Data, GameState, IllegalInput
from engine.decisions import Action, Answer, check_text
from engine.dice import chance
from engine.words import fill, upper_first

S = TypeVar("S", bound=GameState)
T = TypeVar("T")

Tone = Literal["mild", "nasty", "weird"]
TONES: tuple[Tone, ...] = ("mild", "nasty", "weird")
# Kinds that every game's `accept` takes, beside its own.
IDEA = "idea"
NOTE = "note"
# The role in a lexicon for what a character carries, which a line must say is theirs.
CARRIED = "item"
# How well a row is known to fit, by its source: the general tables, the line's spot or deed, the user's own.
SOURCES = {"": 0.0, "spot": 0.42, "deed": 0.5, "own": 2.0}
SPOKEN_SOURCES = SOURCES | {"": -0.3, "spot": 0.2}
LONGEST_NAME = 60
LONGEST_TEXT = 1200
_LONGEST_CARD = 30_000


class Field(Data):
    key: str
    label: str
    text: str
    # What belongs here, in words for a model. With none, a model leaves it alone.
    guide: str = ""
    # The only texts that it may be edited to.
    choices: list[str] = []
    # The key of the field that it is locked and rerolled with.
    under: str = ""
    # It is one of a list, such as "stunts", that can be ticked off.
    among: str = ""
    # Kept from the players until the GM reveals it.
    secret: bool = False
    # The rows behind it. While it is locked, a reroll keeps to them.
    ties: dict[str, str] = {}
    locked: bool = False
    edited: bool = False
    # Ticked off, or revealed.
    marked: bool = False

    @property
    def longest(self) -> int:
        return LONGEST_NAME if self.key == "name" or self.among else LONGEST_TEXT


class Card(Data):
    kind: str
    # What sort of thing it is: "Mercenary", "Nasty".
    label: str
    fields: list[Field]
    # What the ticks add up to, such as "Harm".
    tally: str = ""
    # Its mechanics, for the game's own `accept`.
    data: dict[str, str] = {}

    def __getitem__(self, key: str) -> str:
        return self.field(key).text

    @property
    def name(self) -> str:
        return next((each.text for each in self.fields if each.key == "name"), "")

    def field(self, key: str) -> Field:
        for each in self.fields:
            if each.key == key:
                return each
        raise IllegalInput(f"This card has no {key[:40]!r}.")

    def changed(self, key: str, **changes: object) -> "Card":
        new = self.field(key).model_copy(update=changes)
        return self.model_copy(update={"fields": [new if each.key == key else each for each in self.fields]})


class Idea(Data):
    """One thing that may legally happen, before any are ranked."""

    text: str
    effect: str
    tone: Tone
    # Its type of effect, and how much it hurts.
    sort: str
    severity: float = 0
    # The row's own words, to be compared with the situation, and how well it is known to fit.
    gist: str
    fit: float = 0
    # The deed or spot that it was written for, so that three ideas do not all come from one.
    source: str = ""
    # A sentence that gives the result. It goes before a model's version, which must hold the words in
    # `needs` and may not match the pattern `forbids`.
    lead: str = ""
    needs: str = ""
    forbids: str = ""
    # It tells what is already true in a campaign, so no model rewrites it.
    fixed: bool = False
    data: dict[str, str] = {}

    def card(self) -> Card:
        fields = [
            Field(key="text", label="Read aloud", text=self.text),
            Field(key="effect", label="Effect", text=self.effect),
        ]
        return Card(kind=IDEA, label=self.tone.title(), fields=fields, data=self.data)


class Deed(Data, Generic[T]):
    """Something that a GM's line may have the characters doing, and what can go wrong in it."""

    # Parted by commas. After one that ends in *, the line's next noun fills the rows' {subject}.
    cues: str
    moves: list[str]
    # The move that means this deed when the line names none.
    usual: str = ""
    # If no noun follows the cue: the line's noun in this role, or else `subject`, or else a person.
    role: str = ""
    subject: str = ""
    # It is done in words, so the hazards of a place seldom come into it.
    spoken: bool = False
    rows: list[T]


class Ask(Data):
    """A brainstorm, with what was made of the GM's words."""

    situation: str
    move: str = ""
    outcome: str = ""
    prompt: str = ""
    seed: int = 0
    # The nearest of the desk's spots, if any is near, and its motifs from the nearest to the Prompt on.
    spot: str = ""
    motifs: list[str] = []
    # Singular nouns from the GM's own line, with their article, by role in the lexicon.
    nouns: dict[str, str] = {}
    # The deeds that the line names, in its order, each with its subject or "".
    deeds: dict[str, str] = {}
    # A row from the user's own complications.
    mixin: str = ""

    @property
    def own_row(self) -> str:
        """The mixin as a sentence with no slots, or ""."""
        own = literal(self.mixin)
        return upper_first(own if own.endswith(tuple('.!?”"…')) or not own else f"{own}.")

    def deed(self, move: str, known: Mapping[str, Deed[T]]) -> tuple[Deed[T] | None, str]:
        """The line's first deed that the move can be, or else the move's usual one, and its subject."""
        named = [key for key in self.deeds if not move or move in known[key].moves]
        for key in named or [key for key, deed in known.items() if move and deed.usual == move]:
            return known[key], self.deeds.get(key) or self.nouns.get(known[key].role, "")
        return None, ""

    def pick(self, things: Sequence[T], *salt: object) -> T:
        return things[int(chance("ask", self.seed, *salt) * len(things))]


@dataclass
class Hand:
    """Deals a run of cards. A row that fits the theme comes first, and none repeats while others are left."""

    seed: int
    # A row's gist, to its nearness to the theme.
    fit: Mapping[str, float] = field(default_factory=dict)
    spot: str = ""
    # The theme as a noun, "the haunted piano", if it is one.
    subject: str = ""
    # Names that nobody new may take, folded.
    taken: set[str] = field(default_factory=set)
    ties: Mapping[str, str] = field(default_factory=dict)
    mixins: dict[str, str] = field(default_factory=dict)
    seen: Counter[str] = field(default_factory=Counter)
    _draws: int = 0

    def luck(self) -> float:
        self._draws += 1
        return chance("desk", self.seed, self._draws)

    def pick(self, things: Sequence[T]) -> T:
        return things[int(self.luck() * len(things))]

    def draw(
        self,
        rows: Sequence[T],
        words: Callable[[T], str] = str,
        bonus: Callable[[T], float] = lambda _: 0,
        wear: float = 10,
    ) -> T:
        """`wear` is what each earlier use counts against a row. The best fit to the theme counts 1."""
        gists = [words(row) for row in rows]
        best = max(0.2, *(self.fit.get(each, 0) for each in gists))
        scores = [
            self.fit.get(each, 0) / best + bonus(row) + 0.3 * self.luck() - wear * self.seen[each]
            for row, each in zip(rows, gists, strict=True)
        ]
        at = scores.index(max(scores))
        self.seen[gists[at]] += 1
        return rows[at]

    def free(self, name: str) -> bool:
        """Neither the name nor a word in it belongs to someone else."""
        return not self.taken & {name.casefold(), *re.findall(r"[\w'’-]+", name.casefold())}


@dataclass(frozen=True)
class Kind:
    id: str
    name: str
    make: Callable[[Hand], Card]
    # The texts that a theme is compared with.
    gists: Callable[[], Iterable[str]] = tuple
    aliases: Sequence[str] = ()
    # The cards that go with one of this kind, as its scenes do with a job, and a label for asking.
    sequel: Callable[[Hand, Card], Sequence[Card]] | None = None
    sequel_label: str = ""


@dataclass(frozen=True)
class Angle:
    """A move that can be brainstormed. The one with an empty id stands for any move."""

    id: str
    name: str
    # Outcome id to its label, the usual one first.
    outcomes: Mapping[str, str]
    # The outcomes that take a Prompt.
    prompted: Sequence[str] = ()


@dataclass(frozen=True)
class Desk(Generic[S]):
    kinds: Sequence[Kind]
    angles: Sequence[Angle]
    # All that is legal, drawing on the campaign if there is one. It leaves the state as it is.
    ideas: Callable[[Ask, S | None], Sequence[Idea]]
    # Each maps an id to its words: kinds of place, deeds, the roles that a noun can play, what Prompts mean.
    spots: Callable[[], Mapping[str, Sequence[str]]] = dict
    deeds: Callable[[], Mapping[str, Sequence[str]]] = dict
    lexicon: Callable[[], Mapping[str, Sequence[str]]] = dict
    motifs: Callable[[], Mapping[str, Sequence[str]]] = dict
    names: Callable[[S], Iterable[str]] = lambda _: ()
    example: str = ""


def yes_but(lead: str, row: str, nouns: Mapping[str, str], own: bool = False) -> str:
    """A lead such as "It works", then "but", then a row's sentence. A user's own may start with a name."""
    if row.startswith("The catch"):
        return f"{lead}. {fill(row, nouns)}"
    if own or row[0] in '“"' or re.search(r"\bbut\b", row):
        return f"{lead}, but there is a catch. {fill(row, nouns)}"
    keeps_capital = re.match(r"\w+[A-Z]|(?!(?:An?|The|Your) )[A-Z]\w* [A-Z]", row)
    return f"{lead}, but {fill(row if keeps_capital else row[:2].lower() + row[2:], nouns)}"


def gist(row: str) -> str:
    return re.sub(r"\{\w+\}", "it", row)


def literal(text: str) -> str:
    """Text that is safe to keep where a game will later fill slots."""
    return text.replace("{", "(").replace("}", ")")


def offer(card: Card) -> Action:
    """The action that brings a card into a campaign."""
    return Action(move="accept", answers={"card": Answer(fields={"json": card.model_dump_json()})})


def offered(action: Action) -> Card:
    """The card that an action carries, with its texts cleaned, or `IllegalInput`."""
    saved = action.get("card").fields.get("json", "")
    try:
        card = Card.model_validate_json(saved if len(saved) <= _LONGEST_CARD else "")
    except ValidationError:
        raise IllegalInput("There is no card to accept.") from None
    return card.model_copy(update={"fields": [checked(each, each.text) for each in card.fields]})


def checked(old: Field, text: str) -> Field:
    text = check_text(text, old.longest)
    if not text:
        raise IllegalInput(f"“{old.label}” cannot be empty.")
    if old.choices and text not in old.choices:
        raise IllegalInput(f"“{old.label}” must be one of: {'; '.join(old.choices)}.")
    return old.model_copy(update={"text": text})
