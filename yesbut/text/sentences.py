"""Cutting text, or a reply that is still growing, into whole sentences."""

import re

from engine.words import tidy

_MARK = re.compile(r"""[“”"«»「」\n]|[.!?…。！？؟।]+""")
_ABBREVIATION = re.compile(r"\b(?:Dr|Mr|Mrs|Ms|Mx|Prof|St|Sgt|Lt|Capt|Inc|Ltd|Co|vs|[A-Z])$")
_ENDED = re.compile(r"""[.!?…。！？؟।]['’”"»」)*_]*$""")
_DANGLING = re.compile(r"(?:[,;:—–-]|\b(?:an?|the|and|but|or|of|to|with|your|as|that|into|from|is))$", re.I)
_LABEL = re.compile(
    r"^(?:[-•>]\s+|\d[.)]\s+|(?:narrator|narration|gm|game master|assistant|story):\s*)+", re.I
)
_QUOTED = re.compile(r"""“[^”]*(?:”|$)|"[^"]*(?:"|$)|(?<!\w)['‘].+?['’](?!\w)""")


def split(text: str) -> tuple[list[str], str]:
    """The sentences that are surely whole, and the rest. Speech stays in one piece with its speaker."""
    found, start, quoted = [], 0, False
    for mark in _MARK.finditer(text):
        sign, end = mark[0], mark.end()
        after = text[end : end + 40]
        if sign == "\n":
            quoted, whole = False, True
        elif sign in '“”"«»「」':
            quoted = sign in "“«「" or (sign == '"' and not quoted)
            # Only the next word shows whether “Stop!” goes on with “he says”.
            ends = not quoted and _ENDED.search(text[start:end])
            whole = bool(ends and re.match(r"\s+[^\sa-z]", after))
        elif quoted or (sign == "." and _ABBREVIATION.search(text[start : mark.start()])):
            whole = False
        elif sign in ("…", "...") or text[start : mark.start()].strip().isdigit():
            whole = sign != "." and bool(re.match(r"\s+[A-Z]", after))
        else:
            whole = sign[-1] in "。！？" or after[:1].isspace()
        if whole:
            found.append(text[start:end])
            start = end
    return [each for each in found if each.strip()], text[start:]


def sentences(text: str, *, speech: bool = False) -> list[str]:
    """Every sentence of a finished text. With `speech`, what is in quotes is cut up too, and loses them."""
    whole, rest = split(_QUOTED.sub(lambda said: said[0].strip("“”\"'‘’"), text) if speech else text)
    return [each.strip() for each in (*whole, rest) if each.strip()]


def clean(sentence: str) -> str:
    """Plain text: the page draws no Markdown, so its marks would show."""
    plain = re.sub(r"\*+|(?<!\w)_+(?=\w)|(?<=[^\W_])_+(?!\w)", "", sentence)
    return _LABEL.sub("", tidy(plain))


def is_whole(sentence: str) -> bool:
    balanced = sentence.count('"') % 2 == 0 and sentence.count("“") <= sentence.count("”")
    return balanced and bool(_ENDED.search(sentence))


def finished(rest: str) -> str:
    """The last words of a reply that ended of its own accord: a sentence, or nothing if they break off."""
    if is_whole(rest):
        return rest
    return f"{rest}." if rest and is_whole(f"{rest}.") and not _DANGLING.search(rest) else ""


def outside_speech(sentence: str) -> str:
    return _QUOTED.sub(" “” ", sentence)


def speeches(sentence: str) -> list[str]:
    return _QUOTED.findall(sentence)


def clip(text: str, most: int) -> str:
    """Keep both ends of a long text: an action's point, like a turn's, tends to come last."""
    if len(text) <= most:
        return text
    half = (most - 3) // 2
    return f"{text[:half].rsplit(' ', 1)[0]} … {text[-half:].split(' ', 1)[-1]}"
