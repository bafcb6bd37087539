import os
import subprocess
import sys

import pytest

from yesbut.files import write_whole

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Modes, links and size limits are POSIX's.")

NO_ROOM = """
import pathlib, resource, sys
from yesbut.files import write_whole
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
write_whole(pathlib.Path(sys.argv[1]), bytes(5000))
"""


def test_a_write_that_runs_out_of_room_leaves_the_old_file_and_no_other(tmp_path):
    (path := tmp_path / "keep.json").write_bytes(b"old")
    ran = subprocess.run([sys.executable, "-B", "-c", NO_ROOM, path], capture_output=True, text=True)
    assert "File too large" in ran.stderr
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == {path: b"old"}


def test_a_replaced_file_keeps_its_mode_and_its_links_unless_it_is_private(tmp_path):
    (path := tmp_path / "real").touch(0o640)
    (link := tmp_path / "link").symlink_to(path)
    write_whole(link, b"new")
    assert (link.is_symlink(), path.read_bytes(), path.stat().st_mode & 0o777) == (True, b"new", 0o640)
    write_whole(path, b"key", private=True)
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write_whole(pipe, b"story")
    assert (os.read(reader, 10), pipe.is_fifo()) == (b"story", True)
    os.close(reader)
