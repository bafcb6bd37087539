"""Loading a game's tables from its data files."""

from functools import cached_property
from pathlib import Path
from typing import Literal, TypeVar

import yaml
from pydantic import TypeAdapter

from engine.base import Data

T = TypeVar("T")

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Rule(Data):
    """An entry on the Rules page. Receipts point to it by id."""

    id: str
    section: str
    title: str
    text: str
    # One line, taught when the rule first matters.
    tip: str = ""
    origin: Literal["rule", "house"] = "rule"
    # What we decided where the game is silent.
    rulings: list[str] = []


def load(path: Path, shape: type[T]) -> T:
    return TypeAdapter(shape).validate_python(yaml.load(path.read_text(encoding="utf-8"), _Loader))


def on_demand(path: Path, shape: type[T]) -> cached_property[T]:
    """A class attribute that loads its file when it is first read."""
    return cached_property(lambda _: load(path, shape))
