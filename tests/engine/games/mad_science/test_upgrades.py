"""Steps that release 1's bot played. They are never regenerated."""

import json
from pathlib import Path

import pytest

from engine import runner
from engine.decisions import Action, Decision
from engine.games.mad_science.game import GAME
from engine.games.mad_science.state import Lab
from engine.table import JournalEntry
from tests.engine.games.mad_science.lab import Session

FROZEN = Path(__file__).parents[3] / "fixtures/v1-mad-science-steps.json"


def opened(name):
    def upgraded(state):
        for upgrade in GAME.upgrades:
            state = upgrade(state)
        return Lab.model_validate(state)

    saved, lab = json.loads(FROZEN.read_text(encoding="utf-8"))[name], Session()
    pending = (paused := saved["pending"]) and runner.Pending(
        upgraded(paused["start"]),
        Action(**paused["action"]),
        [JournalEntry(**entry) for entry in paused["journal"]],
        Decision(**paused["decision"]),
        paused["reported"],
    )
    lab.step = runner.Step(upgraded(saved["state"]), [], pending)
    return lab


@pytest.mark.parametrize("question", ["consent", "hurt", "together", "invent.failure"])
def test_a_move_paused_in_release_1_is_finished_and_not_begun_again(question):
    lab = opened(question).finish()
    assert lab.story and not lab.kinds("move_restarted")


def test_a_rival_one_hit_from_defeat_still_is():
    obstacle = opened("finale").state.obstacle
    assert obstacle.needs - obstacle.hits == 1


def test_treachery_and_allies_carry_over():
    state = opened("treachery").state
    assert any(asset.treacherous for who in state.scientists for asset in who.assets)
    assert [each.name for each in state.company if each.along] == [ally.name for ally in state.allies]
