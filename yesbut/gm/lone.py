"""One roll outside any campaign, told by whoever is at hand."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine import runner
from engine.decisions import Answer, Decision
from engine.facts import ASIDE, MORE, Fact, passages
from engine.game import Game, LoneRoll
from engine.runner import Step
from engine.simulation import roll_alone
from yesbut.gm import results
from yesbut.gm.calls import Asking
from yesbut.gm.context import Context
from yesbut.gm.fallback import Setback, attempt, is_gm, telling_of
from yesbut.gm.narrator import telling
from yesbut.gm.narrator.request import Request, Telling
from yesbut.gm.prompts import Situation
from yesbut.llm.settings import Settings


def roll(
    game: Game[Any], request: LoneRoll, reply: Callable[[Decision], Answer], settings: Settings
) -> tuple[list[Fact], Telling]:
    notice, asking = "", Asking(settings)
    if is_gm(game, settings) and game.lone_roll:
        state, action = game.lone_roll(request)
        try:
            first = runner.act(game, Step(state, []), action.model_copy(update={"gm": True}))
            facts, told = _by_gm(game, first, reply, asking)
            if told:
                return facts, told
        except Setback as setback:
            notice = f"{setback} The house GM decided this roll."
            settings = settings if setback.answers else Settings()
    state, facts = roll_alone(game, request, reply)
    # What comes next is an aside, and nothing comes next here.
    several = [each for each in passages(facts) if each.stories()]
    passage = next((each for each in several if each.cue.task != ASIDE), several[0])
    passage.facts = [
        fact for each in several if each.cue.task in (passage.cue.task, MORE) for fact in each.facts
    ]
    told = telling.narrate(Request(game.id, passage, game.brief(state), heard=asking.prose), settings)
    return facts, told.model_copy(update={"notice": " ".join(filter(None, [notice, told.notice]))})


def _by_gm(
    game: Game[Any], step: Step[Any], reply: Callable[[Decision], Answer], asking: Asking
) -> tuple[list[Fact], Telling | None]:
    """The one call goes on the result. Nobody is there to hear an offer, so the house GM makes those."""
    facts, told = list(step.facts), None
    while step.pending:
        answer = Answer()
        if step.pending.decision.kind != "terms":
            answer = reply(step.pending.decision)
        elif not told and all(cue.task != "offer" for cue in runner.terms(game, step)[0].cues):
            situation = Situation(game, step.state, Context())
            try:
                made = attempt(asking, partial(results.decide, situation, step, asking))
            finally:
                # Prose tells what the house GM will decide only if there was nothing to pick or invent.
                hand = runner.terms(game, step)
                asking.prose *= len(hand) == 1 and not hand[0].blanks
            answer, told = made.answer, telling_of(made.story, asking, made.notice)
        step = runner.answer(game, step, answer)
        facts += step.facts
    return facts, told
