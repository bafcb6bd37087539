"""Playing a campaign's saved inputs through today's rules, to see whether they give what was saved."""

from dataclasses import dataclass
from typing import Any

from engine import runner
from engine.base import IllegalInput
from engine.runner import Step
from yesbut.campaign.history import History
from yesbut.campaign.turns import Turn, position_of


@dataclass(frozen=True)
class Difference:
    step: int
    said: str
    what: str


@dataclass(frozen=True)
class Verified:
    steps: int
    differences: list[Difference]


def verify(history: History) -> Verified:
    """Every step, abandoned ones too, each from its saved parent, so that one difference hides no other."""
    with history.database.read() as db:
        start = runner.begin(history.game, history.row(db)["seed"])
        ids = db.execute("SELECT id FROM steps WHERE campaign = ? ORDER BY id", (history.id,)).fetchall()
    differences = []
    for (step,) in ids:
        turn = history.turn(step)
        if what := _differs(history, history.turn(turn.parent).step if turn.parent else start, turn):
            differences.append(Difference(turn.id, turn.said, what))
    return Verified(len(ids), differences)


def _differs(history: History, before: Step[Any], turn: Turn) -> str:
    try:
        if turn.record.answer is None:
            again = runner.act(history.game, before, turn.action)
        else:
            again = runner.answer(history.game, before, turn.record.answer)
    except IllegalInput as error:
        return f"the input is refused ({error})"
    saved, fresh = position_of(turn.step), position_of(again)
    facts = [[fact.model_dump(mode="json") for fact in step.facts] for step in (turn.step, again)]
    parts = [f"the state's {name}" for name in saved.state if saved.state[name] != fresh.state.get(name)]
    parts += ["what happened"] * (facts[0] != facts[1]) + ["the open question"] * (
        saved.pending != fresh.pending
    )
    return f"it differs in {', '.join(parts)}" if parts else ""
