"""`yesbut new`: start a campaign, as Play now does."""

import sys
from argparse import ArgumentParser, Namespace

from engine.games import get_game
from yesbut.campaign import Campaign, open_store
from yesbut.cli.flags import add_game, emit
from yesbut.cli.reports import Report

EXAMPLE = 'yesbut new --premise "My sister works on the kelp farm, and has stopped writing"'


def arguments(parser: ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("--premise", default="", metavar="TEXT", help="what it is about, in a line or two")


def run(args: Namespace) -> None:
    game = get_game(args.game)
    opening = next(move for move in game.moves if move.group == "opening")
    # A chosen seed also turns off avoiding what the last campaign told.
    seed = args.seed if args.seeded else None
    campaign = Campaign.create(open_store(), game.id, opening.id, seed, premise=args.premise)
    campaign.narration.finish()
    report = Report(campaign, 1)
    emit(args, {"id": campaign.id} | report.record(), f"Campaign {campaign.id}\n\n{report.text()}")
    print(*report.notices, sep="\n", end="\n" * bool(report.notices), file=sys.stderr)
