"""How typed lines from real play are taken: by the model as GM, and at the same points with no model.

    python -m benchmarks.gm.readings collect run.jsonl ID...   draws lines, and replays each with no model
    python -m benchmarks.gm.readings judge run.jsonl           a judge labels both
    python -m benchmarks.gm.readings score run.jsonl

Half of the lines are ones that the model answered with no roll. With no model, every die shows 6.
"""

import argparse
import os
import tempfile
from random import Random
from unittest.mock import patch

from benchmarks import typed_lines
from benchmarks.gm import endpoint
from benchmarks.gm.endpoint import Row
from engine import runner
from engine.decisions import NO_ROLL
from yesbut.campaign import FORMATS, Campaign, Turn, import_campaign, open_store
from yesbut.text import reading

JUDGE = """A player of the tabletop game {game} typed a line, and two programs each dealt with it.

The story had just said:
{story}

How things stood: {stood}

The player typed: {line}

The first program only had to read the line, either as needing no roll or as a roll of one of these moves, \
for one aim. {moves}
Its reading: {read}

The second has no language model, and answers from tables. Where it rolled, the dice came up 6. \
It did this: {plain}

Answer with JSON alone: {{"why": "one sentence", "reading": true if the player would accept the first \
program's reading with no change, "point": true if the second program dealt with what the player meant \
(owning up that it did not understand is not that), "false": true if the second told or recorded a result \
that the player did not try for, or that goes against the story, "block": true if the second forbade \
something harmless or charged for it}}"""


def _typed(campaign: Campaign) -> list[Turn]:
    return [
        turn
        for turn in campaign.turns(2)
        if turn.starts_move and turn.action.text and (turn.action.told or turn.action.move != NO_ROLL)
    ]


def _reading(campaign: Campaign, turn: Turn) -> str:
    action, state = turn.action, campaign.turn(turn.parent).step.state
    deeds = "".join(f" On the sheet: {deed.model_dump(exclude_defaults=True)}." for deed in action.deeds)
    if action.told:
        return f"No roll, taken as {action.meant}.{deeds}"
    _, card = runner.propose(campaign.game, state, action)
    fields = [
        f"{field.question} {[each.label for each in field.options if each.id in answer.picks] or answer.text}"
        for field in card.fields
        if (answer := action.get(field.key)).picks or answer.text
    ]
    return " ".join([card.sentence or campaign.game.move(action.move).name, *fields, deeds])


def collect(args: argparse.Namespace) -> list[Row]:
    store, rows = open_store(), []
    exports = [FORMATS["json"].write(Campaign.open(store, store.find(each).id)) for each in args.ids]
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, YESBUT_HOME=home):
        for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL", "YESBUT_MODEL"):
            os.environ.pop(name, None)
        reading.wait()
        store = open_store()
        copies = [Campaign.open(store, import_campaign(store, each.encode()).id) for each in exports]
        found = [(campaign, turn) for campaign in copies for turn in _typed(campaign)]
        Random(1).shuffle(found)
        halves = [[each for each in found if each[1].action.told == told] for told in (True, False)]
        for campaign, turn in [each for half in halves for each in half[: args.lines // 2]]:
            game, before = campaign.game, campaign.recent(6, before=turn.id)
            plain = typed_lines.play(campaign.branch(turn.parent), {"line": turn.action.text})
            moves = [
                f"{m.name}: {m.summary}" for m in game.offered(before[-1].step.state, "action") if m.card
            ]
            shown = ("shown", "refused", "card", "receipts", "story", "asks")
            rows.append(
                {
                    "game": game.name,
                    "rolled": not turn.action.told,
                    "story": "\n\n".join([each.story for each in before if each.story][-2:]),
                    "stood": plain["before"],
                    "line": turn.action.text,
                    "moves": " ".join(moves),
                    "read": _reading(campaign, turn),
                    "plain": {key: plain[key] for key in shown if key in plain},
                }
            )
    return rows


def judge(args: argparse.Namespace) -> list[Row]:
    rows = endpoint.read(args.file)
    found = endpoint.labels([JUDGE.format(**row) for row in rows], args.at_once)
    return [row | {"label": label} for row, label in zip(rows, found, strict=True)]


def score(rows: list[Row]) -> None:
    groups = {"Rolled": [row for row in rows if row["rolled"]], "All": rows}
    for name, group in groups.items():
        read, point, false, block = (
            sum(bool(row["label"][key]) for row in group) for key in ("reading", "point", "false", "block")
        )
        print(
            f"{name}, {len(group)} lines: the model's reading needed no change in {read}. "
            f"With no model, {point} were answered to the point, {false} falsely, and {block} blocked."
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, default=60)
    endpoint.run_step(parser, {"collect": collect, "judge": judge}, score)


if __name__ == "__main__":
    main()
