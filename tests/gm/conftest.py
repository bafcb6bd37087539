import threading

import pytest

from engine.games import REGISTRY
from tests.fake_server import FakeServer
from yesbut.campaign import Campaign, open_store


@pytest.fixture
def server(monkeypatch):
    with FakeServer() as fake:
        for name, value in fake.environment().items():
            monkeypatch.setenv(name, value)
        yield fake
    for thread in threading.enumerate():
        if thread.name == "yesbut-queue":
            thread.join(10)


@pytest.fixture
def store():
    opened = open_store()
    yield opened
    opened.database.close()


@pytest.fixture
def campaign(store, server, monkeypatch):
    monkeypatch.setitem(REGISTRY, "vault", "tests.gm.vault")
    return Campaign.create(store, "vault", "arrive", seed=1)
