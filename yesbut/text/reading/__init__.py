"""Reading the player's words: by meaning once a small model has loaded, and by word matching until then."""

from yesbut.text.meaning.model import Status, status
from yesbut.text.meaning.similarity import RELATED, match_word, recall, similarities
from yesbut.text.reading.loading import start, wait
from yesbut.text.reading.moves import rank_moves
from yesbut.text.reading.proposal import suggest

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
