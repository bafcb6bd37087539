"""What a turn's narration costs in time.

python -m benchmarks.narration_speed            our own share, on a loopback server that answers at once
python -m benchmarks.narration_speed --cache    warm against cold first token, on the model in Settings
"""

import argparse
import json
import statistics
import time
import urllib.request
import uuid
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path

from benchmarks.narration import SITUATIONS, read, request_for
from benchmarks.store import Player, scratch_home
from engine.facts import ASIDE
from engine.games import DEFAULT
from tests.fake_server import FakeServer
from yesbut.campaign import Campaign, Store
from yesbut.campaign.notebook import ranking, recall
from yesbut.gm.narrator.prompts import Prompter
from yesbut.gm.narrator.request import Request
from yesbut.gm.narrator.telling import narrate, warm_up
from yesbut.llm.client import Call, size
from yesbut.llm.settings import Settings, load_settings
from yesbut.text import reading

_TURNS_BEFORE = 10


def overhead() -> None:
    with FakeServer("Dust sifts down from the ceiling. It settles.") as server:
        settings = server.settings()
        warm_up(settings)
        ours, bare = [], []
        for situation in read(SITUATIONS):
            ours.append(_first_sentence(request_for(situation), settings))
            body = json.dumps(server.requests[-1].body).encode()
            started = time.perf_counter()
            with urllib.request.urlopen(f"{server.url}/chat/completions", body) as reply:
                reply.read()
            bare.append(time.perf_counter() - started)
    median = statistics.median
    print(f"First checked sentence over {len(ours)} turns: median {median(ours) * 1000:.0f} ms,", end=" ")
    print(f"first turn {ours[0] * 1000:.0f} ms, worst {max(ours) * 1000:.0f} ms")
    print(f"The same request with no narrator: median {median(bare) * 1000:.0f} ms")


def cache(settings: Settings, game: str, count: int) -> None:
    """Turns in a row from the middle of a campaign. A new first line makes a prompt cold on any server."""
    warm_up(settings)
    reading.wait()
    with scratch_home() as folder:
        first, *rest = islice(_turns(game, folder), _TURNS_BEFORE, _TURNS_BEFORE + count + 1)
    # The first call may also load the model, which is no part of a cold cache.
    _first_token([("user", "Hello")], settings)
    mark = uuid.uuid4().hex[:6]
    cold = [_turn("cold", first, mark, settings)]
    warm = [_turn("warm", request, mark, settings) for request in rest]
    cold.append(_turn("cold", rest[-1], uuid.uuid4().hex[:6], settings))
    print(f"Warm against cold: median {statistics.median(warm) / statistics.mean(cold):.2f},", end=" ")
    print(f"mean {statistics.mean(warm) / statistics.mean(cold):.2f} (the target is under 0.33)")


def _turns(game_id: str, folder: Path) -> Iterator[Request]:
    """What the worker would ask for as the bot plays, recalled memory and all."""
    campaign = Campaign.create(Store(folder), game_id, "play_now", 1)
    player = Player(campaign)
    while True:
        turn = player.play()
        for at, passage in enumerate(turn.passages):
            if passage.cue.task != ASIDE and passage.stories():
                yield recall.request(campaign, turn, at, Settings().budget)
        while ranking.catch_up(campaign):
            pass


def _turn(label: str, request: Request, mark: str, settings: Settings) -> float:
    (role, opening), *rest = Prompter(request.game, settings).narration(request, settings.budget)
    messages = [(role, f"{mark}\n{opening}"), *rest]
    seconds = _first_token(messages, settings)
    print(f"{label} {request.passage.cue.task:13}{size(messages):6,} characters {seconds:6.1f} s", flush=True)
    return seconds


def _first_token(messages: list[tuple[str, str]], settings: Settings) -> float:
    started = time.perf_counter()
    with closing(Call(settings).stream(lambda _: messages, 20, 0.3)) as reply:
        next(reply)
        return time.perf_counter() - started


def _first_sentence(request: Request, settings: Settings) -> float:
    times = [time.perf_counter()]
    narrate(request, settings, lambda _: times.append(time.perf_counter()))
    return times[1] - times[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--cache", action="store_true")
    parser.add_argument("--game", default=DEFAULT)
    parser.add_argument("--turns", type=int, default=8, help="how many warm turns to time")
    args = parser.parse_args()
    if not args.cache:
        overhead()
    elif (settings := load_settings()).has_model:
        cache(settings.changed(deadline=600), args.game, args.turns)
    else:
        raise SystemExit("Set OPENAI_BASE_URL and YESBUT_MODEL, or choose a model in Settings.")


if __name__ == "__main__":
    main()
