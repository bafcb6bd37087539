"""Text as one line that stays text, in the files and posts that leave the app."""

import re

from engine.words import tidy

# Markup anywhere, what starts a list or a rule, and what turns a bare address into a link.
_MARKDOWN = re.compile(r"[\\`*_{}\[\]<>#|~$&@^]|^[-+=:]|:(?=\S)|(?<=www)\.", re.I)
_NUMBERED = re.compile(r"^(\d+)([.)])(?= |$)")
# BBCode has no escape that every forum knows, so brackets give way to their full-width twins.
_BRACKETS = str.maketrans("[]", "\uff3b\uff3d")


def markdown(text: str) -> str:
    return _NUMBERED.sub(r"\1\\\2", _MARKDOWN.sub(r"\\\g<0>", tidy(text)))


def bbcode(text: str) -> str:
    return tidy(text).translate(_BRACKETS)
