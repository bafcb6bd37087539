"""The names that release 1 gave programs. They live in `yesbut.text`."""

from yesbut.text.reading import (
    RELATED,
    Status,
    match_word,
    rank_moves,
    recall,
    similarities,
    start,
    status,
    suggest,
    wait,
)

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
