"""The registry: a game is one folder here and one line below."""

from importlib import import_module
from typing import Any

from engine.base import IllegalInput
from engine.game import Game

# Game id to the module that holds its GAME. The first is the default.
REGISTRY = {
    "outcasts": "engine.games.outcasts.game",
    "mad-science": "engine.games.mad_science.game",
}
DEFAULT = next(iter(REGISTRY))


def get_game(name: str) -> Game[Any]:
    key = "-".join(name.casefold().replace("_", " ").split())
    if key not in REGISTRY:
        raise IllegalInput(f"There is no game called {name[:60]!r}. The games: {', '.join(REGISTRY)}.")
    game: Game[Any] = import_module(REGISTRY[key]).GAME
    return game


def all_games() -> list[Game[Any]]:
    return [get_game(key) for key in REGISTRY]
