"""The playthrough in the docs is what the engine plays. Run this module to refresh it."""

from itertools import islice
from pathlib import Path

from engine.games.outcasts.game import GAME
from engine.simulation import missions
from yesbut.cli.commands.simulate import transcript

PAGE = Path(__file__).parents[4] / "docs" / "playthrough.md"
SEED = 48
REFRESH = "python -m tests.engine.games.outcasts.test_playthrough"
HEAD = f"""# A playthrough of Outcasts

The first two missions of a campaign from **Play now**, played by the bot and told by the built-in narrator,
with no model. `yesbut simulate --missions 2 --seed {SEED} --transcript` plays the same game.
A test keeps this page true, and `{REFRESH}` rewrites it.

Quoted lines are the player's, lines in `code` are dice and receipts, and italics are the GM's questions.
"""


def markdown(line):
    line = line.strip()
    if line.startswith("=="):
        return f"### {line.strip('= ')}"
    if line.startswith("["):
        return f"`{line[1:-1]}`"
    return f"*{line[2:]}*" if line.startswith("? ") else line


def page():
    parts = [HEAD]
    for number, mission in enumerate(islice(missions(GAME, SEED), 2), 1):
        lines = [markdown(line) for line in transcript(mission).splitlines() if line]
        parts += [f"## Mission {number}\n", *(f"{line}\n" for line in lines)]
    return "\n".join(parts)


def test_the_playthrough_is_what_the_engine_plays():
    assert PAGE.read_text(encoding="utf-8") == page(), f"If the change is meant, run `{REFRESH}`."


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
