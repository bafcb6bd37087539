"""The GM reads a line that was typed at an open question."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from engine import runner
from engine.base import IllegalInput
from engine.decisions import Answer, Decision, check, picked
from engine.game import Game
from engine.runner import Step
from yesbut.gm.calls import Asking, Unusable, plain, quoted_from
from yesbut.gm.prompts import Prompter, Situation
from yesbut.gm.replies import Reading

_READ = ("text", "choose", "number")


@dataclass(frozen=True)
class Choice:
    # A second answer is to the question that the first leads to.
    answers: list[Answer]
    # The part of the line that goes on to something else.
    rest: str = ""
    # The GM's answer to a question that came with the choice.
    aside: str = ""


def read(situation: Situation, step: Step[Any], text: str, asking: Asking) -> Choice | str:
    """What a line answers in its own words, or else what the GM says back."""
    assert step.pending
    decision, then = step.pending.decision, _asked_next(situation.game, step)
    data = {"decision": decision, "then": then, "text": text}
    prompter = Prompter(situation, asking.settings)
    reply = asking.ask(partial(prompter.build, "gm/answer.j2", data), Reading, 0.7)
    if reply.kind != "menu":
        if not (story := plain(reply.story)):
            raise Unusable("The model's reply had no answer in it")
        return story
    card = reply.by_key()
    second, rest = card.pop("then", []), quoted_from(text, card.pop("rest", []))
    given = [value for values in card.values() for value in values]
    if decision.kind == "number" and "instead" not in card:
        return Choice([check(decision, Answer(text="".join(given)))])
    if decision.kind == "text" and "instead" not in card:
        return Choice([check(decision, Answer(text=quoted_from(text, given) or text))])
    answers = [check(decision, picked(*given))]
    if asked := then.get(answers[0].pick):
        said = "".join(second) if asked.kind == "number" else quoted_from(text, second)
        answer = picked(*second) if asked.kind == "choose" else Answer(text=said)
        with suppress(IllegalInput):
            answers += [check(asked, answer)] if answer.picks or answer.text else []
    return Choice(answers, rest, plain(reply.story))


def _asked_next(game: Game[Any], step: Step[Any]) -> dict[str, Decision]:
    """By option, the question that it would put to the player next."""
    assert step.pending
    decision, found = step.pending.decision, {}
    for option in decision.options if decision.most == 1 else ():
        after = runner.answer(game, step, picked(option.id)).pending
        if after and after.decision.kind in _READ and after.decision.addressee == "player":
            found[option.id] = after.decision
    return found
