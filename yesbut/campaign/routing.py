"""Where a typed line goes: to the open question, to the GM, or to the local reader."""

from typing import TYPE_CHECKING

from engine import runner
from engine.aims import AIM, AIM_TEXT
from engine.base import IllegalInput
from engine.decisions import NO_ROLL, Action, Answer, Decision, check_text, picked
from engine.sheet import Suggestion
from yesbut.campaign.turns import GmReply, Turn
from yesbut.text import reading

if TYPE_CHECKING:
    from yesbut.campaign.campaign import Campaign

_SHORT = 50
_SAME_THING = 0.55


def say(campaign: "Campaign", text: str, seen: int) -> None:
    head, draft = campaign.seen(seen), campaign.draft()
    if head.waits or (draft and draft.unread):
        raise IllegalInput("The GM is still answering. What you typed is still in the box.")
    if head.step.pending:
        campaign.answer(_as_answer(head.step.pending.decision, text), seen)
    elif not (text := check_text(text)):
        raise IllegalInput("Type what you do, say or ask first.")
    elif campaign.has_gm:
        campaign.ask_gm(text, seen)
    else:
        _read(campaign, head, text, GmReply())


def read_here(campaign: "Campaign", seen: int, reply: GmReply) -> None:
    """Take the local reader's word for the line that waits for the GM."""
    head, draft = campaign.seen(seen), campaign.draft()
    if draft and draft.unread:
        _read(campaign, head, draft.text, reply, NO_ROLL if draft.meant else None)


def follow(campaign: "Campaign", suggestion: Suggestion, seen: int) -> None:
    """A clicked suggestion names its move, so it needs no reading."""
    move, state = campaign.game.move(suggestion.move), campaign.seen(seen).step.state
    if move.group != "action":
        campaign.act(Action(move=move.id), seen)
    elif move.id == NO_ROLL or not move.offered(state):
        say(campaign, suggestion.text, seen)
    else:
        action = reading.suggest(campaign.game, state, suggestion.text, move.id)
        aim = {AIM: picked(suggestion.aim), AIM_TEXT: Answer(text=suggestion.aim_text)}
        action = action.model_copy(update={"answers": action.answers | (aim if suggestion.aim else {})})
        begin(campaign, runner.propose(campaign.game, state, action)[0], seen, GmReply())


def take_as(campaign: "Campaign", text: str, move: str, seen: int) -> None:
    """The player names the move. With no roll, the GM still answers the line."""
    head = campaign.seen(seen)
    if move == NO_ROLL and campaign.has_gm:
        campaign.ask_gm(text, seen, no_roll=True)
    else:
        begin(campaign, reading.suggest(campaign.game, head.step.state, text, move), seen, GmReply())


def preview(campaign: "Campaign", text: str, move: str | None = None) -> Action | None:
    """How a line would be read. None where it would answer the open question."""
    head = campaign.head()
    if head.step.pending:
        return None
    ruled = None if move else campaign.gm_reading(text)
    return ruled or reading.suggest(campaign.game, head.step.state, text, move)


def begin(campaign: "Campaign", action: Action, seen: int, reply: GmReply) -> None:
    """A move with a card waits on it, and any other is played."""
    if campaign.game.move(action.move).card is None:
        campaign.act(action, seen, reply)
    else:
        campaign.set_draft(action, seen)


def _read(campaign: "Campaign", head: Turn, text: str, reply: GmReply, move: str | None = None) -> None:
    button = "" if move else _meant_button(campaign, head, text)
    action = Action(move=button) if button else reading.suggest(campaign.game, head.step.state, text, move)
    begin(campaign, action, head.id, reply)


def _meant_button(campaign: "Campaign", head: Turn, text: str) -> str:
    """The suggested move, such as a Raid, that a short line asks for in its own words."""
    game = campaign.game
    buttons = [
        each for each in game.sheet(head.step.state).suggestions if game.move(each.move).group != "action"
    ]
    if not buttons or "?" in text or len(text) > _SHORT:
        return ""
    nearness = reading.similarities(text, [each.text for each in buttons])
    near, move = max(zip(nearness, (each.move for each in buttons), strict=True))
    return move if near >= _SAME_THING else ""


def _as_answer(decision: Decision, text: str) -> Answer:
    """Typing an option's name picks it."""
    words = check_text(text).casefold()
    among = [*decision.options, *decision.instead]
    named = [option for option in among if option.label.casefold() == words]
    if decision.kind == "choose" and not named and len(words) > 2:
        named = [option for option in among if words in option.label.casefold()]
    if len(named) == 1:
        return picked(named[0].id)
    if decision.kind == "choose":
        raise IllegalInput("Answer the question above first. What you typed is still in the box.")
    return Answer(text=text)
