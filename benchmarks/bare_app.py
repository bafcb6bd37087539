"""The least that a Streamlit chat can be: twenty messages, a button and a box. The yardstick for `speed`."""

import streamlit as st

st.session_state.setdefault("clicks", 0)
for number in range(20):
    with st.chat_message("assistant" if number % 2 else "user"):
        st.markdown(
            f"Message {number + st.session_state.clicks}. The door gives, and beyond it the corridor is dark."
        )
st.button("Roll", on_click=lambda: st.session_state.update(clicks=st.session_state.clicks + 1))
st.chat_input("What do you do?")
