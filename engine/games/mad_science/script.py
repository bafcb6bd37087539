"""The referee's own words, from tables/script: what it asks, offers, reports, refuses and warns of."""

from collections.abc import Callable

from engine.content import load
from engine.decisions import Option
from engine.games.mad_science.tables import FOLDER
from engine.words import fill

_OPTIONS = load(FOLDER / "script/options.yaml", dict[str, Option])


def option(key: str) -> Option:
    return _OPTIONS[key]


def _sentences(name: str) -> Callable[..., str]:
    rows = load(FOLDER / f"script/{name}.yaml", dict[str, str])
    return lambda key, /, **nouns: fill(rows[key], nouns)


question = _sentences("questions")
receipt = _sentences("receipts")
refusal = _sentences("refusals")
warning = _sentences("warnings")
label = _sentences("labels")
