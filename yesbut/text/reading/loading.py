"""Bringing the meaning model up in the background, so that it never holds up a roll."""

import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from engine.game import Game
from engine.games import REGISTRY, get_game
from yesbut import threads
from yesbut.text.meaning import download, model, similarity
from yesbut.text.meaning.model import Status, matcher
from yesbut.text.reading import intents, moves

if TYPE_CHECKING:
    from yesbut.text.meaning.encoder import Encoder

# The download's part of the progress bar.
_FETCHED = 0.8
_MEANWHILE = "Word matching serves until then."


def start(games: Sequence[Game[Any]] | None = None) -> None:
    """Begin once, and return at once. `games` (all by default) are learnt now, and others on first use."""
    with matcher.starting:
        if matcher.settled is None and model.wanted():
            settled = matcher.settled = threading.Event()
            model.publish(Status("loading", 0.0, f"Loading the meaning model. {_MEANWHILE}"))
            threads.start("reading", lambda: _run(games, settled))


def wait(timeout: float | None = None) -> bool:
    """Start if need be, and say whether the model is ready."""
    start()
    if matcher.settled is not None and model.wanted():
        matcher.settled.wait(timeout)
    return model.status().state == "ready"


def _run(chosen: Sequence[Game[Any]] | None, settled: threading.Event) -> None:
    try:
        games = _registered() if chosen is None else chosen
        _learn(games, None, chosen is None)
        if encoder := _load():
            _learn(games, encoder, chosen is None)
            model.publish(Status("ready", 1.0, "Reading your words by meaning."), encoder)
            # They served only until now, and hold some 15 MB.
            with matcher.fitting_words:
                matcher.by_words.clear()
    finally:
        settled.set()
    # A caller that names its games is a command, which is over too soon to gain from this.
    if encoder and chosen is None:
        for game in games:
            with suppress(Exception):
                for catalogue in game.catalogues().values():
                    similarity.prepare(catalogue, encoder)
        _give_back_memory()


def _load() -> "Encoder | None":
    if find_spec("onnxruntime") is None:
        _fail("needs onnxruntime, which this system lacks", "All else works as usual.")
        return None
    # Whatever goes wrong here, the game goes on by word matching and the page says why.
    try:
        folder = download.cached() or download.fetch(_downloading)
    except Exception as error:
        _fail(f"could not be downloaded ({type(error).__name__})", "Restart when online to try again.")
        return None
    model.publish(Status("loading", _FETCHED, f"Loading the meaning model. {_MEANWHILE}"))
    try:
        from yesbut.text.meaning.encoder import Encoder

        return Encoder(folder)
    except Exception as error:
        _fail(f"would not load ({type(error).__name__})", f"Delete {folder.parents[1]} and restart.")
        return None


def _registered() -> list[Game[Any]]:
    games = []
    for name in list(REGISTRY):
        # Here and below: a game's fault is not the model's, and shows itself when that game is played.
        with suppress(Exception):
            games.append(get_game(name))
    return games


def _learn(games: Sequence[Game[Any]], encoder: "Encoder | None", everything: bool) -> None:
    for game in games:
        with suppress(Exception):
            moves.learn(game, encoder)
            if everything:
                intents.prepare(game, encoder)


def _give_back_memory() -> None:
    """glibc keeps what loading has freed, some 15 MB, unless it is asked."""
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            ctypes.CDLL(None).malloc_trim(0)


def _downloading(fraction: float) -> None:
    line = f"Downloading the meaning model ({download.MEGABYTES} MB): {fraction:.0%}. {_MEANWHILE}"
    model.publish(Status("loading", max(model.status().fraction, _FETCHED * fraction), line))


def _fail(cause: str, cure: str) -> None:
    model.publish(Status("failed", 0.0, f"The meaning model {cause}, so word matching serves. {cure}"))
