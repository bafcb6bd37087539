import json
import time

import pytest

from engine.games import get_game
from tests.fake_server import FakeServer
from yesbut.campaign import Campaign, open_store
from yesbut.cli.main import main
from yesbut.desk.board import Board


@pytest.fixture
def board():
    return Board(open_store(), get_game("outcasts"))


@pytest.fixture
def table():
    """The desk beside a campaign that stands in its opening scene."""
    campaign = Campaign.create(open_store(), "outcasts", "play_now", 1)
    return Board(campaign.store, campaign.game, campaign)


@pytest.fixture
def server(monkeypatch):
    with FakeServer() as fake:
        for name, value in fake.environment().items():
            monkeypatch.setenv(name, value)
        yield fake


@pytest.fixture
def until():
    def wait(done):
        deadline = time.monotonic() + 15
        while not done():
            assert time.monotonic() < deadline
            time.sleep(0.005)

    return wait


@pytest.fixture
def cli(capsys):
    """Runs a command, and gives its exit code, its JSON lines and its standard error."""

    def run(*words):
        try:
            code = main([*words, "--json"])
        except SystemExit as stop:
            code = stop.code
        out, err = capsys.readouterr()
        return code, [json.loads(line) for line in out.splitlines()], err

    return run
