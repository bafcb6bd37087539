import pytest

from tests.fake_server import FakeServer


@pytest.fixture
def server():
    """Unlike the GM's, it is not in the environment."""
    with FakeServer() as fake:
        yield fake
