"""The playthrough in the docs is what the engine plays. Run this module to refresh it."""

from pathlib import Path

from engine.games.outcasts.game import GAME
from engine.simulation import chapters
from yesbut.cli.commands.simulate import transcript

PAGE = Path(__file__).parents[4] / "docs" / "playthrough-tables.md"
SEED = 37
REFRESH = "python -m tests.engine.games.outcasts.test_playthrough"
HEAD = f"""# A playthrough with no model

One short mission, played by the bot and told from the tables, with no model.
`yesbut simulate --missions 1 --seed {SEED} --transcript` plays the same game.
A test keeps this page true, and `{REFRESH}` rewrites it.

Quoted lines are the player's, lines in `code` are dice and receipts, and italics are the GM's questions.
"""


def markdown(line):
    line = line.strip()
    if line.startswith("=="):
        return f"## {line.strip('= ')}"
    if line.startswith("["):
        return f"`{line[1:-1]}`"
    return f"*{line[2:]}*" if line.startswith("? ") else line


def page():
    lines = transcript(next(chapters(GAME, SEED))).splitlines()
    return "\n".join([HEAD, *(f"{markdown(line)}\n" for line in lines if line)])


def test_the_playthrough_is_what_the_engine_plays():
    assert PAGE.read_text(encoding="utf-8") == page(), f"If the change is meant, run `{REFRESH}`."


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
