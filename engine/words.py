"""Filling a table's sentences with nouns, and cleaning what people type."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

_SLOT = re.compile(r"\{(\w+)\}")
# Zero-width joiners stay: emoji and some scripts need them.
_UNSEEN = re.compile("[\u200b\u202a-\u202e\u2060\u2066-\u2069\ufeff]")


@cache
def slots(row: str) -> frozenset[str]:
    return frozenset(name.lower() for name in _SLOT.findall(row))


def fill(row: str, nouns: Mapping[str, str | int]) -> str:
    """Put nouns into `{slots}`; `{Slot}` capitalises. One pass, so braces that a player typed stay text."""

    def noun(match: re.Match[str]) -> str:
        value = str(nouns[match[1].lower()])
        return upper_first(value) if match[1][0].isupper() else value

    return _SLOT.sub(noun, row)


def upper_first(text: str) -> str:
    return text[:1].upper() + text[1:]


def lower_first(text: str) -> str:
    """A heading as it stands in a sentence. Initials, and names such as McCoy, keep their capitals."""
    rest = text.partition(" ")[0][1:]
    plain = rest.islower() or text.startswith("A ")
    return text[0].lower() + text[1:] if plain else text


def led_by(opening: str, row: str) -> str:
    """A table's row after a linking phrase. Call it before `fill`, while a name is still a slot."""
    return f"{opening} {row[:2].lower() + row[2:] if row.startswith('{') else lower_first(row)}"


def but(row: str) -> str:
    """A table's row as the catch in a success."""
    return led_by("Even so," if re.search(r"\b(but|though)\b", row) else "But", row)


def with_article(noun: str) -> str:
    vowel = re.match(r"(?!uni|us[eu]|one|eu)[aeiou]|hono|hour", noun.lower())
    return f"{'an' if vowel else 'a'} {noun}"


def quoted(text: str) -> str:
    """Typed text goes in quotes, where it cannot upset a sentence's grammar."""
    return f"“{text.strip(' .“”' + chr(34))}”"


def stopped(text: str) -> str:
    """With a full stop, unless it has an ending already."""
    return text if text[-1:] in ".!?…”’\"'" else f"{text}."


def sentence(text: str) -> str:
    return upper_first(stopped(text))


def listed(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def tidy(text: str) -> str:
    """One line, with no control characters or broken surrogates."""
    if text.isprintable():
        return " ".join(text.split())
    seen = (" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in _UNSEEN.sub("", text))
    return " ".join("".join(seen).split())


def shortened(text: str, longest: int) -> str:
    """Cut at the end of a word, unless that would lose most of it."""
    if len(text) <= longest:
        return text
    kept = text[:longest].rpartition(" ")[0]
    return (kept if len(kept) > longest // 2 else text[: longest - 1]).rstrip(" ,;:.") + "…"


def is_short_for(said: str, name: str) -> bool:
    """Every word that was said is in the name, as "my rod" is short for "Folding lightning rod"."""
    return set() < _telling_words(said) <= _telling_words(name)


def named_in(text: str, among: Iterable[str], *, whole: bool = False) -> str:
    """The name that a text means: the same one, one that it is short for, or one that it holds whole."""
    names = list(among)
    exact = [name for name in names if same(name, text)]
    held = [name for name in names if is_short_for(name, text)]
    short = [] if whole else [name for name in names if is_short_for(text, name)]
    return next(iter([*exact, *(name for name in short if name in held), *short, *held]), "")


def _telling_words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold())) - {"the", "a", "an", "my", "our", "your", "s"}


def same(name: str, other: str) -> bool:
    return name.casefold() == other.casefold()


def squeezed(name: str) -> str:
    """So that "scene-trait", "scene_trait" and "Scene Trait" are one name."""
    return "".join(filter(str.isalnum, name.casefold()))
