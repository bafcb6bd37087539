import pytest

from yesbut.llm.client import Call
from yesbut.llm.errors import Failure

TOLD = "You slip past the sentry. A klaxon clears its throat."


def ask(settings, schema=None):
    """Each state of the visible reply."""
    return list(Call(settings).stream(lambda _: [("user", "Tell it, in JSON")], 300, 0.7, schema))


def failure_of(settings, schema=None):
    with pytest.raises(Failure) as caught:
        ask(settings, schema)
    return caught.value
