"""`yesbut campaigns`: the saved campaigns, and the way back from a damaged save file."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path

from yesbut.campaign import Store, open_store
from yesbut.cli.flags import emit

EXAMPLE = "yesbut campaigns --search reactor"


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--search", default="", metavar="WORDS", help="look in names and stories")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--bin", action="store_true", help="list the campaigns in the bin")
    instead.add_argument("--backups", action="store_true", help="list the backups")
    instead.add_argument("--back-up", action="store_true", help="make a backup now")
    instead.add_argument("--restore", metavar="BACKUP", help='go back to a backup, by its name or "latest"')
    instead.add_argument(
        "--start-afresh", action="store_true", help="set the save file aside and begin a new one"
    )


def run(args: Namespace) -> None:
    store = open_store()
    if args.restore is not None:
        _replaced(args, "Restored the backup.", store.restore_backup(args.restore))
    elif args.start_afresh:
        _replaced(args, "Began a new save file.", store.start_afresh())
    elif args.backups or args.back_up:
        _list_backups(args, store)
    else:
        _list_campaigns(args, store)


def _replaced(args: Namespace, done: str, kept: Path | None) -> None:
    back = f"The old file is kept as {kept}. Give that name to --restore to have it back."
    emit(args, {"kept": kept and str(kept)}, f"{done} {back}" if kept else done)


def _list_backups(args: Namespace, store: Store) -> None:
    backups = [store.back_up()] if args.back_up else store.backups()
    for backup in backups:
        record = {"name": backup.name, "made": backup.made.isoformat(), "bytes": backup.size}
        emit(
            args,
            record,
            f"{backup.name}  {backup.made.astimezone():%Y-%m-%d %H:%M}  {backup.size / 1e6:.1f} MB",
        )
    if not backups and not args.json:
        emit(args, {}, "There are no backups yet. `yesbut campaigns --back-up` makes one.")


def _list_campaigns(args: Namespace, store: Store) -> None:
    found = store.campaigns(args.search, args.bin)
    for info in found:
        record = asdict(info) | {"created": info.created.isoformat(), "updated": info.updated.isoformat()}
        played = f"{info.updated.astimezone():%Y-%m-%d %H:%M}"
        emit(args, record, f"{info.id}  {info.game:<12} turn {info.turns:<5} {played}  {info.name}")
    if not found and not args.json:
        none = "The bin is empty." if args.bin else "There are no campaigns yet. Run `yesbut` to play one."
        emit(args, {}, "No campaign has those words." if args.search.strip() else none)
