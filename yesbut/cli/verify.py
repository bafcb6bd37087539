"""`yesbut verify`: replays a campaign and compares it with what was saved."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from yesbut.campaign import Campaign, open_store
from yesbut.campaign.exchange.verify import verify
from yesbut.cli.common import emit
from yesbut.errors import Trouble

EXAMPLE = "yesbut verify k7mq"

_MOST_SHOWN = 10


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID", help="a campaign's id, the start of it, or its name")


def run(args: Namespace) -> None:
    store = open_store()
    store.database.check()
    campaign = Campaign.open(store, store.find(args.id).id)
    result = verify(campaign)
    wrong = result.differences
    lines = [f"Step {one.step} ({one.said[:60]}): {one.what}." for one in wrong[:_MOST_SHOWN]]
    lines.append(
        f"{campaign.name}: {result.steps - len(wrong):,} of {result.steps:,} steps replay as they were saved."
    )
    emit(args, {"id": campaign.id, "ok": not wrong, **asdict(result)}, "\n".join(lines))
    if wrong:
        raise Trouble(
            f"Step {wrong[0].step} does not replay: the rules have changed since, or the save was edited. "
            "The campaign still plays on from what was saved."
        )
