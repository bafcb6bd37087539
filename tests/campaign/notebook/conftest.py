import pytest

from engine.games import REGISTRY
from yesbut.campaign import Campaign


@pytest.fixture
def played(store, monkeypatch):
    monkeypatch.setitem(REGISTRY, "jotting", "tests.campaign.notebook.jotting")
    return Campaign.create(store, "jotting", "arrive", seed=1)
