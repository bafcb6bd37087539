"""Text as one line that stays text, on a page and in the files and posts that leave the app."""

import re

from engine.words import tidy

# Markup anywhere, what starts a list or a rule, and what turns a bare address into a link.
_MARKDOWN = re.compile(r"[\\`*_{}\[\]<>#|~$&@^]|^[-+=:]|:(?=\S)|(?<=www)\.", re.I)
# No more than Markdown would act on, since a screen reader is given a label with its backslashes.
_MARKS = re.compile(r"[\\`*_\[\]$~|]|<(?=\S)|&(?=#?\w+;)|^[#>]|^[-+](?![^ -])")
# On a page, escapes leave bare URLs, addresses and :directives: live, so a word joiner breaks them up.
_LIVE = re.compile(r"(:(?=\S)|@|www(?=\.))", re.I)
_NUMBERED = re.compile(r"^(\d+)([.)])(?= |$)")
# BBCode has no escape that every forum knows, so brackets give way to their full-width twins.
_BRACKETS = str.maketrans("[]", "\uff3b\uff3d")


def markdown(text: str, *, on_page: bool = False) -> str:
    line = _LIVE.sub("\\1\u2060", " ".join(text.split())) if on_page else tidy(text)
    return _NUMBERED.sub(r"\1\\\2", (_MARKS if on_page else _MARKDOWN).sub(r"\\\g<0>", line))


def bbcode(text: str) -> str:
    return tidy(text).translate(_BRACKETS)
