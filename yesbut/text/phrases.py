"""What a typed action is done to, where that is plain enough to repeat."""

import re
from collections.abc import Sequence

from yesbut.text.words import COMMON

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
# These follow a verb as a noun does, and name either the characters or nothing to speak of again.
_NO_THING = {"way", "time", "lot", "bit", "rest", "it", "themselves", "himself", "herself", "everyone"}
_NO_THING |= {"someone", "somebody", "something", "anyone", "anything", "everything", "each", "hard", "well"}
_NO_THING |= {"party", "player", "players", "pc", "pcs", "group", "characters", "outcasts", "heroes"}
_NO_THING |= {"question", "questions", "directions", "price", "problem", "urge", "breeze", "lights", "favour"}
_LONGEST_PHRASE = 4


def _tokens(line: str) -> list[str]:
    return re.findall(r"[\w'’-]+|[^\w\s]", line)


def _is_plural(word: str) -> bool:
    return word in _PLURAL or (word.endswith("s") and not word.endswith(_NOT_PLURAL))


def obstacle_in(line: str) -> str:
    """What an action gets past, or else what its first verb is done to. Empty unless that is plain."""
    words = _tokens(line)
    plain = [word.casefold() for word in words]
    places = [at + 1 for at, word in enumerate(plain) if word in _PASSING]
    places += [2] if plain[:1] == ["i"] and plain[2:3] == ["the"] else []
    return next(filter(None, (_object(words[at:]) for at in places)), "")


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
