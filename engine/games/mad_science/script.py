"""The referee's own words. Each function gives a row of the file in `tables/script` that it is named for."""

from engine.games.mad_science.tables import FOLDER
from engine.kit import script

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
gm_note = script.sentences(_FOLDER / "gm_notes.yaml")
_entry = script.sentences(_FOLDER / "entries.yaml")


def entry(key: str, **nouns: str) -> str:
    return _entry(key, **nouns).strip()
