"""The table that a move plays at: its dice, its decks and the people who answer it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

from engine import dice
from engine.base import Data, GameState, IllegalInput
from engine.decisions import Action, Answer, Decision, Option, Wish, check
from engine.facts import Cued, Fact
from engine.words import tidy

S = TypeVar("S", bound=GameState)
T = TypeVar("T")

_ROLL_FOR_ME = Option(id="roll_for_me", label="Roll for me")


class JournalEntry(Data):
    key: str
    answer: Answer | None = None
    faces: list[int] = []


class Paused(Exception):
    """Unwinds a move at its first unanswered question."""

    def __init__(self, decision: Decision) -> None:
        self.decision = decision


class ReplayFailed(Exception):
    """The journal no longer fits the move, as after a change of rules."""


class Table(Generic[S]):
    def __init__(self, state: S, action: Action, journal: Sequence[JournalEntry] = ()) -> None:
        self.state = state
        self.action = action
        self.facts: list[Fact] = []
        self.journal = list(journal)
        self._read = 0
        self._typed_dice = action.dice
        self._mixins = dict(action.mixins)

    def report(self, fact: Fact) -> None:
        self.facts.append(fact)

    def note(self, receipt: str, rule: str = "", story: str = "") -> None:
        self.report(Fact(receipt=receipt, rule=rule, story=story))

    def tell(self, story: str, variants: Sequence[str] = ()) -> None:
        self.report(Fact(kind="told", story=story, variants=list(variants)))

    def aside(self, story: str) -> None:
        """Say something in the engine's own words, apart from the passage before it."""
        self.report(Cued())
        self.tell(story)

    def roll(self, key: str, count: int, label: str = "") -> list[int]:
        """Roll dice, or take them from someone who throws real ones. The caller reports the result."""
        self.state.rolls += 1
        faces, self._typed_dice = self._typed_dice, None
        # Dice given before a question decided their number are asked for again.
        if faces is not None and len(faces) != count and self._read:
            faces = None
        if faces is None and (self.state.own_dice or self.action.dice is not None):
            question = f"{label or 'The roll'}: throw {dice.count_dice(count)} and type what you see."
            ask = Decision(
                key=f"{key}.typed",
                kind="dice",
                question=question,
                least=count,
                most=count,
                instead=[_ROLL_FOR_ME],
            )
            typed = self.decide(ask).text
            faces = dice.read_faces(typed) if typed else None
        if entry := self._next(key):
            if len(entry.faces) != count:
                raise ReplayFailed(key)
            return entry.faces
        if faces is None:
            faces = dice.throw(count, self.state.seed, self.state.rolls, self.action.move, self.action.reroll)
        dice.check_faces(faces, count)
        self.journal.append(JournalEntry(key=key, faces=faces))
        self._read += 1
        return faces

    def decide(self, decision: Decision) -> Answer:
        entry = self._next(decision.key)
        if entry is None:
            raise Paused(decision)
        try:
            return check(decision, entry.answer or Answer())
        except IllegalInput as error:
            raise ReplayFailed(decision.key) from error

    def choose(
        self,
        key: str,
        question: str,
        options: Sequence[Option],
        count: int = 1,
        *,
        instead: Sequence[Option] = (),
        detail: str = "",
    ) -> list[str]:
        """Have the player pick `count` options, or one way out. No real choice means no question."""
        count = min(count, len(options))
        if count == len(options) and not instead:
            return [option.id for option in options]
        decision = Decision(
            key=key,
            kind="choose",
            question=question,
            detail=detail,
            options=list(options),
            least=count,
            most=count,
            instead=list(instead),
        )
        return self.decide(decision).picks

    def choose_from(
        self, key: str, question: str, things: Sequence[T], label: Callable[[T], str], *, detail: str = ""
    ) -> T:
        options = [Option(id=str(at), label=label(thing)) for at, thing in enumerate(things)]
        return things[int(self.choose(key, question, options, detail=detail)[0])]

    def ask(
        self,
        key: str,
        question: str,
        suggestions: Sequence[str] = (),
        *,
        longest: int = 120,
        detail: str = "",
    ) -> str:
        decision = Decision(
            key=key,
            kind="text",
            question=question,
            detail=detail,
            suggestions=list(suggestions),
            most=longest,
        )
        return self.decide(decision).text

    def ask_number(self, key: str, question: str, least: int, most: int, now: int) -> int:
        decision = Decision(
            key=key, kind="number", question=question, least=least, most=most, default=Answer(text=str(now))
        )
        return int(self.decide(decision).text)

    def ask_gm(self, key: str, question: str, options: Sequence[Option]) -> str:
        """The house GM takes the first option, so put its choice there. A human GM picks any."""
        if not self.state.human_gm or len(options) == 1:
            return options[0].id
        decision = Decision(key=key, kind="choose", question=question, addressee="gm", options=list(options))
        return self.decide(decision).pick

    def invent(self, question: str, wish: Wish) -> Mapping[str, str]:
        """Wait for a model's version of something that the player asked for, or keep the draft."""
        if not self.action.patient:
            return wish.draft
        decision = Decision(key=wish.slot, kind="invent", question=question, addressee="narrator", wish=wish)
        return merged(wish, self.decide(decision).fields)

    def mixin(self, use: str) -> str:
        """The row that the user's own tables offer for this use, once. Empty if there is none."""
        return self._mixins.pop(use, "")

    def luck(self) -> float:
        """The GM's own randomness, apart from the dice, so that no table shifts a roll."""
        self.state.draws += 1
        return dice.chance("luck", self.state.seed, self.state.draws)

    def pick(self, things: Sequence[T]) -> T:
        return things[int(self.luck() * len(things))]

    def shuffled(self, things: Sequence[T], weight: Callable[[T], float] = lambda _: 1) -> list[T]:
        """A random order in which heavier things tend to come first."""
        return sorted(things, key=lambda thing: -(self.luck() ** (1 / weight(thing))))

    def draw(self, deck: str, rows: Sequence[T], fits: Callable[[T], float] = lambda _: 1) -> T:
        """Draw a row that fits; a higher number makes it likelier. None repeats until those run out."""
        return rows[self._draw_at(deck, _weights(rows, fits))]

    def draw_some(
        self, deck: str, rows: Sequence[T], count: int, fits: Callable[[T], float] = lambda _: 1
    ) -> list[T]:
        hand, weights = [], _weights(rows, fits)
        for _ in range(min(count, len(weights))):
            at = self._draw_at(deck, weights)
            hand.append(rows[at])
            del weights[at]
        return hand

    @property
    def caught_up(self) -> bool:
        return self._read == len(self.journal)

    def _draw_at(self, deck: str, weights: Mapping[int, float]) -> int:
        if not weights:
            raise LookupError(f"No row of the {deck} table fits.")
        drawn = int(self.state.decks.get(deck, "0"), 16)
        fresh = {at: weight for at, weight in weights.items() if not drawn >> at & 1}
        if not fresh:
            fresh = dict(weights)
            drawn &= ~sum(1 << at for at in weights)
        left = self.luck() * sum(fresh.values())
        chosen = next((at for at, weight in fresh.items() if (left := left - weight) < 0), max(fresh))
        self.state.decks[deck] = f"{drawn | 1 << chosen:x}"
        return chosen

    def _next(self, key: str) -> JournalEntry | None:
        if self.caught_up:
            return None
        entry = self.journal[self._read]
        if entry.key != key:
            raise ReplayFailed(key)
        self._read += 1
        return entry


def _weights(rows: Sequence[T], fits: Callable[[T], float]) -> dict[int, float]:
    return {at: weight for at, row in enumerate(rows) if (weight := fits(row))}


LONGEST_INVENTED = 400


def merged(wish: Wish, fields: Mapping[str, str]) -> dict[str, str]:
    """An invention over its draft. It can reword the draft's fields and nothing else."""
    usable = {key: tidy(text) for key, text in fields.items() if len(text.strip()) <= LONGEST_INVENTED}
    return {key: usable.get(key) or text for key, text in wish.draft.items()}
