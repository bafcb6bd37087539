"""What a model is asked at the desk, and what comes of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from engine.desk.cards import Card, Kind
from engine.desk.ideas import Reading
from yesbut.desk.ideas import Change

# It is given the place among those asked for that a card takes, and the card.
Deliver = Callable[[int, Card], object]


@dataclass(frozen=True)
class Conversation:
    """What has been said about one situation, and what the GM wants now."""

    # Ideas and answers, oldest first, each with the question that it answered.
    offered: Sequence[tuple[str, Card]] = ()
    question: str = ""
    # The idea that is to be made worse or gentler, or matched.
    source: Card | None = None
    change: Change = "more"


@dataclass
class Outcome:
    """What a call brought besides its cards."""

    reading: Reading | None = None
    answer: str = ""
    # Cards that the model would deal, each as a kind and a theme.
    orders: list[tuple[Kind, str]] = field(default_factory=list)
    # Why some of what was asked for did not come.
    notice: str = ""
    failed: bool = False
