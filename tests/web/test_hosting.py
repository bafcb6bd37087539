"""The real server on loopback, visited as a browser would through a proxy or a hosting service."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

from tests.store.test_safety import sql
from yesbut.campaign import Campaign, open_store

SCRIPT = str(Path(__file__).parents[2] / "streamlit_app.py")
YESBUT = ["yesbut", "--no-browser", "--port"]
# As a hosting service starts it.
STREAMLIT = ["streamlit", "run", SCRIPT, "--server.headless=true", "--server.port"]


@contextmanager
def serving(command, *flags, **env):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", *command, str(port), *flags]
    with subprocess.Popen(command, env=os.environ | env, stdout=subprocess.PIPE, text=True) as process:
        try:
            while process.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.05)
            yield process, port
        finally:
            process.kill()


def visit(port, host, origin=None, headers=None, guess=None):
    """The labels of the buttons on the first page, after giving the passphrase if there is a `guess`."""
    link = socket.create_connection(("127.0.0.1", port))
    with connect(
        f"ws://{host}/_stcore/stream",
        sock=link,
        origin=origin or f"http://{host}",
        additional_headers=headers,
        subprotocols=["streamlit"],
    ) as stream:
        run = BackMsg(rerun_script={"query_string": ""})
        drawn = elements(stream, run)
        if guess:
            [field] = [each.text_input for each in drawn if each.HasField("text_input")]
            [submit] = [each.button for each in drawn if each.HasField("button")]
            run.rerun_script.widget_states.widgets.add(id=field.id, string_value=guess)
            run.rerun_script.widget_states.widgets.add(id=submit.id, trigger_value=True)
            drawn = elements(stream, run)
    return [each.button.label for each in drawn if each.HasField("button")]


def elements(stream, run):
    stream.send(run.SerializeToString())
    drawn = []
    while True:
        message = ForwardMsg.FromString(stream.recv(60))
        if message.HasField("new_session"):
            drawn = []
        elif message.HasField("script_finished") and message.script_finished == message.FINISHED_SUCCESSFULLY:
            return drawn
        drawn.append(message.delta.new_element)


def is_open(buttons):
    assert buttons, "Nothing was drawn."
    return buttons != ["Come in"]


@pytest.mark.parametrize("command", [YESBUT, STREAMLIT], ids=["yesbut", "streamlit"])
def test_only_a_visitor_at_this_computer_comes_in_without_the_passphrase(command):
    with serving(command, STREAMLIT_SERVER_CORS_ALLOWED_ORIGINS="https://table.example") as (process, port):
        here = f"127.0.0.1:{port}"
        assert is_open(visit(port, here)) and is_open(visit(port, f"localhost:{port}"))
        assert not is_open(visit(port, "table.example"))
        # Proxies that rewrite Host.
        assert not is_open(visit(port, here, headers={"X-Forwarded-For": "127.0.0.1"}))
        assert not is_open(visit(port, here, origin="https://table.example"))
        phrase = next(filter(None, (re.match(r"Passphrase: (\S+)", line) for line in process.stdout)))[1]
        assert is_open(visit(port, "table.example", guess=phrase))
        assert not is_open(visit(port, "table.example", guess="wrong"))


def test_a_host_who_widens_the_allowed_names_closes_the_door_to_all():
    with serving(STREAMLIT, "--server.allowedHosts=*") as (_, port):
        assert not is_open(visit(port, f"localhost:{port}"))


def test_a_passphrase_among_a_hosting_services_secrets_is_the_one_asked_for(tmp_path):
    (secrets := tmp_path / "secrets.toml").write_text('YESBUT_PASSPHRASE = "open sesame"')
    with serving(STREAMLIT, f"--secrets.files={secrets}") as (_, port):
        assert not is_open(visit(port, f"localhost:{port}"))
        assert is_open(visit(port, "table.example", guess="open sesame"))


@pytest.mark.skipif(os.name != "posix", reason="It sends POSIX's signals.")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_stopped_server_leaves_every_save_in_the_one_file(tmp_path, stop):
    if signal.getsignal(getattr(signal, stop)) == signal.SIG_IGN:
        pytest.skip("This signal is ignored here, as under nohup.")
    store = open_store()
    campaign = Campaign.create(store, "mad-science", "play_now")
    with serving(YESBUT) as (process, port):
        assert is_open(visit(port, f"localhost:{port}"))
        process.send_signal(getattr(signal, stop))
        assert process.wait(30) == 0
    copy = shutil.copy(store.database.path, tmp_path / "copy.db")
    assert sql(copy, "SELECT id FROM campaigns") == [(campaign.id,)]
    store.database.close()
