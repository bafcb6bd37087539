import threading

import pytest

from engine.games import REGISTRY
from tests.campaign.playing import FakeModel
from yesbut.campaign import Campaign, open_store
from yesbut.gm.narrator import telling


@pytest.fixture
def store():
    opened = open_store()
    yield opened
    opened.database.close()


@pytest.fixture
def campaign(store, toy):
    return Campaign.create(store, "heist", "arrive", seed=1)


@pytest.fixture
def errands(monkeypatch):
    monkeypatch.setitem(REGISTRY, "errands", "tests.campaign.errands")


@pytest.fixture
def model(monkeypatch):
    """A model is set from here on. Name `campaign` before it for an opening that is not narrated."""
    fake = FakeModel()
    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:9/v1")
    monkeypatch.setenv("YESBUT_MODEL", "fake")
    monkeypatch.setattr(telling, "narrate", fake.narrate)
    yield fake
    fake.go.set()
    for thread in threading.enumerate():
        if thread.name == "yesbut-queue":
            thread.join(10)
