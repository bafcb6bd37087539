"""What the product does with typed lines when there is no model, printed for a judge.

python -m benchmarks.typed_lines LINES.jsonl [--words] [--scenes] [--json]

A case is {"game": "outcasts", "seed": 1, "setup": [...], "line": "...", "dice": 6, "right": "..."}.
It starts as Play now does, and a roll card is rolled as proposed, with `dice` (6 by default) on every die.
A step of the set-up is a line, played in the same way, or one of:
  {"say": LINE, "dice": 1}   with these dice, leaving open any question that follows
  {"card": LINE}             typed, with its card left open
  {"move": ID}               a move from the menu
  {"answer": LINE}           an answer to the open question
  {"win": N}                 N suggested rolls of 6, or as many as it takes to get home
A line may hold {hero}, {friend}, {stranger}, {obstacle}, {gear} and {objective}, which the scene fills.
"""

import argparse
import json
import os
import re
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from engine import runner
from engine.base import IllegalInput
from engine.decisions import plain_answer
from engine.games import DEFAULT
from engine.sheet import Suggestion
from engine.words import lower_first
from yesbut.campaign import Campaign, open_store
from yesbut.text import reading


def filled(campaign: Campaign, line: str) -> str:
    brief = campaign.game.brief(campaign.head().step.state)
    others = [name for name in brief.people if name not in (*brief.obstacles, *brief.heroes)]
    nouns = {
        "hero": brief.heroes,
        "friend": [name for name in others if name[0].isupper()],
        "stranger": [name for name in others if not name[0].isupper()],
        "obstacle": brief.obstacles,
        "gear": [name.lower() for name in brief.gear[-1:]],
        "objective": [lower_first(brief.objective)],
    }
    return re.sub(r"\{(\w+)\}", lambda slot: next(iter(nouns[slot[1]]), "the stranger"), line)


def roll(campaign: Campaign, face: int) -> str:
    """Roll the open card, if there is one, and say what it showed."""
    if (draft := campaign.draft()) is None:
        return ""
    head = campaign.head()
    action, card = runner.propose(campaign.game, head.step.state, draft)
    picks = {
        key: answer.picks or answer.text
        for key, answer in action.answers.items()
        if answer.picks or answer.text
    }
    if not card.blocked:
        campaign.act(action.model_copy(update={"dice": [face] * card.dice or None}), head.id)
    shown = [card.sentence or campaign.game.move(action.move).name, *card.warnings, f"{picks}"]
    return " ".join([*shown, f"BLOCKED: {card.blocked}"] if card.blocked else shown)


def settle(campaign: Campaign) -> None:
    while pending := (head := campaign.head()).step.pending:
        campaign.answer(plain_answer(pending.decision), head.id)


def set_up(campaign: Campaign, step: str | dict[str, Any]) -> None:
    if isinstance(step, str):
        set_up(campaign, {"say": step})
        settle(campaign)
    elif "move" in step:
        campaign.follow(Suggestion(move=step["move"], text=""), campaign.head().id)
    elif "win" in step:
        for _ in range(step["win"]):
            head = campaign.head()
            if not campaign.game.brief(head.step.state).objective:
                break
            campaign.follow(campaign.suggestions(head)[0], head.id)
            roll(campaign, 6)
            settle(campaign)
    else:
        campaign.say(
            filled(campaign, step.get("say") or step.get("card") or step["answer"]), campaign.head().id
        )
        if "say" in step:
            roll(campaign, step.get("dice", 6))


def situation(campaign: Campaign) -> str:
    head = campaign.head()
    brief, pending = campaign.game.brief(head.step.state), head.step.pending
    parts = {
        key: getattr(brief, key) for key in ("heroes", "scene", "objective", "obstacles", "people", "gear")
    }
    parts["open card"] = (draft := campaign.draft()) and draft.text
    parts["open question"] = question(campaign) if pending else ""
    return "; ".join(f"{key}: {value}" for key, value in parts.items() if value)


def question(campaign: Campaign) -> str:
    pending = campaign.head().step.pending
    asked = pending.decision if pending else None
    return f"{asked.question} {[each.label for each in (*asked.options, *asked.instead)]}" if asked else ""


def play(campaign: Campaign, case: dict[str, Any]) -> dict[str, Any]:
    before, was_open, line = campaign.head(), campaign.draft(), filled(campaign, case["line"])
    seen = {"line": line, "right": case.get("right", ""), "before": situation(campaign)}
    began = time.thread_time()
    try:
        seen["shown"] = campaign.say(line, before.id)
    except IllegalInput as error:
        seen["refused"] = str(error)
    took = time.thread_time() - began
    if campaign.draft() != was_open:
        seen["card"] = roll(campaign, case.get("dice", 6))
    turns = list(campaign.turns(before.depth + 1))
    action = turns[0].action if turns else before.action
    read = action.reading and f"{action.reading.kind} {action.reading.topic}".strip()
    seen["read as"] = (
        " ".join([action.move, read or "", *(f"{each}" for each in action.deeds)]) if turns else ""
    )
    seen["answered"] = turns[0].said if turns and before.step.pending else ""
    seen["receipts"] = [fact.receipt for turn in turns for fact in turn.facts if fact.receipt]
    seen["story"] = " ".join(" ".join(turn.story for turn in turns).split())
    seen["asks"] = question(campaign)
    seen["after"] = after if (after := situation(campaign)) != seen["before"] else ""
    return {key: value for key, value in seen.items() if value} | {"ms": round(1000 * took)}


def results(cases: list[dict[str, Any]], scenes: bool) -> Iterator[dict[str, Any]]:
    store = open_store()
    for case in cases:
        campaign = Campaign.create(store, case.get("game", DEFAULT), "play_now", seed=case.get("seed", 1))
        for step in case.get("setup", ()):
            set_up(campaign, step)
        if scenes:
            yield {"story": " ".join(turn.story for turn in campaign.turns(1)), "now": situation(campaign)}
        else:
            yield play(campaign, case)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("path", type=Path)
    parser.add_argument("--words", action="store_true", help="read by words alone")
    parser.add_argument("--scenes", action="store_true", help="print each set-up's story, to write lines for")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    cases = [json.loads(line) for line in args.path.read_text(encoding="utf-8").splitlines() if line.strip()]
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL", "YESBUT_MODEL"):
        os.environ.pop(name, None)
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"YESBUT_HOME": home, "YESBUT_MATCHER": "words" if args.words else ""}
        reading.start([])
        if not args.words and not reading.wait():
            raise SystemExit(reading.status().line)
        times = []
        for number, seen in enumerate(results(cases, args.scenes), 1):
            times.append(seen.pop("ms", 0))
            lines = (f"  {key}: {value}" for key, value in seen.items())
            print(json.dumps(seen, ensure_ascii=False) if args.json else "\n".join([f"{number}.", *lines]))
        if times and not (args.json or args.scenes):
            print(f"CPU a line, with its turn saved: median {median(times):.0f} ms")


if __name__ == "__main__":
    main()
