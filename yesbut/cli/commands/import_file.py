"""`yesbut import`: takes in a campaign, random tables, a lorebook, a character card or notes."""

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path

from yesbut.campaign import open_store, uploads
from yesbut.cli.flags import emit
from yesbut.errors import Trouble

EXAMPLE = "yesbut import encounters.csv --use complication"

_UNITS = {"table": ("row", "rows"), "lorebook": ("entry", "entries"), "campaign": ("turn", "turns")}


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="one or more, or - for standard input")
    parser.add_argument("--preview", action="store_true", help="show what it holds, and save nothing")
    parser.add_argument(
        "--as",
        dest="as_kind",
        type=str.lower,
        choices=["table", "lore"],
        help="settle whether it is a list or notes",
    )
    parser.add_argument(
        "--use", type=str.lower, choices=["complication", "trait", "name"], help="mix its tables into play"
    )


def run(args: Namespace) -> None:
    files = [("" if file == "-" else Path(file).name, _read(file)) for file in args.files]
    use = args.use or ""
    # Of several files, all are checked before any is saved.
    checked = files if args.preview or files[1:] else []
    previews = [uploads.preview(name, data, args.as_kind, use) for name, data in checked]
    saved = (uploads.commit(open_store(), name, data, args.as_kind, use, _progress) for name, data in files)
    for found in previews if args.preview else saved:
        _show(args, found)


def _progress(part: float) -> None:
    if sys.stderr.isatty():
        print(f"Importing: {part:.0%}", end="\r", file=sys.stderr, flush=True)


def _show(args: Namespace, found: list[uploads.Found]) -> None:
    for one in found:
        unit = _UNITS[one.kind][one.entries != 1]
        lines = [f"{'Found' if args.preview else 'Imported'} {one.kind} “{one.name}”: {one.entries:,} {unit}"]
        if one.kind == "campaign" and one.id:
            lines[0] += f", id {one.id}"
        lines += [f"    {line}" for line in one.sample if args.preview]
        lines += [f"  Note: {note}" for note in one.notes]
        emit(args, asdict(one), "\n".join(lines))


def _read(file: str) -> bytes:
    if file == "-":
        return uploads.take(sys.stdin.buffer)
    try:
        with Path(file).open("rb") as opened:
            return uploads.take(opened)
    except OSError as error:
        raise Trouble(f"Cannot read {file!r}: {(error.strerror or str(error)).lower()}.") from None
