"""Which move a line of text triggers."""

from collections.abc import Sequence
from typing import Any

from engine.game import Game
from yesbut.narrator.reading.meaning import similarities


def learn(game: Game[Any], encoder: object) -> None:
    game.examples()


def rank_moves(game: Game[Any], text: str, among: Sequence[str] | None = None) -> list[str]:
    examples = game.examples()
    ids = list(dict.fromkeys(key.split("/")[-1] for key in examples) if among is None else among)
    return sorted(ids, key=lambda move: -max(similarities(text, examples.get(move, ())[:20]), default=0))
