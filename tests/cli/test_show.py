import json

import pytest

from yesbut.cli.main import main


@pytest.mark.parametrize(("game", "clock"), [("mad-science", "Danger: 0 of 4"), ("outcasts", "Alarm: 0 of ")])
def test_show_has_the_clock_once_and_gear_once(capsys, game, clock):
    def run(*words):
        assert main(list(words)) == 0
        return capsys.readouterr().out

    campaign = json.loads(run("new", "--game", game, "--seed", "3", "--json"))["id"]
    record, text = json.loads(run("show", campaign, "--json")), run("show", campaign)
    assert set(record) == {"scene", "objective", "obstacles", "gear", "people", "places", "threads"}
    assert text.count(clock) == 1 and "Gear:" not in text
    assert all(name.casefold() in text.casefold() for name in record["gear"])
