"""How often the right move comes first, by meaning and by words alone.

python -m benchmarks.reading LINES.jsonl    (a line is {"text": ..., "move": ...})
"""

import argparse
import json
import os
import statistics
import time
from pathlib import Path
from typing import Any

from engine.game import Game
from engine.games import DEFAULT, get_game
from yesbut.text import reading


def measure(name: str, game: Game[Any], lines: list[dict[str, str]], misses: bool) -> None:
    reading.rank_moves(game, "warm up")
    places, times = [], []
    for line in lines:
        began = time.thread_time()
        ranked = reading.rank_moves(game, line["text"])
        times.append(1000 * (time.thread_time() - began))
        places.append(ranked.index(game.move(line["move"]).id))
        if misses and places[-1]:
            print(f"  {line['move']} read as {ranked[0]}: {line['text']}")
    first, two = (sum(place < top for place in places) for top in (1, 2))
    print(
        f"{name}: first {first}/{len(lines)} ({first / len(lines):.0%}), "
        f"in the first two {two}/{len(lines)} ({two / len(lines):.0%}); "
        f"CPU a line: median {statistics.median(times):.1f} ms, worst {max(times):.1f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("path", type=Path)
    parser.add_argument("--game", default=DEFAULT)
    parser.add_argument("--misses", action="store_true", help="print each line that was misread")
    args = parser.parse_args()
    game = get_game(args.game)
    lines = [json.loads(line) for line in args.path.read_text(encoding="utf-8").splitlines() if line.strip()]
    os.environ.pop("YESBUT_MATCHER", None)
    measure("words", game, lines, args.misses)
    began = time.process_time()
    reading.start([game])
    if not reading.wait():
        raise SystemExit(reading.status().line)
    print(f"model ready after {time.process_time() - began:.1f} s of CPU")
    measure("meaning", game, lines, args.misses)


if __name__ == "__main__":
    main()
