"""Playing a campaign's saved inputs through today's rules, and saying why any gives something else."""

from dataclasses import dataclass
from typing import Any, Literal

from engine import dice, runner
from engine.base import IllegalInput
from engine.facts import DiceRolled
from engine.runner import Step
from yesbut.campaign import seals
from yesbut.campaign.exchange import archive
from yesbut.campaign.history import History
from yesbut.campaign.turns import Turn, position_of
from yesbut.errors import Trouble
from yesbut.store import transfers
from yesbut.store.errors import TooNew


@dataclass(frozen=True)
class Difference:
    step: int
    said: str
    what: str
    # `damaged` stands for edited too: the two look alike.
    cause: Literal["other_rules", "damaged"]


@dataclass(frozen=True)
class Verified:
    steps: int
    differences: list[Difference]
    # Steps from release 1 that do not replay. They have no seal, so an edit to one may pass for other rules.
    unsealed: int

    @property
    def damaged(self) -> list[Difference]:
        return [one for one in self.differences if one.cause == "damaged"]

    @property
    def verdict(self) -> Literal["same", "other_rules", "damaged"]:
        return "damaged" if self.damaged else "other_rules" if self.differences else "same"


def verify(history: History) -> Verified:
    """Every step, abandoned ones too, each from its saved parent, so that one difference hides no other."""
    with history.database.read() as db:
        start = runner.begin(history.game, history.row(db)["seed"])
        ids = [row["id"] for row in transfers.every_step(db, history.id)]
    differences, unsealed = [], 0
    for step in ids:
        try:
            turn = history.turn(step)
            parent = history.turn(turn.parent) if turn.parent else None
            before = parent.step if parent else start
            what = _differs(history, before, turn)
            edit = _edit(history, turn, parent) or _other_dice(start.state.seed, before, turn)
        except TooNew:
            raise
        except (ValueError, Trouble):
            differences.append(Difference(step, "", "it, or the step before it, cannot be read", "damaged"))
            continue
        if what and turn.record.rules == seals.rules_fingerprint(history.game.id):
            differences.append(Difference(step, turn.said, what, "damaged"))
        elif edit:
            differences.append(Difference(step, turn.said, edit, "damaged"))
        elif what:
            differences.append(Difference(step, turn.said, what, "other_rules"))
            unsealed += not turn.record.seal
    return Verified(len(ids), differences, unsealed)


def _edit(history: History, turn: Turn, parent: Turn | None) -> str:
    if not turn.record.seal:
        # Release 1 cannot play on from a sealed step.
        return "its seal is missing" if turn.record.rules or (parent and parent.record.seal) else ""
    with history.database.read() as db:
        saved = archive.saved_step(db, history.id, turn.id)
    return "" if seals.seal(turn.said, *saved) == turn.record.seal else "it has changed since it was saved"


def _other_dice(seed: int, before: Step[Any], turn: Turn) -> str:
    """What holds under any rules: the campaign's seed, and the dice that release 1 drew from it."""
    state, action = turn.step.state, turn.action
    if state.seed != seed:
        return "its seed is not the campaign's"
    if turn.record.seal or state.own_dice or before.state.own_dice or action.dice is not None:
        return ""
    first = (before.pending.start if before.pending else before.state).rolls + 1
    for fact in turn.facts:
        if isinstance(fact, DiceRolled) and not any(
            fact.faces == dice.throw(len(fact.faces), seed, roll, action.move, action.reroll)
            for roll in range(first, state.rolls + 1)[:100]
        ):
            return "its dice are not those that its seed gives"
    return ""


def _differs(history: History, before: Step[Any], turn: Turn) -> str:
    try:
        if turn.record.answer is None:
            again = runner.act(history.game, before, turn.action)
        else:
            again = runner.answer(history.game, before, turn.record.answer)
    except IllegalInput as error:
        return f"the input is refused ({error})"
    except Exception as error:
        # Rules may take for granted what is not so in a state that they did not make.
        return f"the rules cannot play it ({type(error).__name__})"
    saved, fresh = position_of(turn.step), position_of(again)
    facts = [[fact.model_dump(mode="json") for fact in step.facts] for step in (turn.step, again)]
    parts = [f"the state's {name}" for name in saved.state if saved.state[name] != fresh.state.get(name)]
    parts += ["what happened"] * (facts[0] != facts[1]) + ["the open question"] * (
        saved.pending != fresh.pending
    )
    return f"it differs in {', '.join(parts)}" if parts else ""
