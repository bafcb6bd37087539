"""`yesbut generate`: a mercenary, a scene Trait or another card."""

from argparse import ArgumentParser, Namespace
from functools import partial

from engine.decisions import check_text
from engine.games import all_games
from yesbut.cli.common import emit, whole_number
from yesbut.cli.desk import Rewriter, own_tables
from yesbut.desk import formats
from yesbut.desk.generating import find_kind, generate
from yesbut.desk.rewriting import rewrite_card
from yesbut.text import reading

EXAMPLE = 'yesbut generate mercenary --about "a bounty hunter with dogs" --count 2'


def arguments(parser: ArgumentParser) -> None:
    kinds = [kind.id.replace("_", "-") for game in all_games() if game.desk for kind in game.desk().kinds]
    parser.add_argument("kind", nargs="+", metavar="KIND", help=", ".join(kinds))
    parser.add_argument("--about", default="", metavar="TEXT", help="a theme")
    parser.add_argument("--count", type=whole_number(1, 1000), default=1, metavar="N", help="how many (1)")
    parser.add_argument("--game", default="", metavar="G", help="the game (the first that has this kind)")


def run(args: Namespace) -> None:
    game, kind = find_kind(" ".join(args.kind), args.game)
    if about := check_text(args.about):
        reading.start([])
        reading.wait()
    rewriter = Rewriter()
    # So that a model does not give one name twice.
    names: set[str] = set()
    for draft in generate(game, kind, args.count, about, args.seed, store=own_tables()):
        card, by = rewriter.best(draft, partial(rewrite_card, game.id, draft, about, taken=names))
        names |= {card.name.casefold()} - {""}
        emit(args, formats.record(card) | {"narrator": by}, formats.plain(card) + "\n")
