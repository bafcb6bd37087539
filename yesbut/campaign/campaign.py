"""Playing a campaign: each input commits one step, and moves the pointer only from where it was seen."""

import secrets
from contextlib import nullcontext, suppress
from dataclasses import replace
from sqlite3 import Connection
from typing import Any, Self

from engine import runner
from engine.base import IllegalInput
from engine.decisions import NO_ROLL, Action, Answer, Heard, check, check_text, describe
from engine.desk.cards import ACCEPT
from engine.facts import ChapterEnded, CharacterDied, Shown
from engine.games import get_game
from engine.runner import Step
from engine.sheet import Suggestion
from engine.words import listed, tidy
from yesbut import library
from yesbut.campaign import gm_turns, routing, usage, versions
from yesbut.campaign.history import History
from yesbut.campaign.narration import Narration
from yesbut.campaign.notebook import Notebook, log, release1
from yesbut.campaign.notebook.chapters import chapters, recap
from yesbut.campaign.turns import GmReply, Record, Turn, read_step, step_row
from yesbut.errors import Trouble
from yesbut.gm.fallback import is_gm
from yesbut.gm.narrator import telling
from yesbut.llm.settings import Settings, load_settings
from yesbut.store import passages, steps
from yesbut.store.campaigns import LONGEST_NAME, Store, copy, new_id
from yesbut.store.errors import Stale
from yesbut.text import reading

SEED_LIMIT = 2**63

_RELABEL = 50
_LOOK_BACK = 200
_GOT_GOING = 10
_UNAIDED = GmReply()
_ASIDE = 6


class Campaign(History):
    """`seen` is always the id of the head turn that the client last drew. If it has moved: `Stale`."""

    @classmethod
    def create(
        cls,
        store: Store,
        game_id: str,
        opening_move_id: str,
        seed: int | None = None,
        premise: str = "",
        lore: library.Lorebook | None = None,
        answers: dict[str, Answer] | None = None,
    ) -> Self:
        """`lore` is kept to the campaign. If it is a character card, its character is in the story."""
        campaign = cls(store, new_id(), get_game(game_id))
        if campaign.game.move(opening_move_id).group != "opening":
            raise IllegalInput("That move does not start a campaign.")
        # A chosen seed must give the same opening, whatever was played before.
        opening = Action(
            move=opening_move_id,
            text=premise,
            answers=answers or {},
            known=log.card_notes(lore),
            heard=campaign._heard() if seed is None else None,
        )
        seed = secrets.randbits(31) if seed is None else seed % SEED_LIMIT
        with library.keeping(store, lore, campaign.id) if lore else nullcontext():
            campaign._start_move(None, runner.begin(campaign.game, seed), opening, seen=0)
        return campaign

    @classmethod
    def open(cls, store: Store, campaign_id: str) -> Self:
        """It runs no rules and starts nothing. A page calls `narration.resume()` as well."""
        info = store.info(campaign_id)
        return cls(store, info.id, get_game(info.game))

    @property
    def narration(self) -> Narration:
        return Narration(self)

    @property
    def notebook(self) -> Notebook:
        return Notebook(self, self.narration.start)

    @property
    def memories(self) -> release1.Memories:
        return release1.Memories(self.notebook)

    def recap(self) -> list[str]:
        return recap(self)

    def journal(self) -> release1.Journal:
        return release1.journal(self.notebook, chapters(self))

    @property
    def has_gm(self) -> bool:
        """A model is the GM, and not only the narrator."""
        return is_gm(self.game, load_settings())

    def usage(self) -> usage.Usage:
        return usage.used(self)

    def say(self, text: str, seen: int, dice: list[int] | None = None) -> str:
        """The one way in for typed text. Where it makes no turn, it may return an answer to show."""
        return routing.say(self, text, seen, dice)

    def follow(self, suggestion: Suggestion, seen: int) -> None:
        routing.follow(self, suggestion, seen)

    def suggestions(self, head: Turn) -> list[Suggestion]:
        """The GM's ideas for this move, if it had any, with the sheet's own buttons."""
        own = self.game.sheet(head.step.state).suggestions
        latest = [head, *self.recent(head.depth - head.move_depth + _ASIDE, before=head.id)[::-1]]
        # A move with no story, such as a correction, leaves the scene as it was.
        told = (turn for turn in latest if turn.story or turn.untold)
        # So does a question, unless its answer came with ideas.
        moved = (turn for turn in told if turn.record.ideas or turn.action.meant != "question")
        since = next((turn.move_depth for turn in moved), head.move_depth)
        ideas = next((turn.record.ideas for turn in latest if turn.record.ideas and turn.depth >= since), [])
        return [*(each for each in own if not ideas or self.game.move(each.move).group != "action"), *ideas]

    def ask_gm(
        self,
        text: str,
        seen: int,
        *,
        again: bool = False,
        no_roll: bool = False,
        dice: list[int] | None = None,
        over: Action | None = None,
    ) -> None:
        """Leave a line for the model to read. It is saved, so a reload or a kill loses nothing."""
        line = Action(
            move=NO_ROLL,
            text=text,
            unread=True,
            reroll=again,
            meant="deed" if no_roll else "",
            dice=dice,
            over=over,
        )
        self.set_draft(line, seen)
        self.narration.start()

    def gm_reading(self, text: str) -> Action | None:
        """How the model would read a line, if it is the GM and can. It waits, and plays nothing."""
        return gm_turns.preview(self, text) if self.has_gm else None

    def read_here(self, seen: int) -> None:
        routing.read_here(self, seen, GmReply(narrate=False))

    def house_decides(self, seen: int) -> None:
        """Stop waiting for the model. If it has just answered, the wait is over anyway."""
        with suppress(Stale):
            if self.seen(seen).waits:
                self.answer(Answer(), seen, GmReply(narrate=False))

    @property
    def can_ask_again(self) -> bool:
        return self.has_gm and self._last_idea(self.head()) is not None

    def another_idea(self, seen: int) -> None:
        """Ask the GM again, on the same dice. Its first idea is kept, off the line."""
        idea = self._last_idea(self.seen(seen))
        if idea is None or not self.has_gm:
            raise IllegalInput("Only a model as GM can have another idea, about what it has just told.")
        with self.database.write() as db:
            log.keep_edits_before(db, self.id, idea, self.row(db, seen)["depth"])
            self._move_to(db, idea.parent)
        if idea.starts_move:
            self.ask_gm(idea.action.text, idea.parent, again=True)
        self.narration.start()

    def turned_down(self, head: Turn, said: str = "") -> list[str]:
        """What the GM has already told from this point, oldest first."""
        with self.database.read() as db:
            return [self.turn_in(db, step).story for step in steps.tries(db, self.id, head.id, said)]

    def _last_idea(self, head: Turn) -> Turn | None:
        """The latest step of this move that the GM told, or that the house GM told for it."""
        turn = head
        while not head.waits and turn.parent:
            if turn.starts_move:
                return turn if turn.by_model else None
            if (before := self.turn(turn.parent)).waits:
                return turn
            turn = before
        return None

    def act(self, action: Action, seen: int, reply: GmReply = _UNAIDED) -> Turn:
        head = self.seen(seen)
        return self._start_move(head, head.step, routing.with_reading(self, head, action), seen, reply)

    def answer(self, answer: Answer, seen: int, reply: GmReply = _UNAIDED, words: str = "") -> Turn:
        """`words` are those in which a choice was made, which may say more than its label."""
        head = self.seen(seen)
        if head.step.pending is None:
            raise IllegalInput("There is no question to answer.")
        decision = head.step.pending.decision
        answer = check(decision, answer)
        if decision.catalogue and answer.text:
            match = reading.match_word(answer.text, self.game.catalogues().get(decision.catalogue, {}))
            answer = answer.model_copy(update={"match": match})
        step = runner.answer(self.game, head.step, answer)
        record = Record(
            action=head.action,
            asked=decision.question,
            answer=answer,
            facts=step.facts,
            inferred=reply.inferred,
        )
        said = "" if head.waits else describe(decision, answer)
        said += f" ({words})" if words and answer.picks else ""
        return self._commit(head, said, record, step, seen, load_settings(), reply)

    def reroll(self, seen: int) -> Turn:
        """Play the last move again from its start, with other dice. Its first try is kept, off the line."""
        head = self.seen(seen)
        if head.move_depth == 1:
            raise IllegalInput("The opening cannot be rolled again. Start a new campaign instead.")
        if head.action.told:
            raise IllegalInput("Nothing was rolled.")
        [before] = self.turns(head.move_depth - 1, head.move_depth - 1)
        action = head.action.model_copy(update={"reroll": head.action.reroll + 1, "dice": None})
        return self._start_move(before, before.step, action, seen)

    @property
    def can_undo(self) -> bool:
        with self.database.read() as db:
            return steps.next_stop(db, self.id, self.row(db)["depth"], back=True) is not None

    @property
    def can_redo(self) -> bool:
        with self.database.read() as db:
            return steps.next_stop(db, self.id, self.row(db)["depth"], back=False) is not None

    def undo(self, seen: int, whole_move: bool = False) -> Turn:
        with self.database.write() as db:
            head = self.turn_in(db, self.row(db, seen)["head"])
            stop = steps.next_stop(
                db, self.id, max(head.move_depth, 2) if whole_move else head.depth, back=True
            )
            if stop is None or stop == seen:
                raise IllegalInput("There is nothing to undo: this is where the story starts.")
            return self._move_to(db, stop)

    def redo(self, seen: int) -> Turn:
        with self.database.write() as db:
            stop = steps.next_stop(db, self.id, self.row(db, seen)["depth"], back=False)
            if stop is None:
                raise IllegalInput("There is nothing to redo.")
            turn = self._move_to(db, stop)
        # Not `resume`: a worker that is still running may already have found nothing to do.
        if self.narration.busy:
            self.narration.start()
        return turn

    def branch(self, turn_id: int, name: str = "") -> Self:
        """A new campaign that stands at this turn, which may be on an abandoned line."""
        with self.database.write() as db:
            self.turn_in(db, turn_id)
            line = steps.ancestry(db, self.id, turn_id)
            # Named for the mission or episode that it stands in, or has just left.
            past = ((read_step(db, self.game, self.id, at), at == line[-1]) for at in line[:_LOOK_BACK])
            title = next(filter(None, (self._labels(*each)[0] for each in past)), self.game.name)
            made = type(self)(self.store, copy(db, self.id, name, line[::-1], title), self.game)
            made._move_to(db, turn_id)
        return made

    def abandoned(self, count: int = 20) -> list[Turn]:
        """The last turn of each line that was undone and played over, the latest first."""
        with self.database.read() as db:
            return [self.turn_in(db, step) for step in steps.abandoned(db, self.id, count)]

    def draft(self) -> Action | None:
        """The typed action that waits on its roll card. Any move of the head clears it."""
        with self.database.read() as db:
            saved = self.row(db)["draft"]
        return Action.model_validate_json(saved) if saved else None

    def set_draft(self, action: Action | None, seen: int) -> None:
        saved = None
        if action:
            checked = {"move": self.game.move(action.move).id, "text": check_text(action.text)}
            saved = action.model_copy(update=checked).model_dump_json()
        with self.database.write() as db:
            self.row(db, seen)
            steps.set_draft(db, self.id, saved)

    def _heard(self) -> Heard | None:
        """What the player's last campaign has told, if it got going and still opens."""
        played = (info for info in self.store.campaigns() if info.game == self.game.id)
        with suppress(Trouble):
            if last := next((info for info in played if info.turns > _GOT_GOING), None):
                return self.game.heard(self.open(self.store, last.id).head().step.state)
        return None

    def seen(self, seen: int) -> Turn:
        with self.database.read() as db:
            return self.turn_in(db, self.row(db, seen)["head"])

    def _start_move(
        self, parent: Turn | None, at: Step[Any], action: Action, seen: int, reply: GmReply = _UNAIDED
    ) -> Turn:
        settings, state, move = load_settings(), at.state, self.game.move(action.move)
        # A line that the house GM answers is the house GM's to finish, unless it opens a scene.
        # A card from the desk has been written already.
        invents = move.id not in (NO_ROLL, ACCEPT) or any(deed.kind == "go" for deed in action.deeds)
        outside = {
            "move": move.id,
            "text": check_text(action.text),
            "gm": invents and is_gm(self.game, settings) and not (state.human_gm or move.party),
            "unread": False,
            "patient": False,
            # Keyed by the state, so that undoing and repeating a move brings the same rows back.
            "mixins": library.mixins(self.store, f"{state.seed}|{state.rolls}|{state.draws}"),
        }
        if move.reads_notebook and parent:
            outside["known"] = self.notebook.known(parent.depth, self.game.brief(state).heroes)
        action = action.model_copy(update=outside)
        step = runner.act(self.game, at, action)
        record = Record(action=action, facts=step.facts)
        return self._commit(parent, action.text or move.name, record, step, seen, settings, reply)

    def _commit(
        self,
        parent: Turn | None,
        said: str,
        record: Record,
        step: Step[Any],
        seen: int,
        settings: Settings,
        reply: GmReply,
    ) -> Turn:
        record = record.model_copy(update={"ideas": reply.ideas, "notice": reply.notice})
        depth = parent.depth + 1 if parent else 1
        row: dict[str, Any] = step_row(said, self.game, record, step) | {
            "campaign": self.id,
            "parent": parent.id if parent else 0,
            "depth": depth,
            "move_depth": parent.move_depth if parent and record.answer is not None else depth,
        }
        # Drawing a sheet costs as much as the move, so the labels follow only what may have changed them.
        opening = row["move_depth"] == 1
        news = any(isinstance(fact, Shown | ChapterEnded | CharacterDied) for fact in step.facts)
        labels = self._labels(step, opening) if news or opening or depth % _RELABEL == 0 else (None, None)
        with self.database.write() as db:
            if parent is None:
                steps.begin(db, self.id, self.game.id, step.state.seed, row["created"])
            # A step that takes another's place keeps what people have written since.
            edits = log.edits_since(db, self.id, depth - 1, self.row(db, seen)["depth"])
            made = steps.append(db, row)
            if reply.telling:
                versions.insert(db, (self.id, made, 0), 0, True, reply.telling)
            turn = self.turn_in(db, made)
            log.log_turn(db, self.id, turn, edits if parent else log.opening_edits(turn.action))
            untold = [
                at
                for at, passage in enumerate(turn.passages)
                if reply.narrate and telling.wants_model(passage, settings)
            ]
            passages.queue(db, self.id, turn.id, depth, untold)
            turn = replace(turn, untold=frozenset(untold))
            steps.point_at(db, self.id, turn.id, turn.depth, *labels)
        if settings.has_model or row["waits"]:
            self.narration.start()
        return turn

    def _labels(self, step: Step[Any], opening: bool) -> tuple[str | None, str]:
        """The campaign's own name for itself, and where it stands."""
        sheet, heroes = self.game.sheet(step.state), self.game.brief(step.state).heroes
        who = listed([hero for hero in heroes[:3] if hero and hero not in sheet.title])
        name = tidy(": ".join(filter(None, [who, sheet.title])))[:LONGEST_NAME]
        # Between missions a sheet has only the game's name, and the last mission's says more.
        if sheet.title == self.game.name and not opening:
            return None, tidy(sheet.focus)
        return name or self.game.name, tidy(sheet.focus)

    def _move_to(self, db: Connection, turn_id: int) -> Turn:
        turn = self.turn_in(db, turn_id)
        step = read_step(db, self.game, self.id, turn_id)
        steps.point_at(db, self.id, turn.id, turn.depth, *self._labels(step, turn.move_depth == 1))
        return turn
