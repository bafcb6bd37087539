"""Saves from the first release. They are never regenerated: if one fails, add a migration or an upgrade."""

import json
import shutil
from pathlib import Path

import pytest

from engine.decisions import NO_ROLL, Action, plain_answer
from yesbut.campaign import FORMATS, Campaign, import_campaign

FIXTURES = Path(__file__).parents[2] / "fixtures"
EXPECTED = json.loads((FIXTURES / "v1-expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("source", ["database", "export"])
@pytest.mark.parametrize("expected", EXPECTED, ids=lambda expected: expected["game"])
def test_a_save_from_the_first_release_opens_as_it_was_and_plays_on(store, source, expected):
    if source == "database":
        store.folder.mkdir()
        shutil.copyfile(FIXTURES / "v1.db", store.database.path)
    else:
        import_campaign(store, (FIXTURES / f"v1-{expected['game']}.json").read_bytes())
    campaign = Campaign.open(store, expected["id"])
    head, turns = campaign.head(), list(campaign.turns())
    assert (campaign.name, campaign.game.id, head.depth) == (
        expected["name"],
        expected["game"],
        expected["depth"],
    )
    assert [[turn.said, turn.story] for turn in turns[-3:]] == expected["last_turns"]
    assert [turn.step.state.rolls for turn in turns] == expected["rolls"]
    assert [[one.text, one.pinned] for one in campaign.memories.listed(count=3)] == expected["memories"]
    assert campaign.narration.messages(*expected["told"]) == [tuple(each) for each in expected["messages"]]
    assert (head.step.pending and head.step.pending.decision.question) == expected["question"]
    assert campaign.can_redo and len(campaign.abandoned()) == 1
    assert campaign.recap() and all(kind.write(campaign) for kind in FORMATS.values())
    while head.step.pending:
        head = campaign.answer(plain_answer(head.step.pending.decision), head.id)
    assert campaign.act(Action(move=NO_ROLL, text="Where were we?"), head.id).story


def test_the_fixtures_hold_both_games_and_a_paused_move():
    assert {expected["game"] for expected in EXPECTED} == {"outcasts", "mad-science"}
    assert any(expected["question"] for expected in EXPECTED)
