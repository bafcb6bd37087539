"""What has happened since the last post, in the third person. It reads only what players have been shown."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from engine.base import IllegalInput
from engine.decisions import NO_ROLL
from engine.desk.cards import ACCEPT, IDEA, offered
from engine.facts import CharacterDied, Cued, DiceRolled, Fact, Filed, Noted, Revealed, Shown
from engine.terms import LONGEST_NAME
from engine.words import listed
from yesbut.campaign.history import History
from yesbut.campaign.human_gm import calls
from yesbut.campaign.turns import Turn
from yesbut.errors import Trouble
from yesbut.gm.calls import plain
from yesbut.gm.replies import Part

MOST_TURNS = 200
_SHELF = "posted"
_MARKS_KEPT = 20
_SOMEONE = "A player"
_PANELS = {"scene": "Scene", "job": "Under way", "ending": "The end"}


@dataclass(frozen=True)
class Line:
    # `narration` is the game's own telling, in the second person.
    kind: Literal["heading", "says", "dice", "result", "narration"]
    # Whose words or dice, or what sort of heading.
    label: str = ""
    text: str = ""
    roll: DiceRolled | None = None
    by_gm: bool = False

    @property
    def plain(self) -> str:
        return ": ".join(filter(None, [self.label, self.text]))


@dataclass(frozen=True)
class Beat:
    """One move, or the part of it that is new."""

    lines: list[Line]


@dataclass(frozen=True)
class Post:
    beats: list[Beat]
    # The ids of the turn that it follows and of its last, which `mark` takes.
    span: tuple[int, int]
    # Turns that were posted and have since been undone, and turns too far back to be in it.
    undone: int = 0
    skipped: int = 0


class Retelling(Part):
    story: str


def unposted(history: History) -> Post:
    head = history.head()
    # A move that waits for a model is half told.
    while head.waits and head.parent:
        head = history.turn(head.parent)
    posted, undone = _last_posted(history, head)
    first = posted.depth + 1 if posted else 1
    skipped = max(0, head.depth - first + 1 - MOST_TURNS)
    heroes = history.game.brief(head.step.state).heroes
    moves = groupby(history.turns(first + skipped, head.depth), lambda turn: turn.move_depth)
    beats = [Beat(list(_lines(history, list(turns), heroes))) for _, turns in moves]
    return Post(
        [each for each in beats if each.lines], (posted.id if posted else 0, head.id), undone, skipped
    )


def marks(history: History) -> list[int]:
    """The last turn of each of the latest posts."""
    return list(history.store.shelf(_SHELF).get(history.id, []))


def mark(history: History, turn_id: int) -> None:
    """Posting happens outside the game, so the mark is no step, and Undo leaves it."""
    if turn_id not in (before := marks(history))[-1:]:
        history.store.shelf(_SHELF).put(history.id, [*before, turn_id][-_MARKS_KEPT:])


def unmark(history: History, turn_id: int) -> None:
    history.store.shelf(_SHELF).put(history.id, [each for each in marks(history) if each != turn_id])


def retold(history: History, post: Post) -> list[str]:
    """The post's story in paragraphs, by the model in one call. Raises `Trouble`."""
    party = history.game.brief(history.head().step.state).heroes
    data = {"beats": post.beats, "party": party, "words": min(650, 60 + 70 * len(post.beats))}
    if not (story := plain(calls.ask(history, "table/post.j2", data, Retelling, 0.6).story)):
        raise Trouble("The model sent no story.")
    return story.split("\n\n")


def _last_posted(history: History, head: Turn) -> tuple[Turn | None, int]:
    """The last posted turn that still stands, and how many after it were undone."""
    undone, at = 0, next(reversed(marks(history)), 0)
    # A mark whose turn is gone counts as none.
    with suppress(IllegalInput):
        while at:
            turn = history.turn(at)
            if turn.depth <= head.depth and next(history.turns(turn.depth, turn.depth)).id == at:
                return turn, undone
            undone, at = undone + 1, turn.parent
    return None, 0


def _lines(history: History, turns: list[Turn], heroes: Sequence[str]) -> Iterator[Line]:
    first, action = turns[0], turns[0].action
    cued = (fact.actor for turn in turns for fact in turn.facts if isinstance(fact, Cued))
    # In a party, a line with no roll does not say whose it is.
    actor = action.get("actor").pick or next(filter(None, cued), "") * (action.move != NO_ROLL)
    actor = actor or listed(heroes) * (len(heroes) == 1)
    if first.depth == 1 and action.text:
        yield Line("heading", "Premise", action.text)
    elif (
        first.starts_move
        and action.text
        and any(move.id == action.move and move.group == "action" for move in history.game.moves)
    ):
        yield Line("says", actor or _SOMEONE, action.text)
    # The words may have been typed before the last post, and be told only now.
    whole = [*history.turns(first.move_depth, first.depth - 1), *turns]
    untold = [each for each in whole if _typed(each)]
    for turn in whole:
        told = [each for each in untold if each.depth <= turn.depth and _is_told(_typed(each), turn)]
        untold = [each for each in untold if each not in told]
        if turn.depth < first.depth:
            continue
        for each in told:
            yield from _answer(history, each, turn, actor or _SOMEONE)
        yield from _accepted_idea(turn)
        for at, passage in enumerate(turn.passages):
            for fact in passage.facts:
                yield from _fact(fact, actor)
            own = at in turn.tellings and turn.tellings[at].current.narrator == "player"
            for paragraph in filter(str.strip, turn.text(at).splitlines()):
                yield Line("says" if own else "narration", "GM", paragraph, by_gm=True)


def _typed(turn: Turn) -> str:
    return turn.record.answer.text if turn.record.answer and turn.move_depth > 1 else ""


def _is_told(text: str, turn: Turn) -> bool:
    """What was typed may be for the GM alone, until the story tells it, perhaps in another case."""
    # A model's retelling has other words for it.
    stories = [turn.story, *(story for passage in turn.passages for story in passage.stories())]
    # A demand or a price is put to the player in a question.
    if (pause := turn.step.pending) and pause.decision.addressee == "player":
        stories += [pause.decision.question, pause.decision.detail]
    return text.rstrip(".").casefold() in " ".join(stories).casefold()


def _answer(history: History, answered: Turn, told: Turn, actor: str) -> Iterator[Line]:
    typed = _typed(answered)
    if not (pause := history.turn(answered.parent).step.pending) or pause.decision.kind != "text":
        return
    if pause.decision.one_word:
        yield Line("result", "Prompt", f"“{typed}”")
    # A mere name is in the receipts.
    elif pause.decision.most > LONGEST_NAME and not _is_revealed(typed, told):
        by_gm = pause.decision.addressee == "gm"
        yield Line("says", "GM" if by_gm else actor, typed, by_gm=by_gm)


def _accepted_idea(turn: Turn) -> Iterator[Line]:
    """The GM has made its words their own, and without them its cost has no cause."""
    if turn.action.move != ACCEPT or (card := offered(turn.action)).kind != IDEA:
        return
    if _is_told(card["text"], turn) and not _is_revealed(card["text"], turn):
        yield Line("says", "GM", card["text"], by_gm=True)


def _is_revealed(text: str, turn: Turn) -> bool:
    """Then its own fact quotes it."""
    return any(isinstance(fact, Revealed) and text in fact.story for fact in turn.facts)


def _fact(fact: Fact, actor: str) -> Iterator[Line]:
    if isinstance(fact, Noted | Filed) or (isinstance(fact, Shown) and fact.panel.gm_only):
        return
    if isinstance(fact, DiceRolled):
        yield Line("dice", actor * fact.main, fact.receipt, fact)
    elif isinstance(fact, Shown) and fact.panel.kind in _PANELS:
        yield Line("heading", _PANELS[fact.panel.kind], fact.panel.title)
    elif fact.receipt:
        yield Line("result", text=fact.receipt)
    elif isinstance(fact, Shown):
        yield Line("heading", "Enter", fact.panel.title)
    elif isinstance(fact, CharacterDied):
        yield Line("result", "Dead", fact.who)
    if isinstance(fact, Revealed) and fact.story:
        yield Line("says", "GM", fact.story, by_gm=True)
