"""`yesbut generate`: a mercenary, a scene Trait or another card."""

from argparse import ArgumentParser, Namespace

from engine.decisions import check_text
from engine.desk.cards import Card
from engine.desk.ideas import Style
from engine.games import all_games
from yesbut.cli.desk_flags import add_desk, backgrounds, best, narrator
from yesbut.cli.flags import emit, whole_number
from yesbut.desk import cards, formats
from yesbut.desk.aide import Aide
from yesbut.desk.requests import Deliver, Outcome
from yesbut.llm.settings import load_settings
from yesbut.text import reading

EXAMPLE = 'yesbut generate mercenary --about "a bounty hunter with dogs" --count 2'


def arguments(parser: ArgumentParser) -> None:
    kinds = [kind.id.replace("_", "-") for game in all_games() if game.desk for kind in game.desk().dealt]
    parser.add_argument("kind", nargs="+", metavar="KIND", help=", ".join(kinds))
    parser.add_argument("--about", default="", metavar="TEXT", help="a theme")
    parser.add_argument("--count", type=whole_number(1, 1000), default=1, metavar="N", help="how many (1)")
    add_desk(parser, "the first that has this kind")


def run(args: Namespace) -> None:
    background, kind = cards.find_kind(" ".join(args.kind), backgrounds(args))
    style, drafts = Style(as_written=args.as_written, mood=check_text(args.tone)), []
    if about := check_text(args.about):
        reading.start([])
        reading.wait()
    if kind.make or not load_settings().has_model:
        drafts = list(cards.generate(background, kind, args.count, about, args.seed, args.as_written))

    def write(aide: Aide, batch: slice, deliver: Deliver, made: list[Card]) -> Outcome:
        blanks = [kind.card({})] * (batch.stop - batch.start)
        return aide.cards(kind, drafts[batch] or blanks, about, style, deliver, made[-50:])

    for card in best(background, drafts, args.count, write):
        emit(args, formats.record(card) | {"narrator": narrator(card)}, formats.plain(card) + "\n")
