import os
from importlib.util import find_spec

import pytest

from yesbut.text.meaning import download, model
from yesbut.text.meaning.encoder import Encoder


@pytest.fixture(scope="session")
def model_folder():
    if find_spec("onnxruntime") is None:
        pytest.skip("onnxruntime has no wheel for this system.")
    if folder := download.cached():
        return folder
    reason = "The meaning model is not in the cache. `yesbut read hello` fetches it."
    return pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)


@pytest.fixture(scope="session")
def encoder(model_folder):
    return Encoder(model_folder)


@pytest.fixture(autouse=True)
def fresh_start(monkeypatch, tmp_path):
    monkeypatch.setattr(model.matcher, "now", (model.OFF, None))
    monkeypatch.setattr(model.matcher, "settled", None)
    monkeypatch.setattr("yesbut.text.scoring.by_meaning.cache_folder", lambda: tmp_path / "fits")


@pytest.fixture
def by_meaning(fresh_start, encoder, monkeypatch):
    monkeypatch.delenv("YESBUT_MATCHER")
    model.publish(model.Status("ready", 1.0, "Ready."), encoder)
    return encoder


@pytest.fixture(params=["words", "meaning"])
def matcher(request):
    if request.param == "meaning":
        request.getfixturevalue("by_meaning")
    return request.param


@pytest.fixture
def unlearnt(monkeypatch):
    monkeypatch.setattr(model.matcher, "by_meaning", {})
