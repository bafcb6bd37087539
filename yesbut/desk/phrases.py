"""Borrowing from a GM's line: what is being done, and the nouns that are safe to repeat."""

import re
from collections.abc import Sequence
from itertools import takewhile

from engine.desk import CARRIED
from yesbut.desk.situation import Catalogue
from yesbut.text.words import COMMON, stem

_OWNERS = {"his", "her", "their", "our", "my"}
_ARTICLES = _OWNERS | {"a", "an", "the", "this", "that", "one", "another"}
_SEVERAL = {"two", "three", "four", "five", "six", "ten", "some", "several", "many", "these", "those"}
_PREPOSITIONS = """above across against along among around at away because behind below beside between beyond
by during from in inside into near on open outside over past shut through toward towards under until with
without"""
_JOINING = set(_PREPOSITIONS.split())
_PASSING = {"past", "over", "through", "across"}
_BETWEEN = COMMON | _JOINING
_NOT_PLURAL = ("ss", "us", "is", "'s", "’s")
_PLURAL = {"men", "women", "people", "children", "police", "mice", "geese", "guardsmen", "henchmen"}
_HELPING = {
    "is",
    "are",
    "was",
    "were",
    "has",
    "have",
    "been",
    "will",
    "to",
    "tries",
    "try",
    "starts",
    "start",
}
# These follow a verb as a noun does, and name either the characters or nothing to speak of again.
_NO_THING = {"way", "time", "lot", "bit", "rest", "it", "themselves", "himself", "herself", "everyone"}
_NO_THING |= {"someone", "somebody", "something", "anyone", "anything", "everything", "each", "hard", "well"}
_NO_THING |= {"party", "player", "players", "pc", "pcs", "group", "characters", "outcasts", "heroes"}
_NO_THING |= {"question", "questions", "directions", "price", "problem", "urge", "breeze", "lights", "favour"}
_LONGEST_PHRASE = 4
# "The flooded vault" is safe to repeat, and "the party hit guard" is not: only these may come before a noun.
_ADJECTIVE = re.compile(
    r"[a-z-]{3,}(?:ed|ing|y|ous|ful|ive|ish|less|ic|al|en|ant|ent)|old|young|big|huge|small|tall|fat|drunk|new|main|back"
    r"|front|side|steel|iron|glass|stone|red|night|head|chief|senior|junior|blast|vault|cell|fire|laser|death"
)


def _tokens(line: str) -> list[str]:
    return re.findall(r"[\w'’-]+|[^\w\s]", line)


def _is_plural(word: str) -> bool:
    return word in _PLURAL or (word.endswith("s") and not word.endswith(_NOT_PLURAL))


def _is_noun(word: str) -> bool:
    """Roughly: a word that ends in s may as well be a verb."""
    return word.isalpha() and word.casefold() not in _BETWEEN and not _is_plural(word)


def own_nouns(line: str, lexicon: Catalogue) -> dict[str, str]:
    """The first noun for each role, as "the sleepy guard". Only nouns that the game knows are safe."""
    roles = {word: role for role, words in lexicon.items() for word in words}
    words = _tokens(line.casefold())
    found: dict[str, str] = {}
    for at, word in enumerate(words):
        after = words[at + 1] if at + 1 < len(words) else "."
        # In "the guard tower" the guard is only a describing word.
        ends = not after[0].isalpha() or after in _BETWEEN or after.endswith(("ing", "ed", "ly", "s"))
        if not ends or after in _ARTICLES or after in roles or after.removesuffix("s") in roles:
            continue
        before = words[max(0, at - 3) : at]
        starts = [back for back, each in enumerate(before) if each in _ARTICLES | _SEVERAL]
        last = before[-1] if before else "."
        # In "the players fire at it" and "they guard it" the word is a verb.
        if (last in COMMON or _is_plural(last)) and last not in _JOINING | _ARTICLES | _SEVERAL:
            continue
        role = roles.get(word) or roles.get(word.removesuffix("s"))
        if not role or (role == CARRIED and not {*_OWNERS, "with", "using"}.intersection(before)):
            continue
        if word in roles and (starts or last in _JOINING or not last[0].isalpha()):
            describing = before[starts[-1] + 1 :] if starts else []
            safe = takewhile(
                lambda each: _ADJECTIVE.fullmatch(each) and each not in _BETWEEN, describing[::-1]
            )
            found.setdefault(role, " ".join(["the", *[*safe][::-1], "CEO" if word == "ceo" else word]))
        elif word not in roles and (starts or last in _JOINING):
            found.setdefault(role, f"the nearest {word[:-1]}")
    return found


def deeds_in(line: str, deeds: Catalogue, lexicon: Catalogue) -> dict[str, str]:
    """The deeds that a line has the characters do, in its order, each with what it is done to or ""."""
    others = {stem(word) for listed in lexicon.values() for word in listed}
    words = _tokens(line)
    # Without articles, so that "pick lock" meets "picks the lock".
    places = [at for at, word in enumerate(words) if word.casefold() not in _ARTICLES]
    stems = [stem(words[at].casefold()) for at in places]
    cues = [
        (key, [stem(word) for word in cue.rstrip("*").split()], cue.endswith("*"))
        for key, listed in deeds.items()
        for cue in listed
    ]
    cues.sort(key=lambda cue: -len(cue[1]))
    found: dict[str, str] = {}
    for at, place in enumerate(places):
        met = (each for each in cues if each[1][0] == stems[at] and stems[at : at + len(each[1])] == each[1])
        key, cue, takes_one = next(met, ("", [], False))
        if not key:
            continue
        before = [word.casefold() for word in words[:place]]
        rest = words[places[at + len(cue) - 1] + 1 :]
        is_noun = not cue[1:] and bool(_ARTICLES.intersection(before[-1:]))
        # In "the repair shop" the cue only describes something.
        if not (is_noun and rest and _is_noun(rest[0])) and not _is_anothers(before, others):
            found[key] = found.get(key) or (_object(rest) if takes_one and not is_noun else "")
    return found


def obstacle_in(line: str) -> str:
    """What an action gets past, or else what its first verb is done to. Empty unless that is plain."""
    words = _tokens(line)
    plain = [word.casefold() for word in words]
    places = [at + 1 for at, word in enumerate(plain) if word in _PASSING]
    places += [2] if plain[:1] == ["i"] and plain[2:3] == ["the"] else []
    return next(filter(None, (_object(words[at:]) for at in places)), "")


def _is_anothers(before: Sequence[str], others: set[str]) -> bool:
    """As in "the guards are questioning Ploo". In "past the guard to pick the lock" it is not."""
    words = [word for word in before if word not in _HELPING]
    return (
        bool(words) and stem(words[-1]) in others and not _JOINING.intersection(words) and before[-1] != "to"
    )


def as_noun(text: str) -> str:
    return _object(_tokens(text))


def _object(words: Sequence[str]) -> str:
    """The noun that these words start with, as a singular with its article. Empty unless it is plain."""
    first = words[0].casefold() if words else ""
    led = first in _ARTICLES | _SEVERAL or first.isdecimal()
    if led and "".join(words[1:2]).casefold() in _SEVERAL:
        words = words[1:]
    phrase: list[str] = []
    for word, after in zip(words[led:], [*words[led + 1 :], "."], strict=False):
        plain = word.casefold()
        stops = not after[0].isalpha() or after.casefold() in _BETWEEN | _ARTICLES
        if not word[0].isalpha() or plain in _BETWEEN | _ARTICLES | _SEVERAL:
            # "A pack of wolves" is no pack.
            phrase = [] if plain == "of" else phrase
            break
        if phrase and stops and plain.endswith(("ing", "ed", "ly")) and len(plain) > 5:
            break
        phrase.append(word)
    if not 0 < len(phrase) <= _LONGEST_PHRASE or phrase[-1].casefold() in _NO_THING:
        return ""
    text = " ".join(phrase)
    if text.isupper() and len(text) > 4:
        return ""
    if not led and phrase[0][0].isupper() and not _is_plural(phrase[-1]):
        return text
    if _is_plural(phrase[-1].casefold()):
        # In "a guard holding knives" the last word is not the noun.
        mixed = first in ("a", "an") or any(each.endswith("ing") or _is_plural(each) for each in phrase[1:-1])
        return "" if mixed else f"one of the {text}"
    return f"the {text}" if led else ""
