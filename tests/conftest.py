import ipaddress
import os
import socket
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from engine import games
from yesbut.campaign.turns import unpack_step
from yesbut.llm.runtime import runtime

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# At import, so that no fixture of any scope, and no process that a test starts, sees the real settings.
for name in [name for name in os.environ if name.startswith(("OPENAI_", "YESBUT_"))]:
    del os.environ[name]
os.environ.update(YESBUT_MATCHER="words", HF_HUB_OFFLINE="1")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the tests that need a browser")


def pytest_ignore_collect(collection_path, config):
    # Playwright has no wheel for Alpine.
    no_browser = config.getoption("--quick") or not (find_spec("playwright") or os.environ.get("CI"))
    return True if no_browser and collection_path == Path(__file__).parent / "browser" else None


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("YESBUT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    resolve, connect = socket.getaddrinfo, socket.socket.connect

    def check(host):
        try:
            local = host in (None, "localhost") or ipaddress.ip_address(host).is_loopback
        except ValueError:
            local = False
        if not local:
            pytest.fail(f"A test tried to reach {host}.")

    def guarded_resolve(host, *args, **kwargs):
        check(host)
        return resolve(host, *args, **kwargs)

    def guarded_connect(sock, address):
        if isinstance(address, tuple):
            check(address[0])
        return connect(sock, address)

    monkeypatch.setattr(socket, "getaddrinfo", guarded_resolve)
    monkeypatch.setattr(socket.socket, "connect", guarded_connect)


@pytest.fixture(autouse=True)
def fresh_process():
    runtime.forget_habits()
    # Some tests change a state in place, and another with the same seed would be handed it.
    unpack_step.cache_clear()


@pytest.fixture
def toy(monkeypatch):
    """The toy third game, registered as a real one would be."""
    monkeypatch.setitem(games.REGISTRY, "heist", "tests.toy_game")
    return games.get_game("heist")
