"""Whether a campaign survives being killed, and being played from many places at once.

    python -m benchmarks.kills [--kills 200] [--tabs 10] [--tries 200] [--seed 1]

A player prints each step once `act` or `answer` has returned. That is the acknowledgement, and it must hold.
"""

import subprocess
import sys
import time
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from random import Random

from benchmarks.store import Player, scratch_home
from engine.decisions import NO_ROLL, Action
from yesbut.campaign import Campaign, Stale, Store
from yesbut.campaign.exchange.verify import verify
from yesbut.store import database

_ROOT = Path(__file__).parents[1]


@dataclass
class Result:
    acknowledged: int
    # Kills: steps that were saved in the instant before their acknowledgement. Tabs: inputs refused as stale.
    others: int
    faults: list[str]


def kills(folder: Path, times: int, seed: int) -> Result:
    random, result = Random(seed), Result(0, 0, [])
    campaign = Campaign.create(Store(folder), "outcasts", "play_now", seed)
    for _ in range(times):
        before = campaign.head().id
        # With the file closed here, the next to open it has to recover the killed player's log.
        campaign.database.close()
        with _child("play_on", folder, campaign.id, random.getrandbits(30)) as child:
            assert child.stdout
            lines = [child.stdout.readline()]
            time.sleep(random.uniform(0, 0.15))
            if child.poll() is not None:
                result.faults.append("A player stopped before it was killed.")
            child.kill()
            lines += child.stdout
        acknowledged = [int(line) for line in lines if line.endswith("\n")]
        saved = [turn.id for turn in campaign.turns(before + 1)]
        if saved[: len(acknowledged)] != acknowledged or len(saved) > len(acknowledged) + 1:
            result.faults.append(f"Acknowledged {acknowledged}, but saved {saved}.")
        result.acknowledged += len(acknowledged)
        result.others += len(saved) - len(acknowledged)
        result.faults += _half_steps(campaign)
    result.faults += _unsound(campaign)
    for backup in campaign.store.backups():
        campaign.store.restore_backup(backup.name)
        result.faults += _half_steps(campaign)
    return result


def tabs(folder: Path, each: int, tries: int) -> Result:
    """Two processes, with `each` tabs apiece, all on one campaign."""
    campaign = Campaign.create(Store(folder), "outcasts", "play_now", 1)
    children = [_child("open_tabs", folder, campaign.id, name, each, tries) for name in "ab"]
    for child in children:
        assert child.stdout
        child.stdout.readline()
    for child in children:
        assert child.stdin
        print(file=child.stdin, flush=True)
    # Together, so that neither waits on a full pipe.
    with ThreadPoolExecutor() as pool:
        outputs = list(pool.map(lambda child: child.communicate()[0], children))
    lines = [line.split() for output in outputs for line in output.splitlines()]
    taken = sorted((int(line[0]), int(line[1]), line[2]) for line in lines if line != ["stale"])
    faults = _half_steps(campaign) + _unsound(campaign)
    if taken != [(turn.id, turn.parent, turn.said) for turn in campaign.turns(2)]:
        faults.append("The line is not the acknowledged inputs, each from where it was seen.")
    if len(lines) != 2 * each * tries:
        faults.append("A tab met an error.")
    return Result(len(taken), len(lines) - len(taken), faults)


def play_on(folder: str, campaign_id: str, seed: str) -> None:
    # So that kills land in backups too.
    database.BACKUP_DELAY = database.BACKUP_EVERY = 0
    player = Player(Campaign.open(Store(Path(folder)), campaign_id), int(seed))
    while True:
        print(player.play().id, flush=True)


def open_tabs(folder: str, campaign_id: str, name: str, each: str, tries: str) -> None:
    store, numbers = Store(Path(folder)), count()

    def tab(_: int) -> None:
        for _try in range(int(tries)):
            campaign, said = Campaign.open(store, campaign_id), f"{name}{next(numbers)}"
            seen = campaign.head().id
            try:
                line = f"{campaign.act(Action(move=NO_ROLL, text=said), seen).id} {seen} {said}"
            except Stale:
                line = "stale"
            sys.stdout.write(f"{line}\n")

    Campaign.open(store, campaign_id).recap()
    print("ready", flush=True)
    input()
    with ThreadPoolExecutor(int(each)) as pool:
        list(pool.map(tab, range(int(each))))


def _child(function: str, *values: object) -> "subprocess.Popen[str]":
    code = f"import sys; from benchmarks.kills import {function}; {function}(*sys.argv[1:])"
    command = [sys.executable, "-c", code, *map(str, values)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=_ROOT)


def _half_steps(campaign: Campaign) -> list[str]:
    """Nothing is undone here, so every part of a step must count the same, or there is a half or a fork."""
    with campaign.database.read() as db:
        counts = db.execute(
            "SELECT head, depth, (SELECT count(*) FROM steps), (SELECT count(*) FROM line), "
            "(SELECT count(*) FROM memories WHERE topic = 'turn') FROM campaigns"
        ).fetchone()
    return [] if len(set(counts)) == 1 else [f"The parts of the steps do not tally: {tuple(counts)}."]


def _unsound(campaign: Campaign) -> list[str]:
    campaign.database.check()
    return [f"Step {one.step} does not replay: {one.what}." for one in verify(campaign).differences]


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    for name, default in (("kills", 200), ("tabs", 10), ("tries", 200), ("seed", 1)):
        parser.add_argument(f"--{name}", type=int, default=default)
    args = parser.parse_args()
    with scratch_home() as folder:
        killed = kills(folder / "kills", args.kills, args.seed)
        shared = tabs(folder / "tabs", args.tabs // 2, args.tries)
    print(f"{args.kills} kills: {killed.acknowledged:,} steps acknowledged, {killed.others} more saved whole")
    print(f"2 processes, {args.tabs} tabs: {shared.acknowledged:,} inputs taken, {shared.others:,} stale")
    faults = killed.faults + shared.faults
    print(f"Faults: {len(faults)}", *faults, sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
