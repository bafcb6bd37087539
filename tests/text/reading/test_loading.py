"""The download runs in a process of its own, against a hub on loopback that serves the cached files."""

import io
import json
import os
import subprocess
import sys
import threading
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from pathlib import Path

import pytest

from yesbut.cli.main import main
from yesbut.text import reading
from yesbut.text.meaning import download

needs_onnxruntime = pytest.mark.skipif(not find_spec("onnxruntime"), reason="It has no wheel here.")
LOAD = """
import json, sys
from tests.toy_game import GAME
from yesbut.text import reading
from yesbut.text.meaning import model
heavy = sorted({"numpy", "onnxruntime", "huggingface_hub"} & set(sys.modules))
seen, publish = [], model.publish
model.publish = lambda now, *rest: (seen.append(now.fraction), publish(now, *rest))
reading.start([GAME])
print(json.dumps([reading.wait(), seen, heavy]))
"""


@pytest.fixture
def hub(model_folder):
    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            server.asked.append((self.path, self.headers.get("Authorization")))
            revision, _, name = self.path.partition("/resolve/")[2].partition("/")
            found = revision in server.revisions
            body = (model_folder / name).read_bytes() if found else b""
            self.send_response(200 if found else 404)
            self.send_header("Content-Length", str(len(body)))
            if found:
                self.send_header("ETag", sha256(body).hexdigest())
                self.send_header("X-Repo-Commit", server.revisions[revision])
            self.end_headers()
            return body

        def do_GET(self):
            self.wfile.write(self.do_HEAD())

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.asked = []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def load(hub, folder):
    env = {
        name: value for name, value in os.environ.items() if not name.startswith(("HF_", "YESBUT_MATCHER"))
    }
    env |= {
        "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
        "HF_HOME": str(folder),
        "HF_TOKEN": "secret",
    }
    env |= {"XDG_CACHE_HOME": str(folder), "NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}
    root = Path(__file__).parents[3]
    done = subprocess.run([sys.executable, "-c", LOAD], env=env, cwd=root, capture_output=True, check=True)
    assert done.stderr == b""
    return json.loads(done.stdout)


@pytest.mark.parametrize("revisions", [{download.REVISION: download.REVISION}, {"main": "a" * 40}])
def test_the_model_is_fetched_once_with_progress_and_no_token(hub, tmp_path, revisions):
    hub.revisions = revisions
    ready, fractions, imported_early = load(hub, tmp_path)
    assert ready
    assert not imported_early
    assert fractions == sorted(fractions)
    assert any(0.1 < fraction < 0.7 for fraction in fractions)
    assert any(download.REVISION in path for path, _ in hub.asked)
    assert {token for _, token in hub.asked} == {None}
    hub.asked.clear()
    assert load(hub, tmp_path)[0]
    assert hub.asked == []


@needs_onnxruntime
def test_words_serve_during_a_download_and_after_it_fails(toy, monkeypatch):
    halfway, cut, calls = threading.Event(), threading.Event(), []

    def fetch(progress):
        calls.append(progress(0.5))
        halfway.set()
        cut.wait(10)
        raise ConnectionError

    monkeypatch.delenv("YESBUT_MATCHER")
    monkeypatch.setattr(download, "cached", lambda: None)
    monkeypatch.setattr(download, "fetch", fetch)
    reading.start([toy])
    reading.start([toy])
    assert halfway.wait(10)
    assert "50%" in reading.status().line
    assert reading.rank_moves(toy, "I grab a biscuit")[0] == "pinch"
    cut.set()
    assert not reading.wait()
    assert (reading.status().state, len(calls)) == ("failed", 1)
    assert reading.rank_moves(toy, "I grab a biscuit")[0] == "pinch"


@needs_onnxruntime
def test_a_damaged_model_names_the_folder_and_read_still_answers(toy, monkeypatch, tmp_path, capsys):
    monkeypatch.delenv("YESBUT_MATCHER")
    monkeypatch.setattr(download, "cached", lambda: tmp_path / "snapshots" / "empty")
    assert main(["read", "grab a biscuit", "--game", "heist"]) == 0
    out, err = capsys.readouterr()
    assert out == "Pinch (then No roll)\n"
    assert f"Delete {tmp_path} and restart" in err


def test_the_model_can_be_turned_off(monkeypatch):
    monkeypatch.setattr(download, "cached", lambda: pytest.fail("It looked for the model."))
    assert not reading.wait()
    assert reading.status().state == "off"


def test_read_waits_for_the_model(toy, model_folder, monkeypatch, capsys):
    monkeypatch.delenv("YESBUT_MATCHER")
    assert main(["read", "nab a cookie", "--game", "heist", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["moves"], answer["matcher"]) == (["pinch", "none"], "meaning")


def test_read_answers_each_line_of_its_input(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"I stab him\r\n\nI hide \xff")))
    assert main(["read", "--json"]) == 0
    firsts = [json.loads(line)["moves"][0] for line in capsys.readouterr().out.splitlines()]
    assert firsts == ["get_violent", "none", "dont_get_caught"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([" "], "Give some text"),
        (["x" * 2001], "2,000"),
        (["x", "--game", "chess"], "no game"),
        ([], "Line 1"),
    ],
)
def test_read_refuses_bad_input_in_one_line(monkeypatch, capsys, words, cause):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"x" * 100_000)))
    assert main(["read", *words]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
