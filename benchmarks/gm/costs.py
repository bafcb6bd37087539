"""What the GM role costs: calls, the wait for a story, the size of prompts, and how much a cache can hold.

python -m benchmarks.gm.costs ID...          campaigns that were played with a model
python -m benchmarks.gm.costs --turns 5000   a bot, with a scripted GM whose replies are of a real length
"""

import argparse
import os
import re
import statistics
import tempfile
from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import Any
from unittest.mock import patch

from engine import runner
from engine.decisions import NO_ROLL, Action, Answer
from engine.games import get_game
from yesbut.campaign import Campaign, Turn, open_store, worker
from yesbut.campaign.gm_turns import situation_at, subject
from yesbut.campaign.turns import GmReply
from yesbut.gm import replies, results, rulings
from yesbut.gm.calls import Asking
from yesbut.gm.context import Context
from yesbut.gm.narrator.request import Telling
from yesbut.gm.prompts import Situation
from yesbut.llm.settings import load_settings

# JSON's punctuation makes short tokens, so this errs high.
_CHARACTERS_PER_TOKEN = 2
_STRETCH = 120
_TALK = 0.3


def shared(prompts: Sequence[str]) -> str:
    shares = [len(os.path.commonprefix(pair)) / len(pair[1]) for pair in pairwise(prompts)]  # noqa: RUF071
    sizes = [len(prompt) for prompt in prompts]
    return (
        f"{len(prompts)} prompts, median {statistics.median(sizes):,.0f} characters, longest {max(sizes):,}; "
        f"the median shares {statistics.median(shares):.0%} with the one before, "
        f"and the mean is {statistics.mean(shares):.0%}"
    )


def played(campaign: Campaign) -> None:
    turns = list(campaign.turns())
    told = [turn for turn in turns if turn.by_model]
    prompts = ["\n".join(text for _, text in campaign.narration.messages(turn.id, 0)) for turn in told]
    lead = statistics.median(turn.tellings[0].current.lead for turn in told) / _CHARACTERS_PER_TOKEN
    rolls = {turn.move_depth for turn in turns if campaign.game.move(turn.action.move).card}
    counts = [sum(turn.move_depth == depth for turn in told) for depth in rolls]
    spread = ", ".join(f"{counts.count(calls)} took {calls}" for calls in sorted(set(counts)))
    print(f"{campaign.name}: {shared(prompts)}")
    print(
        f"  About {lead:.0f} tokens before the story. Calls after the dice, of {len(rolls)} rolls: {spread}"
    )
    print(f"  {campaign.usage()}")


class Scripted(Asking):
    """Keeps each prompt, and answers with a story, a person and a fact."""

    def __init__(self, random: Random, words: list[str], prompts: list[str] | None) -> None:
        super().__init__(load_settings())
        self.random, self.words, self.prompts = random, words, prompts

    def text(self, count: int) -> str:
        return " ".join(self.random.choices(self.words, k=count))

    def ask(self, build: Any, shape: Any, temperature: float, cap: int = 0) -> Any:
        if self.prompts is not None:
            self.prompts.append("\n".join(text for _, text in build(self.settings.budget)))
        keys = re.findall(r'Invent "(\w+)"', self.prompts[-1]) if self.prompts else []
        parts = {
            "kind": "talk",
            "story": self.text(90 if shape is replies.Reading else 170),
            "made": [{"key": key, "name": self.text(3), "text": self.text(20)} for key in keys],
            "people": [{"name": self.text(2).title(), "text": self.text(20), "want": self.text(8)}],
            "facts": [{"name": self.text(3), "text": self.text(20)}],
        }
        return shape.model_validate(parts)


def _situation(campaign: Campaign, head: Turn, query: str, asking: Scripted) -> Situation:
    if asking.prompts is None:
        return Situation(campaign.game, head.step.state, Context())
    return situation_at(campaign, head, query, asking.settings)


def long_campaign(name: str, turns: int) -> None:
    game, random = get_game(name), Random(1)
    assert game.bot
    words = re.findall(r"[a-z]{2,9}", " ".join(rule.text for rule in game.rules()))
    campaign, bot = Campaign.create(open_store(), game.id, game.moves[0].id, seed=1), game.bot(random)
    windows: dict[int, list[str]] = {end: [] for end in sorted({500, turns})}
    while (head := campaign.head()).depth < turns:
        prompts = next((kept for end, kept in windows.items() if 0 < end - head.depth <= _STRETCH), None)
        asking, step = Scripted(random, words, prompts), head.step
        if head.waits:
            made = results.decide(_situation(campaign, head, subject(head), asking), step, asking)
            campaign.answer(made.answer, head.id, GmReply(Telling(text=made.story, narrator="model")))
        elif step.pending:
            answer: Answer = bot.answer(step.state, step.pending.decision)
            campaign.answer(answer, head.id)
        else:
            action = bot.act(step.state) or Action(move=game.sheet(step.state).suggestions[0].move)
            talks = random.random() < _TALK or runner.propose(game, step.state, action)[1].blocked
            # As in play: every roll's line is typed and read, and a button is not.
            if talks or game.move(action.move).card:
                line = Action(move=NO_ROLL, text=asking.text(15) if talks else action.text)
                ruling = rulings.read(_situation(campaign, head, line.text, asking), line, asking)
            if talks:
                campaign.act(ruling.action, head.id, GmReply(Telling(text=ruling.story, narrator="model")))
            else:
                campaign.act(action, head.id)
    for end, kept in windows.items():
        print(f"{game.name}, up to turn {end:,}: {shared(kept)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("ids", nargs="*")
    parser.add_argument("--turns", type=int, default=500)
    parser.add_argument("--game", default="outcasts")
    args = parser.parse_args()
    for wanted in args.ids:
        played(Campaign.open(open_store(), open_store().find(wanted).id))
    if not args.ids:
        with tempfile.TemporaryDirectory() as folder, patch.object(worker, "wake"):
            os.environ.update(
                YESBUT_HOME=folder, OPENAI_BASE_URL="http://127.0.0.1:9/v1", YESBUT_MODEL="script"
            )
            long_campaign(args.game, args.turns)


if __name__ == "__main__":
    main()
