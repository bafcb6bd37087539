import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.campaign.playing import say
from tests.store.test_safety import sql
from yesbut.campaign import Campaign, Store, import_campaign
from yesbut.campaign.exchange import deleted
from yesbut.errors import Trouble
from yesbut.store import schema

posix = pytest.mark.skipif(os.name != "posix", reason="It uses POSIX's signals or limits.")
FIXTURES = Path(__file__).parents[1] / "fixtures"

# A command that saves, and is stopped while a thread is in the middle of a read.
BUSY = """
import sys, threading, time
from yesbut.campaign import open_store
from yesbut.cli import main
from yesbut.cli.commands import campaigns
def hold():
    with open_store().database.read():
        print(flush=True)
        time.sleep(60)
def run(args):
    open_store().shelf("notes").put("last", "words")
    threading.Thread(target=hold, daemon=True).start()
    time.sleep(60)
campaigns.run = run
sys.exit(main.main(["campaigns"]))
"""
# No file may grow, as on a full disk. Pipes are not held to that.
NO_ROOM = """
import resource, sys
from yesbut.cli.main import main
from yesbut.store import schema
schema.MIGRATIONS += [["CREATE TABLE later (a)"]] * int(sys.argv[1])
resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
sys.exit(main(sys.argv[2:]))
"""


def alone(path, folder, query):
    """What a copy of that one file holds."""
    return sql(shutil.copy(path, folder / "copy.db"), query)


def without_room(*words, migrations=0):
    command = [sys.executable, "-B", "-c", NO_ROOM, str(migrations), *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True)


@posix
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_after_a_clean_exit_the_one_file_holds_everything(campaign, store, tmp_path, stop):
    # This process has the file open too, so SQLite would not fold the log in by itself.
    stop = getattr(signal, stop)
    with subprocess.Popen(
        [sys.executable, "-c", BUSY],
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL),
    ) as process:
        process.stdout.readline()
        process.send_signal(stop)
    assert process.returncode == 128 + stop
    assert alone(store.database.path, tmp_path, "SELECT value FROM shelves") == [('"words"',)]


def test_a_file_set_aside_beside_the_running_app_is_whole_and_can_be_restored(campaign, store, tmp_path):
    backup = store.back_up()
    say(campaign, "Later")
    other = Campaign.create(store, "heist", "arrive")
    assert store.changed_since(backup) == [(other.info, None), (campaign.info, 1)]
    subprocess.run([sys.executable, "-m", "yesbut", "campaigns", "--restore", "latest"], check=True)
    [kept] = store.set_aside()
    assert alone(kept.path, tmp_path, "SELECT said FROM steps WHERE id = 2") == [("Later",)]
    assert say(campaign, "After").depth == 2
    assert Campaign.open(Store(store.folder), campaign.id).head().said == "After"
    store.restore_backup(kept.name)
    assert campaign.head().said == "Later"


def test_a_restore_that_windows_refuses_says_to_close_the_other_program(campaign, store, monkeypatch):
    store.back_up()
    say(campaign, "Later")

    def in_use(path, target):
        error = PermissionError(13, "The file is being used by another process")
        error.winerror = 32
        raise error

    monkeypatch.setattr(Path, "rename", in_use)
    with pytest.raises(Trouble, match="open in another program"):
        store.restore_backup()
    assert campaign.head().said == "Later"


@posix
@pytest.mark.parametrize("migrations", [0, 1], ids=["current", "older"])
@pytest.mark.parametrize("killed", [False, True], ids=["closed", "killed"])
def test_a_full_disk_can_be_listed_and_exported(store, tmp_path, monkeypatch, migrations, killed):
    info = import_campaign(store, (FIXTURES / "v1-outcasts.json").read_bytes())
    if killed:
        monkeypatch.setenv("YESBUT_HOME", str(shutil.copytree(store.folder, tmp_path / "killed")))
    store.database.close()
    listed = without_room("campaigns", migrations=migrations)
    assert info.name in listed.stdout, listed.stderr
    assert json.loads(without_room("export", info.id, migrations=migrations).stdout)["id"] == info.id
    refused = without_room("import", FIXTURES / "v1-outcasts.json", migrations=migrations)
    assert refused.returncode == 1 and "full" in refused.stderr
    assert sql(store.database.path, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]


@posix
def test_a_failed_export_leaves_the_file_that_it_would_replace(store, tmp_path):
    info = import_campaign(store, (FIXTURES / "v1-outcasts.json").read_bytes())
    (kept := tmp_path / "keep.json").write_text("the last export")
    assert "Could not write" in without_room("export", info.id, "-o", kept).stderr
    assert kept.read_text() == "the last export"


def test_a_deleted_campaign_can_be_brought_back_until_its_time_is_up(campaign, store):
    say(campaign, "Remember me")
    store.rename(campaign.id, "Zoë's “heist”")
    for _ in range(2):
        store.bin(campaign.id)
        deleted.delete(store, campaign.id)
        [gone] = deleted.listed(store)
        assert (gone.name, store.campaigns(binned=True)) == ("Zoë's “heist”", [])
        assert deleted.bring_back(store, gone).id == campaign.id
        assert (campaign.head().said, deleted.listed(store)) == ("Remember me", [])
    store.bin(campaign.id)
    deleted.delete(store, campaign.id)
    os.utime(gone.path, (0, 0))
    assert deleted.listed(store) == [] and not gone.path.exists()


def test_a_campaign_is_not_deleted_unless_its_copy_is_kept(campaign, store):
    store.bin(campaign.id)
    (store.folder / "deleted").touch()
    with pytest.raises(Trouble, match="stays in the bin"):
        deleted.delete(store, campaign.id)
    assert campaign.info.binned
