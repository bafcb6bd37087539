"""The scorers that have been fitted, each once, by meaning where the model is at hand."""

from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, Protocol

from yesbut.text.meaning.model import matcher
from yesbut.text.scoring.by_words import Example, Vocabulary, WordScorer

if TYPE_CHECKING:
    from yesbut.text.meaning.encoder import Encoder


class Scorer(Protocol):
    labels: list[str]
    # How many examples each label has.
    counts: list[int]

    def scores(self, text: str) -> list[float]:
        """For each label, roughly the chance that it is the right one."""


def scorer(
    key: Hashable,
    examples: Callable[[], Sequence[Example]],
    read: type[Vocabulary],
    encoder: "Encoder | None",
) -> Scorer:
    """`key` stands for the examples, which are read only if they have not been fitted."""
    fitted, lock = (
        (matcher.by_meaning, matcher.fitting_meaning)
        if encoder
        else (matcher.by_words, matcher.fitting_words)
    )
    with lock:
        if key not in fitted:
            given = examples()
            vocabulary = read([line for _, line in given])
            if encoder and given:
                from yesbut.text.scoring.by_meaning import MeaningScorer

                fitted[key] = MeaningScorer(given, vocabulary, encoder)
            else:
                fitted[key] = WordScorer(given, vocabulary)
        return fitted[key]
