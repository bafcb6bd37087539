"""Resolves the lock for systems that CI does not run on. Whatever they need must have a wheel there."""

import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
import run

PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
# Each system, and whether the lock's markers alone keep out what has no wheel there, as plain pip needs.
SYSTEMS = {
    "x86_64-manylinux_2_28": True,
    "aarch64-manylinux_2_28": True,
    "x86_64-pc-windows-msvc": True,
    "x86_64-apple-darwin": True,
    # As macOS 13, which uv assumes, and where onnxruntime has none.
    "aarch64-apple-darwin": False,
    "x86_64-unknown-linux-musl": False,
    "aarch64-unknown-linux-musl": False,
}

failed = []
with tempfile.TemporaryDirectory() as folder:
    for system, whole in SYSTEMS.items():
        pins = run.pins(run.APP_LOCK) + run.pins(run.DEV_LOCK)
        # On Linux watchdog is plain Python, and installs from source with no compiler.
        left_out = {"watchdog"} if "musl" in system else set()
        left_out |= set() if whole else set(run.OPTIONAL)
        wanted = Path(folder, "wanted.txt")
        wanted.write_text("".join(lines for name, lines in pins if name not in left_out))
        for python in PYTHONS:
            command = [str(run.BIN / "uv"), "pip", "install", "--quiet", "--dry-run", "--no-deps"]
            command += ["--only-binary=:all:", f"--python={run.PYTHON}", f"--target={folder}/target"]
            command += [f"--python-platform={system}", f"--python-version={python}", "-r", str(wanted)]
            if subprocess.call(command):
                failed.append(f"{system} with Python {python}")
print(f"The lock resolves for {len(SYSTEMS) * len(PYTHONS) - len(failed)} pairs of system and Python.")
sys.exit(f"It does not for {', '.join(failed)}." if failed else 0)
