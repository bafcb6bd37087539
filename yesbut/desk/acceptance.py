"""Bringing a card into a campaign, and keeping it tied to what it became there."""

from contextlib import suppress

from engine.base import IllegalInput
from engine.desk.cards import IDEA, Card, offer, offered
from engine.desk.notebook_cards import presence
from yesbut.campaign import Campaign, Turn
from yesbut.desk import cards, open_question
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
    card, campaign = card or saved.card, board.campaign
    if cards.is_unwritten(card):
        raise IllegalInput("That card has not been written. Edit it first.")
    if campaign and card.kind == IDEA:
        head = campaign.seen(seen)
        if (way := open_question.way_in(campaign, head)) is not None:
            given = open_question.answers(campaign, head, card, way)
            made = [head := campaign.answer(each, head.id) for each in given]
            _tie(board, saved, card, campaign, made[0])
            return head
    return _act(board, saved, card, seen)


def undo(campaign: Campaign, entered: Turn, seen: int) -> None:
    """Back to before the card. If it answered a question, the roll stands and that is open again."""
    head = campaign.undo(seen, whole_move=entered.starts_move)
    while head.depth >= entered.depth:
        head = campaign.undo(head.id)


def change(board: Board, card_id: str, card: Card, marked: str = "") -> None:
    """Save an edit, or a change to one field's mark. If the card is in the campaign, that changes too."""
    saved = board.get(card_id)
    kind = board.background().desk.kinds.get(card.kind)
    card = kind.finish(card) if kind else card
    if board.campaign and turns(board, saved) and kind and (kind.mark if marked else kind.revisable):
        _act(board, saved, card, board.campaign.head().id, marked)
    else:
        board.update(card_id, card=card)


def seat(board: Board, name: str, *, here: bool) -> None:
    """Bring one of the notebook's people into the scene, or take them out."""
    campaign = _free(board)
    entry = campaign.notebook.find(name, "person", secrets=True)
    card = presence(name, (entry and entry.attitude) or "", here=here)
    campaign.act(offer(card), campaign.head().id)


def _free(board: Board) -> Campaign:
    if (campaign := board.campaign) is None:
        raise IllegalInput("Open a campaign first.")
    if asked := open_question.decision(head := campaign.head()):
        raise IllegalInput(f"Play is waiting on a question. Answer it first: {open_question.worded(asked)}")
    if head.step.pending:
        raise IllegalInput("Play is waiting on the model. Try again in a moment.")
    return campaign


def _act(board: Board, saved: Saved, card: Card, seen: int, marked: str = "") -> Turn:
    campaign = _free(board)
    turn = campaign.act(offer(card, marked), seen)
    _tie(board, saved, card, campaign, turn)
    return turn


def _tie(board: Board, saved: Saved, card: Card, campaign: Campaign, turn: Turn) -> None:
    mine = [*saved.turns.get(campaign.id, []), turn.id]
    board.update(saved.id, card=card, turns=saved.turns | {campaign.id: mine})
