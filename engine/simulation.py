"""Play with nobody at the table: a bot's campaigns, and a lone roll."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from engine import runner
from engine.base import GameState, IllegalInput
from engine.decisions import Action, Answer, Decision, describe, plain_answer
from engine.facts import ChapterEnded, Fact
from engine.game import Game, LoneRoll
from engine.runner import Step
from engine.terms import Branch

S = TypeVar("S", bound=GameState)
# Stands in for a model as GM: given the hand, it replies.
ScriptedGm = Callable[[list[Branch]], Answer]

# Far more inputs than any chapter takes.
_STUCK_AFTER = 1000


class Stuck(RuntimeError):
    pass


@dataclass(frozen=True)
class Played:
    given: Action | Answer
    # The input in the player's words.
    said: str
    step: Step[GameState]


def play(game: Game[S], seed: int, gm: ScriptedGm | None = None) -> Iterator[Played]:
    """One player's campaigns, one after another without end."""
    if game.bot is None:
        raise IllegalInput(f"{game.name} has no bot.")
    random, heard = Random(seed), None
    while True:
        bot = game.bot(random)
        step = runner.begin(game, int(random.random() * 2**31))
        while True:
            given: Action | Answer | None
            if gm and step.pending and step.pending.decision.kind == "terms":
                given, said = gm(runner.terms(game, step)), ""
                step = runner.answer(game, step, given)
            elif step.pending:
                given = bot.answer(step.state, step.pending.decision)
                said = describe(step.pending.decision, given)
                step = runner.answer(game, step, given)
            elif given := bot.act(step.state):
                if game.move(given.move).group == "opening":
                    given = given.model_copy(update={"heard": heard})
                if gm:
                    given = given.model_copy(update={"gm": True})
                said = given.text or game.move(given.move).name
                step = runner.act(game, step, given)
            else:
                break
            yield Played(given, said, step)  # type: ignore[arg-type]
        heard = game.heard(step.state)


def chapters(game: Game[S], seed: int, gm: ScriptedGm | None = None) -> Iterator[list[Played]]:
    """The bot's play, cut after each chapter's end."""
    chapter: list[Played] = []
    for played in play(game, seed, gm):
        chapter.append(played)
        if any(isinstance(fact, ChapterEnded) for fact in played.step.facts):
            yield chapter
            chapter = []
        elif len(chapter) > _STUCK_AFTER:
            raise Stuck(f"A chapter did not end in {_STUCK_AFTER} inputs (seed {seed}).")


def roll_alone(
    game: Game[S], request: LoneRoll, reply: Callable[[Decision], Answer] = plain_answer
) -> tuple[S, list[Fact]]:
    """Resolve one move from start to finish, with `reply` answering for the player."""
    if game.lone_roll is None:
        raise IllegalInput(f"{game.name} has no rolls outside a campaign.")
    state, action = game.lone_roll(request)
    step = runner.act(game, Step(state, []), action)
    facts = list(step.facts)
    while step.pending:
        step = runner.answer(game, step, reply(step.pending.decision))
        facts += step.facts
    return step.state, facts
