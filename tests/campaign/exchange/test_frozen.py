"""Saves of each format version. They are never regenerated: if one fails, add a migration or an upgrade."""

import json
import shutil
from pathlib import Path

import pytest

from engine.decisions import NO_ROLL, Action, plain_answer
from yesbut.campaign import FORMATS, Campaign, import_campaign
from yesbut.campaign.exchange.verify import verify

FIXTURES = Path(__file__).parents[2] / "fixtures"
EXPECTED = {
    version: json.loads((FIXTURES / f"{version}-expected.json").read_text(encoding="utf-8"))
    for version in ("v1", "v2")
}


def each_save(version):
    saves = [(source, expected) for source in ("database", "export") for expected in EXPECTED[version]]
    return pytest.mark.parametrize(
        ("source", "expected"), saves, ids=[f"{source}-{expected['game']}" for source, expected in saves]
    )


def opened(store, version, source, expected):
    """It checks what every version holds."""
    if source == "database":
        store.folder.mkdir()
        shutil.copyfile(FIXTURES / f"{version}.db", store.database.path)
    else:
        import_campaign(store, (FIXTURES / f"{version}-{expected['game']}.json").read_bytes())
    campaign = Campaign.open(store, expected["id"])
    head, turns = campaign.head(), list(campaign.turns())
    assert (campaign.name, campaign.game.id, head.depth) == (
        expected["name"],
        expected["game"],
        expected["depth"],
    )
    assert [[turn.said, turn.story] for turn in turns[-3:]] == expected["last_turns"]
    assert [turn.step.state.rolls for turn in turns] == expected["rolls"]
    assert (head.step.pending and head.step.pending.decision.question) == expected["question"]
    assert campaign.can_redo and len(campaign.abandoned()) == 1
    assert campaign.recap() and all(kind.write(campaign) for kind in FORMATS.values())
    return campaign


def play_on(campaign):
    while (head := campaign.head()).step.pending:
        campaign.answer(plain_answer(head.step.pending.decision), head.id)
        campaign.narration.finish()
    return campaign.act(Action(move=NO_ROLL, text="Where were we?"), head.id)


@each_save("v1")
def test_a_version_1_save_opens_as_it_was_and_plays_on(store, source, expected):
    campaign = opened(store, "v1", source, expected)
    assert [[one.text, one.pinned] for one in campaign.memories.listed(count=3)] == expected["memories"]
    assert campaign.narration.messages(*expected["told"]) == [tuple(each) for each in expected["messages"]]
    assert play_on(campaign).story


@each_save("v2")
def test_a_version_2_save_keeps_the_gms_turns_and_the_notebook_and_plays_on(store, source, expected):
    campaign = opened(store, "v2", source, expected)
    entries = campaign.notebook.entries(secrets=True)
    assert [[e.kind, e.name, e.text, e.manner, e.secret, e.pinned] for e in entries] == expected["notebook"]
    assert [turn.by_model for turn in campaign.turns()] == expected["by_model"]
    assert [len(text) for _, text in campaign.narration.messages(*expected["told"])] == expected[
        "prompt_sizes"
    ]
    assert not verify(campaign).damaged
    assert play_on(campaign).story
    assert "move_restarted" not in [fact.kind for turn in campaign.turns() for fact in turn.facts]


@pytest.mark.parametrize("version", EXPECTED)
def test_the_fixtures_hold_both_games_and_a_paused_move(version):
    assert {expected["game"] for expected in EXPECTED[version]} == {"outcasts", "mad-science"}
    assert any(expected["question"] for expected in EXPECTED[version])
