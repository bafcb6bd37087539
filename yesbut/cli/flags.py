"""Flags and output that the commands share."""

import json
import re
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from engine.game import Game

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def add_game(parser: ArgumentParser) -> None:
    from engine.games import DEFAULT, REGISTRY

    parser.add_argument("--game", default=DEFAULT, metavar="G", help=f"{' or '.join(REGISTRY)} ({DEFAULT})")


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object per line")


def add_seed(parser: ArgumentParser, shown: bool) -> None:
    told = "repeat a result" if shown else SUPPRESS
    parser.add_argument("--seed", type=int, metavar="N", help=told)


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch(r"[+-]?[0-9]{1,12}", text.strip()) or not least <= int(text) <= most:
            raise ArgumentTypeError(f"give a whole number from {least} to {most}")
        return int(text)

    return read


def ready_to_read(game: "Game[Any]") -> None:
    """A command lives too short a time to read by words until the meaning model has loaded."""
    from yesbut.text import reading

    reading.start([game])
    reading.wait()


def emit(args: Namespace, record: Mapping[str, object], text: str) -> None:
    """Print a result. Text from users and models cannot steer the terminal or upset its encoding."""
    if args.json:
        print(json.dumps(record), flush=True)
    else:
        encoding = sys.stdout.encoding or "utf-8"
        print(_CONTROLS.sub("", text).encode(encoding, "replace").decode(encoding), flush=True)
