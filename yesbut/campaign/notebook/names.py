"""Whether two names are the same one's. A wrong merge is worse than a second entry, so doubt says no."""

from functools import lru_cache

from yesbut.text.words import words

Name = tuple[str, ...]

_ARTICLES = ("the", "a", "an")
_SPELT_OUT = {
    "dr": "doctor",
    "doc": "doctor",
    "prof": "professor",
    "capt": "captain",
    "sgt": "sergeant",
    "lt": "lieutenant",
    "mister": "mr",
    "auntie": "aunt",
}
# Mrs Reyes need not be Tobin Reyes, though Captain Reyes will be.
_FAMILY = frozenset(words("mr mrs ms miss mx madam lady mother father sister brother aunt uncle granny"))
_RANKS = frozenset(
    words(
        """doctor professor captain sergeant lieutenant corporal major colonel general commander director
        supervisor inspector officer foreman nurse chief agent sir dame lord baron mayor judge reverend"""
    )
)
TITLES = _FAMILY | _RANKS
# Tobin Junior is not Tobin, nor Guard Two the guard.
_ANOTHER = frozenset(["jr", "junior", "sr", "senior", "ii", "iii", "iv", "two", "three", "four"])
_PARTICLES = ("de", "del", "van", "von", "der", "al", "bin", "la", "le", "di", "da", "the")


@lru_cache(maxsize=4096)
def plain(name: str) -> Name:
    """Without case, accents, quotes or an article."""
    found = spoken(name)
    return (found[1:] if len(found) > 1 and found[0] in _ARTICLES else found) or tuple(
        name.casefold().split()
    )


def spoken(text: str) -> Name:
    return tuple(_SPELT_OUT.get(word, word) for word in words(text.replace("ʼ", "'")))


@lru_cache(maxsize=4096)
def is_proper(name: str) -> bool:
    """Someone's own name, as against “Tobin's daughter”, “Quill and Dunnock” or “the night guard”."""
    parts = [part.strip("\"“”'‘()") for part in name.replace("’", "'").split()]
    return all(
        (part[:1].isupper() and not part.endswith(("'s", ","))) or part in _PARTICLES for part in parts
    ) and not _ANOTHER.intersection(plain(name))


def shortens(short: str, full: str) -> bool:
    """Hester, Dr Quill and the Doctor are short for Dr Hester Quill, and Captain Bloom for Idris Bloom."""
    some, whole = set(plain(short)), set(plain(full))
    if not is_proper(full) or "'s" in short.replace("’", "'").lower():
        return False
    if some - TITLES and not whole & TITLES:
        some -= _RANKS
    return bool(some) and some <= whole


def lengthens(full: str, short: str) -> bool:
    """Tobin turns out to be Tobin Reyes, or Dr Quill Dr Hester Quill. A surname alone may be a relative's."""
    some, whole = plain(short), plain(full)
    own, all_own = ([word for word in name if word not in TITLES] for name in (some, whole))
    if not (own and is_proper(short) and is_proper(full) and set(some) < set(whole)):
        return False
    return all_own[: len(own)] == own or bool(_RANKS.intersection(some))
