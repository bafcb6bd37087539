"""An imported step can have the right shape and still be one that no page can draw."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from engine import runner
from engine.decisions import Action, check, check_text, plain_answer
from engine.dice import check_faces
from engine.facts import DiceRolled
from engine.game import Game
from engine.runner import Step
from yesbut.campaign.turns import Record


def check_dice(record: Record) -> None:
    for fact in record.facts:
        if isinstance(fact, DiceRolled) and not (
            all(1 <= face <= 6 for face in fact.faces) and set(fact.counted) <= set(range(len(fact.faces)))
        ):
            raise ValueError("it has impossible dice")


def draw_step(game: Game[Any], step: Step[Any], action: Action) -> None:
    """Its sheet, its decks and its open question."""
    pause = step.pending
    with _playable(game):
        game.sheet(step.state)
        game.brief(step.state)
        for state in (step.state, pause.start) if pause else (step.state,):
            for mask in state.decks.values():
                int(mask, 16)
        if pause:
            game.move(action.move)
            for entry in pause.journal:
                check_faces(entry.faces, len(entry.faces))
            if (decision := pause.decision).kind == "choose":
                check(decision.model_copy(update={"instead": []}), plain_answer(decision))


def draw_cards(game: Game[Any], head: Step[Any], draft: Action | None) -> None:
    """Whatever is typed next needs its roll card, and so does a draft."""
    with _playable(game):
        actions = [] if head.pending else [Action(move=move.id) for move in game.moves]
        for action in filter(None, [*actions, draft]):
            check_text(action.text)
            runner.propose(game, head.state, action)


@contextmanager
def _playable(game: Game[Any]) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise ValueError(f"it is not a position in {game.name}") from error
