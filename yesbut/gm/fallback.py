"""Whether the model is the GM, and what it means when a reply fails."""

import logging
from collections.abc import Callable
from typing import Any, TypeVar

from engine.game import Game
from yesbut.errors import Trouble
from yesbut.gm.calls import Asking, Unusable
from yesbut.gm.narrator.request import Telling
from yesbut.llm import roles
from yesbut.llm.errors import Failure
from yesbut.llm.settings import Settings

T = TypeVar("T")

# The server answered, so its model may well manage a telling.
_ANSWERED = ("garbled", "broken", "empty", "thinking", "refused", "declined", "overflow")


class Setback(Exception):
    """The model could not do it. The message says why, in whole sentences."""

    def __init__(self, why: str, *, answers: bool) -> None:
        super().__init__(why)
        self.answers = answers


class Stopped(Exception):
    """The player moved on before the reply ended."""


def is_gm(game: Game[Any], settings: Settings) -> bool:
    return settings.has_model and game.gm_notes is not None and roles.role_now(settings) == "gm"


def attempt(asking: Asking, ask: Callable[[], T]) -> T:
    """Raises `Setback` or `Stopped`."""
    try:
        done = ask()
    except Failure as failure:
        if failure.cause == "cancelled":
            raise Stopped from None
        why, answers = str(failure), failure.cause in _ANSWERED
    except Unusable as unusable:
        why, answers = f"{unusable}.", True
    except Trouble:
        raise
    except Exception as error:
        # Only the kind: the words of an unforeseen error could hold the key.
        logging.getLogger(__name__).error("The GM failed with %s", type(error).__name__)
        why, answers = f"The GM failed ({type(error).__name__}).", False
    else:
        roles.gm_worked(asking.settings)
        return done
    # A server that is down or slow says nothing of whether its model can be a GM.
    if answers and roles.gm_failed(asking.settings):
        why = f"{why} {roles.step_down_notice(asking.settings)}"
    raise Setback(why, answers=answers)


def telling_of(story: str, asking: Asking, notice: str = "") -> Telling:
    call = asking.call
    return Telling(
        text=story,
        narrator="model",
        notice=" ".join(filter(None, [notice, asking.problem])),
        messages=call.messages,
        tokens_in=call.tokens_in,
        tokens_out=call.tokens_out,
        tokens_cached=call.tokens_cached,
        lead=asking.lead,
        tokens_estimated=call.estimated,
    )
