"""What `brainstorm` and `generate` share."""

import sys
from collections.abc import Callable

from engine.desk import Card
from yesbut.campaign import Store, open_store
from yesbut.desk.rewriting import Version
from yesbut.llm.settings import Settings, load_settings


def own_tables() -> Store | None:
    """The store, if there is one. These commands save nothing, so they do not make one."""
    store = open_store()
    return store if store.database.path.exists() else None


class Rewriter:
    """Asks the model for each card, if one is set. Each notice is given once, on standard error."""

    def __init__(self) -> None:
        self.settings = load_settings()
        self.asking = self.settings.has_model
        self._said: set[str] = {""}
        self._say(self.settings.problem)

    def best(self, draft: Card, write: Callable[[Settings], Version]) -> tuple[Card, str]:
        """The card to print, and who wrote it."""
        version = write(self.settings) if self.asking else Version()
        self.asking &= not version.unreachable
        self._say(version.notice)
        return (version.card, "model") if version.card else (draft, "built-in")

    def _say(self, notice: str) -> None:
        if notice not in self._said:
            self._said.add(notice)
            print(notice, file=sys.stderr)
