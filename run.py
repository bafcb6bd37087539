"""Installs Yes, But into .venv from the lock file and runs it. It needs nothing but Python.

python3 run.py [ARGS]       the app, or any `yesbut` command
python3 run.py test [ARGS]  the tests
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from urllib.request import urlopen

ROOT = Path(__file__).resolve().parent
BOOTSTRAP = ROOT / ".bootstrap"
BIN = BOOTSTRAP / ("Scripts" if os.name == "nt" else "bin")


def find_uv() -> str:
    """The user's own uv, or one in a private environment, since the system's Python may be off limits."""
    if found := shutil.which("uv") or shutil.which("uv", path=BIN):
        return found
    print("Setting up, which happens only once…", file=sys.stderr, flush=True)
    venv.create(BOOTSTRAP, clear=True, symlinks=os.name != "nt")
    python = str(BIN / "python")
    has_pip = subprocess.run([python, "-m", "ensurepip"], capture_output=True).returncode == 0
    pip = ["-m", "pip"] if has_pip else [str(fetch_pip() / "pip")]
    subprocess.run([python, *pip, "install", "--quiet", "uv"], check=True, stdout=sys.stderr)
    return str(BIN / "uv")


def fetch_pip() -> Path:
    """Debian and Ubuntu leave ensurepip out. Pip runs straight from its wheel."""
    import tomllib

    packages = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))["package"]
    wheel = next(package for package in packages if package["name"] == "pip")["wheels"][0]
    with urlopen(wheel["url"], timeout=120) as reply:
        data = reply.read()
    if f"sha256:{hashlib.sha256(data).hexdigest()}" != wheel["hash"]:
        raise OSError("pip's download does not match the lock file")
    path = BOOTSTRAP / "pip.whl"
    path.write_bytes(data)
    return path


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Yes, But needs Python 3.11 or later.")
    args = sys.argv[1:]
    testing = args[:1] == ["test"]
    try:
        uv = [find_uv(), "run", "--frozen", "--project", str(ROOT)]
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Setting up failed: {error}. Check the network, and try again.")
    if not (ROOT / ".venv").exists():
        uv += ["--python", sys.executable]
    if testing:
        os.chdir(ROOT)
    command = [*uv, "pytest", *args[1:]] if testing else [*uv, "--no-dev", "yesbut", *args]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    main()
