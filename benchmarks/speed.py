"""The app's speed in real Chromium, beside a bare Streamlit chat in the same run.

    python -m benchmarks.speed [--only start,click,...] [--turns 5000]

Whatever is compared is timed turn about, so that the machine's load falls on both alike.
"""

import os
import random
import statistics
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.store import Player, scratch_home
from tests.browser.app import QUIET, App, button, chromium_path, open_card, open_game, say, settled
from tests.fake_server import FakeServer, Reply
from yesbut.campaign import Campaign, Store
from yesbut.text import reading

HERE = Path(__file__).parent
WORDS = "You slide along the wall, past a sign that says"
_SAMPLES = 15


@dataclass
class Bench:
    browser: Browser
    folder: Path
    turns: int

    def tab(self) -> Page:
        page = self.browser.new_context(viewport={"width": 1440, "height": 900}).new_page()
        page.add_init_script(path=HERE / "stopwatch.js")
        return page

    def ours(self, **env: str) -> Any:
        return App(self.folder / "ours", **env)

    def bare(self) -> Any:
        return App(
            self.folder / "bare",
            script=HERE / "bare_app.py",
            STREAMLIT_BROWSER_GATHER_USAGE_STATS="false",
            STREAMLIT_SERVER_FILE_WATCHER_TYPE="none",
        )

    def campaign(self, turns: int) -> Campaign:
        """One that the bot has played that far, and on to where the next thing is a roll."""
        player = Player(Campaign.create(Store(self.folder / "ours"), "outcasts", "play_now", 1))
        head = player.campaign.head()
        while head.depth < turns or head.step.pending or not head.step.state.scene:
            head = player.play()
        return player.campaign

    @cached_property
    def short_and_long(self) -> list[Campaign]:
        return [self.campaign(20), self.campaign(self.turns)]


def compare(what: str, names: list[str], timers: list[Callable[[], float]], samples: int = _SAMPLES) -> None:
    """Medians in ms, each as a ratio of the one before. The first round warms up and is dropped."""
    rounds = [[timer() for timer in timers] for _ in range(samples + 1)][1:]
    medians = [statistics.median(each) for each in zip(*rounds, strict=True)]
    parts = [f"{names[0]} {medians[0]:.0f} ms"]
    parts += [
        f"{name} {now:.0f} ms ({now / before:.2f}×)"
        for name, before, now in zip(names[1:], medians, medians[1:], strict=False)
    ]
    print(f"{what}: {', '.join(parts)}", flush=True)


def start(bench: Bench) -> None:
    def timer(make: Callable[[], Any], label: str) -> Callable[[], float]:
        def run() -> float:
            page = bench.tab()
            began = time.perf_counter()
            with make() as app:
                page.goto(app.url, wait_until="commit")
                page.evaluate(
                    "label => until(() => buttonCalled(label))",
                    label,
                )
                took = time.perf_counter() - began
            page.context.close()
            return 1000 * took

        return run

    compare(
        "Start to a usable first page",
        ["bare", "ours"],
        [timer(bench.bare, "Roll"), timer(bench.ours, "Play now")],
        9,
    )


def actions(bench: Bench) -> None:
    with bench.ours() as app:
        page = bench.tab()
        page.goto(app.url)
        steps: list[Callable[[], object]] = [
            button(page, "Play now").click,
            lambda: say(page, "I sneak past"),
            button(page, "Roll").click,
        ]
        for step in steps:
            step()
        page.locator(".yb-roll.main").wait_for()
        print(f"First page to first roll: {len(steps)} actions", flush=True)
        page.context.close()


def _rest(page: Page) -> None:
    settled(page)
    page.wait_for_timeout(500)


def _undo(page: Page, campaign: Campaign, head: int) -> None:
    while campaign.head().id != head:
        _rest(page)
        button(page, "Undo").click()
        _rest(page)


def click(bench: Bench) -> None:
    campaigns = bench.short_and_long
    with bench.ours() as app, bench.bare() as bare:
        plain, clicks = bench.tab(), iter(range(20, 10**6))
        plain.goto(bare.url)
        button(plain, "Roll").wait_for()

        def bare_click() -> float:
            _rest(plain)
            return float(plain.evaluate("text => timeRoll(text)", f"Message {next(clicks)}.")[0])

        def roller(campaign: Campaign) -> Callable[[], float]:
            page, head = bench.tab(), campaign.head().id
            open_game(app, page, campaign)

            def run() -> float:
                page.locator('[class*="st-key-idea0"] button').click()
                button(page, "Roll").wait_for()
                _rest(page)
                [took] = page.evaluate("timeRoll('dice')")
                _undo(page, campaign, head)
                return float(took)

            return run

        def opener(campaign: Campaign) -> Callable[[], float]:
            def run() -> float:
                plain.goto(f"{app.url}/?c={campaign.id}", wait_until="commit")
                took = plain.evaluate("until(() => document.querySelector('[class*=st-key-idea0] button'))")
                _rest(plain)
                return float(took)

            return run

        names = [f"{each.head().depth:,} turns in" for each in campaigns]
        compare("Roll click to dice painted", ["bare", *names], [bare_click, *map(roller, campaigns)], 25)
        compare("Opening the campaign", names, [*map(opener, campaigns)])


def _modelled(bench: Bench, server: Any, wait: float = 0) -> Any:
    def reply(request: Any) -> Any:
        # The narrator stops a model that repeats itself, so each reply has a word of its own.
        word = "".join(random.choices("bcdfg", k=8))
        return Reply(chunks=[f"{WORDS} {word}. Then", " dust sifts down."], wait=wait)

    server.default = reply
    return bench.ours(**server.environment("narrator"))


def first_words(bench: Bench) -> None:
    for wait in (0, 0.5):
        with FakeServer() as server, _modelled(bench, server, wait) as app:
            page = bench.tab()
            campaign = open_game(app, page)
            page.wait_for_timeout(4000)
            head, beyond_sum, beyond_later = campaign.head().id, [], []
            for _ in range(_SAMPLES):
                open_card(page, "I sneak past", face=6)
                _rest(page)
                asked = len(server.requests)
                dice, words = page.evaluate("text => timeRoll('dice', text)", WORDS)
                request = server.requests[asked]
                # The same moment on the page's clock, which starts at the click.
                arrived = 1000 * (request.at + wait - time.perf_counter() + time.time()) - page.evaluate(
                    "clickedAt"
                )
                beyond_sum.append(words - dice - 1000 * wait)
                beyond_later.append(words - max(dice, arrived))
                _undo(page, campaign, head)
            print(
                f"First words of a model that takes {wait} s: "
                f"{statistics.median(beyond_sum):.0f} ms beyond the paint plus its time, "
                f"{statistics.median(beyond_later):.0f} ms beyond whichever ends later",
                flush=True,
            )
            page.context.close()


def memory(bench: Bench) -> None:
    with FakeServer() as server, _modelled(bench, server) as app:
        page = bench.tab()
        open_game(app, page)
        process, sizes = psutil.Process(app.process.pid), []
        for _ in range(10):
            page.evaluate("playOn(100, 0)")
            sizes.append(f"{process.memory_info().rss / 1e6:.0f}")
        loaded = any("onnxruntime" in each.path for each in process.memory_maps())
        print(
            f"Server MB each 100 turns, embedding model {'' if loaded else 'NOT '}loaded: {' '.join(sizes)}",
            flush=True,
        )
        page.context.close()


def crowd(bench: Bench) -> None:
    with bench.ours() as app:
        pages = [bench.tab() for _ in range(10)]
        campaigns = [open_game(app, page, app.new_campaign(seed=seed)) for seed, page in enumerate(pages)]
        for page in pages:
            page.evaluate("() => { window.played = playOn(30, 2000) }")
        played = [page.evaluate("window.played") for page in pages]
        lost = sum(
            abs(1 + len(one["times"]) - each.head().depth)
            for one, each in zip(played, campaigns, strict=True)
        )
        times = [each for one in played for each in one["times"]]
        errors = app.log.read_text().count("Traceback")
        spread = (
            f"median {statistics.median(times):.0f} ms, p95 {statistics.quantiles(times, n=20)[-1]:.0f} ms"
        )
        print(
            f"10 people at once: {len(times)} turns, {lost} lost or doubled, {errors} errors, {spread}",
            flush=True,
        )


def store(_: Bench) -> None:
    # Embedding 10,000 turns takes many minutes, and is no part of a step: the worker does it afterwards.
    env = os.environ | {"YESBUT_MATCHER": "words"}
    subprocess.run([sys.executable, "-m", "benchmarks.store"], check=True, env=env)


MEASURES = {each.__name__: each for each in (start, actions, click, first_words, memory, crowd, store)}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", default=",".join(MEASURES), help=", ".join(MEASURES))
    parser.add_argument("--turns", type=int, default=5000)
    args = parser.parse_args()
    print(f"Embedding model {'at hand' if reading.wait() else 'not at hand'}; load {os.getloadavg()[0]:.1f}")
    with scratch_home() as folder, sync_playwright() as playwright:
        # Python's default, which a machine may have turned off: both apps start from cached bytecode.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=QUIET)
        bench = Bench(browser, folder, args.turns)
        for name in args.only.split(","):
            MEASURES[name](bench)
            for context in browser.contexts:
                context.close()


if __name__ == "__main__":
    main()
