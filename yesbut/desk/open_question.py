"""The question that play is waiting on: the roll behind it, and an idea as the GM's answer to it."""

from engine import runner
from engine.decisions import OWN, Answer, Decision, picked
from engine.desk.cards import Card
from engine.desk.ideas import Ask
from engine.facts import Cued, DiceRolled
from engine.kit.aims import ACTOR
from engine.terms import LONGEST_NAME
from engine.words import sentence, upper_first
from yesbut.campaign import Campaign, Turn
from yesbut.desk.ideas import LONGEST_LINE
from yesbut.text.words import words


def decision(head: Turn) -> Decision | None:
    pause = head.step.pending
    return pause.decision if pause and pause.decision.addressee != "narrator" else None


def worded(asked: Decision) -> str:
    return upper_first(asked.question.removeprefix("GM: "))


def roll(campaign: Campaign, head: Turn) -> Ask | None:
    """What to brainstorm, if the GM is being asked about a result that the desk has ideas for."""
    if not (campaign.game.desk and (asked := decision(head)) and asked.addressee == "gm"):
        return None
    facts = [fact for turn in campaign.turns(head.move_depth, head.depth) for fact in turn.facts]
    cues = [fact for fact in facts if isinstance(fact, Cued)]
    # A cue has the last word, as a result can be bought off after its dice.
    rolled = [
        fact for fact in facts if isinstance(fact, Cued) or (isinstance(fact, DiceRolled) and fact.main)
    ]
    outcome = next((fact.outcome for fact in reversed(rolled) if fact.outcome), "")
    angle = campaign.game.desk().tables.moves.get(head.action.move)
    if not (angle and outcome in angle.results):
        return None
    actor, said = _actor(head), sentence(head.action.text) if head.action.text else ""
    line = (
        f"{actor}: " * (bool(actor) and set(words(actor)).isdisjoint(words(said)))
        + f"{said} {worded(asked)}".strip()
    )
    prompt = next((each.prompt for each in cues if each.prompt), "") * angle.results[outcome].prompted
    parts = {"move": head.action.move, "outcome": outcome, "prompt": prompt}
    endangers = campaign.game.desk().endangers
    ask = Ask.model_validate(parts | {"game": campaign.game.id, "situation": line[-LONGEST_LINE:]})
    return ask.model_copy(update={"dangerous": bool(endangers and endangers(head.action))})


def way_in(campaign: Campaign, head: Turn) -> list[Answer] | None:
    """The answers that lead to the GM's own words, or None if the question has no room for an idea's."""
    if not ((asked := decision(head)) and asked.addressee == "gm"):
        return None
    way = [picked(OWN.id)] * (OWN in asked.options)
    # Any other question for words asks for something particular, such as how a debt comes back.
    if not way and not (head.record.answer and head.record.answer.pick == OWN.id):
        return None
    pause = runner.answer(campaign.game, head.step, way[0]).pending if way else head.step.pending
    return way if pause and pause.decision.kind == "text" and pause.decision.most > LONGEST_NAME else None


def answers(campaign: Campaign, head: Turn, card: Card, way: list[Answer]) -> list[Answer]:
    """The idea's words, then its effect and label if play offers just that."""
    # Rehearsed, so that a refusal saves nothing.
    step, given = head.step, [*way, Answer(text=card["text"])]
    for each in given:
        step = runner.answer(campaign.game, step, each)
    kind, label = card.data.get("effect", ""), card.data.get("label", "")
    # The rules cannot read the GM's own wording, and play deals a cost only to whoever rolled.
    if not step.pending or card.field("effect").edited or card.data.get("who", "") not in ("", _actor(head)):
        return given
    same = [each for each in step.pending.decision.options if each.effect in ((kind, ""), (kind, label))]
    if len(same) != 1:
        return given
    given.append(picked(same[0].id))
    pause = runner.answer(campaign.game, step, given[-1]).pending
    asked = pause.decision if pause else None
    named = asked and asked.addressee == "gm" and asked.kind == "text" and asked.most <= LONGEST_NAME
    return given + [Answer(text=label)] * bool(named and label and same[0].effect == (kind, ""))


def _actor(head: Turn) -> str:
    return head.action.get(ACTOR).pick
