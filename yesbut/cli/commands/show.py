"""`yesbut show`: where a campaign stands, without its secrets."""

from argparse import ArgumentParser, Namespace

from engine.sheet import Sheet
from yesbut.campaign import Campaign, open_store
from yesbut.cli.flags import emit

EXAMPLE = "yesbut show k3v9"


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID", help="a campaign's id, the start of it, or its name")


def run(args: Namespace) -> None:
    store = open_store()
    campaign = Campaign.open(store, store.find(args.id).id)
    state = campaign.head().step.state
    brief, sheet = campaign.game.brief(state), campaign.game.sheet(state)
    lists = {"obstacles": brief.obstacles, "gear": brief.gear}
    for key, kind in (("people", "person"), ("places", "place"), ("threads", "thread")):
        entries = campaign.notebook.entries(kind)
        lists[key] = [each.title for each in entries if each.status in (None, "open")]
    lines = [f"Scene: {brief.scene}", f"Objective: {brief.objective or 'none'}"]
    lines += _clocks(sheet)
    for panel in sheet.panels:
        if panel.kind == "character" and not panel.gm_only:
            parts = [
                *filter(None, [panel.subtitle]),
                *(f"{each.label} {each.value}" for each in panel.meters),
            ]
            parts += [": ".join(filter(None, (entry.label, entry.text))) for entry in panel.entries]
            lines.append(f"{panel.title}: {'; '.join(parts)}")
    # Each character's line has their gear already.
    lines += [f"{key.title()}: {'; '.join(names) or 'none'}" for key, names in lists.items() if key != "gear"]
    emit(args, {"scene": brief.scene, "objective": brief.objective, **lists}, "\n".join(lines))


def _clocks(sheet: Sheet) -> list[str]:
    """The meters that are on no character's own line."""
    panels = [panel for panel in sheet.panels if not panel.gm_only]
    own = [each for panel in panels if panel.kind == "character" for each in panel.meters]
    meters = [
        *sheet.strip,
        *(each for panel in panels if panel.kind in ("job", "map") for each in panel.meters),
    ]
    lines = (
        f"{each.label}: {each.value}" + f" of {each.most}" * bool(each.most)
        for each in meters
        if each not in own
    )
    return list(dict.fromkeys(lines))
