"""From what the player typed to a filled-in roll card."""

from typing import Any

from engine import runner
from engine.base import IllegalInput
from engine.decisions import Action, check_text
from engine.game import Game
from yesbut.narrator.reading.moves import rank_moves


def suggest(game: Game[Any], state: Any, text: str, move: str | None = None) -> Action:
    text = check_text(text)
    ranked = [move] if move else rank_moves(game, text, [m.id for m in game.offered(state, "action")])
    if not ranked:
        raise IllegalInput("There is no action to take right now.")
    return runner.propose(game, state, Action(move=game.move(ranked[0]).id, text=text))[0]
