"""One call that is no part of a turn. It is counted, and its failure never demotes the model."""

from collections.abc import Mapping
from typing import Any

from yesbut.campaign import usage
from yesbut.campaign.history import History
from yesbut.errors import Trouble
from yesbut.gm.calls import Asking, R, Unusable
from yesbut.llm.client import Messages, size
from yesbut.llm.settings import load_settings
from yesbut.llm.templates import Renderer

# Room for the reply, in tokens: this, and one for every two characters that are sent.
_SPARE = 500


def ask(history: History, template: str, data: Mapping[str, Any], shape: type[R], temperature: float) -> R:
    """Raises `Trouble`."""
    asking = Asking(load_settings())
    data = {"game": history.game.name, "language": asking.settings.language, **data}
    messages: Messages = [("user", Renderer(history.game.id).render([template], data))]

    def build(budget: int) -> Messages:
        # Half of it would look like the whole, so it is never cut to fit.
        if size(messages) > budget:
            raise Trouble(f"That is more than the {budget:,} characters that the model has room for.")
        return messages

    try:
        reply = asking.ask(build, shape, temperature, _SPARE + size(messages) // 2)
    except Unusable:
        raise Trouble("The model's reply was not in the form that was asked for.") from None
    finally:
        if (call := asking.call).tokens_in:
            usage.count(history, call.tokens_in, call.tokens_cached, call.tokens_out, call.estimated)
    if call.capped:
        raise Trouble("The model's reply was cut off.")
    return reply
