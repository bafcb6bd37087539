"""The Rules page: every game's rules, searchable, with what is ours marked as such."""

from itertools import groupby

import streamlit as st
from markupsafe import Markup

from engine.content import Rule
from engine.games import all_games
from yesbut.text.search import matches, wanted
from yesbut.web import draw, session
from yesbut.web.safe import html, md, show


def page() -> None:
    games = {game.id: game for game in all_games()}
    campaign = session.campaign()
    usual = st.query_params.get("game") or (campaign.game.id if campaign else "")
    st.title("Rules")
    linked = games.get(usual)
    for rule in linked.rules() if linked else ():
        if rule.id == st.query_params.get("rule"):
            show(_rule(rule, "linked"))
            st.button("Back to the game", type="primary", on_click=session.go_to, args=("play",))
    chosen = st.segmented_control(
        "Game",
        list(games),
        default=usual if linked else next(iter(games)),
        format_func=lambda key: md(games[key].name),
        required=True,
        label_visibility="collapsed",
    )
    words = wanted(st.text_input("Search the rules", placeholder="A move, or any word", live=True))
    # A search looks through every game, the chosen one first.
    searched = sorted(games.values(), key=lambda game: game.id != chosen)[: None if words else 1]
    parts = []
    for game in searched:
        found = [rule for rule in game.rules() if matches(words, rule.title, rule.text, *rule.rulings)]
        for section, rules in groupby(found, lambda rule: rule.section):
            parts += [
                html("<h2>{}</h2>", f"{game.name}: {section}" if words else section),
                *map(_rule, rules),
            ]
    show(html('<div class="yb-rules">{}</div>', draw.joined(parts) or "No rule mentions that."))


def _rule(rule: Rule, kind: str = "") -> Markup:
    badge = html(' <span class="yb-badge">House rule</span>') if rule.origin == "house" else ""
    rulings = draw.joined(
        html('<li><span class="yb-badge">Our ruling</span> {}</li>', each) for each in rule.rulings
    )
    return html(
        '<div class="yb-rule {}"><h3>{}{}</h3><p>{}</p>{}</div>',
        kind,
        rule.title,
        badge,
        rule.text,
        html("<ul>{}</ul>", rulings) if rulings else "",
    )
