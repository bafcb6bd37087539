"""The words of the questions that the rules ask, and of the options that they give."""

from engine.decisions import Option
from engine.games.outcasts.content import TABLES
from engine.words import fill


def question(key: str, **nouns: str) -> str:
    return fill(TABLES.questions[key], nouns)


def option(key: str, **nouns: str) -> Option:
    row = TABLES.options[key]
    return row.model_copy(update={"detail": fill(row.detail, nouns)})
