"""Bringing a card into a campaign, and keeping it tied to what it became there."""

from contextlib import suppress

from engine.base import IllegalInput
from engine.desk.cards import Card, offer, offered
from yesbut.campaign import Campaign, Turn
from yesbut.desk.board import Board
from yesbut.desk.shelf import Saved
from yesbut.errors import Trouble


def turns(board: Board, saved: Saved) -> list[Turn]:
    """The turns that brought a card in and then changed it, without those that were undone."""
    campaign, found = board.campaign, []
    for turn_id in saved.turns.get(campaign.id, []) if campaign else []:
        with suppress(Trouble):
            assert campaign
            depth = campaign.turn(turn_id).depth
            if depth <= campaign.head().depth:
                found += [turn for turn in campaign.turns(depth, depth) if turn.id == turn_id]
    return found


def in_play(board: Board, saved: Saved, entered: list[Turn]) -> Card:
    """The card as it stands in the campaign, where it has entered."""
    background = board.background()
    if not (
        entered and (kind := background.desk.kinds.get(saved.card.kind)) and kind.mark and background.state
    ):
        return saved.card
    return kind.follow(background.state, offered(entered[-1].action))


def accept(board: Board, card_id: str, seen: int, card: Card | None = None) -> Turn:
    """`card` is the one that the GM saw, in case a model's has come since."""
    saved = board.get(card_id)
    if turns(board, saved):
        raise IllegalInput("That card is in the campaign already.")
    return _act(board, saved, card or saved.card, seen)


def change(board: Board, card_id: str, card: Card, marked: str = "") -> None:
    """Save an edit, or a change to one field's mark. If the card is in the campaign, that changes too."""
    saved = board.get(card_id)
    kind = board.background().desk.kinds.get(card.kind)
    card = kind.finish(card) if kind else card
    if board.campaign and turns(board, saved) and kind and (kind.mark if marked else kind.revisable):
        _act(board, saved, card, board.campaign.head().id, marked)
    else:
        board.update(card_id, card=card)


def _act(board: Board, saved: Saved, card: Card, seen: int, marked: str = "") -> Turn:
    campaign: Campaign | None = board.campaign
    if campaign is None:
        raise IllegalInput("Open a campaign first.")
    if campaign.head().step.pending:
        raise IllegalInput("The campaign is waiting on a question. Answer it first.")
    turn = campaign.act(offer(card, marked), seen)
    mine = [*saved.turns.get(campaign.id, []), turn.id]
    board.update(saved.id, card=card, turns=saved.turns | {campaign.id: mine})
    return turn
