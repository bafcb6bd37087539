"""Reading the player's words: by meaning once a small model has loaded, and by word matching until then."""

from yesbut.narrator.reading.loading import start, wait
from yesbut.narrator.reading.meaning import RELATED, match_word, recall, similarities
from yesbut.narrator.reading.model import Status, status
from yesbut.narrator.reading.moves import rank_moves
from yesbut.narrator.reading.suggesting import suggest

__all__ = [
    "RELATED",
    "Status",
    "match_word",
    "rank_moves",
    "recall",
    "similarities",
    "start",
    "status",
    "suggest",
    "wait",
]
