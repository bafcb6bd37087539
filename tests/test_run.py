"""run.py, on a tiny project whose packages come from an index of the user's own."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement

import run

BACKEND = """
import shutil
def build_editable(folder, config_settings=None, metadata_directory=None):
    shutil.copy("yesbut-1-py3-none-any.whl", folder)
    return "yesbut-1-py3-none-any.whl"
"""


def wheel(folder, name, code=""):
    """Makes one, and returns its line in a lock."""
    path, info = folder / f"{name}-1-py3-none-any.whl", f"{name}-1.dist-info"
    with ZipFile(path, "w") as made:
        made.writestr(f"{name}.py", code)
        made.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n")
        made.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        made.writestr(f"{info}/RECORD", "")
    return f"{name}==1 \\\n    --hash=sha256:{hashlib.sha256(path.read_bytes()).hexdigest()}\n"


def test_a_failed_set_up_leaves_the_next_unharmed_and_a_missing_onnxruntime_is_only_said(tmp_path):
    pytest.importorskip("ensurepip")
    (index := tmp_path / "index").mkdir()
    (root := tmp_path / "my clone").mkdir()
    shutil.copy(run.__file__, root)
    (root / "backend.py").write_text(BACKEND)
    (root / "pyproject.toml").write_text(
        '[build-system]\nrequires=[]\nbuild-backend="backend"\nbackend-path=["."]'
    )
    wheel(root, "yesbut", "import dice, sys; print(dice.FACES, sys.argv[1:])")
    (root / "requirements.txt").write_text(
        wheel(tmp_path, "dice", "FACES = 6") + wheel(tmp_path, "onnxruntime")
    )
    env = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(index), "PIP_CONFIG_FILE": os.devnull}

    def start():
        command = [sys.executable, root / "run.py", "roll"]
        return subprocess.run(command, env=os.environ | env, capture_output=True, text=True)

    wheel(index, "dice", "FACES = 'not what was locked'")
    failed = start()
    assert failed.returncode == 1 and "hash" in failed.stderr and "Traceback" not in failed.stderr
    (litter := root / ".venv" / "half-installed").touch()
    shutil.copy(tmp_path / "dice-1-py3-none-any.whl", index)
    second, third = start(), start()
    assert second.stdout == third.stdout == "6 ['roll']\n", second.stderr
    assert "read by words" in second.stderr and third.stderr == "" and not litter.exists()


def test_the_lock_has_hashes_and_neither_it_nor_the_script_has_an_address():
    for name in ("run.py", run.APP_LOCK, run.DEV_LOCK):
        assert not re.search(r"://|index-url ", (run.ROOT / name).read_text("utf-8"))
    for lock in (run.APP_LOCK, run.DEV_LOCK):
        pins = run.pins(lock)
        assert len(pins) == len(re.findall(r"^\w", (run.ROOT / lock).read_text("utf-8"), re.M))
        assert all("--hash=sha256:" in lines for _, lines in pins)


@pytest.mark.parametrize(
    ("python", "system", "machine", "kernel", "wanted"),
    [
        ("3.11", "linux", "x86_64", "#1 SMP", True),
        ("3.14", "win32", "AMD64", "10.0.26100", True),
        ("3.14", "darwin", "arm64", "Darwin Kernel Version 23.6.0", True),
        ("3.14", "darwin", "arm64", "Darwin Kernel Version 22.6.0", False),
        ("3.14", "darwin", "x86_64", "Darwin Kernel Version 24.0.0", False),
        ("3.15", "linux", "x86_64", "#1 SMP", False),
    ],
)
def test_onnxruntime_is_asked_for_only_where_it_has_a_wheel(python, system, machine, kernel, wanted):
    needs = tomllib.loads(Path(run.ROOT, "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    [onnx] = [need for need in map(Requirement, needs) if need.name == "onnxruntime"]
    there = {"python_version": python, "sys_platform": system, "platform_machine": machine}
    assert onnx.marker.evaluate(there | {"platform_version": kernel}) == wanted
