"""The referee's own words, from `tables/script/`: questions, options, receipts and a model's terms."""

from collections.abc import Mapping

from engine.decisions import Option
from engine.games.outcasts.state import Outcasts
from engine.games.outcasts.tables import TABLES
from engine.table import Table
from engine.words import fill

MOVE_NAMES = {
    "avoid_danger": "Avoid Danger",
    "cunning_ploy": "Cunning Ploy",
    "get_violent": "Get Violent",
    "look_around": "Look Around",
    "dont_get_caught": "Don't Get Caught",
    "talk_it_over": "Talk It Over",
    "breaker": "Breaker",
    "slippery": "Slippery",
    "distraction": "Distraction",
    "protective": "Protective",
}


def _filled(sentence: str, nouns: Mapping[str, str | int]) -> str:
    return fill(sentence, {slot: str(noun) for slot, noun in nouns.items()})


def question(key: str, /, **nouns: str | int) -> str:
    return _filled(TABLES.questions[key], nouns)


def receipt(key: str, /, **nouns: str | int) -> str:
    return _filled(TABLES.receipts[key], nouns)


def refusal(key: str, /, **nouns: str | int) -> str:
    return _filled(TABLES.refusals[key], nouns)


def label(key: str, /, **nouns: str | int) -> str:
    return _filled(TABLES.labels[key], nouns)


def option(key: str, **nouns: str) -> Option:
    row = TABLES.options[key]
    return row.model_copy(update={"detail": fill(row.detail, nouns)})


def options(**labels: str) -> list[Option]:
    return [Option(id=key, label=label) for key, label in labels.items()]


def term(key: str, **nouns: str) -> str:
    return fill(TABLES.terms[key], nouns).strip()


def fix(table: Table[Outcasts], key: str, **nouns: str) -> None:
    if table.action.gm:
        table.fix(term(key, **nouns))
