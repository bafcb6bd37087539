"""`yesbut verify`: replays a campaign and compares it with what was saved."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from yesbut.campaign import Campaign, open_store
from yesbut.campaign.exchange.verify import verify
from yesbut.cli.flags import emit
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
    damaged, other = result.damaged, len(result.differences) - len(result.damaged)
    same = result.steps - len(result.differences)
    lines = [f"Step {one.step} ({one.said[:60]}): {one.what}." for one in damaged[:_MOST_SHOWN]]
    lines.append(f"{campaign.name}: {same:,} of {result.steps:,} steps replay as they were saved.")
    if other:
        lines.append(f"Played under other rules: {other:,}. That does no harm, and the campaign plays on.")
    if result.unsealed:
        lines.append(
            f"From release 1, which sealed no steps: {result.unsealed:,} of those. "
            "Their dice were checked, but another edit to one would not show."
        )
    record = {"id": campaign.id, "ok": not damaged, "verdict": result.verdict, **asdict(result)}
    emit(args, record, "\n".join(lines))
    if damaged:
        raise Trouble(
            f"Step {damaged[0].step} is damaged or was edited. "
            "`yesbut campaigns --backups` lists the copies from before."
        )
