"""The one search for what a person types: in the rules, the campaigns, a notebook and the desk's cards."""

import re
import unicodedata

_MOST_WORDS, _LONGEST = 20, 200
# Marks that a keyboard has one key for. A zero-width joiner comes along with text copied from a page.
_TYPED = str.maketrans("‘’ʼ“”‐‑–—−", "'''\"\"-----", "\u2060\u200b")
_ACCENTS = re.compile("[\u0300-\u036f]")


def folded(text: str) -> str:
    """As it would be typed in a hurry: in lower case, with no accents, curly quotes or long dashes."""
    if text.isascii():
        return text.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.translate(_TYPED)).casefold())


def wanted(search: str) -> list[str]:
    """The words that must all be found. Quotes round a word are not part of it."""
    typed = folded(search[:_LONGEST].encode(errors="replace").decode().replace("\0", " "))
    return list(dict.fromkeys(word.strip('"') or word for word in typed.split()))[:_MOST_WORDS]


def matches(words: list[str], *texts: str) -> bool:
    whole = folded(" ".join(texts))
    return all(word in whole for word in words)
