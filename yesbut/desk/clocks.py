"""A pasted clock as a card on the desk, where it can be ticked."""

from engine.base import IllegalInput
from yesbut.campaign import Campaign
from yesbut.campaign.human_gm.pasted import Jotting
from yesbut.desk import acceptance
from yesbut.desk.board import Board


def add(campaign: Campaign, clock: Jotting) -> bool:
    """Whether it is in the campaign too. While a question is open, it only waits in the desk's library."""
    if clock.kind != "clock" or not campaign.game.desk:
        return False
    board, note = Board(campaign.store, campaign.game, campaign), clock.note()
    kind = board.background().desk.kinds["clock"]
    try:
        card = kind.finish(kind.card({"name": note.name, "size": str(clock.segments), "secret": note.secret}))
        for box in [each for each in card.fields if each.among][: clock.ticked]:
            card = card.changed(box.key, marked=True)
        acceptance.accept(board, board.write_own(card).id, campaign.head().id)
    except IllegalInput:
        return False
    return True
