"""`yesbut simulate`: a bot plays, and each mission gets a line."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from itertools import islice
from typing import Any

from engine.facts import ChapterEnded, CharacterDied, DiceRolled, Shown, passages
from engine.games import get_game
from engine.simulation import Played, chapters
from yesbut.cli.flags import add_game, emit, whole_number

EXAMPLE = "yesbut simulate --missions 3 --seed 7 --transcript"


def arguments(parser: ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument(
        "--missions", type=whole_number(1, 1_000_000), default=10, metavar="N", help="how many (10)"
    )
    parser.add_argument("--transcript", action="store_true", help="print every turn")


def run(args: Namespace) -> None:
    for number, mission in enumerate(islice(chapters(get_game(args.game), args.seed), args.missions), 1):
        record = {"mission": number} | summary(mission)
        line = "Mission {mission}, {title}: {result}. Rolls {rolls}, criticals {criticals}, deaths {deaths}."
        text = line.format_map(record)
        if args.transcript:
            record["transcript"] = transcript(mission)
            text = f"{record['transcript']}\n\n{text}\n"
        emit(args, record, text)


def summary(mission: Sequence[Played]) -> dict[str, Any]:
    facts = [fact for played in mission for fact in played.step.facts]
    ended = next(fact for fact in facts if isinstance(fact, ChapterEnded))
    rolls = [fact for fact in facts if isinstance(fact, DiceRolled) and fact.main]
    told = (" ".join(each.stories()) for played in mission for each in passages(played.step.facts))
    return {
        "title": ended.title,
        "result": ended.result,
        "rolls": len(rolls),
        "criticals": sum(roll.outcome == "critical" for roll in rolls),
        "deaths": sum(isinstance(fact, CharacterDied) for fact in facts),
        "narration": [text for text in told if text],
    }


def transcript(mission: Sequence[Played]) -> str:
    lines = []
    for played in mission:
        lines.append(f"\n> {played.said}")
        for passage in passages(played.step.facts):
            for fact in passage.facts:
                if isinstance(fact, Shown):
                    lines.append(f"== {fact.panel.title} ==")
                elif isinstance(fact, DiceRolled):
                    rolled = f"{fact.label}, rolled {' '.join(map(str, fact.faces))}. {fact.receipt}"
                    lines.append(f"    [{rolled.rstrip('. ')}]")
                elif fact.receipt:
                    lines.append(f"    [{fact.receipt}]")
            lines += [" ".join(stories)] if (stories := passage.stories()) else []
        if played.step.pending:
            decision = played.step.pending.decision
            lines.append(f"  ? {decision.question} {decision.detail}".rstrip())
    return "\n".join(lines).strip()
