"""Whether a lore entry's keys are in a text."""

import re
from functools import lru_cache
from math import prod

from pydantic_core import SchemaError, SchemaValidator, core_schema

from yesbut.library.items import LoreEntry

_PATTERN = re.compile(r"/(.+)/([gimsuy]{0,6})", re.DOTALL)
# Scripts that put no spaces between words, or glue particles on: Thai, Lao, Japanese, Chinese, Korean.
_UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")
# As JavaScript means them, which is also far quicker to compile.
_CLASSES = {r"\w": "[0-9A-Za-z_]", r"\W": "[^0-9A-Za-z_]", r"\d": "[0-9]", r"\D": "[^0-9]", r"\/": "/"}
LONGEST_PATTERN = 300
MOST_REPEATS = 200


def is_pattern(key: str) -> bool:
    return key.startswith("/") and bool(_PATTERN.fullmatch(key))


@lru_cache(maxsize=2048)
def compiled(key: str) -> SchemaValidator | None:
    """A /pattern/ key on pydantic's Rust engine, which never backtracks and so cannot hang as `re` can."""
    match = _PATTERN.fullmatch(key)
    if not match or len(key) > LONGEST_PATTERN or len(re.findall(r"\\[pP]", key)) > 4:
        return None
    repeats = prod(max(int(count), 1) for count in re.findall(r"(\d+)[\s,]*\}", key))
    if repeats > (1 if re.search(r"\\[pP]", key) else MOST_REPEATS):
        return None
    flags = "".join(sorted(set(match[2]) & set("ims")))
    pattern = re.sub(r"\\.", lambda escape: _CLASSES.get(escape[0], escape[0]), match[1])
    try:
        schema = core_schema.str_schema(pattern=f"(?{flags}:{pattern})", regex_engine="rust-regex")
        return SchemaValidator(schema)
    except SchemaError:
        return None


class Haystack:
    def __init__(self, text: str) -> None:
        self.raw = text
        self.text = " ".join(text.replace("’", "'").split())
        self.folded = self.text.casefold()

    def calls_for(self, entry: LoreEntry) -> bool:
        if not any(self.holds(key, entry) for key in entry.keys):
            return False
        found = [self.holds(key, entry) for key in entry.secondary]
        met = {"any": any(found), "all": all(found), "none": not any(found), "not_all": not all(found)}
        return not found or met[entry.logic]

    def holds(self, key: str, entry: LoreEntry) -> bool:
        if is_pattern(key):
            pattern = compiled(key)
            return pattern is not None and pattern.isinstance_python(self.raw)
        # As in NovelAI, each part must be there.
        if " & " in key and all(self.holds(part, entry) for part in key.split(" & ")):
            return True
        key = key.replace("’", "'")
        text, key = (self.text, key) if entry.case_sensitive else (self.folded, key.casefold())
        # As in SillyTavern, a key of several words may start or end inside a word.
        if " " in key or not entry.whole_words:
            return key in text
        start = text.find(key) if key else -1
        while start >= 0:
            end = start + len(key)
            if not _joined(text[start - 1 : start], key[0]) and not _joined(key[-1], text[end : end + 1]):
                return True
            start = text.find(key, start + 1)
        return False


def _joined(left: str, right: str) -> bool:
    return left.isalnum() and right.isalnum() and not _UNSPACED.search(left + right)
