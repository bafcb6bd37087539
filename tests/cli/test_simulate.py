import json

import pytest

from yesbut.cli.main import main


def simulate(capsys, *words):
    assert main(["simulate", *words]) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("game", ["outcasts", "mad-science"])
def test_each_mission_is_a_line_and_a_seed_repeats_them(capsys, game):
    words = ["--game", game, "--missions", "2", "--json", "--seed"]
    out = simulate(capsys, *words, "4")
    records = [json.loads(line) for line in out.splitlines()]
    assert len(records) == 2 and out == simulate(capsys, *words, "4") != simulate(capsys, *words, "5")
    for record in records:
        assert record["result"] in ("clean", "costly", "failed") and record["deaths"] >= 0
        assert 0 <= record["criticals"] <= record["rolls"] and record["rolls"] > 0
        assert record["narration"] and all(isinstance(text, str) and text for text in record["narration"])


def test_a_transcript_holds_all_the_narration_and_ends_on_the_missions_line(capsys):
    words = ["--missions", "1", "--seed", "4"]
    transcript = simulate(capsys, *words, "--transcript")
    assert all(text in transcript for text in json.loads(simulate(capsys, *words, "--json"))["narration"])
    assert transcript.strip().endswith(simulate(capsys, *words).strip())


@pytest.mark.parametrize("words", [["--missions", "0"], ["--missions", "many"], ["--game", "chess"]])
def test_bad_input_is_one_line(capsys, words):
    try:
        code = main(["simulate", *words])
    except SystemExit as stop:
        code = stop.code
    out, err = capsys.readouterr()
    assert code and not out and err.count("\n") == 1
