"""Reading the player's words: by meaning once a small model has loaded, and by word matching until then."""

from yesbut.text.loading import start, wait
from yesbut.text.meaning import RELATED, match_word, recall, similarities
from yesbut.text.model import Status, status
from yesbut.text.ranking import rank_moves
from yesbut.text.roll_card import suggest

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
