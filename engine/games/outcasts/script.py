"""The referee's own words. Each function gives a row of the file in `tables/script` that it is named for."""

from typing import Any

from engine.decisions import Option
from engine.games.outcasts.tables import FOLDER
from engine.kit import script
from engine.table import Table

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

_FOLDER = FOLDER / "script"

question = script.sentences(_FOLDER / "questions.yaml")
receipt = script.sentences(_FOLDER / "receipts.yaml")
refusal = script.sentences(_FOLDER / "refusals.yaml")
warning = script.sentences(_FOLDER / "warnings.yaml")
label = script.sentences(_FOLDER / "labels.yaml")
answer = script.sentences(_FOLDER / "answers.yaml")
suggestion = script.sentences(_FOLDER / "suggestions.yaml")
brief = script.sentences(_FOLDER / "brief.yaml")
summarised = script.summaries(_FOLDER / "summaries.yaml")
option = script.options(_FOLDER / "options.yaml")
price = script.sentences(_FOLDER / "prices.yaml")
_term = script.sentences(_FOLDER / "terms.yaml")


def options(**labels: str) -> list[Option]:
    return [Option(id=key, label=label) for key, label in labels.items()]


def term(key: str, **nouns: str | int) -> str:
    return _term(key, **nouns).strip()


def fix(table: Table[Any], key: str, **nouns: str) -> None:
    if table.action.gm:
        table.fix(term(key, **nouns))
