"""Reading a GM's line: the kind of place, the nouns in it, and what a Prompt means."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from engine.base import IllegalInput
from engine.desk import Desk
from engine.game import Game
from yesbut.narrator import reading
from yesbut.narrator.reading.terms import COMMON, stem, terms

Catalogue = Mapping[str, Sequence[str]]

LONGEST_LINE = 2000
_NEAR = 0.45
_ARTICLES = {"a", "an", "the", "this", "that", "his", "her", "their", "our", "my", "one", "another"}
_JOINING = {
    "past",
    "near",
    "behind",
    "under",
    "across",
    "inside",
    "beside",
    "around",
    "above",
    "against",
    "without",
}
_JOINING |= {"during", "until", "towards", "between", "open", "shut", "away", "because", "below", "outside"}
_JOINING |= {"at", "by", "from", "in", "into", "on", "over", "through", "with"}
_BETWEEN = COMMON | _JOINING
_NOT_PLURAL = ("ss", "us", "'s", "’s")
# "The flooded vault" is safe to repeat, and "the party hit guard" is not: only these may come before a noun.
_ADJECTIVE = re.compile(
    r"[a-z-]{3,}(?:ed|ing|y|ous|ful|ive|ish|less|ic|al|en|ant|ent)|old|young|big|huge|small|tall|fat|drunk|new|main|back"
    r"|front|side|steel|iron|glass|stone|red|night|head|chief|senior|junior|blast|vault|cell|fire|laser|death"
)


def desk_of(game: Game[Any]) -> Desk[Any]:
    if game.desk is None:
        raise IllegalInput(f"{game.name} has nothing for the GM desk.")
    return game.desk()


def plain(text: str) -> str:
    """So that "scene-trait", "scene_trait" and "Scene Trait" are one name."""
    return "".join(filter(str.isalnum, text.casefold()))


def spot_gists(spots: Catalogue) -> list[str]:
    return [", ".join(words[:8]) for words in spots.values()]


def nearest_spot(line: str, spots: Catalogue) -> str:
    """A shared word counts for more the earlier a spot lists it. Empty if no spot is near."""
    if not line or not spots:
        return ""
    said = set(terms(line))
    scores = {
        key: 2 * near
        + sum(1 - at / (1.5 * len(words)) for at, word in enumerate(words) if stem(word) in said)
        for (key, words), near in zip(
            spots.items(), reading.similarities(line, spot_gists(spots)), strict=True
        )
    }
    best = max(scores, key=lambda key: scores[key])
    return best if scores[best] >= _NEAR else ""


def own_nouns(line: str, lexicon: Catalogue) -> dict[str, str]:
    """The first noun for each role, as "the sleepy guard". Only nouns that the game knows are safe."""
    roles = {word: role for role, words in lexicon.items() for word in words}
    words = re.findall(r"[\w'’-]+|[^\w\s]", line.casefold())
    found: dict[str, str] = {}
    for at, word in enumerate(words):
        after = words[at + 1] if at + 1 < len(words) else "."
        # In "the guard tower" the guard is only a describing word.
        ends = not after[0].isalpha() or after in _BETWEEN or after.endswith(("ing", "ed", "ly", "s"))
        if not ends or after in _ARTICLES or after in roles or after.removesuffix("s") in roles:
            continue
        before = words[max(0, at - 3) : at]
        starts = [back for back, each in enumerate(before) if each in _ARTICLES]
        last = before[-1] if before else "."
        # In "the players fire at it" and "they guard it" the word is a verb.
        verb = last in _BETWEEN - _JOINING - _ARTICLES or (
            last.endswith("s") and not last.endswith(_NOT_PLURAL)
        )
        if verb and last not in _JOINING | _ARTICLES:
            continue
        if word in roles and (starts or last in _JOINING or not last[0].isalpha()):
            describing = before[starts[-1] + 1 :] if starts else []
            safe = all(_ADJECTIVE.fullmatch(each) and each not in _BETWEEN for each in describing)
            noun = " ".join(["the", *(describing if safe else []), "CEO" if word == "ceo" else word])
            found.setdefault(roles[word], noun)
        elif word.endswith("s") and word[:-1] in roles and (starts or last in _JOINING):
            found.setdefault(roles[word[:-1]], f"the nearest {word[:-1]}")
    return found


def motifs_for(prompt: str, motifs: Catalogue) -> list[str]:
    """Every motif, from the nearest to the Prompt on."""
    first = reading.match_word(prompt, motifs)
    near = dict(zip(motifs, reading.similarities(prompt, spot_gists(motifs)), strict=True))
    return sorted(motifs, key=lambda key: (key != first, -near[key]))


def prompt_from(line: str, motifs: Catalogue, seed: int) -> str:
    """For a GM who gave no Prompt: a word of their own line that has a motif, or else any motif's word."""
    known = [word for words in motifs.values() for word in words]
    said = set(terms(line))
    words = [word for word in known if stem(word) in said] or known
    return words[seed % len(words)] if words else ""
