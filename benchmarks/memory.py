"""Whether facts planted early in a long campaign are in the prompt when the player brings them up.

    python -m benchmarks.memory [--turns 500] [--facts SET] [--role gm|narrator] [--planted WAY]

The fifty facts are planted in one campaign for each way: as typed lines with no roll, as the player's notes,
as entries that a GM wrote, and in a GM's story alone. The bot plays on, with small talk, and in the GM's role
a fifth of that talk writes an entry too, from the other sets. Each fact is then brought up once by name and
once by description, so that no question helps the next. It counts only if the whole fact is in the rendered
prompt. Set YESBUT_MATCHER=words to go without the meaning model.
"""

import time
from argparse import ArgumentParser
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

import psutil

from benchmarks.store import WITH_MODEL, Player, prompt, scratch_home, spread
from engine.content import load
from engine.decisions import NO_ROLL, Action
from engine.notes import Note
from yesbut.campaign import Campaign, Store, Turn
from yesbut.campaign.gm_turns import situation_at
from yesbut.campaign.notebook import ranking
from yesbut.campaign.turns import GmReply
from yesbut.gm import rulings
from yesbut.gm.calls import Asking
from yesbut.gm.narrator.request import Telling
from yesbut.llm.client import Messages
from yesbut.text import reading
from yesbut.text.sentences import sentences

FACTS = Path(__file__).with_name("memory_facts.yaml")
# The share of moves that are other talk with no roll, which competes with the planted lines.
TALK = 0.3
NOTED = 0.2
PLANTED = {"narrator": ("lines", "notes"), "gm": ("lines", "notes", "entries", "story")}
SETS = ("tuned", "tuned_too", "tuned_last", "unseen")
AS_GM = WITH_MODEL.model_copy(update={"role": "gm"})
# The fact, a line that names it, and a line that describes it.
Fact = tuple[str, str, str]
WAYS = ("by name", "by description")


@dataclass
class Result:
    # For each way of asking, the lines that did not bring their fact back.
    missed: dict[str, list[str]] = field(default_factory=lambda: {way: [] for way in WAYS})
    seconds: list[float] = field(default_factory=list)
    longest_prompt: int = 0
    # The process's resident megabytes, at each tenth of the campaign.
    megabytes: list[float] = field(default_factory=list)


def facts_of(name: str) -> list[Fact]:
    return load(FACTS, dict[str, list[Fact]])[name]


class _Built(Exception):
    pass


class _Peek(Asking):
    def ask(self, build: Callable[[int], Messages], *_: Any) -> Any:
        raise _Built(build(self.settings.budget))


def gm_prompt(campaign: Campaign, text: str) -> Messages:
    """What a GM would be sent to read this line."""
    head, asking = campaign.head(), _Peek(AS_GM)
    situation = situation_at(campaign, head, text, AS_GM)
    try:
        rulings.read(situation, Action(move=NO_ROLL, text=text), asking)
    except _Built as built:
        return list(built.args[0])
    raise AssertionError("No prompt was built.")


def measure(store: Store, facts: list[Fact], turns: int, planted: str, role: str = "narrator") -> Result:
    campaign, result = Campaign.create(store, "outcasts", "play_now", 1), Result()
    player, random, talk = Player(campaign), Random(1), campaign.game.examples()[NO_ROLL]
    others = [fact for name in SETS for fact, *_ in facts_of(name) if fact not in {each[0] for each in facts}]
    random.shuffle(others)
    prose = sentences(campaign.head().story)

    def say(text: str, entry: str = "", told: str = "") -> Turn:
        """With an entry or words to tell, a GM answers, in a passage of the usual length."""
        action, reply = Action(move=NO_ROLL, text=text), GmReply()
        if entry or told:
            # As a GM names a fact: by a word or two from it.
            name = " ".join(sorted(entry.rstrip(".").split(), key=len)[-2:])
            notes = [Note(kind="fact", name=name, text=entry)] * bool(entry)
            story = [*random.choices(prose, k=3), told, *random.choices(prose, k=3)]
            action = action.model_copy(update={"told": True, "meant": "talk", "notes": notes})
            reply = GmReply(Telling(text=" ".join(filter(None, story)), narrator="model"))
        return campaign.act(action, campaign.head().id, reply)

    def finish_move() -> None:
        while campaign.head().step.pending:
            player.play()

    for fact, *_ in facts:
        finish_move()
        if planted == "notes":
            campaign.notebook.write(Note(kind="fact", name="", text=fact))
        elif planted == "lines":
            say(fact)
        else:
            say(random.choice(talk), entry=fact * (planted == "entries"), told=fact)
        prose += sentences(player.play().story)
    while (depth := campaign.info.turns) < turns:
        if campaign.head().step.pending or random.random() >= TALK:
            turn = player.play()
        else:
            other = random.choice(others) if role == "gm" and random.random() < NOTED else ""
            turn = say(random.choice(talk), other, other)
        while ranking.catch_up(campaign):
            pass
        if turn.passages and depth % 10 == 0:
            prompt(campaign, turn, 0)
        if depth % max(1, turns // 10) == 0:
            result.megabytes.append(psutil.Process().memory_info().rss / 1e6)
    finish_move()
    for fact, *lines in facts:
        for way, line in zip(WAYS, lines, strict=True):
            asked, start = None if role == "gm" else say(line), time.thread_time()
            messages = prompt(campaign, asked, 0) if asked else gm_prompt(campaign, line)
            result.seconds.append(time.thread_time() - start)
            text = "\n".join(content for _, content in messages)
            result.longest_prompt = max(result.longest_prompt, len(text))
            if fact not in text:
                result.missed[way].append(line)
            if asked:
                campaign.undo(asked.id)
    return result


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=500)
    parser.add_argument("--facts", default="unseen", help=f"a set in {FACTS.name}")
    parser.add_argument("--planted", choices=PLANTED["gm"], help="only one of the campaigns")
    parser.add_argument("--role", choices=PLANTED, default="gm")
    args = parser.parse_args()
    facts = facts_of(args.facts)
    print(f"Meaning model: {'loaded' if reading.wait() else 'not at hand'}. {args.turns:,} turns.")
    with scratch_home() as folder:
        for planted in [args.planted] if args.planted else PLANTED[args.role]:
            result = measure(Store(folder / planted), facts, args.turns, planted, args.role)
            for way, missed in result.missed.items():
                print(f"As {planted}, {way}: {len(facts) - len(missed)} of {len(facts)}")
                print("".join(f"    missed: {line}\n" for line in missed), end="")
            print(f"  Processor time: {spread(result.seconds)}; longest prompt {result.longest_prompt:,}")
            print(f"  Resident MB along the way: {', '.join(f'{each:.0f}' for each in result.megabytes)}")


if __name__ == "__main__":
    main()
