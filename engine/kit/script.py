"""A referee's own words, kept by key in YAML files so that no rule holds a sentence."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from engine.content import load
from engine.decisions import Option
from engine.game import Move
from engine.words import fill


def sentences(path: Path) -> Callable[..., str]:
    """Gives `sentence(key, **nouns)`, which fills that row's slots. The file loads on first use."""
    rows = cache(lambda: load(path, dict[str, str]))
    return lambda key, /, **nouns: fill(rows()[key], nouns)


def options(path: Path) -> Callable[..., Option]:
    """The same for options, whose details may have slots."""
    rows = cache(lambda: load(path, dict[str, Option]))
    return lambda key, /, **nouns: rows()[key].model_copy(update={"detail": fill(rows()[key].detail, nouns)})


def summaries(path: Path) -> Callable[[Sequence[Move[Any]]], list[Move[Any]]]:
    """Gives `summarised(moves)`, which gives each move the row under its id, if there is one."""
    rows = cache(lambda: load(path, dict[str, str]))
    return lambda moves: [replace(move, summary=rows().get(move.id, "")) for move in moves]
