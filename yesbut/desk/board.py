"""What a GM asks the desk for. The tables' cards come at once, and a model's take their places."""

import secrets
import time
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from engine.base import IllegalInput
from engine.decisions import check_text
from engine.desk.cards import IDEA, NOTE, Card, Kind
from engine.desk.ideas import Ask, Reading, Style
from yesbut import library
from yesbut.campaign import Campaign
from yesbut.desk import cards, ideas, shelf
from yesbut.desk.aide import Aide
from yesbut.desk.background import Background
from yesbut.desk.requests import Conversation, Deliver, Outcome
from yesbut.desk.shelf import Saved, Tray
from yesbut.desk.trays import Trays
from yesbut.errors import Trouble
from yesbut.gm.fallback import Stopped
from yesbut.llm.runtime import runtime
from yesbut.llm.settings import load_settings

_TRAYS: tuple[Tray, ...] = ("ideas", "cards")
_CHANGES = {"more": "", "worse": "Worse", "gentler": "Gentler"}


@dataclass(frozen=True)
class Board(Trays):
    # It must be of the same game. Only `accepting` changes it.
    campaign: Campaign | None = None

    def background(self) -> Background:
        return Background(self.game, self.store, self.campaign)

    @property
    def style(self) -> Style:
        return shelf.style(self.store, self.campaign.id if self.campaign else self.game.id)

    def set_style(self, style: Style) -> None:
        check_text(style.mood, ideas.LONGEST_PART)
        shelf.set_style(self.store, self.campaign.id if self.campaign else self.game.id, style)

    def waiting(self) -> frozenset[str]:
        """The cards that a model is writing for."""
        keys = (key for tray in _TRAYS for key in runtime.queue.keys(self._lane(tray)))
        return frozenset(card_id for key in keys if isinstance(key, tuple) for card_id in key)

    def brainstorm(
        self,
        situation: str,
        move: str = "",
        outcome: str = "",
        prompt: str = "",
        reading: Reading | None = None,
        dangerous: bool = False,
    ) -> list[Saved]:
        """`reading` is the GM's correction of what the line is about."""
        background = self.background()
        asked = {"situation": situation, "move": move, "outcome": outcome, "prompt": prompt, "seed": _seed()}
        asked |= {"game": self.game.id, "reading": reading or Reading(), "corrected": bool(reading)}
        asked |= {"dangerous": dangerous, **self.style.model_dump()}
        ask = ideas.settled(Ask.model_validate(asked), background)
        # The GM has moved on from the last situation, and should not wait behind it.
        for key in runtime.queue.keys(self._lane("ideas")):
            runtime.queue.drop(self._lane("ideas"), key)
        self.clear([each.id for each in self.tray("ideas") if each.card.get("text") == cards.UNWRITTEN])
        dealt = self._deal(
            ideas.brainstorm(ask, background, 3, self._ideas(ask)), "ideas", ask.situation, ask
        )
        # Asked the same again, the model is told what it has offered.
        same = [
            each.card for each in self.tray("ideas") if each.about == ask.situation and each.card.by_model
        ]
        talk = Conversation([("", card) for card in same[::-1]])
        self._queue(
            dealt, lambda aide, deliver: aide.ideas(ask, 3, deliver, talk, [each.card for each in dealt])
        )
        return dealt

    def vary(self, card_id: str, change: ideas.Change) -> Saved | None:
        """The new idea goes just under its source. None if only a model can think of one, and it is asked."""
        old = self.get(card_id)
        if not (ask := old.query) or old.card.kind != IDEA:
            raise IllegalInput("Only a brainstormed idea can be varied.")
        card = ideas.vary(ask, self.background(), old.card, change, self._ideas(ask))
        if not (card or load_settings().has_model):
            raise IllegalInput(
                f"The tables have nothing {_CHANGES[change].lower() or 'else'} that is legal here."
            )
        talk = Conversation(self._conversation(ask), source=old.card, change=change)

        def labelled(card: Card) -> Card:
            return card.model_copy(update={"label": _CHANGES[change] or card.label})

        def write(aide: Aide, deliver: Deliver) -> Outcome:
            return aide.ideas(
                ask, 1, lambda at, card: deliver(at, labelled(card)), talk, [card] if card else []
            )

        new = self._add_under(old, labelled(card)) if card else None
        self._queue([new] if new else [], write, old)
        return new

    def follow_up(self, question: str) -> list[Saved]:
        """A model answers, and may deal. The tables can only deal more ideas for the same situation."""
        question = check_text(question, ideas.LONGEST_LINE)
        last = next((each.query for each in self.tray("ideas") if each.query), None)
        if not question or last is None:
            raise IllegalInput("Type a follow-up first." if last else "Brainstorm first, then follow up.")
        ask, talk = (
            last.model_copy(update=self.style.model_dump()),
            Conversation(self._conversation(last), question),
        )
        if not load_settings().has_model:
            more = ideas.brainstorm(ask, self.background(), 3, self._ideas(ask))
            dealt = self._deal(more, "ideas", ask.situation, ask)
            notice = "Only a model can answer a question. These are more ideas for the same situation."
            return [self.update(dealt[0].id, notice=notice), *dealt[1:]]
        [note] = self._deal([cards.note("Follow-up", cards.UNWRITTEN)], "ideas", question, ask)
        drafts = ideas.brainstorm(ask, self.background(), 3, self._ideas(ask))

        def write(aide: Aide, deliver: Deliver) -> Outcome:
            outcome = aide.ideas(ask, 3, deliver, talk, drafts)
            text = outcome.answer or (cards.NO_ANSWER if outcome.failed else cards.SEE_BELOW)
            self.update(note.id, card=cards.note("Follow-up", text).model_copy(update={"by_model": True}))
            for kind, theme in outcome.orders:
                made: dict[int, Card] = {}
                ordered = aide.cards(kind, [kind.card({})], theme, ask, made.__setitem__, ())
                for card in made.values():
                    self._add_under(note, card, about=theme)
                outcome.notice = outcome.notice or ordered.notice
                if ordered.failed:
                    break
            outcome.answer = ""
            return outcome

        self._queue([], write, note)
        return [note]

    def generate(self, kind_id: str, about: str = "", count: int = 1) -> list[Saved]:
        background, kind = cards.find_kind(kind_id, [self.background()])
        about, shown = check_text(about, ideas.LONGEST_LINE), [each.card for each in self.cards()]
        if not kind.make and load_settings().has_model:
            made = [kind.card({"name": cards.UNWRITTEN})] * count
        else:
            made = list(cards.generate(background, kind, count, about, _seed(), self.style.as_written, shown))
        return self._write(kind, self._deal(made, "cards", about))

    def sequel(self, card_id: str) -> list[Saved]:
        """They go under the card that they belong to, which comes back to the top."""
        old, background = self.get(card_id), self.background()
        if not (sequel := background.desk.kinds[old.card.kind].sequel):
            raise IllegalInput("No other cards go with this one.")
        kind, about = background.desk.kinds[sequel[0]], " ".join(each.text for each in old.card.fields)
        made = cards.generate(
            background, kind, sequel[1], "", _seed(), self.style.as_written, (), old.card.data
        )
        # So that a full tray cannot drop it.
        self.update(card_id, order=(time.time(), 1), tray="cards")
        dealt = self._deal(list(made), "cards", about[: ideas.LONGEST_LINE])
        self.update(card_id, order=(dealt[0].order[0], 1))
        return self._write(kind, dealt)

    def roll_own(self, table_id: str, count: int = 1) -> list[Saved]:
        table = next((each for each in library.tables(self.store) if each.id == table_id), None)
        if table is None:
            raise IllegalInput("That table is no longer saved.")
        return self._deal(cards.roll_own(table, count, _seed()), "cards")

    def write_own(self, card: Card) -> Saved:
        """A card that the GM has written, on a blank. It is kept."""
        kind = self.background().desk.kinds[card.kind]
        fields = [each.reading(each.text) for each in card.fields]
        [saved] = self._deal([kind.finish(card.model_copy(update={"fields": fields}))], "cards")
        return self.update(saved.id, kept=True)

    def reroll(self, card_id: str) -> Saved:
        """A card that is kept or in a campaign stays as it is, and the reroll becomes a new one."""
        old, background = self.get(card_id), self.background()
        card = cards.reroll(background, old.card, old.about, _seed(), self.style.as_written)
        if not (card or load_settings().has_model):
            raise IllegalInput(
                "The tables have nothing else that goes with what is locked. Edit it, or set a model."
            )
        if old.kept or old.turns:
            [new] = self._deal([card or old.card], "cards", old.about)
        else:
            new = self.update(card_id, card=card or old.card, draft=None, notice="")
        return self._write(background.desk.kinds[old.card.kind], [new], old.card)[0]

    def _lane(self, tray: str) -> Hashable:
        return (self.store.folder, tray)

    def _ideas(self, ask: Ask) -> list[Card]:
        """Those not to be dealt again: this situation's, and the very latest."""
        every = [each for each in self.tray("ideas") if each.card.kind == IDEA]
        return [each.card for at, each in enumerate(every) if at < 3 or each.about == ask.situation]

    def _conversation(self, ask: Ask) -> list[tuple[str, Card]]:
        mine = [each for each in self.tray("ideas") if each.query and each.query.seed == ask.seed]
        mine.sort(key=lambda each: (each.order[0], -each.order[1]))
        return [(each.about * (each.card.kind == NOTE), each.card) for each in mine]

    def _write(self, kind: Kind, dealt: list[Saved], *turned_down: Card) -> list[Saved]:
        drafts, style = [each.card for each in dealt], self.style
        shown = [*turned_down, *(each.card for each in self.tray("cards") if each.card.by_model)]
        self._queue(
            dealt, lambda aide, deliver: aide.cards(kind, drafts, dealt[0].about, style, deliver, shown)
        )
        return dealt

    def _queue(
        self, drafts: Sequence[Saved], write: Callable[[Aide, Deliver], Outcome], under: Saved | None = None
    ) -> None:
        """The model's cards take the drafts' places. Where the GM has taken a draft up, they go beside it."""
        settings, background = load_settings(), self.background()
        if not settings.has_model:
            return
        first = drafts[0] if drafts else under
        assert first
        left, last = dict(enumerate(drafts)), [first]

        def work(cancelled: Callable[[], bool]) -> None:
            def deliver(at: int, card: Card) -> None:
                with shelf.changing(self.store):
                    draft = left.pop(at, None)
                    now = shelf.load(self.store).get(draft.id) if draft else last[0]
                    if cancelled() or now is None:
                        return
                    if draft and now.card == draft.card and not (now.kept or now.turns):
                        table_card = None if draft.card.by_model else draft.card
                        last[0] = self.update(draft.id, card=card, draft=table_card, notice="")
                    else:
                        last[0] = self._add_under(now, card)

            try:
                outcome = write(Aide(background, settings, cancelled), deliver)
            except Stopped:
                return
            except (IllegalInput, Trouble) as error:
                outcome = Outcome(notice=str(error))
            # The card may be gone, or the disk full. Either way there is nowhere to say so.
            with suppress(IllegalInput, Trouble):
                self._conclude(outcome, first, [*left.values()])

        key = tuple(each.id for each in drafts or [first])
        runtime.queue.add(self._lane(first.tray or "cards"), key, work)

    def _conclude(self, outcome: Outcome, first: Saved, unwritten: Sequence[Saved]) -> None:
        with shelf.changing(self.store):
            if outcome.reading and (ask := first.query) and not ask.corrected:
                query = ask.model_copy(update={"reading": outcome.reading})
                same = [each for each in self.tray("ideas") if each.query == ask]
                shelf.save(self.store, [each.model_copy(update={"query": query}) for each in same])
            if outcome.answer and first.query:
                note = cards.note("Aside", outcome.answer).model_copy(update={"by_model": True})
                self._add_under(first, note, order=(first.order[0], 1), about="")
            for at, saved in enumerate(unwritten):
                stands = (
                    "Edit it, or reroll."
                    if saved.card.name == cards.UNWRITTEN
                    else "This one is from the tables."
                )
                self.update(saved.id, notice=f"{outcome.notice * (not at)} {stands}".strip())
            if outcome.notice and not unwritten:
                self.update(first.id, notice=outcome.notice)


def _seed() -> int:
    return secrets.randbits(31)
