"""What has happened since the last post, ready to copy."""

import streamlit as st

from yesbut.campaign import Campaign
from yesbut.campaign.human_gm import markup, posts
from yesbut.errors import Trouble
from yesbut.llm.settings import load_settings
from yesbut.web import draw, session
from yesbut.web.safe import show


def view(campaign: Campaign) -> None:
    post, state = posts.unposted(campaign), st.session_state
    if post.undone:
        show(draw.remark("Some of the last post has been undone since. The next one says so."))
    if post.skipped:
        show(draw.remark(f"This has the last {posts.MOST_TURNS} turns. For all of them, export the story."))
    made_of, story = state.get("post_story", (None, []))
    story = story if made_of == (campaign.id, post) else []
    with st.container(horizontal=True, vertical_alignment="center"):
        # Kept apart from the widget, which Streamlit forgets when the notebook closes.
        style = state["post_style"] = st.pills(
            "Format",
            list(markup.STYLES),
            default=state.get("post_style", "Markdown"),
            key="post_format",
            required=True,
            label_visibility="collapsed",
        )
        narration = not story and st.toggle("Quote the narration too")
    if text := markup.written(post, markup.STYLES[style or "Markdown"], story, narration):
        with st.container(key="post_text"):
            st.code(text, language=None, wrap_lines=True)
        st.caption(f"{len(text):,} characters. Copy it with the button in its corner, then mark it.")
    else:
        st.caption("Nothing has happened since the last post.")
    with st.container(horizontal=True, vertical_alignment="center"):
        if text:
            mark = session.careful(posts.mark)
            st.button("Mark as posted", type="primary", on_click=mark, args=(campaign, post.span[1]))
        if story:
            st.button("Back to the plain post", on_click=state.pop, args=("post_story", None))
        elif text and load_settings().has_model and st.button("Have the model retell it"):
            try:
                with st.spinner("Retelling"):
                    state["post_story"] = ((campaign.id, post), posts.retold(campaign, post))
            except Trouble as error:
                state["post_trouble"] = f"{error} The plain post stands."
            st.rerun()
        if marks := posts.marks(campaign):
            unmark = session.careful(posts.unmark)
            st.button("Take back the last mark", type="tertiary", on_click=unmark, args=(campaign, marks[-1]))
    if trouble := state.pop("post_trouble", ""):
        show(draw.notice(trouble))
