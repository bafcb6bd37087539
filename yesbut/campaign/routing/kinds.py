"""What kind of line it is: what the examples say, weighed against what is in the scene."""

from dataclasses import dataclass

from engine.decisions import NO_ROLL
from yesbut.campaign.routing.scene import Scene
from yesbut.text import names
from yesbut.text.reading import intents
from yesbut.text.reading.moves import affinity
from yesbut.text.sentences import sentences, speeches
from yesbut.text.words import DENIALS, words

# What a long line is about is more often a deed than the words around it.
_IN_A_SPEECH = {
    "act": 1.1,
    "appeal": 1.1,
    "agree": 0,
    "disagree": 0,
    "chatter": 0.4,
    "decline": 0.4,
    "undo": 0.5,
    "safe": 0.7,
}
MENDING = ("correction", "undo", "amend")
_PLAIN, _LEAD = 0.42, 1.4
_MOST_SENTENCES = 5
_LONGEST_YES = 5


@dataclass(frozen=True)
class Kinds:
    scores: dict[str, float]
    # Each sentence's own scores.
    parts: dict[str, dict[str, float]]

    @property
    def best(self) -> str:
        return intents.best(self.scores)

    def sentence(self, kind: str) -> str:
        """The sentence that is most of that kind."""

        def weight(part: str) -> float:
            """An exclamation of a few words is seldom the point, nor is what the player does not do."""
            said = words(part)
            denied = kind == "act" and DENIALS.intersection(said[:3])
            return self.parts[part].get(kind, 0) * min(len(said) + 2, 8) * (0.3 if denied else 1)

        return max(self.parts, key=weight)

    def plainly(self, *kinds: str) -> dict[str, str]:
        """The sentences that by themselves are clearly one of these, each with its kind."""
        found = {}
        for part, scores in self.parts.items():
            first, second = sorted(scores.values(), reverse=True)[:2]
            if intents.best(scores) in kinds and first >= max(_PLAIN, _LEAD * second):
                found[part] = intents.best(scores)
        return found

    @property
    def mending(self) -> float:
        """How far the line puts the game right from outside the story, in any of the three ways."""
        return max(sum(scores[each] for each in MENDING) for scores in (self.scores, *self.parts.values()))

    def most(self, kind: str) -> float:
        return max(scores.get(kind, 0) for scores in (self.scores, *self.parts.values()))


def signal(scene: Scene, text: str) -> str:
    """`agree`, `disagree` or `undo`, where the line is that and nothing more."""
    if not 0 < len(words(text)) <= _LONGEST_YES:
        return ""
    scores = intents.sort(scene.game, "kinds", text)
    kind = intents.best(scores)
    return kind if kind in ("agree", "disagree", "undo") and scores[kind] > 0.5 else ""


def kinds_of(scene: Scene, text: str) -> Kinds:
    scores, called = _scores(scene, text, scene.called(text)), scene.called(text)
    parts = list(filter(words, sentences(text, speech=True)))
    if len(parts) < 2:
        return Kinds(scores, {text: scores})
    parts[2 : 2 + max(0, len(parts) - _MOST_SENTENCES)] = []
    # What the player does between their words is said to nobody.
    said = "".join(speeches(text))
    each = {
        part: _scores(scene, part, "" if said and part not in said and names.as_you(part) else called)
        for part in parts
    }
    return Kinds(
        {
            kind: (whole + max(one[kind] for one in each.values()) * _IN_A_SPEECH.get(kind, 1)) / 2
            for kind, whole in scores.items()
        },
        each,
    )


def _scores(scene: Scene, text: str, called: str) -> dict[str, float]:
    scores = {"menu": 0.0} | intents.sort(scene.game, "kinds", scene.general(text))
    said = words(text)
    scores["act"] *= 1.2 - 0.6 * affinity(scene.game, text, NO_ROLL)
    if called:
        scores["speech"] += scores["question"] + scores["chatter"] + scores["decline"] / 2 + 0.1
        scores["question"] = scores["chatter"] = scores["agree"] = scores["disagree"] = 0
    elif names.as_you(text) and "you" not in said and not intents.find("listener", text):
        scores["speech"] *= 0.8
    if scene.in_the_way and scene.addressed(text) in scene.in_the_way:
        scores["appeal"] *= 1.3
    scores["go"] *= 1.4 if scene.noted_place(text) else 1
    for kind in ("correction", "amend"):
        scores[kind] *= 0.5 if text.rstrip().endswith("?") else 1
    held = names.mentioned(text, scene.brief.gear)
    scores["give"] *= (1.3 if held else 0.7) * (1 if scene.person(text) else 0.8)
    scores["drop"] *= 1.3 if held else 0.7
    if not DENIALS.intersection(said):
        scores["decline"] *= 0.7
    if not scene.brief.objective:
        scores["decline"] += scores["objective"] * bool(DENIALS.intersection(said))
        scores["objective"] *= 0.5
    if not scene.rolled:
        scores["act"] *= 0.7
    if len(said) > _LONGEST_YES:
        scores["agree"] = scores["disagree"] = 0
    return scores
