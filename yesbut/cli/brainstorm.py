"""`yesbut brainstorm`: complications for a situation."""

import sys
from argparse import ArgumentParser, Namespace
from functools import partial

from engine.decisions import check_word
from yesbut.cli.common import add_game, emit, whole_number
from yesbut.cli.desk import Rewriter, own_tables
from yesbut.desk.brainstorming import Query, brainstorm, heading, settled
from yesbut.desk.rewriting import rewrite_idea
from yesbut.text import reading

EXAMPLE = 'yesbut brainstorm "Past a guard in a flooded tunnel" --move dont_get_caught --outcome 4-5'


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("situation", nargs="+", metavar="SITUATION", help="what is going on, in a line")
    add_game(parser)
    parser.add_argument("--move", default="", metavar="M", help="a move's id or name")
    parser.add_argument(
        "--outcome", default="", metavar="O", help="complication (or 4-5), failure or critical"
    )
    parser.add_argument("--prompt", metavar="WORD", help="the Prompt of a critical, Psi or a Scouting Party")
    parser.add_argument("--count", type=whole_number(1, 1000), default=3, metavar="N", help="how many (3)")


def run(args: Namespace) -> None:
    prompt = "" if args.prompt is None else check_word(args.prompt)
    asked = {key: getattr(args, key) for key in ("game", "move", "outcome", "seed")}
    query = settled(Query(situation=" ".join(args.situation), prompt=prompt, **asked))
    reading.start([])
    reading.wait()
    ideas, rewriter = brainstorm(query, args.count, store=own_tables()), Rewriter()
    if not args.json:
        emit(args, {}, f"{heading(query)}\n")
    for idea in ideas:
        card, by = rewriter.best(idea.card(), partial(rewrite_idea, query, idea))
        record = {"text": card["text"], "effect": card["effect"], "tone": idea.tone, "narrator": by}
        emit(
            args,
            record | query.model_dump(include={"outcome", "prompt"}),
            f"{card.label}: {card['text']}\n  {card['effect']}\n",
        )
    if len(ideas) < args.count:
        print(f"The tables hold only {len(ideas)} different ideas that are legal here.", file=sys.stderr)
