"""The rules name their sentences by key, and some are met too seldom for play to find a wrong one."""

import ast
import re

import pytest

from engine.content import load
from engine.games.mad_science.tables import FOLDER
from engine.words import slots

SOURCE = [path.read_text("utf-8") for path in FOLDER.parent.rglob("*.py")]
CALLS = [
    node
    for source in SOURCE
    for node in ast.walk(ast.parse(source))
    if isinstance(node, ast.Call) and ast.unparse(node.func).startswith("script.")
]


def patterns(key):
    """The keys that an expression could be."""
    if isinstance(key, ast.IfExp):
        return [*patterns(key.body), *patterns(key.orelse)]
    parts = key.values if isinstance(key, ast.JoinedStr) else [key]
    return ["".join(re.escape(each.value) if isinstance(each, ast.Constant) else r"\w+" for each in parts)]


@pytest.mark.parametrize("kind", ["question", "option", "receipt", "refusal", "warning", "label"])
def test_each_key_has_a_row_with_its_slots_filled_and_each_row_is_used(kind):
    rows, used = load(FOLDER / f"script/{kind}s.yaml", dict[str, object]), set()
    for call in [each for each in CALLS if each.func.attr == kind]:
        given = {each.arg for each in call.keywords}
        for pattern in patterns(call.args[0]):
            keys = [key for key in rows if re.fullmatch(pattern, key)]
            keys = [key for key in keys if kind == "option" or slots(rows[key]) <= given]
            assert keys, ast.unparse(call)
            used.update(keys)
    assert used == set(rows)
