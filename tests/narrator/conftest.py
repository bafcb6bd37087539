import pytest

from tests.fake_server import FakeServer
from yesbut.narrator import client


@pytest.fixture
def server():
    with FakeServer() as fake:
        yield fake


@pytest.fixture(autouse=True)
def fresh_habits():
    client.forget_habits()
