import json
import shutil
import sqlite3
import zlib
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from engine.decisions import NO_ROLL, Action, plain_answer
from tests import toy_game
from tests.campaign.playing import pinch, say
from yesbut.campaign import FORMATS, Campaign, import_campaign, seals
from yesbut.cli.main import main

FIXTURES = Path(__file__).parents[2] / "fixtures"
FROZEN = [FIXTURES / "v1-outcasts.json", FIXTURES / "v1-mad-science.json"]


@pytest.fixture
def verdict(capsys):
    def run(campaign_id):
        code = main(["verify", campaign_id, "--json"])
        said = json.loads(capsys.readouterr().out)
        assert said["ok"] == (code == 0)
        return code, said["verdict"]

    return run


def imported(store, archive):
    return import_campaign(store, json.dumps(archive).encode()).id


def new_rules(monkeypatch):
    """The toy game, with another fingerprint and with a biscuit for nothing at each move."""

    def generous(move):
        def play(table):
            table.state.biscuits += 1
            move.play(table)

        return replace(move, play=play)

    monkeypatch.setattr(toy_game, "GAME", replace(toy_game.GAME, moves=[*map(generous, toy_game.GAME.moves)]))
    monkeypatch.setattr(seals, "rules_fingerprint", lambda game: "next year's")


@pytest.mark.parametrize("path", FROZEN, ids=lambda path: path.stem)
@pytest.mark.parametrize("source", ["database", "export"])
def test_the_first_releases_saves_were_played_under_other_rules(store, verdict, source, path):
    if source == "database":
        store.folder.mkdir()
        shutil.copy(FIXTURES / "v1.db", store.database.path)
    else:
        import_campaign(store, path.read_bytes())
    campaign = Campaign.open(store, json.loads(path.read_bytes())["id"])
    assert verdict(campaign.id) == (0, "other_rules")
    while (head := campaign.head()).step.pending:
        campaign.answer(plain_answer(head.step.pending.decision), head.id)
    campaign.act(Action(move=NO_ROLL, text="I wait"), head.id)
    assert verdict(campaign.id) == (0, "other_rules")


@pytest.mark.parametrize("path", FROZEN, ids=lambda path: path.stem)
def test_other_dice_or_another_seed_show_even_in_a_save_with_no_seals(store, verdict, path):
    archive = json.loads(path.read_bytes())
    assert verdict(imported(store, archive | {"seed": archive["seed"] + 1})) == (1, "damaged")
    thrown = [step["record"] for step in archive["steps"] if step["record"]["action"]["dice"] is None]
    roll = next(fact for record in thrown for fact in record["facts"] if "faces" in fact)
    roll["faces"] = [face % 6 + 1 for face in roll["faces"]]
    assert verdict(imported(store, archive)) == (1, "damaged")


def test_a_change_of_rules_is_no_damage(campaign, store, verdict, monkeypatch):
    pinch(campaign)
    assert verdict(campaign.id) == (0, "same")
    archive = json.loads(FORMATS["json"].write(campaign))
    new_rules(monkeypatch)
    assert verdict(campaign.id) == verdict(imported(store, archive)) == (0, "other_rules")


@pytest.mark.parametrize("rules_changed", [False, True])
@pytest.mark.parametrize(
    "edit",
    [
        lambda step: step["changes"].append([["state", "biscuits"], 100]),
        lambda step: step["record"]["facts"].pop(),
        lambda step: step["record"].update(rules="some others"),
        lambda step: step["record"].update(rules="", seal=""),
        lambda step: step.update(said="Something else"),
    ],
    ids=["state", "facts", "rules", "seal", "words"],
)
def test_an_edit_shows_whatever_the_rules(campaign, store, verdict, monkeypatch, edit, rules_changed):
    pinch(campaign)
    archive = json.loads(FORMATS["json"].write(campaign))
    edit(archive["steps"][-1])
    if rules_changed:
        new_rules(monkeypatch)
    assert verdict(imported(store, archive)) == (1, "damaged")


def test_a_step_that_cannot_be_read_is_damage(campaign, store, verdict):
    say(campaign, "Hello")
    with closing(sqlite3.connect(store.database.path)) as db, db:
        db.execute("UPDATE steps SET record = ? WHERE id = 2", (zlib.compress(b"{}"),))
    assert verdict(campaign.id) == (1, "damaged")


def test_the_fingerprint_follows_a_games_tables_and_not_its_line_ends(tmp_path, monkeypatch):
    (folder := tmp_path / "parlour").mkdir()
    (folder / "game.py").touch()
    monkeypatch.syspath_prepend(tmp_path)

    def fingerprint(rows):
        (folder / "rows.yaml").write_bytes(rows)
        return seals._fingerprint.__wrapped__("parlour.game")

    assert fingerprint(b"- a\n") == fingerprint(b"- a\r\n") != fingerprint(b"- b\n")


@pytest.mark.parametrize(
    ("file", "counts"), [("kit/replies.yaml", True), ("desk/cards.py", True), ("games/other/game.py", False)]
)
def test_the_fingerprint_follows_the_whole_core_and_no_other_game(tmp_path, monkeypatch, file, counts):
    monkeypatch.setattr(seals.engine, "__file__", str(tmp_path / "__init__.py"))
    before = seals._fingerprint.__wrapped__(toy_game.__name__)
    (tmp_path / file).parent.mkdir(parents=True)
    (tmp_path / file).write_text("changed")
    assert (seals._fingerprint.__wrapped__(toy_game.__name__) != before) == counts
