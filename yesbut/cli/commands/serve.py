"""`yesbut`: the web app."""

import runpy
import socket
import sys
import time
import webbrowser
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

import yesbut
from yesbut import threads
from yesbut.cli.flags import whole_number
from yesbut.errors import Trouble
from yesbut.web import access

EXAMPLE = "yesbut --port 8600 --no-browser"

_USUAL_PORTS = range(8501, 8601)


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=whole_number(1, 65535), metavar="N", help="the first free from 8501")
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        metavar="H",
        help="the address to bind; beyond loopback, a passphrase is asked",
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")


def run(args: Namespace) -> None:
    host = args.host
    port = _free_port(host, [args.port] if args.port else list(_USUAL_PORTS))
    options: dict[str, Any] = {
        "server.address": host,
        "server.port": port,
        "server.headless": True,
        "logger.hideWelcomeMessage": True,
    }
    everywhere = host in ("", "0.0.0.0", "::")
    near = "localhost" if everywhere else host
    url = f"http://[{near}]:{port}" if ":" in near else f"http://{near}:{port}"
    print(f"Yes, But is at {url} (Ctrl+C stops it)", flush=True)
    if everywhere:
        print(
            f"Other devices use this computer's name or address, as in http://{socket.gethostname()}:{port}"
        )
    if access.is_guarded(host):
        access.passphrase()
    threads.start("once-up", lambda: _once_up(near, port, "" if args.no_browser else url))
    # As `python -m streamlit run`, which is the one public way in. It runs here, to share the passphrase.
    sys.argv = ["streamlit", "run", str(_script()), *(f"--{name}={value}" for name, value in options.items())]
    runpy.run_module("streamlit", run_name="__main__")


def _script() -> Path:
    package = Path(yesbut.__file__).parent
    in_wheel = package / "launcher" / "streamlit_app.py"
    return in_wheel if in_wheel.exists() else package.parent / "streamlit_app.py"


def _free_port(host: str, ports: list[int]) -> int:
    cause = ""
    for port in ports:
        try:
            with socket.create_server(
                (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
            ):
                return port
        except OSError as error:
            cause = (error.strerror or str(error)).split(" (")[0]
    raise Trouble(f"cannot listen on {host}, port {ports[0]}: {cause}. Try another --port or --host.")


def _once_up(host: str, port: int, url: str) -> None:
    """Open the browser, and load the app while it fetches the page's scripts."""
    for _ in range(1500):
        try:
            socket.create_connection((host, port), timeout=1).close()
            break
        except OSError:
            time.sleep(0.02)
    if url:
        threads.start("browser", lambda: webbrowser.open(url))
    from yesbut.web import app

    app.preload()
