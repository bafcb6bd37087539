import json

import pytest

from engine.games import get_game
from tests.fake_server import FakeServer, error
from yesbut.cli.main import main
from yesbut.text import reading
from yesbut.text.meaning import download

POOLED = ["avoid_danger", "cunning_ploy", "get_violent", "look_around", "dont_get_caught", "talk_it_over"]
POOLED += ["breaker", "slippery", "distraction", "protective"]
MAD = [move.id for move in get_game("mad-science").moves if move.card and move.group == "action"]


@pytest.fixture
def roll(capsys):
    def run(*words):
        assert main(["roll", *words, "--json"]) == 0
        record = json.loads(capsys.readouterr().out)
        assert record["narration"] and "{" not in record["narration"]
        return record

    return run


@pytest.mark.parametrize("move", POOLED)
def test_every_outcasts_move_reads_the_dice_given(roll, move):
    bands = {"6": "success", "5,1": "complication", "2,3,3": "failure", "1,3": "critical"}
    for seed, (dice, outcome) in enumerate(bands.items()):
        record = roll(move, "--dice", dice, "--prompt", "walrus", "--action", "I try", "--seed", str(seed))
        assert (record["outcome"], record["narrator"]) == (outcome, "built-in")
        assert record["dice"] == json.loads(f"[{dice}]")
        assert ("walrus" in record["narration"].lower()) == (outcome == "critical")
        assert not any("Zeal" in line for line in record["receipts"])
    for dice in ("6", "6,6", "6,6,6"):
        assert roll(move, "--dice", dice, "--no-trait")["outcome"] == "complication"
    assert len(roll(move, "--no-trait")["dice"]) == 1


@pytest.mark.parametrize(
    ("move", "dice", "outcome"),
    [
        ("raid", "1", "complication"),
        ("raid", "2", "success"),
        ("meddle", "1", "failure"),
        ("meddle", "1,4", "complication"),
        ("Meddle With Tech", "1,2,6", "success"),
        ("scouting_party", "1", "failure"),
        ("scouting_party", "3", "complication"),
        ("scouting_party", "6", "success"),
    ],
)
def test_tunnel_actions_have_their_own_bands(roll, move, dice, outcome):
    record = roll(move, "--dice", dice, "--action", "a mole", "--prompt", "goo")
    assert (record["outcome"], record["dice"]) == (outcome, json.loads(f"[{dice}]"))


def test_psi_takes_a_prompt_and_no_dice(roll):
    record = roll("psi", "--prompt", "walrus")
    assert (record["outcome"], record["dice"]) == ("success", []) and "walrus" in record["narration"].lower()


@pytest.mark.parametrize("move", MAD)
def test_every_mad_science_move_adds_its_bonus(roll, move):
    for bonus, outcome in (("3", "success"), ("0", "complication"), ("-1", "failure")):
        record = roll(move, "--game", "mad-science", "--dice", "3,4", "--bonus", bonus, "--action", "I try")
        assert (record["outcome"], record["dice"]) == (outcome, [3, 4])


@pytest.mark.parametrize("game", ["outcasts", "mad-science"])
def test_any_move_of_a_game_is_rolled_or_refused_in_one_line(capsys, game):
    for move in get_game(game).moves:
        code = main(["roll", move.name.upper(), "--game", game, "--prompt", "goo", "--seed", "1"])
        out, err = capsys.readouterr()
        assert (code, bool(out), err.count("\n")) in ((0, True, 0), (1, False, 1)), move.id


@pytest.mark.parametrize("words", [["Don't Get Caught"], ["invent", "--game", "mad-science"]])
def test_a_seed_repeats_a_result(roll, words):
    assert roll(*words, "--seed", "5") == roll(*words, "--seed", "5")
    assert len({roll(*words, "--seed", str(seed))["narration"] for seed in range(6)}) > 3


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["fly"], "no move called 'fly'"),
        (["psi", "--game", "chess"], "no game called"),
        (["avoid_danger", "--dice", "7"], "1 to 6"),
        (["avoid_danger", "--dice", ""], "1 to 6"),
        (["avoid_danger", "--dice", "1,2,3,4"], "you gave 4"),
        (["avoid_danger", "--prompt", "two words"], "one word"),
        (["avoid_danger", "--action", "x" * 2001], "2,000"),
        (["avoid_danger", "--bonus", "1"], "no bonus"),
        (["avoid_danger", "--seed", "x"], "--seed"),
        (["psi", "--dice", "6"], "no dice"),
        (["scouting_party", "--dice", "6,6"], "1 die"),
        (["raid", "--no-trait"], "no Traits"),
        (["shop"], "inside a campaign"),
        (["invent", "--game", "mad-science", "--dice", "6"], "2 dice"),
        (["invent", "--game", "mad-science", "--no-trait"], "no Traits"),
        ([], "MOVE"),
    ],
)
def test_bad_input_is_one_line_that_names_the_cause(capsys, words, cause):
    try:
        code = main(["roll", *words])
    except SystemExit as stop:
        code = stop.code
    out, err = capsys.readouterr()
    assert code and not out and err.count("\n") == 1 and cause in err


@pytest.mark.parametrize(
    ("word", "cached", "loads"), [("zeppelin", False, False), ("goo", True, False), ("zeppelin", True, True)]
)
def test_a_prompt_loads_the_meaning_model_only_if_it_is_cached_and_needed(
    roll, monkeypatch, word, cached, loads
):
    calls = []
    monkeypatch.delenv("YESBUT_MATCHER")
    monkeypatch.setattr(download, "cached", lambda: cached)
    monkeypatch.setattr(reading, "start", lambda games: calls.append("start"))
    monkeypatch.setattr(reading, "wait", lambda: calls.append("wait"))
    assert word in roll("psi", "--prompt", word)["narration"].lower() and bool(calls) == loads


def test_a_model_tells_the_roll_and_a_failing_one_leaves_it_standing(capsys, monkeypatch):
    words = ["roll", "avoid_danger", "--dice", "6", "--action", "I vault the sofa", "--seed", "1", "--json"]
    with FakeServer(default=error(401)) as server:
        for name, value in server.environment().items():
            monkeypatch.setenv(name, value)
        server.queue("You clear the sofa in one bound. The side door is just ahead.")
        assert main(words) == 0
        told = json.loads(capsys.readouterr().out)
        assert told["narrator"] == "model" and told["narration"].startswith("You clear the sofa")
        assert "I vault the sofa" in server.requests[0].prompt
        assert main(words) == 0
    out, err = capsys.readouterr()
    assert (json.loads(out)["narrator"], json.loads(out)["dice"], err.count("\n")) == ("built-in", [6], 1)


@pytest.mark.parametrize(
    ("action", "cleared"),
    [
        ("I sneak past the sleepy clerk and run", "the sleepy clerk"),
        ("I dodge the crusher", "the crusher"),
    ],
)
def test_a_lone_roll_is_against_what_the_action_names(roll, action, cleared):
    assert f"Cleared: {cleared}" in roll("avoid_danger", "--dice", "6", "--action", action)["receipts"]


def test_a_lone_roll_whose_action_names_no_obstacle_clears_none(roll):
    assert len(roll("avoid_danger", "--dice", "6", "--action", "I keep very still")["receipts"]) == 1
