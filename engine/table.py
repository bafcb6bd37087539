"""The table that a move plays at: its dice, its decks and the people who answer it."""

from collections.abc import Callable, Mapping, Sequence
from operator import attrgetter
from typing import Generic, TypeVar

from engine import company, dice
from engine.base import Data, GameState, IllegalInput
from engine.decisions import Action, Answer, Decision, Option, Wish, check
from engine.decks import Draws, Prose
from engine.facts import ASIDE, Cued, Fact, Noted, ToldByModel
from engine.notes import Note
from engine.terms import HAND, Blank, Made, Stretch, Term, draft
from engine.words import shortened, tidy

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


class Table(Draws, Generic[S]):
    def __init__(
        self, state: S, action: Action, journal: Sequence[JournalEntry] = (), *, rehearsal: bool = False
    ) -> None:
        """A rehearsal plays the journal's last stretch with its blanks unfilled, to learn its terms."""
        super().__init__(state)
        self.prose = Prose(state)
        self.state = state
        self.action = action
        self.facts: list[Fact] = []
        self.journal = list(journal)
        self._read = 0
        self._typed_dice = action.dice
        self._throws_own = action.dice is not None
        self._mixins = dict(action.mixins)
        self._rehearsal = rehearsal
        self._stretch: Stretch | None = None
        self.stretches: list[Stretch] = []

    def report(self, fact: Fact) -> None:
        cue = fact if isinstance(fact, Cued) else None
        stretch = self._open() if cue and cue.task != ASIDE else self._stretch
        if not (stretch and stretch.by_model):
            self.facts.append(fact)
        elif not cue:
            stretch.branch.terms += [Term(text=fact.receipt, receipt=True)] if fact.receipt else []
            self.facts.append(fact.unworded())
        elif cue.task != ASIDE:
            stretch.branch.cues.append(cue)
            self.facts.append(cue)

    def write(self, note: Note) -> None:
        if note.kind == "person":
            company.admit(self.state, note)
        self.report(Noted(note=note))

    def write_for_gm(self, note: Note) -> None:
        """A rule's note records a change that it has made. The GM's may be the only word of one."""
        self.write(note)
        self.state.heed(note)

    def fix(self, sentence: str) -> None:
        """State a term that a model's story must keep to. Nobody else hears it."""
        if (stretch := self._open()) and sentence:
            stretch.branch.terms.append(Term(text=sentence))

    def fill(self, blank: Blank) -> Made:
        stretch = self._open()
        return stretch.made(blank) if stretch else draft(blank)

    @property
    def by_model(self) -> bool:
        """A model tells the stretch that is open, so the tables' own fiction is not wanted."""
        return bool(self._stretch and self._stretch.by_model)

    def close_stretch(self) -> None:
        """The model's notes come last, as they are about the scene in which the stretch ends."""
        for note in self._stretch.answer.notes if self._stretch else ():
            self.write_for_gm(note)
        self._stretch = None

    def note(self, receipt: str, rule: str = "", story: str = "") -> None:
        self.report(Fact(receipt=receipt, rule=rule, story=story))

    def tell(self, story: str, variants: Sequence[str] = ()) -> None:
        self.report(Fact(kind="told", story=story, variants=list(variants)))

    def aside(self, story: str) -> None:
        """Say something in the engine's own words, apart from the passage before it."""
        self.report(Cued())
        self.tell(story)

    def roll(
        self, key: str, count: int, label: str = "", *, oracle: bool = False, unasked: bool = False
    ) -> list[int]:
        """Roll dice, or unless `unasked`, take them from someone who throws them. The caller reports them.

        The `oracle`'s dice are counted apart, so that asking it a question never changes a move's.
        """
        self.state.oracles += oracle
        self.state.rolls += not oracle
        faces, self._typed_dice = self._typed_dice, None
        # Dice given before a question decided their number are asked for again.
        if faces is not None and len(faces) != count and (self._read or len(faces) == 1):
            faces = None
        if faces is None and not unasked and (self.state.own_dice or self._throws_own):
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
            turn = f"oracle {self.state.oracles}" if oracle else self.state.rolls
            faces = dice.throw(count, self.state.seed, turn, self.action.move, self.action.reroll)
        dice.check_faces(faces, count)
        self.journal.append(JournalEntry(key=key, faces=faces))
        self._read += 1
        return faces

    def decide(self, decision: Decision) -> Answer:
        self.close_stretch()
        entry = self._next(decision.key)
        if entry is None:
            raise Paused(decision)
        try:
            answer = check(decision, entry.answer or Answer())
        except IllegalInput as error:
            raise ReplayFailed(decision.key) from error
        if answer.dice:
            self._typed_dice, self._throws_own = answer.dice, True
        return answer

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
        self, key: str, question: str, things: Sequence[T], label: Callable[[T], str] = attrgetter("name")
    ) -> T:
        options = [Option(id=str(at), label=label(thing)) for at, thing in enumerate(things)]
        return things[int(self.choose(key, question, options)[0])]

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

    def about(self, longest: int) -> str:
        return shortened(self.action.about, longest)

    def ask_number(self, key: str, question: str, least: int, most: int, now: int) -> int:
        decision = Decision(
            key=key, kind="number", question=question, least=least, most=most, default=Answer(text=str(now))
        )
        return int(self.decide(decision).text)

    def ask_gm(self, key: str, question: str, options: Sequence[Option]) -> str:
        """The house GM takes the first option, so put its choice there.

        A human GM picks any. A model picks among the first few, and only from a stretch's first hand.
        """
        stretch = self._open() if len(options) > 1 else None
        if stretch and stretch.by_model and not stretch.hand:
            stretch.hand = min(len(options), HAND)
            stretch.branch.card = options[int(stretch.answer.pick)].id
            return stretch.branch.card
        if not self.state.human_gm or len(options) == 1:
            return options[0].id
        decision = Decision(key=key, kind="choose", question=question, addressee="gm", options=list(options))
        return self.decide(decision).pick

    def invent(self, question: str, wish: Wish) -> Mapping[str, str]:
        """The draft, unless a release 1 save waited here for a model. New moves use `fill`."""
        if not self.action.patient:
            return wish.draft
        decision = Decision(key=wish.slot, kind="invent", question=question, addressee="narrator", wish=wish)
        return merged(wish, self.decide(decision).fields)

    def mixin(self, use: str) -> str:
        """The row that the user's own tables offer for this use, once. Empty if there is none."""
        return self._mixins.pop(use, "")

    @property
    def caught_up(self) -> bool:
        return self._read == len(self.journal)

    def passed_over(self, key: str) -> bool:
        """The journal goes on without this question, as the move was begun in a release that lacked it."""
        return not self.caught_up and self.journal[self._read].key != key

    def _open(self) -> Stretch | None:
        if self.action.gm and self._stretch is None:
            key = f"gm.{len(self.stretches)}"
            answer = self.decide(Decision(key=key, kind="terms", question="", addressee="narrator"))
            self._stretch = Stretch(answer, self._rehearsal and self.caught_up)
            self.stretches.append(self._stretch)
            if self._stretch.by_model:
                again = f"Another idea ({answer.again}), at the player's request" if answer.again else ""
                self.facts.append(ToldByModel(receipt=again))
        return self._stretch

    def _next(self, key: str) -> JournalEntry | None:
        if self.caught_up:
            return None
        entry = self.journal[self._read]
        if entry.key != key:
            raise ReplayFailed(key)
        self._read += 1
        return entry


LONGEST_INVENTED = 400


def merged(wish: Wish, fields: Mapping[str, str]) -> dict[str, str]:
    """An invention over its draft. It can reword the draft's fields and nothing else."""
    usable = {key: tidy(text) for key, text in fields.items() if len(text.strip()) <= LONGEST_INVENTED}
    return {key: usable.get(key) or text for key, text in wish.draft.items()}
