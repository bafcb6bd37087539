import os
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from tests import toy_game
from tests.campaign.playing import do, pinch, say, until
from yesbut.campaign import Campaign, Damaged, Store
from yesbut.cli.main import main
from yesbut.errors import Trouble
from yesbut.store import backups, database, schema


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def test_many_first_opens_at_once_share_one_file(tmp_path, toy):
    def create():
        Campaign.create(Store(tmp_path), "heist", "arrive")

    threads = [threading.Thread(target=create) for _ in range(8)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert len(Store(tmp_path).campaigns()) == 8


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[:50],
        lambda data: data[: len(data) // 2],
        lambda data: data[:-1000],
        lambda data: bytes(len(data)),
        lambda data: b"not a database" * 100,
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
        lambda data: data[:68] + bytes(4) + data[72:],
    ],
    ids=["empty", "stub", "half", "tail", "zeros", "text", "noise", "foreign"],
)
def test_a_damaged_file_is_named_left_alone_and_restored(campaign, store, spoil, capsys):
    pinch(campaign)
    store.back_up()
    store.database.close()
    path = store.database.path
    path.write_bytes(spoilt := spoil(path.read_bytes()))
    for attempt in (store.campaigns, lambda: Campaign.create(store, "heist", "arrive")):
        with pytest.raises(Damaged, match="--restore latest"):
            attempt()
    assert path.read_bytes() == spoilt
    assert main(["campaigns", "--restore", "latest"]) == 0
    [kept] = store.folder.glob("set-aside-*.db")
    assert kept.read_bytes() == spoilt and kept.name in capsys.readouterr().out
    assert pinch(campaign).step.state.biscuits == 2


def test_a_missing_file_is_not_taken_for_a_first_run(campaign, store):
    store.back_up()
    store.database.close()
    store.database.path.unlink()
    with pytest.raises(Damaged, match="missing"):
        store.campaigns()
    store.start_afresh()
    assert store.campaigns() == [] and len(store.backups()) == 1


def test_hidden_damage_stops_writes_and_never_displaces_a_sound_backup(campaign, store):
    store.shelf("cards").put("a", 1)
    sound = store.back_up()
    store.database.close()
    path = store.database.path
    [(page,)] = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'shelves'")
    data = path.read_bytes()
    path.write_bytes(data[: (page - 1) * 4096] + b"\xff" * 4096 + data[page * 4096 :])
    for attempt in (store.back_up, lambda: store.rename(campaign.id, "New")):
        with pytest.raises(Damaged):
            attempt()
    assert store.backups() == [sound]
    assert main(["export", campaign.id]) == 0


def test_a_damaged_backup_is_refused_and_the_file_stays(campaign, store):
    backup = store.back_up()
    backup.path.write_bytes(backup.path.read_bytes()[:9000])
    with pytest.raises(Trouble, match="damaged too"):
        store.restore_backup(backup.name)
    assert say(campaign, "Still here").depth == 2


def test_play_is_backed_up_in_the_background(store, toy, monkeypatch):
    monkeypatch.setattr(database, "BACKUP_DELAY", 0)
    campaign = Campaign.create(store, "heist", "arrive")
    until(store.backups)
    assert sql(store.backups()[0].path, "SELECT id FROM campaigns") == [(campaign.id,)]


def test_backups_thin_to_the_latest_and_one_a_day(campaign, store):
    folder = store.database.backup_folder
    folder.mkdir()
    old = [f"202001{day:02}-{hour}0000-000000-rolling.db" for day in range(1, 11) for hour in (10, 20)]
    for name in [*old, "20190101-000000-000000-before-v2.db", "mine.db"]:
        (folder / name).touch()
    new = store.back_up()
    days = old[1::2][-(backups.KEEP_DAYS - 1) :]
    kept = {new.name, old[-2], *days, "20190101-000000-000000-before-v2.db", "mine.db"}
    assert {path.name for path in folder.iterdir()} == kept


def test_a_locked_file_is_named_and_works_once_it_is_free(store, toy, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT", 0.05)
    campaign = Campaign.create(store, "heist", "arrive")
    with closing(sqlite3.connect(store.database.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(Trouble, match="locked by another program"):
            say(campaign, "Hello")
    assert say(campaign, "Hello").depth == 2


def test_a_full_disk_is_named_and_leaves_no_half_step(campaign, store):
    with store.database.read() as db:
        db.execute("PRAGMA max_page_count = 1")
    with pytest.raises(Trouble, match="is full"):
        for depth in range(2, 50):
            assert say(campaign, os.urandom(900).hex()).depth == depth
    assert campaign.head().depth == depth - 1
    assert say(campaign, "Room again").id == depth


READ_ONLY = """
import os, pathlib
from yesbut.campaign import Store
from yesbut.errors import Trouble
store = Store(pathlib.Path(os.environ["SAVES"]))
if os.geteuid() == 0:  # Root may write anywhere, so ask as an ordinary user.
    os.setuid(65534)
[info] = store.campaigns()
try:
    store.rename(info.id, "New")
except Trouble as trouble:
    print(trouble)
"""


@pytest.mark.skipif(os.name != "posix", reason="It sets POSIX permissions.")
def test_a_read_only_folder_can_be_read_and_says_why_it_cannot_be_played(toy):
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as name:
        store = Store(Path(name))
        Campaign.create(store, "heist", "arrive")
        store.database.close()
        store.database.path.chmod(0o444)
        store.folder.chmod(0o555)
        ran = subprocess.run(
            [sys.executable, "-c", READ_ONLY],
            env={**os.environ, "SAVES": name},
            capture_output=True,
            text=True,
        )
        store.folder.chmod(0o700)
    assert "read-only" in ran.stdout, ran.stderr


def test_a_data_folder_that_is_a_file_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Trouble, match="YESBUT_HOME"):
        Store(tmp_path / "file").campaigns()


def test_each_migration_is_one_transaction_after_a_backup(campaign, store, monkeypatch):
    store.database.close()
    now = len(schema.MIGRATIONS)
    steps = [["CREATE TABLE one (a)"], ["CREATE TABLE two (a)", "SELECT no_such_thing"]]
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, *steps])
    with pytest.raises(sqlite3.OperationalError):
        store.campaigns()
    path = store.database.path
    assert sql(path, "SELECT name FROM sqlite_master WHERE name IN ('one', 'two')") == [("one",)]
    assert [sql(backup.path, "PRAGMA user_version") for backup in store.backups()] == [[(now + 1,)], [(now,)]]
    steps[1].pop()
    assert say(campaign, "Hello").depth == 2
    assert sql(path, "PRAGMA user_version") == [(now + 2,)]


def test_a_file_from_a_newer_release_is_refused_even_while_open(campaign, store):
    sql(store.database.path, "PRAGMA user_version = 999")
    for attempt in (lambda: say(campaign, "Hello"), Store(store.folder).campaigns):
        with pytest.raises(Trouble, match="newer release"):
            attempt()
    assert sql(store.database.path, "SELECT count(*) FROM steps") == [(1,)]


def test_an_old_state_is_upgraded_on_read_and_a_newer_one_refused(campaign, store, monkeypatch):
    do(campaign, "pinch", dice=[6])
    with monkeypatch.context() as patch:
        upgrades = [lambda state: state | {"biscuits": state["biscuits"] + 10}]
        patch.setattr(toy_game, "GAME", replace(toy_game.GAME, upgrades=upgrades))
        later = Campaign.open(store, campaign.id)
        step = later.head().step
        assert step.state.biscuits == step.pending.start.biscuits == 10
        later.undo(2)
        assert pinch(later).step.state.biscuits == 11
    with pytest.raises(Trouble, match="newer release"):
        say(campaign, "Hello")
