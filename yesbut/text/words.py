"""Words cut down to their stems, so that “sneaking” meets “sneaks”."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from snowballstemmer.english_stemmer import EnglishStemmer

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_COMMON = """a about after again all also am an and any are as at back be been before being but by can could
did do does down for from get go going gonna got had has have he her here him his how i if im in into is it
its just like ll me more my no not now of off on once one onto or our out over she should so some than that
the their them then there these they this those through to too try trying up us use using very want was we
were what when where which while who whom why will with would you your"""
_DENIALS = """no not never dont wont didnt doesnt isnt wasnt arent cant cannot wouldnt refuse without nor
nobody nothing"""
_IRREGULAR = """hid:hide hidden:hide snuck:sneak crept:creep stole:steal stolen:steal lying:lie lied:lie
lies:lie ran:run threw:throw thrown:throw swung:swing struck:strike shot:shoot fought:fight swam:swim
leapt:leap dove:dive fled:flee broke:break broken:break built:build made:make told:tell said:say saw:see
seen:see heard:hear took:take found:find caught:catch held:hold spoke:speak dug:dig slid:slide knives:knife
blew:blow tore:tear flew:fly"""
_ROOTS = dict(pair.split(":") for pair in _IRREGULAR.split())


def words(text: str) -> list[str]:
    """In lower case, without accents, possessives or apostrophes."""
    plain = text.casefold().replace("’", "'")
    if not plain.isascii():
        plain = "".join(c for c in unicodedata.normalize("NFKD", plain) if not unicodedata.combining(c))
    return [word.removesuffix("'s").replace("'", "") for word in _WORD.findall(plain)]


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    # A stemmer holds its word while it works, so threads cannot share one.
    return str(EnglishStemmer().stemWord(_ROOTS.get(word, word)))


COMMON = frozenset(_COMMON.split())
DENIALS = frozenset(_DENIALS.split())


@lru_cache(maxsize=12_000)
def terms(text: str) -> tuple[str, ...]:
    """The stems that carry the meaning, each once."""
    return tuple(dict.fromkeys(stem(word) for word in words(text) if word not in COMMON))


def denied(text: str, stems: Iterable[str]) -> bool:
    """One of these comes just after a word such as “not”, in the same clause."""
    wanted = set(stems)
    for said in map(words, re.split(r"[,.;:!?]| but | and ", text)):
        if any(
            stem(word) in wanted and DENIALS & {*said[max(0, at - 5) : at]} for at, word in enumerate(said)
        ):
            return True
    return False


def names(text: str) -> set[str]:
    """The stems of capitalised words."""
    capitalised = " ".join(word for word in _WORD.findall(text) if word[0].isupper())
    return {stem(word) for word in words(capitalised) if word not in COMMON}
