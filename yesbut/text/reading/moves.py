"""Which move a line of text triggers."""

import math
from collections.abc import Iterable, Sequence
from operator import mul
from typing import TYPE_CHECKING, Any

from engine.decisions import LONGEST_ACTION, NO_ROLL
from engine.game import Game
from yesbut.text.meaning import model
from yesbut.text.scoring.by_words import Example, Vocabulary
from yesbut.text.scoring.fitted import Scorer, scorer
from yesbut.text.sentences import sentences
from yesbut.text.words import words

if TYPE_CHECKING:
    from yesbut.text.meaning.encoder import Encoder

# A special move has few examples, and whoever has it chose it in order to use it.
_SPECIAL_BOOST = 1.3
# What the model can read in about 15 ms. Each sentence costs a few words' time over its own.
_MOST_WORDS, _SENTENCE_COST = 54, 4


def learn(game: Game[Any], encoder: "Encoder | None") -> Scorer:
    """A label `a/b` triggers a where it is on offer, and b elsewhere."""
    return scorer((game.id, game.examples), lambda: examples_of(game), Vocabulary, encoder)


def examples_of(game: Game[Any]) -> list[Example]:
    """A move's name is an example too, so that a move with no others can still be asked for."""
    others = {move.id for move in game.moves if move.group != "action"}
    given = {
        label: lines for label, lines in game.examples().items() if label not in others and "=" not in label
    }
    found = [(label, line) for label, lines in given.items() for line in lines]
    for move in game.moves:
        if move.group == "action":
            label = next((label for label in given if label.split("/")[0] == move.id), move.id)
            found.append((label, move.name))
    return found


def rank_moves(game: Game[Any], text: str, among: Iterable[str] | None = None) -> list[str]:
    """The ids in `among`, best first. By default those are the moves that every character has."""
    return list(weigh_moves(game, text, among))


def weigh_moves(game: Game[Any], text: str, among: Iterable[str] | None = None) -> dict[str, float]:
    """The same, each with roughly its chance."""
    best = learn(game, model.encoder())
    text = text[:LONGEST_ACTION]
    totals = _totals(best.labels, _scores(best, learn(game, None), text), among)
    said = words(text)
    named = [move.id for move in game.moves if said in map(words, (move.name, *move.name.split("/")))]
    totals |= {move: math.inf for move in (named if said else [NO_ROLL]) if move in totals}
    # With nothing to go on, nothing is rolled.
    return dict(sorted(totals.items(), key=lambda pair: (-pair[1], pair[0] != NO_ROLL)))


def _totals(labels: Sequence[str], scores: Sequence[float], among: Iterable[str] | None) -> dict[str, float]:
    chains = [label.split("/") for label in labels]
    totals = dict.fromkeys((chain[-1] for chain in chains) if among is None else among, 0.0)
    for chain, score in zip(chains, scores, strict=True):
        if move := next((move for move in chain if move in totals), ""):
            totals[move] += score * (1 if move == chain[-1] else _SPECIAL_BOOST)
    return totals


def affinity(game: Game[Any], text: str, move: str) -> float:
    """From 0 to 1: how much a phrase, such as a Trait, sounds like a move."""
    best = learn(game, model.encoder())
    scores = zip(best.labels, best.scores(text), strict=True)
    return min(1.0, max(0.0, sum(score for label, score in scores if move in label.split("/"))))


def _scores(best: Scorer, plain: Scorer, text: str) -> list[float]:
    """A paragraph is read a sentence at a time, so that the chat round an action does not drown it."""
    parts = list(dict.fromkeys(filter(words, sentences(text, speech=True))))
    if len(parts) < 2:
        return best.scores(text)
    read = {sentence: best.scores(sentence) for sentence in _likeliest(parts, plain)}
    rows = list(read.values())
    weights = [_weight(best.labels, scores, sentence) for sentence, scores in read.items()]
    if len(words(text)) <= _MOST_WORDS // 3:
        # In a short speech the sentences lean on one another, and there is time to read it whole too.
        rows.append(best.scores(text))
        weights.append(sum(weights) / 2)
    return [sum(map(mul, weights, column)) / sum(weights) for column in zip(*rows, strict=True)]


def _likeliest(parts: list[str], plain: Scorer) -> list[str]:
    """As many sentences as there is time for, starting with those whose words sound most like a move."""
    chosen: list[str] = []
    room = _MOST_WORDS
    for sentence in sorted(parts, key=lambda one: -_weight(plain.labels, plain.scores(one), one)):
        size = len(words(sentence)) + _SENTENCE_COST
        if size <= room or not chosen:
            chosen.append(sentence)
            room -= size
    return chosen


def _weight(labels: Sequence[str], scores: Sequence[float], sentence: str) -> float:
    idle = scores[labels.index(NO_ROLL)] if NO_ROLL in labels else 0
    return min(1.0, max(0.05, 1 - idle)) ** 2 * math.sqrt(min(len(words(sentence)), 12))
