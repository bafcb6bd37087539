"""What `brainstorm` and `generate` share."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence

from engine.base import IllegalInput
from engine.desk.cards import Card
from engine.games import all_games, get_game
from yesbut.campaign import Campaign, open_store
from yesbut.desk.aide import BATCH, Aide
from yesbut.desk.background import Background
from yesbut.desk.requests import Deliver, Outcome
from yesbut.llm.settings import load_settings


def add_desk(parser: ArgumentParser, usual_game: str) -> None:
    parser.add_argument("--game", default="", metavar="G", help=f"the game ({usual_game})")
    parser.add_argument(
        "--campaign", default="", metavar="ID", help="draw on this campaign's party and notebook"
    )
    parser.add_argument("--as-written", action="store_true", help="leave out our house rules")
    parser.add_argument("--tone", default="", metavar="TEXT", help="serious, or any other for a model")


def backgrounds(args: Namespace) -> list[Background]:
    """The campaign's, or the game's, or else every game's. These commands save nothing, so make no store."""
    store, game = open_store(), get_game(args.game) if args.game else None
    if args.campaign:
        campaign = Campaign.open(store, store.find(args.campaign).id)
        if game and game.id != campaign.game.id:
            raise IllegalInput(f"That campaign is of {campaign.game.name}, not {game.name}.")
        return [Background(campaign.game, store, campaign)]
    games = [game] if game else [each for each in all_games() if each.desk]
    return [Background(each, store if store.database.path.exists() else None) for each in games]


def best(
    background: Background,
    drafts: Sequence[Card],
    count: int,
    write: Callable[[Aide, slice, Deliver, list[Card]], Outcome],
) -> Iterator[Card]:
    """A model's cards, a few to a call, and the tables' where it gives none. One failure ends the asking."""
    settings = load_settings()
    asking, said, made = settings.has_model, {""}, list[Card]()
    notice = settings.problem
    for start in range(0, count, BATCH):
        batch, written = slice(start, min(count, start + BATCH)), dict[int, Card]()
        if asking:
            outcome = write(Aide(background, settings), batch, written.__setitem__, made)
            gaps = "The rest are from the tables." * (len(written) < batch.stop - start)
            asking, notice = not outcome.failed, " ".join(filter(None, [notice, outcome.notice, gaps]))
        if notice not in said:
            print(notice, file=sys.stderr)
        said, notice = said | {notice}, ""
        made += written.values()
        found = dict(enumerate(drafts[batch])) | written
        yield from (found[at] for at in sorted(found))


def narrator(card: Card) -> str:
    return "model" if card.by_model else "built-in"
