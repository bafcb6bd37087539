"""The model's part of a turn, as the worker runs it. Whatever goes wrong, the house GM takes over."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from engine.base import IllegalInput
from engine.decisions import NO_ROLL, Action, Answer
from engine.facts import Fact
from yesbut.campaign import routing, usage
from yesbut.campaign.notebook import gm_context
from yesbut.campaign.notebook.context import searched
from yesbut.campaign.turns import GmReply, Turn
from yesbut.gm import choices, results, rulings
from yesbut.gm.calls import Asking
from yesbut.gm.context import Context
from yesbut.gm.fallback import Setback, attempt, is_gm, telling_of
from yesbut.gm.narrator.request import Telling
from yesbut.gm.prompts import Prompter, Situation
from yesbut.llm.client import habits_of
from yesbut.llm.settings import Settings, load_settings
from yesbut.store.errors import Stale

if TYPE_CHECKING:
    from yesbut.campaign.campaign import Campaign

T = TypeVar("T")


def read(campaign: "Campaign", head: Turn, line: Action, asking: Asking) -> str:
    """Read the line that waits. Returns a notice, if it had to be read without the model."""
    try:
        if not is_gm(campaign.game, asking.settings):
            raise Setback("", answers=True)
        situation = situation_at(campaign, head, line.text, asking.settings)
        earlier = campaign.turned_down(head, line.text) if line.reroll else []
        ruling = _attempt(campaign, asking, lambda: rulings.read(situation, line, asking, earlier))
        with suppress(Stale):
            if campaign.draft() == line:
                reply = GmReply(telling_of(ruling.story, asking), ruling.ideas) if ruling.story else GmReply()
                routing.begin(campaign, ruling.action, head.id, reply, line.dice, line.over)
                after = campaign.head()
                if ruling.decided and (asked := after.step.pending) and asked.decision.addressee == "player":
                    campaign.ask_gm(line.text, after.id, dice=line.dice)
        return ""
    except IllegalInput:
        setback = Setback("The model ruled something that the rules do not allow.", answers=True)
    except Setback as caught:
        setback = caught
    if campaign.draft() != line:
        return ""
    try:
        routing.read_here(campaign, head.id, GmReply(narrate=setback.answers))
    except IllegalInput as error:
        campaign.set_draft(line.over, head.id)
        return f"{setback} {error}".strip()
    except Stale:
        return ""
    return str(setback) and f"{setback} The house GM read your line."


def read_answer(campaign: "Campaign", head: Turn, line: Action, asking: Asking) -> str:
    """Read a line that was typed at an open choice. Returns what to show, if it made none."""
    situation = situation_at(campaign, head, line.text, asking.settings)
    found: choices.Choice | str = ""
    with suppress(Setback, IllegalInput):
        if is_gm(campaign.game, asking.settings):
            found = _attempt(campaign, asking, lambda: choices.read(situation, head.step, line.text, asking))
    if campaign.draft() != line:
        return ""
    try:
        if isinstance(found, choices.Choice):
            first, *more = (each.model_copy(update={"dice": line.dice}) for each in found.answers)
            shown = line.text == head.said
            reply = GmReply(notice=found.aside, inferred=shown)
            head = campaign.answer(first, head.id, reply, "" if shown else line.text)
            for answer in more:
                head = campaign.answer(answer, head.id, GmReply(inferred=True))
            if found.rest and not head.step.pending:
                campaign.ask_gm(found.rest, head.id, dice=line.dice)
            return ""
        campaign.set_draft(None, head.id)
        return found or routing.answer_here(campaign, head.id, line.text, line.dice)
    except IllegalInput as error:
        # The page waits for as long as the line does.
        with suppress(Stale):
            campaign.set_draft(None, head.id)
        return str(error)
    except Stale:
        return ""


def preview(campaign: "Campaign", text: str) -> Action | None:
    asking, line = Asking(load_settings()), Action(move=NO_ROLL, text=text)
    situation = situation_at(campaign, campaign.head(), text, asking.settings)
    with suppress(Setback):
        return _attempt(campaign, asking, lambda: rulings.read(situation, line, asking)).action
    return None


def decide(campaign: "Campaign", head: Turn, asking: Asking) -> None:
    """Answer the terms that the head waits on."""
    pending = head.step.pending
    answer, reply = Answer(), GmReply()
    if pending and pending.decision.kind == "terms" and is_gm(campaign.game, asking.settings):
        situation = situation_at(campaign, head, subject(head), asking.settings)
        earlier = campaign.turned_down(head)
        try:
            made = _attempt(campaign, asking, lambda: results.decide(situation, head.step, asking, earlier))
            answer, reply = made.answer, GmReply(telling_of(made.story, asking, made.notice), made.ideas)
        except Setback as setback:
            reply = GmReply(notice=f"{setback} The house GM decided this turn.", narrate=setback.answers)
    with suppress(Stale):
        campaign.answer(answer, head.id, reply)


def retell(campaign: "Campaign", turn: Turn, asking: Asking) -> Telling:
    """Raises `Setback`."""
    before = campaign.turn(turn.parent)
    situation = replace(
        situation_at(campaign, before, turn.action.text, asking.settings), state=turn.step.state
    )
    told = (turn.action.text, _receipts(turn.facts), turn.text(0))
    return telling_of(_attempt(campaign, asking, lambda: results.retell(situation, *told, asking)), asking)


def _attempt(campaign: "Campaign", asking: Asking, ask: Callable[[], T]) -> T:
    call = asking.call
    try:
        return attempt(asking, ask)
    finally:
        if call.messages:
            usage.count(
                campaign, call.tokens_in, call.tokens_cached, call.tokens_out, call.estimated, asking.asked
            )


def subject(head: Turn) -> str:
    """What a result is about: the line that was read, so that the same things are recalled."""
    return head.action.text or head.said


def situation_at(campaign: "Campaign", head: Turn, query: str, settings: Settings) -> Situation:
    bare = Situation(campaign.game, head.step.state, Context())
    # Cutting a larger context down to a small server would keep other turns each time, and empty its cache.
    budget = min(settings.budget, habits_of(settings).dialect.room or settings.budget)
    room = Prompter(bare, settings).room(budget)
    return replace(
        bare,
        context=gm_context(campaign, head, query, budget, room),
        search=lambda words: searched(campaign, head, words, budget, room),
    )


def _receipts(facts: list[Fact]) -> list[str]:
    return [fact.receipt for fact in facts if fact.receipt]
