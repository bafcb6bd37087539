"""The GM desk with no model: `python -m benchmarks.desk`.

Times each kind of result once warm, with a new line every time and the save included, against the 50 ms
target and against a bare save to the same store. Then counts variety. Exits 1 if a target is missed.
"""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.games import all_games, get_game
from yesbut.campaign import Campaign, Store
from yesbut.desk import cards, formats
from yesbut.desk.background import Background
from yesbut.desk.board import Board
from yesbut.text import reading

TARGET_MS = 50
DEEDS = [
    "Sneaking past a guard",
    "Arguing with the foreman",
    "Breaking the door",
    "Running from a drone",
    "Lying",
]
PLACES = [
    "a flooded tunnel",
    "a board meeting",
    "the canteen",
    "a train",
    "the lab",
    "a mine",
    "a zoo",
    "court",
]
LINES = [f"{deed} in {place}" for deed in DEEDS for place in PLACES]


def timed(work: Callable[[str], object], salt: str) -> tuple[float, float, float]:
    """In milliseconds: the median, the 95th percentile, and the median of processor time alone."""
    times, busy = [], []
    for line in LINES:
        start, used = time.perf_counter(), time.thread_time()
        work(f"{line}, {salt}")
        times.append(1000 * (time.perf_counter() - start))
        busy.append(1000 * (time.thread_time() - used))
    return statistics.median(times), statistics.quantiles(times, n=20)[-1], statistics.median(busy)


def speed(store: Store) -> bool:
    cards.warm_up()
    bare, *_ = timed(lambda line: store.shelf("benchmark").put("line", line), "")
    print(f"{reading.status().line} A bare save takes {bare:.2f} ms.")
    print(f"{'':32}{'median':>8}{'p95':>8}{'cpu':>8}{'x save':>8}{'of target':>11}")
    met = True
    for game in all_games():
        board = Board(store, game)
        beside = Board(store, game, Campaign.create(store, game.id, "play_now", 1))
        works: dict[str, Callable[[str], object]] = {
            "brainstorm": board.brainstorm,
            "with a campaign": beside.brainstorm,
        }
        works |= {kind.id: partial(board.generate, kind.id) for kind in board.background().desk.dealt}
        for name, work in works.items():
            median, slow, busy = timed(work, f"take {game.id} {name}")
            ratios = f"{median / bare:8.0f}{median / TARGET_MS:11.2f}"
            print(f"{f'{game.id} {name}':32}{median:8.1f}{slow:8.1f}{busy:8.1f}{ratios}")
            met &= median < TARGET_MS
    return met


def variety() -> bool:
    """The worst of ten runs of 200 cards."""
    names, sets, traits = [], [], []
    background = Background(get_game("outcasts"))
    for seed in range(10):
        deal = partial(cards.generate, background, count=200, seed=seed)
        dealt = [formats.record(card) for card in deal(background.desk.kinds["mercenary"])]
        names.append(len({card["name"] for card in dealt}))
        sets.append(len({frozenset(stunt["name"] for stunt in card["stunts"]) for card in dealt}))
        traits.append(len({card.name for card in deal(background.desk.kinds["scene_trait"])}))
    counts = {"mercenary names": (names, 190), "stunt sets": (sets, 150), "scene Traits": (traits, 180)}
    for label, (found, target) in counts.items():
        print(f"Different {label} in 200: {min(found)} (target {target})")
    return all(min(found) >= target for found, target in counts.values())


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        reading.wait()
        # The user's own settings might name a model, which is not what is measured here.
        for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL", "YESBUT_MODEL"):
            os.environ.pop(name, None)
        os.environ["YESBUT_HOME"] = folder
        return int(not (speed(Store(Path(folder))) & variety()))


if __name__ == "__main__":
    sys.exit(main())
