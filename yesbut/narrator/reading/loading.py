"""Bringing the meaning model up in the background, so that it never holds up a roll."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from engine.game import Game
from engine.games import REGISTRY, get_game
from yesbut.narrator.reading import download, model, moves
from yesbut.narrator.reading.model import Status

if TYPE_CHECKING:
    from yesbut.narrator.reading.encoder import Encoder

# The download's part of the progress bar.
_FETCHED = 0.8
_MEANWHILE = "Word matching serves until then."

_lock = threading.Lock()
_thread: threading.Thread | None = None


def start(games: Sequence[Game[Any]] | None = None) -> None:
    """Begin once, and return at once. `games` (all by default) are learnt now, and others on first use."""
    global _thread
    with _lock:
        if _thread is None and model.wanted():
            model.publish(Status("loading", 0.0, f"Loading the meaning model. {_MEANWHILE}"))
            _thread = threading.Thread(target=_load, args=(games,), name="yesbut-reading", daemon=True)
            _thread.start()


def wait(timeout: float | None = None) -> bool:
    """Start if need be, and say whether the model is ready."""
    start()
    if _thread is not None and model.wanted():
        _thread.join(timeout)
    return model.status().state == "ready"


def _load(games: Sequence[Game[Any]] | None) -> None:
    _learn(games, None)
    # Whatever goes wrong here, the game goes on by word matching and the page says why.
    try:
        folder = download.cached() or download.fetch(_downloading)
    except Exception as error:
        return _fail(f"could not be downloaded ({type(error).__name__})", "Restart when online to try again.")
    model.publish(Status("loading", _FETCHED, f"Loading the meaning model. {_MEANWHILE}"))
    try:
        from yesbut.narrator.reading.encoder import Encoder

        encoder = Encoder(folder)
    except Exception as error:
        return _fail(f"would not load ({type(error).__name__})", f"Delete {folder.parents[1]} and restart.")
    _learn(games, encoder)
    return model.publish(Status("ready", 1.0, "Reading your words by meaning."), encoder)


def _learn(games: Sequence[Game[Any]] | None, encoder: "Encoder | None") -> None:
    for game in list(REGISTRY) if games is None else games:
        # A game's fault is not the model's, and shows itself when that game is played.
        with suppress(Exception):
            moves.learn(get_game(game) if isinstance(game, str) else game, encoder)


def _downloading(fraction: float) -> None:
    line = f"Downloading the meaning model ({download.MEGABYTES} MB): {fraction:.0%}. {_MEANWHILE}"
    model.publish(Status("loading", max(model.status().fraction, _FETCHED * fraction), line))


def _fail(cause: str, cure: str) -> None:
    model.publish(Status("failed", 0.0, f"The meaning model {cause}, so word matching serves. {cure}"))
