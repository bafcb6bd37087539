"""Steps that release 1's bot played. They are never regenerated."""

import json
from copy import deepcopy
from pathlib import Path

import pytest

from engine import runner
from engine.decisions import Action, Decision
from engine.games.mad_science.game import GAME
from engine.games.mad_science.state import Lab
from engine.table import JournalEntry
from tests.engine.games.mad_science.lab import Session

FIXTURES = Path(__file__).parents[3] / "fixtures"
STEPS, HUMAN_GM = (
    json.loads((FIXTURES / f"v1-mad-science-{name}.json").read_text(encoding="utf-8"))
    for name in ("steps", "human-gm")
)


def opened(name):
    def upgraded(state):
        for upgrade in GAME.upgrades:
            state = upgrade(state)
        return Lab.model_validate(state)

    saved, lab = deepcopy((STEPS | HUMAN_GM)[name]), Session()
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


@pytest.mark.parametrize("question", HUMAN_GM)
def test_a_move_that_waited_for_a_human_gm_takes_any_answer_that_it_offered(question):
    for option in opened(question).options:
        lab = opened(question).answer(option).finish()
        assert not lab.kinds("move_restarted"), option
        assert lab.state.human_gm and lab.story


def test_a_rival_one_hit_from_defeat_still_is():
    obstacle = opened("finale").state.obstacle
    assert obstacle.needs - obstacle.hits == 1


def test_treachery_and_allies_carry_over():
    state = opened("treachery").state
    assert any(asset.treacherous for who in state.scientists for asset in who.assets)
    assert [each.name for each in state.company if each.along] == [ally.name for ally in state.allies]
