"""The docs that restate data are made from it, and every link leads somewhere."""

import os
import re
from pathlib import Path

import pytest

from engine.games import all_games

ROOT = Path(__file__).parents[1]
INTRO = """# Rulings and house rules

Both games follow rule texts whose authors and licence we do not know. We took their mechanics and terms, and
wrote our own sentences. The app's Rules page has the whole of both games. This page gives our rulings where
a text is silent or unclear, and names the house rules that make each a solo game.

It is made from each game's `tables/rules.yaml` by `REFRESH=1 python3 run.py test tests/test_docs.py`.
"""


def rulings_page():
    lines = [INTRO]
    for game in all_games():
        lines += [f"## {game.name}\n", "| Rule | Our ruling |", "| --- | --- |"]
        lines += [f"| {rule.title} | {' '.join(rule.rulings)} |" for rule in game.rules() if rule.rulings]
        house = "; ".join(rule.title for rule in game.rules() if rule.origin == "house")
        folder = f"../engine/games/{game.id.replace('-', '_')}"
        lines.append(f"\n**House rules**, in full in [rules.yaml]({folder}/tables/rules.yaml): {house}.\n")
        lines.append(f"To check a move against the code, start at [the map]({folder}/rules/README.md).\n")
    return "\n".join(lines)


def test_the_rulings_page_is_the_games_own_rules():
    path = ROOT / "docs/rulings.md"
    if os.environ.get("REFRESH"):
        path.write_text(rulings_page(), encoding="utf-8")
    assert path.read_text(encoding="utf-8") == rulings_page()


@pytest.mark.parametrize(
    "page",
    [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("engine/**/README.md"))],
    ids=lambda path: path.name,
)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
