"""The only two ways to put text from users, models or files on a page. Either way it stays text."""

import re

import streamlit as st
from markupsafe import Markup

# No more than Markdown would act on, since a screen reader is given a label with its backslashes.
_MARKS = re.compile(r"[\\`*_\[\]$~|]|<(?=\S)|&(?=#?\w+;)|^[#>]|^[-+](?![^ -])")
_NUMBERED = re.compile(r"^(\d+)([.)])(?!\S)")
# Escapes alone leave bare URLs, addresses and :directives: live, so a word joiner breaks them up.
_LIVE = re.compile(r"(:(?=\S)|@|www(?=\.))", re.IGNORECASE)


def md(text: str) -> str:
    """For anything that Streamlit reads as Markdown: labels, captions, help, alerts and titles."""
    line = _LIVE.sub("\\1\u2060", " ".join(text.split()))
    return _NUMBERED.sub(r"\1\\\2", _MARKS.sub(r"\\\g<0>", line))


def html(template: str, *values: object, **named: object) -> Markup:
    """`template` is ours. The values are escaped, unless they are `Markup` already."""
    return Markup(template).format(*values, **named)


def show(*parts: Markup) -> None:
    if body := Markup().join(parts):
        st.html(str(body))
