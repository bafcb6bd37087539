"""What a game offers the GM desk."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from engine.base import GameState

S = TypeVar("S", bound=GameState)


@dataclass(frozen=True)
class Desk(Generic[S]):
    pass
