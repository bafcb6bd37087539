import pytest

from engine.games import get_game
from tests.fake_server import FakeServer
from yesbut.campaign import Campaign


@pytest.fixture(params=["outcasts", "mad-science"])
def game(request):
    return get_game(request.param)


@pytest.fixture
def seat(store, game):
    def start(rows=({"name": "Ada"}, {"name": "Bo"}), seed=1, **more):
        answers = game.move("run_table").party.answers(rows, **more)
        return Campaign.create(store, game.id, "run_table", seed, answers=answers)

    return start


@pytest.fixture
def server(monkeypatch):
    with FakeServer() as fake:
        for name, value in fake.environment().items():
            monkeypatch.setenv(name, value)
        yield fake
