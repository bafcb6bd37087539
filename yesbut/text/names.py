"""Finding the names that a line mentions, and turning a player's words round."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import dropwhile, takewhile

from engine.words import upper_first
from yesbut.text.sentences import sentences, speeches
from yesbut.text.words import COMMON, stem, words

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_DETERMINERS = frozenset(["the", "a", "an", "my", "our", "this", "that", "your"])
_OPENERS = frozenset(["then", "and", "so", "now", "ok", "okay", "meanwhile", "next", "as", "dr", "doctor"])
_TO_YOU = {"i": "you", "we": "you", "me": "you", "us": "you", "my": "your", "our": "your", "mine": "yours"}
_TO_YOU |= {"myself": "yourself", "ourselves": "yourselves", "am": "are", "im": "you are", "ive": "you have"}
_TO_YOU |= {"i'll": "you’ll", "we'll": "you’ll", "i'd": "you’d", "we're": "you are", "we've": "you have"}


@dataclass(frozen=True)
class Mention:
    name: str
    start: int
    end: int


def mentions(text: str, names: Iterable[str], *, loosely: bool = False) -> list[Mention]:
    """In the order of the text. “The lady” mentions the tea lady, and “tea” does so only `loosely`."""
    tokens = list(_WORD.finditer(text))
    said = ["".join(words(token[0])) for token in tokens]
    found: list[tuple[int, Mention]] = []
    for name in dict.fromkeys(names):
        own, telling = words(name), _telling(name, loosely)
        for at, word in enumerate(said):
            if not any(_same(word, each) for each in telling):
                continue
            # An old song is not Old Mother Sull, but a word that stands apart may be her name.
            partial = len(telling) > 2 and not loosely and tokens[at][0].islower() and word != telling[-1]
            if partial and not is_called(text, Mention(name, *tokens[at].span())):
                continue
            # In “I hand it over”, the farm hand is not meant.
            if said[at - 1 : at] in (["i"], ["we"]) and tokens[at][0].islower():
                continue
            start = end = at
            while start and said[start - 1] in own and said[start] not in _DETERMINERS:
                start -= 1
            start -= bool(start and said[start - 1] in _DETERMINERS and said[start] not in _DETERMINERS)
            for after in range(at + 1, len(said)):
                if said[after] not in own:
                    break
                end = end if said[after] in COMMON else after
            stop = tokens[end].end() - 2 * tokens[end][0].endswith(("'s", "’s"))
            shared = sum(each not in COMMON for each in said[start : end + 1])
            found.append((shared, Mention(name, tokens[start].start(), stop)))
    kept: list[Mention] = []
    for _, one in sorted(found, key=lambda pair: -pair[0]):
        if all(one.end <= other.start or other.end <= one.start for other in kept):
            kept.append(one)
    return sorted(kept, key=lambda one: one.start)


def mentioned(text: str, names: Iterable[str], *, loosely: bool = False) -> str:
    """The first of these that the text mentions, or nothing."""
    return next((each.name for each in mentions(text, names, loosely=loosely)), "")


def subject(text: str, names: Iterable[str]) -> str:
    """The one whom a sentence opens with. One who is only mentioned is not the one who acts."""
    among = list(names)
    for sentence in sentences(text):
        for first in mentions(sentence, among)[:1]:
            if _OPENERS.issuperset(words(sentence[: first.start])):
                return first.name
    return ""


def masked(text: str, stand_ins: dict[str, str]) -> str:
    """The text with each name that it mentions replaced by its stand-in."""
    for each in reversed(mentions(text, stand_ins)):
        text = text[: each.start] + stand_ins[each.name] + text[each.end :]
    return text


def is_called(text: str, one: Mention) -> bool:
    """The name stands apart, as it does when someone is spoken to."""
    before, after = text[: one.start].rstrip(), text[one.end :].lstrip()
    return before[-1:] in ",.!?\"“‘'" and after[:1] in ',.!?:"”' and bool(words(before + after) or after)


def bare(noun: str) -> str:
    first, _, rest = noun.partition(" ")
    return rest if rest and first.casefold() in _DETERMINERS | {"some", "any", "his", "her"} else noun


def as_you(text: str) -> str:
    """“I tie my laces” as “you tie your laces”. Nothing, unless the line opens in the first person."""
    if words(text)[:1] not in (["i"], ["we"], ["im"]) or "?" in text or speeches(text):
        return ""

    def turned(word: re.Match[str]) -> str:
        said, before = word[0].casefold().replace("’", "'"), text[: word.start()]
        if said in ("was", "wasn't") and before.endswith("I "):
            return said.replace("was", "were")
        new = _TO_YOU.get(said) or _TO_YOU.get(said.replace("'", ""))
        return word[0] if not new else upper_first(new) if before.endswith((". ", "! ")) else new

    return _WORD.sub(turned, text).rstrip(".! ")


def _telling(name: str, loosely: bool) -> list[str]:
    """The words that are enough to mean it: its head noun, or any part of a proper name."""
    own = words(name)
    content = [word for word in own if word not in COMMON and len(word) > 2]
    if loosely or all(word[0].isupper() for word in _WORD.findall(name)[-2:]):
        return content or own
    # The head of “the man in the hat” comes before its first small word.
    phrase = list(takewhile(lambda word: word not in COMMON, dropwhile(COMMON.__contains__, own)))
    return [*phrase[-1:], *(content[-1:] if "of" in own else [])] or own


def _same(said: str, word: str) -> bool:
    if said == word or (len(word) > 3 and said.removesuffix("s") == word.removesuffix("s")):
        return True
    # A slip of the finger, but not another form of the word: guarding is no guard.
    near = min(len(said), len(word)) > 4 and said[0] == word[0] and stem(said) != stem(word)
    return near and SequenceMatcher(None, said, word).ratio() > 0.87
