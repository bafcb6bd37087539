"""Where a typed line goes: to the open question, the open card, the model as GM, or the local reader."""

from typing import TYPE_CHECKING

from engine.base import IllegalInput
from engine.decisions import NO_ROLL, OWN, Action, Answer, Decision, Reading, check_text, picked
from engine.facts import DiceRolled
from engine.notes import Note
from engine.sheet import Suggestion
from yesbut.campaign.routing import answers, cards, kinds, lines, questions
from yesbut.campaign.routing.scene import Scene
from yesbut.campaign.turns import GmReply, Turn
from yesbut.text import reading

if TYPE_CHECKING:
    from yesbut.campaign.campaign import Campaign

_TURNS_SEARCHED = 40
_IDLE = ("chatter", "unclear")


def say(campaign: "Campaign", text: str, seen: int, dice: list[int] | None = None) -> str:
    """Returns what to show beside the story, if the line made no turn. `dice` are for a roll with no card."""
    head, draft = campaign.seen(seen), campaign.draft()
    if head.waits or (draft and draft.unread):
        raise IllegalInput("The GM is still answering. What you typed is still in the box.")
    scene, text = _scene(campaign, head), check_text(text)
    if head.step.pending:
        return _answer(campaign, seen, scene, head.step.pending.decision, text, dice)
    if not text:
        raise IllegalInput("Type what you do, say or ask first.")
    signal, before = kinds.signal(scene, text), head.action.reading
    if draft and signal == "agree":
        campaign.act(draft, seen)
    elif draft and signal:
        campaign.set_draft(None, seen)
        return "Put away, and nothing is rolled."
    elif signal == "undo" or (signal == "agree" and before and before.kind == "correction"):
        return _undo(campaign, head)
    elif signal == "agree" and before and before.kind == "offer":
        campaign.act(_accepted(before, text), seen)
    elif signal == "agree" and before and before.kind == "unclear" and before.move:
        take_as(campaign, head.action.text, before.move, campaign.undo(seen, whole_move=True).id, dice)
    elif campaign.has_gm and not lines.is_button(scene, text):
        campaign.ask_gm(text, seen, dice=dice, over=draft)
    else:
        begin(campaign, lines.read(scene, text), seen, GmReply(), dice, draft)
    return ""


def _accepted(offer: Reading, text: str) -> Action:
    if offer.deeds:
        return Action(move=NO_ROLL, text=text, meant="deed", reading=Reading(kind="deed"), deeds=offer.deeds)
    return Action(move=offer.move, about=offer.about)


def read_here(campaign: "Campaign", seen: int, reply: GmReply) -> None:
    """Take the local reader's word for the line that waits for the GM."""
    head, draft = campaign.seen(seen), campaign.draft()
    if head.step.pending:
        campaign.set_draft(None, seen)
        if draft and (aside := answer_here(campaign, seen, draft.text, draft.dice)):
            raise IllegalInput(aside)
    elif draft and draft.unread:
        action = lines.read(_scene(campaign, head), draft.text, NO_ROLL if draft.meant else None)
        begin(campaign, action, seen, reply, draft.dice, draft.over)


def follow(campaign: "Campaign", suggestion: Suggestion, seen: int) -> None:
    """A clicked suggestion names its move, so it needs no reading."""
    move, scene = campaign.game.move(suggestion.move), _scene(campaign, campaign.seen(seen))
    if move.group != "action":
        campaign.act(Action(move=move.id), seen)
    elif move.id == NO_ROLL or not move.offered(scene.state):
        say(campaign, suggestion.text, seen)
    else:
        begin(campaign, cards.suggested(scene, suggestion), seen, GmReply())


def take_as(campaign: "Campaign", text: str, move: str, seen: int, dice: list[int] | None = None) -> None:
    """The player names the move. With no roll, the GM still answers the line."""
    head = campaign.seen(seen)
    if move == NO_ROLL and campaign.has_gm:
        campaign.ask_gm(text, seen, no_roll=True)
    else:
        begin(campaign, lines.read(_scene(campaign, head), check_text(text), move), seen, GmReply(), dice)


def roll_for_it(campaign: "Campaign", seen: int) -> None:
    """Take back an answer that had no roll, and put the same words on a roll card."""
    text, before = campaign.seen(seen).action.text, campaign.undo(seen, whole_move=True)
    if not (rolled := _scene(campaign, before).rolled):
        raise IllegalInput("There is nothing to roll for here.")
    take_as(campaign, text, reading.rank_moves(campaign.game, text, rolled)[0], before.id)


def preview(campaign: "Campaign", text: str, move: str | None = None) -> Action | None:
    """How a line would be read. None where it would answer the open question."""
    head = campaign.head()
    if head.step.pending:
        return None
    ruled = None if move else campaign.gm_reading(text)
    return ruled or lines.read(_scene(campaign, head), text, move)


def with_reading(campaign: "Campaign", head: Turn, action: Action) -> Action:
    return lines.unrolled(_scene(campaign, head), action)


def begin(
    campaign: "Campaign",
    action: Action,
    seen: int,
    reply: GmReply,
    dice: list[int] | None = None,
    over: Action | None = None,
) -> None:
    """A move with a card waits on it, and any other is played. `over` is the card that was open."""
    if campaign.game.move(action.move).card is not None:
        campaign.set_draft(action, seen)
        return
    after = campaign.act(action.model_copy(update={"dice": dice}), seen, reply)
    # Asking something first is no reason to lose the card.
    aside = action.meant == "question" or (action.reading and action.reading.kind in _IDLE)
    if over and aside and not after.step.pending:
        campaign.set_draft(over, after.id)


def _scene(campaign: "Campaign", head: Turn) -> Scene:
    def story() -> list[str]:
        # The house GM's answers only repeat what was told before.
        turns = [*campaign.recent(_TURNS_SEARCHED, before=head.id), head]
        return [turn.story for turn in turns if turn.story and (turn.action.deeds or not turn.action.reading)]

    def notebook() -> list[Note]:
        return [entry.read_out() for entry in campaign.notebook.entries()]

    def rolls() -> list[DiceRolled]:
        turns = [*campaign.recent(_TURNS_SEARCHED, before=head.id), head]
        facts = (fact for turn in turns if turn.action.move != NO_ROLL for fact in turn.facts)
        return [fact for fact in facts if isinstance(fact, DiceRolled) and fact.main]

    return Scene(campaign.game, head.step, head.action, notebook, story, rolls)


def _answer(
    campaign: "Campaign", seen: int, scene: Scene, decision: Decision, text: str, dice: list[int] | None
) -> str:
    if not answers.is_label(decision, text):
        if decision.kind == "choose" and kinds.signal(scene, text) == "undo":
            campaign.undo(seen)
            return "Taken back."
        if decision.addressee == "player" and answers.needs_reading(decision, text) and campaign.has_gm:
            campaign.ask_gm(text, seen, dice=dice)
            return ""
    return answer_here(campaign, seen, text, dice)


def answer_here(campaign: "Campaign", seen: int, text: str, dice: list[int] | None) -> str:
    """The local reader's word for a line that was typed at the open question."""
    head = campaign.seen(seen)
    assert head.step.pending
    scene, decision = _scene(campaign, head), head.step.pending.decision
    if not answers.is_label(decision, text):
        rules_only = decision.kind == "text" and not decision.one_word
        if aside := questions.beside(scene, text, rules_only=rules_only):
            return aside
        if decision.addressee == "gm" and OWN in decision.options and len(text.split()) > 1:
            # A GM's own words are never taken for the option that they most resemble.
            asked = campaign.answer(picked(OWN.id), seen)
            if asked.step.pending and asked.step.pending.decision.kind == "text":
                campaign.answer(Answer(text=text), asked.id)
            return ""
    signal = kinds.signal(scene, text) if decision.kind in ("choose", "dice") else ""
    answer = answers.as_answer(decision, text, {"agree": True, "disagree": False}.get(signal))
    campaign.answer(answer.model_copy(update={"dice": dice}), seen)
    return ""


def _undo(campaign: "Campaign", head: Turn) -> str:
    """A correction is about the turn before it, so both go."""
    while head.action.meant == "correction" and head.move_depth > 1:
        head = campaign.undo(head.id, whole_move=True)
    if head.move_depth == 1:
        return "There is nothing more to take back: this is where the story starts."
    head = campaign.undo(head.id)
    # At a question that wants words, a second “undo” would be taken for the answer.
    while (pending := head.step.pending) and pending.decision.kind != "choose":
        head = campaign.undo(head.id)
    return "Your last input is taken back. Redo brings it again."
