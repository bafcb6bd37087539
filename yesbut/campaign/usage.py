"""The tokens that a campaign has used. Every call counts, whatever became of its reply."""

from dataclasses import asdict, dataclass

from yesbut.campaign.history import History

_SHELF = "usage"


@dataclass(frozen=True)
class Usage:
    calls: int = 0
    tokens_in: int = 0
    # The part of `tokens_in` that the server had cached.
    tokens_cached: int = 0
    tokens_out: int = 0
    # Some were reckoned from characters, as the server gave no count.
    estimated: bool = False


def used(history: History) -> Usage:
    return Usage(**history.store.shelf(_SHELF).get(history.id, {}))


def count(
    history: History, tokens_in: int, cached: int, tokens_out: int, estimated: bool, calls: int = 1
) -> None:
    was = used(history)
    now = Usage(
        was.calls + calls,
        was.tokens_in + tokens_in,
        was.tokens_cached + cached,
        was.tokens_out + tokens_out,
        was.estimated or estimated,
    )
    history.store.shelf(_SHELF).put(history.id, asdict(now))
