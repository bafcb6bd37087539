"""A step's time and size, and what a page reads, in a short campaign and a long one.

    python -m benchmarks.store [--steps 10000] [--game outcasts]

The bot plays. Each passage that a model would tell is saved with its real rendered prompt and, if the
meaning model is at hand, its vectors. Short and long are timed turn about, so the machine's load is shared.
"""

import os
import sqlite3
import statistics
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from random import Random

from engine.decisions import Action
from yesbut.campaign import FORMATS, Campaign, Store, Turn, import_campaign, turns, versions
from yesbut.campaign.notebook import ranking, recall
from yesbut.gm.narrator import telling
from yesbut.gm.narrator.prompts import Prompter
from yesbut.gm.narrator.request import Telling
from yesbut.llm.settings import Settings
from yesbut.text import reading

# Never contacted: it only decides which passages get a prompt.
WITH_MODEL = Settings(base_url="http://127.0.0.1:9/v1", model="none")
SAMPLE = 500


@contextmanager
def scratch_home() -> Iterator[Path]:
    """A data folder of the benchmark's own, with no model set."""
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL", "YESBUT_MODEL"):
        os.environ.pop(name, None)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["YESBUT_HOME"] = folder
        yield Path(folder)


class Player:
    """The game's bot, which takes the sheet's first suggestion where it would end the campaign."""

    def __init__(self, campaign: Campaign, seed: int = 1) -> None:
        assert campaign.game.bot
        self.campaign = campaign
        self.bot = campaign.game.bot(Random(seed))
        # How long each input took, from the call to its commit.
        self.seconds: list[float] = []
        # The same in processor time, which other programs do not add to.
        self.busy: list[float] = []

    def play(self) -> Turn:
        campaign, head = self.campaign, self.campaign.head()
        state, pending = head.step.state, head.step.pending
        if pending:
            answer = self.bot.answer(state, pending.decision)
            call = partial(campaign.answer, answer, head.id)
        else:
            action = self.bot.act(state) or Action(move=campaign.game.sheet(state).suggestions[0].move)
            call = partial(campaign.act, action, head.id)
        start = time.thread_time()
        self.seconds.append(timed(call))
        self.busy.append(time.thread_time() - start)
        return campaign.head()


def timed(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def spread(seconds: list[float]) -> str:
    p95 = statistics.quantiles(seconds, n=20)[-1]
    return f"median {1000 * statistics.median(seconds):.2f} ms, p95 {1000 * p95:.2f} ms"


def prompt(campaign: Campaign, turn: Turn, passage: int) -> list[tuple[str, str]]:
    request = recall.request(campaign, turn, passage, WITH_MODEL.budget)
    return Prompter(campaign.game.id, WITH_MODEL).narration(request, WITH_MODEL.budget)


def tell(campaign: Campaign, turn: Turn) -> None:
    for at, passage in enumerate(turn.passages):
        if telling.wants_model(passage, WITH_MODEL):
            told = Telling(text=turn.text(at), narrator="model", messages=prompt(campaign, turn, at))
            with campaign.database.write() as db:
                versions.add(db, campaign, turn.id, at, told)
    while ranking.catch_up(campaign):
        pass


def size(campaign: Campaign) -> int:
    with campaign.database.read() as db:
        return int(
            db.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").fetchone()[0]
        )


def page(campaign: Campaign) -> None:
    """All that a run of the Play page asks of the store."""
    opened = Campaign.open(campaign.store, campaign.id)
    _ = opened.head().step, opened.recent(20), opened.draft(), opened.name, opened.recap()
    _ = opened.can_undo, opened.can_redo, opened.narration.busy, opened.store.campaigns()


def cold_page(campaign: Campaign) -> None:
    campaign.database.close()
    turns.unpack_record.cache_clear()
    turns.unpack_step.cache_clear()
    page(campaign)


def bare_commits(path: Path) -> Iterator[float]:
    """What the disk alone costs: one durable row of a step's size."""
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE bare (row)")
        while True:
            yield timed(lambda: db.execute("INSERT INTO bare VALUES (randomblob(4000))"))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=10_000)
    parser.add_argument("--game", default="outcasts")
    args = parser.parse_args()
    print(f"Meaning model: {'loaded' if reading.wait() else 'not at hand'}")
    with scratch_home() as folder:
        short, long = (
            Player(Campaign.create(Store(folder / name), args.game, "play_now", 1)) for name in "ab"
        )
        while short.campaign.info.turns < 20:
            tell(short.campaign, short.play())
        for depth in range(2, args.steps + 1):
            tell(long.campaign, long.play())
            if depth % (args.steps // 4) == 0:
                print(
                    f"Disk at {depth:,} steps: {size(long.campaign) / depth / 1000:.2f} KB a step", flush=True
                )
        print(f"All {args.steps:,} steps: {spread(long.seconds)}")
        for name, read in (("A page's reads", page), ("Opening, with nothing cached", cold_page)):
            pairs = [[timed(partial(read, one.campaign)) for one in (short, long)] for _ in range(200)]
            few, many = (statistics.median(each) for each in zip(*pairs, strict=True))
            print(f"{name}: {1000 * few:.2f} ms short, {1000 * many:.2f} ms long ({many / few:.2f}×)")
        bare, floor = bare_commits(folder / "bare.db"), []
        for _ in range(SAMPLE):
            short.play()
            long.play()
            floor.append(next(bare))
        for depth, one in ((20, short), (args.steps, long)):
            print(f"{SAMPLE} more steps from {depth:,}: {spread(one.seconds[-SAMPLE:])}")
            print(f"    processor time: {spread(one.busy[-SAMPLE:])}")
        print(f"A bare durable commit: {spread(floor)}")
        _report_whole(long.campaign, Store(folder / "c"))


def _report_whole(campaign: Campaign, other: Store) -> None:
    """What reads the whole campaign, and so is done only on a click."""
    start = time.perf_counter()
    data = FORMATS["json"].write(campaign).encode()
    print(f"JSON export: {time.perf_counter() - start:.2f} s, {len(data) / 1e6:.0f} MB")
    for name, call in {
        "Import": lambda: import_campaign(other, data),
        "HTML export": lambda: FORMATS["html"].write(campaign),
        "Search": lambda: campaign.store.campaigns("nowhere-to-be-found"),
        "Journal": campaign.journal,
        "Memory list": campaign.memories.listed,
        "Backup": campaign.store.back_up,
        "Branch": lambda: campaign.branch(campaign.head().id),
    }.items():
        print(f"{name}: {timed(call):.2f} s")


if __name__ == "__main__":
    main()
