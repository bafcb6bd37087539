"""Where the meaning model stands: what the page shows, and the encoder once it can be used."""

import os
import threading
from collections.abc import Hashable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from yesbut.text.meaning.encoder import Encoder
    from yesbut.text.scoring.fitted import Scorer


@dataclass(frozen=True)
class Status:
    state: Literal["off", "loading", "ready", "failed"]
    fraction: float
    line: str


OFF = Status("off", 0.0, "Reading your words by word matching.")


class Matcher:
    """The owner of all that this package keeps: the model, and the scorers that have been fitted."""

    def __init__(self) -> None:
        # One value, replaced whole, so that no thread sees a status without its encoder.
        self.now: tuple[Status, Encoder | None] = (OFF, None)
        # Set once the model is ready or has failed. There is none before the start.
        self.settled: threading.Event | None = None
        self.starting = threading.Lock()
        self.by_words: dict[Hashable, Scorer] = {}
        self.by_meaning: dict[Hashable, Scorer] = {}
        # A lock each, so that word matching never waits while the model learns.
        self.fitting_words, self.fitting_meaning = threading.Lock(), threading.Lock()


matcher = Matcher()


def wanted() -> bool:
    return os.environ.get("YESBUT_MATCHER", "").strip().casefold() != "words"


def status() -> Status:
    return matcher.now[0] if wanted() else OFF


def encoder() -> "Encoder | None":
    return matcher.now[1] if wanted() else None


def publish(now: Status, ready: "Encoder | None" = None) -> None:
    matcher.now = (now, ready)
