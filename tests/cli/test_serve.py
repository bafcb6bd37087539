import socket
import tomllib
from pathlib import Path

from yesbut.cli.main import main


def test_the_app_binds_loopback_with_usage_statistics_off():
    config = tomllib.loads((Path(__file__).parents[2] / ".streamlit/config.toml").read_text())
    assert config["server"]["address"] == "127.0.0.1"
    assert config["browser"]["gatherUsageStats"] is False


def test_a_port_in_use_is_one_line(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["--port", str(taken.getsockname()[1]), "--no-browser"]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert "in use" in line


def test_an_unknown_command_lists_the_known(capsys):
    assert main(["dance"]) == 2
    assert "roll, read" in capsys.readouterr().err
