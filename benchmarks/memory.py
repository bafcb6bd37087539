"""Whether facts planted early in a long campaign are in the prompt when the player brings them up.

    python -m benchmarks.memory [--turns 500] [--facts SET] [--planted lines|notes]

The fifty facts are planted as typed lines with no roll in one campaign, and as notes in another, and the bot
plays on, with small talk. Each is then brought up once by name and once by description, and undone, so that
no question helps the next. It counts only if the whole fact is in the rendered prompt. Set
YESBUT_MATCHER=words to go without the meaning model.
"""

import time
from argparse import ArgumentParser
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import psutil

from benchmarks.store import Player, prompt, scratch_home, spread
from engine.content import load
from engine.decisions import NO_ROLL, Action
from yesbut.campaign import Campaign, Store, Turn
from yesbut.campaign.notebook import ranking
from yesbut.text import reading

FACTS = Path(__file__).with_name("memory_facts.yaml")
# The share of moves that are other talk with no roll, which competes with the planted lines.
TALK = 0.3
PLANTED = ("lines", "notes")
WAYS = ("by name", "by description")


@dataclass
class Result:
    # For each way of asking, the lines that did not bring their fact back.
    missed: dict[str, list[str]] = field(default_factory=lambda: {way: [] for way in WAYS})
    seconds: list[float] = field(default_factory=list)
    longest_prompt: int = 0
    # The process's resident megabytes, at each tenth of the campaign.
    megabytes: list[float] = field(default_factory=list)


def facts_of(name: str) -> list[tuple[str, str, str]]:
    return load(FACTS, dict[str, list[tuple[str, str, str]]])[name]


def measure(store: Store, facts: list[tuple[str, str, str]], turns: int, as_notes: bool) -> Result:
    campaign, result = Campaign.create(store, "outcasts", "play_now", 1), Result()
    player, random, talk = Player(campaign), Random(1), campaign.game.examples()[NO_ROLL]

    def say(text: str) -> Turn:
        return campaign.act(Action(move=NO_ROLL, text=text), campaign.head().id)

    def finish_move() -> None:
        while campaign.head().step.pending:
            player.play()

    for fact, *_ in facts:
        finish_move()
        if as_notes:
            campaign.memories.add(fact)
        else:
            say(fact)
        player.play()
    while (depth := campaign.info.turns) < turns:
        talks = not campaign.head().step.pending and random.random() < TALK
        turn = say(random.choice(talk)) if talks else player.play()
        while ranking.catch_up(campaign):
            pass
        if turn.passages and depth % 10 == 0:
            prompt(campaign, turn, 0)
        if depth % max(1, turns // 10) == 0:
            result.megabytes.append(psutil.Process().memory_info().rss / 1e6)
    finish_move()
    for fact, *lines in facts:
        for way, line in zip(WAYS, lines, strict=True):
            turn, start = say(line), time.perf_counter()
            text = "\n".join(content for _, content in prompt(campaign, turn, 0))
            result.seconds.append(time.perf_counter() - start)
            result.longest_prompt = max(result.longest_prompt, len(text))
            if fact not in text:
                result.missed[way].append(line)
            campaign.undo(turn.id)
    return result


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=500)
    parser.add_argument("--facts", default="unseen", help=f"a set in {FACTS.name}")
    parser.add_argument("--planted", choices=PLANTED, help="only one of the two campaigns")
    args = parser.parse_args()
    facts = facts_of(args.facts)
    print(f"Meaning model: {'loaded' if reading.wait() else 'not at hand'}. {args.turns:,} turns.")
    with scratch_home() as folder:
        for planted in [args.planted] if args.planted else PLANTED:
            result = measure(Store(folder / planted), facts, args.turns, as_notes=planted == "notes")
            for way, missed in result.missed.items():
                print(f"As {planted}, {way}: {len(facts) - len(missed)} of {len(facts)}")
                print("".join(f"    missed: {line}\n" for line in missed), end="")
            print(
                f"  Recall and rendering: {spread(result.seconds)}; longest prompt {result.longest_prompt:,}"
            )
            print(f"  Resident MB along the way: {', '.join(f'{each:.0f}' for each in result.megabytes)}")


if __name__ == "__main__":
    main()
