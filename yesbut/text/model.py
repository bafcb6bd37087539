"""Where the meaning model stands: what the page shows, and the encoder once it can be used."""

import os
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from yesbut.text.encoder import Encoder


@dataclass(frozen=True)
class Status:
    state: Literal["off", "loading", "ready", "failed"]
    fraction: float
    line: str


OFF = Status("off", 0.0, "Reading your words by word matching.")

# One value, replaced whole, so that no thread sees a status without its encoder.
_now: "tuple[Status, Encoder | None]" = (OFF, None)


def wanted() -> bool:
    return os.environ.get("YESBUT_MATCHER", "").strip().casefold() != "words"


def status() -> Status:
    return _now[0] if wanted() else OFF


def encoder() -> "Encoder | None":
    return _now[1] if wanted() else None


def publish(now: Status, ready: "Encoder | None" = None) -> None:
    global _now
    _now = (now, ready)
