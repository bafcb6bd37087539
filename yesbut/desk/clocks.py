"""A pasted clock as a card on the desk, where it can be ticked."""

from engine.base import IllegalInput
from yesbut.campaign import Campaign
from yesbut.campaign.human_gm.pasted import Jotting
from yesbut.desk import acceptance
from yesbut.desk.board import Board


def add(campaign: Campaign, clock: Jotting) -> bool:
    """False if no card holds it, or the campaign cannot take one now."""
    if clock.kind != "clock" or not campaign.game.desk or campaign.head().step.pending:
        return False
    board, note = Board(campaign.store, campaign.game, campaign), clock.note()
    kind = board.background().desk.kinds["clock"]
    try:
        card = kind.card({"name": note.name, "size": str(clock.segments), "secret": note.secret})
        saved = board.write_own(card)
        card = saved.card
        for box in [each for each in card.fields if each.among][: clock.ticked]:
            card = card.changed(box.key, marked=True)
        acceptance.accept(board, saved.id, campaign.head().id, card)
    except IllegalInput:
        return False
    return True
