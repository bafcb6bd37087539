"""What a player means by a line, learnt from `examples/` and from the game's own examples."""

import re
from collections import Counter
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, get_args

from engine.content import load
from engine.decisions import NO_ROLL
from engine.game import Game
from yesbut.text.meaning import model
from yesbut.text.reading import moves
from yesbut.text.scoring.by_words import Example, Phrasing
from yesbut.text.scoring.fitted import Scorer, scorer
from yesbut.text.scoring.spans import SpanFinder
from yesbut.text.words import words

if TYPE_CHECKING:
    from yesbut.text.meaning.encoder import Encoder

# `kinds` sorts any line. Each of the others sorts the lines of one kind further.
Sorting = Literal["kinds", "questions", "speech", "menu", "appeals", "aims", "partners", "nouns"]
Span = Literal["thing", "place", "goal", "subject", "listener", "reason"]

# How the examples write a friend, a stranger, gear, what is in the way, and what the job is about.
FRIEND, STRANGER, GEAR, OBSTACLE, PRIZE = "Pip", "the guard", "rope", "the obstacle", "the prize"

_MARKED: dict[Span, list[tuple[str, str]]] = {
    "thing": [("deeds", "give"), ("deeds", "take"), ("deeds", "drop")],
    "place": [("deeds", "go"), ("aims", "way")],
    "goal": [("deeds", "objective")],
    "subject": [("questions", label) for label in ("about", "oracle", "there", "open")],
    "listener": [("phrases", "listener")],
    "reason": [("phrases", "reason")],
}
# The fit grows with the square of its examples.
_MOST_ACTIONS = 800
# Regression favours a label with many examples, and this takes most of that back.
_EVENING = 0.2


def sort(game: Game[Any], sorting: Sorting, text: str) -> dict[str, float]:
    """Roughly the chance of each label."""
    fitted = _scorer(game, sorting, model.encoder())
    usual = sum(fitted.counts) / max(len(fitted.counts), 1)
    scores = zip(fitted.labels, fitted.scores(text), fitted.counts, strict=True)
    return {label: max(0.0, score) * (usual / count) ** _EVENING for label, score, count in scores}


def best(scores: dict[str, float]) -> str:
    return max(scores, key=scores.__getitem__, default="")


def find(span: Span, text: str) -> str:
    """The words of the line that name it, or nothing."""
    return _finder(span).find(text)


def ends(span: Span, text: str) -> int:
    return _finder(span).place(text)[1]


def without_reason(text: str) -> str:
    """The line up to where it starts to say why, or on what condition."""
    start, end = _finder("reason").place(text)
    # A cut in the wrong place would change what is tried, so the link has to be one from the examples.
    known = any(f"[{text[start:end]}]" in line for line in _file("phrases")["reason"])
    return text[:start].rstrip(", ") if known and text[:start].count(" ") > 2 else text


def clauses(sentence: str) -> list[str]:
    """The sentence, cut wherever a link is followed by a word that opens several of the example questions."""
    opening = Counter(
        line.split()[0].casefold().replace("'", "")
        for lines in _file("questions").values()
        for line in lines
        if line.endswith("?")
    )
    found, *rest = re.split(r"(,? and |,? or |, )", sentence)
    cut = [found]
    for link, part in zip(rest[::2], rest[1::2], strict=True):
        if opening["".join(words(part)[:1])] > 2 and words(part)[1:] and words(cut[-1])[1:]:
            cut.append(part)
        else:
            cut[-1] += link + part
    return cut


def prepare(game: Game[Any], encoder: "Encoder | None") -> None:
    for sorting in get_args(Sorting):
        _scorer(game, sorting, encoder)
    for span in _MARKED:
        _finder(span)


def option(game: Game[Any], field: str, text: str) -> str:
    """The option that the game's `field=option` examples give the line, if they are sure of one."""
    if not (given := _of_field(game, field)):
        return ""
    fitted = scorer((game.id, game.examples, "=", field), lambda: given, Phrasing, model.encoder())
    score, label = max(zip(fitted.scores(text), fitted.labels, strict=True))
    return label if score > 0.5 else ""


def wording(game: Game[Any], field: str, text: str) -> str:
    """The words for a text field, as the game's `field=` examples mark them."""
    given = tuple(line for _, line in _of_field(game, field))
    return _finder_of(given).find(text) if given else ""


def _of_field(game: Game[Any], field: str) -> list[Example]:
    keyed = ((*label.partition("="), lines) for label, lines in game.examples().items())
    return [(pick, line) for key, sign, pick, lines in keyed if sign and key == field for line in lines]


def _scorer(game: Game[Any], sorting: Sorting, encoder: "Encoder | None") -> Scorer:
    return scorer((game.id, game.examples, sorting), lambda: _examples(game, sorting), Phrasing, encoder)


def _finder(span: Span) -> SpanFinder:
    return _finder_of(tuple(line for name, label in _MARKED[span] for line in _file(name)[label]))


@cache
def _finder_of(examples: tuple[str, ...]) -> SpanFinder:
    return SpanFinder(examples)


@cache
def _file(name: str) -> dict[str, list[str]]:
    blocks = load(Path(__file__).parents[1] / "examples" / f"{name}.yaml", dict[str, str])
    return {label: block.splitlines() for label, block in blocks.items()}


def _examples(game: Game[Any], sorting: Sorting) -> list[Example]:
    if sorting == "menu":
        given = game.examples()
        return [
            (each.id, line)
            for each in game.moves
            if each.group != "action"
            for line in given.get(each.id, ())
        ]
    if sorting != "kinds":
        return _written(game, sorting)
    actions = [line for label, line in moves.examples_of(game) if label != NO_ROLL]
    step = max(1, len(actions) / _MOST_ACTIONS)
    return [
        *_written(game, "deeds"),
        *(("question", line) for _, line in _written(game, "questions")),
        *(("speech", line) for _, line in _written(game, "speech")),
        *(("appeal", line) for _, line in _written(game, "appeals")),
        *(("menu", line) for _, line in _examples(game, "menu")),
        *(("act", actions[int(at * step)]) for at in range(int(len(actions) / step))),
    ]


def _written(game: Game[Any], name: str) -> list[Example]:
    titles = cycle([rule.title for rule in game.rules() if len(rule.title.split()) < 3] or ["luck"])
    found = []
    for label, lines in _file(name).items():
        spans = [span for line in lines for span in re.findall(r"\[(.*)\]", line)]
        for at, line in enumerate(lines):
            # A marked line comes again, carelessly typed and about something else, to teach its frame.
            other = f"my {GEAR}" if label in ("give", "drop") else spans[at * 7 % len(spans)] if spans else ""
            again = [re.sub(r"\[.*\]", other, line).rstrip("?.").lower()] if "[" in line else []
            for each in (line, *again):
                found.append(
                    (label, re.sub(r"\{rule\}", lambda _: next(titles), re.sub(r"[\[\]]", "", each)))
                )
    return found
