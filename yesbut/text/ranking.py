"""Which move a line of text triggers."""

import math
import re
import threading
from collections.abc import Iterable, Sequence
from operator import mul
from typing import TYPE_CHECKING, Any, Protocol

from engine.decisions import LONGEST_ACTION, NO_ROLL
from engine.game import Game
from yesbut.text import model
from yesbut.text.word_scores import Example, WordScorer
from yesbut.text.words import words

if TYPE_CHECKING:
    from yesbut.text.encoder import Encoder

# A special move has few examples, and whoever has it chose it in order to use it.
_SPECIAL_BOOST = 1.3
# What the model can read in about 15 ms. Each sentence costs a few words' time over its own.
_MOST_WORDS, _SENTENCE_COST = 54, 4
_SENTENCE_END = re.compile(r"(?<=[.?!])(?<!\b[DM]r\.)[”\"]?\s+")


class Scorer(Protocol):
    # The keys of a game's examples. The lines under `a/b` trigger a where it is on offer, and b elsewhere.
    labels: list[str]

    def scores(self, text: str) -> list[float]:
        """For each label, roughly the chance that it is the right one."""


# By game id and the source of its examples.
_by_words: dict[tuple[str, object], WordScorer] = {}
_by_meaning: dict[tuple[str, object], Scorer] = {}
# A lock each, so that word matching never waits while the model learns.
_words_lock, _meaning_lock = threading.Lock(), threading.Lock()


def word_scorer(game: Game[Any]) -> WordScorer:
    key = (game.id, game.examples)
    with _words_lock:
        if key not in _by_words:
            _by_words[key] = WordScorer(examples_of(game))
        return _by_words[key]


def learn(game: Game[Any], encoder: "Encoder | None") -> Scorer:
    """The best scorer that there is for a game, fitted on first use."""
    plain, key = word_scorer(game), (game.id, game.examples)
    if encoder is None or not plain.labels:
        return plain
    from yesbut.text.meaning_scores import MeaningScorer

    with _meaning_lock:
        if key not in _by_meaning:
            _by_meaning[key] = MeaningScorer(examples_of(game), plain.vocabulary, encoder)
        return _by_meaning[key]


def examples_of(game: Game[Any]) -> list[Example]:
    """A move's name is an example too, so that a move with no others can still be asked for."""
    given = game.examples()
    found = [(label, line) for label, lines in given.items() for line in lines]
    for move in game.moves:
        if move.group == "action":
            label = next((label for label in given if label.split("/")[0] == move.id), move.id)
            found.append((label, move.name))
    return found


def rank_moves(game: Game[Any], text: str, among: Iterable[str] | None = None) -> list[str]:
    """The ids in `among`, best first. By default those are the moves that every character has."""
    scorer = learn(game, model.encoder())
    text = text[:LONGEST_ACTION]
    ranked = rank(scorer.labels, _scores(scorer, word_scorer(game), text), among)
    said = words(text)
    named = [move.id for move in game.moves if said in map(words, (move.name, *move.name.split("/")))]
    return sorted(ranked, key=lambda move: move not in (named if said else [NO_ROLL]))


def rank(labels: Sequence[str], scores: Sequence[float], among: Iterable[str] | None) -> list[str]:
    chains = [label.split("/") for label in labels]
    totals = dict.fromkeys((chain[-1] for chain in chains) if among is None else among, 0.0)
    for chain, score in zip(chains, scores, strict=True):
        if move := next((move for move in chain if move in totals), ""):
            totals[move] += score * (1 if move == chain[-1] else _SPECIAL_BOOST)
    # With nothing to go on, nothing is rolled.
    return sorted(totals, key=lambda move: (-totals[move], move != NO_ROLL))


def affinity(game: Game[Any], text: str, move: str) -> float:
    """From 0 to 1: how much a phrase, such as a Trait, sounds like a move."""
    scorer = learn(game, model.encoder())
    scores = zip(scorer.labels, scorer.scores(text), strict=True)
    return min(1.0, max(0.0, sum(score for label, score in scores if move in label.split("/"))))


def _scores(scorer: Scorer, plain: Scorer, text: str) -> list[float]:
    """A paragraph is read a sentence at a time, so that the chat round an action does not drown it."""
    sentences = list(dict.fromkeys(part for part in _SENTENCE_END.split(text) if words(part)))
    if len(sentences) < 2:
        return scorer.scores(text)
    read = {sentence: scorer.scores(sentence) for sentence in _likeliest(sentences, plain)}
    rows = list(read.values())
    weights = [_weight(scorer.labels, scores, sentence) for sentence, scores in read.items()]
    if len(words(text)) <= _MOST_WORDS // 3:
        # In a short speech the sentences lean on one another, and there is time to read it whole too.
        rows.append(scorer.scores(text))
        weights.append(sum(weights) / 2)
    return [sum(map(mul, weights, column)) / sum(weights) for column in zip(*rows, strict=True)]


def _likeliest(sentences: list[str], plain: Scorer) -> list[str]:
    """As many sentences as there is time for, starting with those whose words sound most like a move."""
    chosen: list[str] = []
    room = _MOST_WORDS
    for sentence in sorted(sentences, key=lambda one: -_weight(plain.labels, plain.scores(one), one)):
        size = len(words(sentence)) + _SENTENCE_COST
        if size <= room or not chosen:
            chosen.append(sentence)
            room -= size
    return chosen


def _weight(labels: Sequence[str], scores: Sequence[float], sentence: str) -> float:
    idle = scores[labels.index(NO_ROLL)] if NO_ROLL in labels else 0
    return min(1.0, max(0.05, 1 - idle)) ** 2 * math.sqrt(min(len(words(sentence)), 12))
