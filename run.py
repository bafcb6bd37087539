"""Installs Yes, But into .venv from the lock and runs it. It needs nothing but Python.

python3 run.py [ARGS]            the app, or any `yesbut` command
python3 run.py test [ARGS]       the tests; with --quick, those that need no browser
python3 run.py lock [ARGS]       rewrite the lock from pyproject.toml; ARGS go to `uv pip compile`
"""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / "python")
APP_LOCK, DEV_LOCK = "requirements.txt", "requirements-dev.txt"
# Each worker starts a browser and servers of its own, so more than four gain little.
PYTEST = ["-m", "pytest", "--numprocesses=logical", "--maxprocesses=4", "--dist=worksteal"]
# These lack wheels on systems that no marker can name, such as Alpine. All else works without them.
OPTIONAL = {
    "onnxruntime": "typed lines will be read by words, not by meaning",
    "playwright": "the browser tests will be left out",
    "grimp": "import-linter will not run",
}


def pins(lock: str) -> list[tuple[str, str]]:
    """Each package in a lock file: its name, and its lines."""
    found = re.finditer(r"^([\w.-]+)==.*\n(?: +--hash.*\n)*", (ROOT / lock).read_text("utf-8"), re.M)
    return [(pin[1], pin[0]) for pin in found]


def ask(*command: str) -> str | None:
    """What a command prints, or None if it fails."""
    try:
        return subprocess.run(command, capture_output=True, text=True, errors="replace", check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return None


def installer() -> list[str]:
    """uv is quicker, but only pip knows of a package index that was set for pip."""
    uv = shutil.which("uv")
    with_uv = [uv, "pip", "install", "--python", PYTHON] if uv else None
    settings = (ask(sys.executable, "-m", "pip", "config", "list") or "") + " ".join(os.environ)
    if with_uv and not re.search(r"(\.|PIP_)(index.url|no.index|find.links)", settings, re.I):
        return with_uv
    pip = ["install", "--disable-pip-version-check", "--no-compile", "--no-warn-script-location"]
    if ask(PYTHON, "-m", "pip", "--version") or ask(PYTHON, "-m", "ensurepip") is not None:
        return [PYTHON, "-m", "pip", *pip]
    if ask(sys.executable, "-m", "pip", "--python", PYTHON, "--version"):
        return [sys.executable, "-m", "pip", "--python", PYTHON, *pip]
    return with_uv or sys.exit(
        "This Python comes without pip. Install it (on Debian or Ubuntu: sudo apt install python3-venv) "
        "or uv, and try again."
    )


def set_up(lock: str) -> None:
    """A stamp is written last, so whatever stops half-way is done again, and in a new .venv."""
    stamp, unfinished = VENV / f"{lock}.done", VENV / f"{lock}.unfinished"
    wanted = hashlib.sha256(os.fsencode(ROOT) + (ROOT / lock).read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted and shutil.which("python", path=BIN):
        return
    print("Setting up, which happens only once…", file=sys.stderr, flush=True)
    if lock == APP_LOCK and Path(sys.prefix).resolve() != VENV.resolve():
        same_python = ask(PYTHON, "-c", "import sys; print(sys.version)") == f"{sys.version}\n"
        if unfinished.exists() or not same_python:
            venv.create(VENV, clear=True, symlinks=os.name != "nt")
    stamp.unlink(missing_ok=True)
    install, locked = [*installer(), "--quiet", "--no-deps"], pins(lock)

    def add(lines: list[str], needed: bool) -> bool:
        unfinished.write_text("".join(lines), "utf-8")
        command = [*install, "--require-hashes", "--requirement", str(unfinished)]
        command += [] if needed else ["--only-binary=:all:"]
        return subprocess.run(command, check=needed, capture_output=not needed).returncode == 0

    add([lines for name, lines in locked if name not in OPTIONAL], needed=True)
    for name, loss in OPTIONAL.items():
        if (chosen := [lines for each, lines in locked if each == name]) and not add(chosen, needed=False):
            print(f"{name} cannot be installed here, so {loss}. Delete .venv to try again.", file=sys.stderr)
    if lock == APP_LOCK:
        subprocess.run([*install, "--no-build-isolation", "--editable", str(ROOT)], check=True)
    unfinished.unlink()
    stamp.write_text(wanted)


def write_lock(args: list[str]) -> None:
    """Versions and hashes for every system, with no addresses. A version stays until it has to move."""
    uv = shutil.which("uv", path=BIN) or shutil.which("uv")
    if uv is None:
        sys.exit("Locking needs uv. `python3 run.py test --quick` puts it in .venv.")
    command = [uv, "pip", "compile", "--quiet", "--universal", "--python-version=3.11", "--generate-hashes"]
    command += ["--no-annotate", "--custom-compile-command=python3 run.py lock", *args]
    for lock, sources in [
        (APP_LOCK, ["pyproject.toml", "--group=build"]),
        (DEV_LOCK, ["--group=dev", f"--constraint={APP_LOCK}"]),
    ]:
        if subprocess.call([*command, *sources, f"--output-file={lock}"], cwd=ROOT):
            sys.exit(1)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Yes, But needs Python 3.11 or later.")
    args = sys.argv[1:]
    if args[:1] == ["lock"]:
        write_lock(args[1:])
        return
    testing = args[:1] == ["test"]
    try:
        for lock in [APP_LOCK, DEV_LOCK] if testing else [APP_LOCK]:
            set_up(lock)
    except KeyboardInterrupt:
        sys.exit(130)
    except subprocess.CalledProcessError:
        sys.exit("Setting up failed, for the reason above. Try again, with this Python or another.")
    except OSError as error:
        sys.exit(f"Setting up failed: {error}.")
    if testing:
        os.chdir(ROOT)
    # -P, so that a folder called `engine` where the user stands is not taken for ours.
    command = [PYTHON, *PYTEST, *args[1:]] if testing else [PYTHON, "-P", "-m", "yesbut", *args]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main()
