"""The rules name their sentences by key, and some are met too seldom for play to find a wrong one."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

from engine import games
from engine.content import load
from engine.words import slots

GAMES = [path.parent for path in sorted(Path(games.__file__).parent.glob("*/script.py"))]
KINDS = ["question", "option", "receipt", "refusal", "warning", "label", "answer", "suggestion", "brief"]


@cache
def calls(game):
    trees = [ast.parse(path.read_text("utf-8")) for path in game.rglob("*.py")]
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)]


def asks_for(call, kind):
    name = ast.unparse(call.func)
    return name == f"script.{kind}" or (
        name == kind and kind in ("question", "option") and len(call.args) == 1
    )


def patterns(key):
    """The keys that an expression could be."""
    if isinstance(key, ast.IfExp):
        return [*patterns(key.body), *patterns(key.orelse)]
    parts = key.values if isinstance(key, ast.JoinedStr) else [key]
    return ["".join(re.escape(each.value) if isinstance(each, ast.Constant) else r"\w+" for each in parts)]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_each_key_has_a_row_with_its_slots_filled_and_each_row_is_used(game, kind):
    [path] = game.glob(f"tables/script/{kind}*.yaml")
    rows, used = load(path, dict[str, object]), set()
    for call in [each for each in calls(game) if asks_for(each, kind)]:
        given = {each.arg for each in call.keywords}
        for pattern in patterns(call.args[0]):
            keys = [key for key in rows if re.fullmatch(pattern, key)]
            keys = [key for key in keys if kind == "option" or slots(rows[key]) <= given]
            assert keys, ast.unparse(call)
            used.update(keys)
    assert used == set(rows)


@pytest.mark.parametrize("folder", GAMES, ids=lambda folder: folder.name)
def test_each_summary_is_of_a_move_and_each_move_that_is_chosen_by_meaning_has_one(folder):
    moves = games.get_game(folder.name.replace("_", "-")).moves
    rows = load(folder / "tables/script/summaries.yaml", dict[str, str])
    assert {move.id: move.summary for move in moves if move.summary} == rows
    assert all(move.summary for move in moves if move.group in ("opening", "action"))
