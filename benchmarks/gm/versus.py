"""The GM against the same model as a plain chatbot, judged blind, on turns from real play.

    python -m benchmarks.gm.versus answer run.jsonl ID...   the chatbot answers turns of these campaigns
    python -m benchmarks.gm.versus judge run.jsonl          a judge picks from each shuffled pair
    python -m benchmarks.gm.versus audit run.jsonl          a judge checks the GM's turns against the sheet
    python -m benchmarks.gm.versus score run.jsonl

Each step uses the endpoint in the environment, so the judge can be another model. The chatbot has the rules,
the sheet, the whole story so far and the dice.
"""

import argparse
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from random import Random

from benchmarks.gm import endpoint
from benchmarks.gm.endpoint import Row
from engine.facts import DiceRolled
from yesbut.campaign import Campaign, Turn, open_store
from yesbut.llm.client import Messages

CHATBOT = """You are the game master of {game}, for one player. Run a great game. These are the rules:

{rules}"""
JUDGE = """You are a demanding player of the tabletop game {game}. Here is the latest of a game, and \
two replies that a game master might give next. Which would you rather get at the table? Weigh whether it \
follows from what the player did and rolled, how inventive, vivid and coherent it is, and whether it leaves \
the player something to do and their choices their own.

The story so far:
{before}

The player now:
{said}

Reply A:
{a}

Reply B:
{b}

Answer with JSON alone: {{"why": "one sentence", "better": "A" or "B"}}"""
AUDIT = """Check one turn of a game master's narration in the tabletop game {game}.

The story so far:
{before}

The sheet before the turn:
{sheet}

The player now:
{said}

What the referee recorded: {receipts}

The narration:
{ours}

Answer with JSON alone: {{"why": "one sentence", "against": true if the narration contradicts the dice, the \
sheet or the record, "speaks": true if it makes the player's character say, feel or decide something that \
the player did not}}"""
_SHOWN_TO_JUDGE = 4


def turns_of(campaign: Campaign) -> Iterator[tuple[Row, Messages]]:
    """Each typed line that a model answered, with the chat that led to it."""
    chat: Messages = [("user", "Start the game.")]
    for depth, several in groupby(campaign.turns(), lambda turn: turn.move_depth):
        steps, said = list(several), list[str]()
        last = max((turn.id for turn in steps if turn.by_model), default=0)
        for turn in steps:
            said += _said(campaign, turn) if depth > 1 else []
            if not turn.story:
                continue
            chat += [("user", "\n".join(said) or "Go on.")] if chat[-1][0] == "assistant" else []
            if turn.id == last and depth > 1 and (turn.action.text or len(steps) > 2):
                row = {
                    "id": f"{campaign.id}-{turn.id}",
                    "game": campaign.game.name,
                    "rolled": not turn.action.told,
                    "before": "\n\n".join(
                        f"{_WHO[role]}: {text}" for role, text in chat[-1 - _SHOWN_TO_JUDGE * 2 : -1]
                    ),
                    "said": chat[-1][1],
                    "sheet": _sheet(campaign, campaign.turn(turn.parent)),
                    "receipts": [fact.receipt for each in steps for fact in each.facts if fact.receipt],
                    "ours": "\n\n".join([*filter(None, (each.record.notice for each in steps)), turn.story]),
                }
                yield row, list(chat)
            chat, said = [*chat, ("assistant", turn.story)], []


_WHO = {"user": "Player", "assistant": "GM"}


def _said(campaign: Campaign, turn: Turn) -> list[str]:
    lines = [f"({turn.record.asked} {turn.said})" if turn.record.asked else turn.said] if turn.said else []
    rolls = [fact for fact in turn.facts if isinstance(fact, DiceRolled)]
    return lines + [f"({roll.label}: I rolled {roll.faces}. {roll.receipt})" for roll in rolls]


def _sheet(campaign: Campaign, turn: Turn) -> str:
    return "\n".join(
        f"{panel.title}: "
        + "; ".join(
            [f"{m.label} {m.value}" for m in panel.meters] + [f"{e.label} {e.text}" for e in panel.entries]
        )
        for panel in campaign.game.sheet(turn.step.state).panels
        if not panel.gm_only
    )


def answer(args: argparse.Namespace) -> list[Row]:
    store, rows, prompts = open_store(), [], []
    for wanted in args.ids:
        campaign = Campaign.open(store, store.find(wanted).id)
        game, found = campaign.game, list(turns_of(campaign))
        rules = "\n".join(f"{rule.title}: {rule.text}" for rule in game.rules() if rule.origin == "rule")
        rules = (args.rules / f"{game.id}.txt").read_text("utf-8", "replace") if args.rules else rules
        for at in sorted(Random(1).sample(range(len(found)), min(args.each, len(found)))):
            row, chat = found[at]
            latest = ("user", f"{chat[-1][1]}\n\n(My sheet:\n{row['sheet']})")
            prompts.append([("system", CHATBOT.format(game=game.name, rules=rules)), *chat[:-1], latest])
            rows.append(row)
    replies = endpoint.ask(prompts, args.at_once)
    return [row | {"theirs": reply} for row, reply in zip(rows, replies, strict=True)]


def judge(args: argparse.Namespace) -> list[Row]:
    rows = endpoint.read(args.file)
    Random(2).shuffle(rows)
    sides = ["AB"[at % 2] for at in range(len(rows))]
    Random(3).shuffle(sides)
    pairs = [
        (row["ours"], row["theirs"])[:: 1 if side == "A" else -1]
        for row, side in zip(rows, sides, strict=True)
    ]
    questions = [JUDGE.format(**row, a=a, b=b) for row, (a, b) in zip(rows, pairs, strict=True)]
    return [
        row | {"preferred": label["better"] == side, "because": label.get("why", "")}
        for row, side, label in zip(rows, sides, endpoint.labels(questions, args.at_once), strict=True)
    ]


def audit(args: argparse.Namespace) -> list[Row]:
    rows = endpoint.read(args.file)
    found = endpoint.labels([AUDIT.format(**row) for row in rows], args.at_once)
    return [row | {"audit": label} for row, label in zip(rows, found, strict=True)]


def score(rows: list[Row]) -> None:
    groups = {
        game: [row for row in rows if row["game"] == game] for game in sorted({row["game"] for row in rows})
    }
    groups |= {"Rolled": [row for row in rows if row["rolled"]], "All": rows}
    for name, group in groups.items():
        words = [sum(len(row[side].split()) for row in group) // len(group) for side in ("ours", "theirs")]
        against, speaks = (sum(bool(row["audit"][key]) for row in group) for key in ("against", "speaks"))
        print(
            f"{name}: preferred in {sum(row['preferred'] for row in group)} of {len(group)}; "
            f"{against} against the dice or the sheet; {speaks} spoke for the player; "
            f"{words[0]} words against {words[1]}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=18, help="turns drawn at random from each campaign")
    parser.add_argument("--rules", type=Path, help="a folder of GAME.txt, in place of the Rules page")
    endpoint.run_step(parser, {"answer": answer, "judge": judge, "audit": audit}, score)


if __name__ == "__main__":
    main()
