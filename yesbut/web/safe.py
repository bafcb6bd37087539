"""The only two ways to put text from users, models or files on a page. Either way it stays text."""

import streamlit as st
from markupsafe import Markup

from yesbut.text.escaping import markdown


def md(text: str) -> str:
    """For anything that Streamlit reads as Markdown: labels, captions, help, alerts and titles."""
    return markdown(text, on_page=True)


def html(template: str, *values: object, **named: object) -> Markup:
    """`template` is ours. The values are escaped, unless they are `Markup` already."""
    return Markup(template).format(*values, **named)


def show(*parts: Markup) -> None:
    if body := Markup().join(parts):
        st.html(str(body))
