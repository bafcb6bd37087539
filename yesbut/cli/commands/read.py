"""`yesbut read`: the moves that a line would trigger."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from engine.base import IllegalInput
from engine.decisions import LONGEST_ACTION, check_text
from engine.games import get_game
from yesbut.cli.flags import add_game, emit
from yesbut.text import reading

EXAMPLE = 'yesbut read "I slip past the guard while he argues with the vending machine"'

# In bytes: room for the longest action in any script.
_LONGEST_LINE = 8 * LONGEST_ACTION


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("text", nargs="*", metavar="TEXT", help="without it, each line of standard input")
    add_game(parser)


def run(args: Namespace) -> None:
    game = get_game(args.game)
    typed = check_text(" ".join(args.text))
    if not typed and (args.text or sys.stdin is None or sys.stdin.isatty()):
        raise IllegalInput("Give some text to read, or pipe in lines.")
    reading.start([game])
    _wait()
    # A blank line gets an answer too, so that the output stays in step with the input.
    for text in [typed] if typed else _lines():
        moves = reading.rank_moves(game, text)
        names = [game.move(move).name for move in moves]
        readable = names[0] + (f" (then {', '.join(names[1:])})" if names[1:] else "")
        matcher = "meaning" if reading.status().state == "ready" else "words"
        emit(args, {"text": text, "moves": moves, "matcher": matcher}, readable)


def _wait() -> None:
    shown = ""
    while not reading.wait(0.5) and (now := reading.status()).state == "loading":
        if sys.stderr.isatty():
            shown = f"Preparing the meaning model: {now.fraction:.0%}"
            print(shown, end="\r", file=sys.stderr, flush=True)
    if shown:
        print(" " * len(shown), end="\r", file=sys.stderr, flush=True)
    if reading.status().state == "failed":
        print(f"yesbut read: {reading.status().line}", file=sys.stderr)


def _lines() -> Iterator[str]:
    for number, line in enumerate(iter(lambda: sys.stdin.buffer.readline(_LONGEST_LINE), b""), 1):
        text = line.decode("utf-8", "replace")
        if len(line) == _LONGEST_LINE or len(text.strip()) > LONGEST_ACTION:
            raise IllegalInput(f"Line {number} is too long. Keep each to {LONGEST_ACTION:,} characters.")
        yield check_text(text)
