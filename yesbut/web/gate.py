"""The passphrase page, which stands in front of every other."""

import streamlit as st

from yesbut.errors import Trouble
from yesbut.web import access
from yesbut.web.safe import md

_COOKIE = "yesbut_ticket"


def guarded() -> bool:
    """Whether this visitor needs the passphrase: because of how the app is served, or of how they came."""
    return (
        access.is_guarded(st.get_option("server.address"))
        or not all(map(access.is_loopback, st.get_option("server.allowedHosts")))
        or access.from_afar(st.context.headers, st.context.url, st.context.ip_address)
    )


def admitted() -> bool:
    """Draws the question when the answer is no."""
    if not guarded() or access.holds_ticket(str(st.context.cookies.get(_COOKIE, ""))):
        return True
    if st.session_state.get("admitted"):
        # The cookie spares a phone from asking again at each reload.
        cookie = f"{_COOKIE}={access.ticket()}; path=/; SameSite=Strict"
        st.sidebar.html(f"<script>document.cookie = '{cookie}'</script>", unsafe_allow_javascript=True)
        return True
    st.title("Yes, But")
    with st.form("gate"):
        guess = st.text_input("Passphrase", type="password", max_chars=500)
        st.caption("It is printed where the app was started, or in its log, unless the host chose one.")
        if st.form_submit_button("Come in", type="primary"):
            try:
                access.DOORMAN.check(guess)
            except Trouble as error:
                st.error(md(str(error)))
            else:
                st.session_state["admitted"] = True
                st.rerun()
    return False
