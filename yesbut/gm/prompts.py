"""The GM's prompt. It runs from what never changes to what always does, so that caches hold."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from engine.game import Game
from yesbut.gm import card_fields
from yesbut.gm.context import Context
from yesbut.llm.client import Messages
from yesbut.llm.settings import Settings
from yesbut.llm.templates import Renderer

# The words of story that each length asks for.
WORDS = {"short": (70, 130), "medium": (170, 250), "long": (260, 380)}
# Under this budget the rules would crowd out the story.
_ROOM_FOR_RULES = 24_000
# What these usually take. When they take more, less is recalled.
_TABLE_AND_TASK = 4_500


@dataclass(frozen=True)
class Situation:
    game: Game[Any]
    state: Any
    context: Context
    # A context that is mostly the old turns which bear on some words, for a GM that asks for them.
    search: Callable[[str], Context] | None = None


class Prompter:
    def __init__(self, situation: Situation, settings: Settings, folder: str = "gm") -> None:
        """The templates in `folder` stand in for the GM's of the same name."""
        self.situation, self.folder = situation, folder
        self.renderer = Renderer(situation.game.id)
        self.style: dict[str, Any] = {
            "tone": settings.tone,
            "language": "" if settings.in_english else settings.language,
            "boundaries": settings.boundaries,
            "words": WORDS[settings.length],
        }

    def build(self, template: str, data: Mapping[str, Any], budget: int) -> Messages:
        game, state, context = self.situation.game, self.situation.state, self.situation.context
        system = self._system(budget)
        known = game.gm_notes(state) if state and game.gm_notes else []
        table = self._part("table", {"sheet": game.sheet(state), "known": known}) if state else ""
        task = self._render(template, data)
        room = budget - len(system) - len(table) - len(task)
        while True:
            parts = self._remembered(context)
            if sum(map(len, parts)) < room - 10 or not (less := _less(context)):
                return [("system", system), ("user", "\n\n".join(filter(None, [*parts, table, task])))]
            context = less

    def room(self, budget: int) -> int:
        """About what is left for the context. It is the same on every turn."""
        return budget - len(self._system(budget)) - _TABLE_AND_TASK

    def _remembered(self, context: Context) -> list[str]:
        """A move under way goes after what was recalled for it, so that its calls share that part too."""
        over = len(context.recent) - context.under_way
        past = replace(context, recent=context.recent[:over], under_way=False)
        now = Context(recent=context.recent[over:], under_way=True)
        parts = (("story", past), ("notebook", context), ("story", now))
        return [self._part(name, vars(each)) for name, each in parts]

    def _system(self, budget: int) -> str:
        game = self.situation.game
        fixed = {
            "game": game.name,
            "rules": game.rules() if budget >= _ROOM_FOR_RULES else [],
            "texts": card_fields.standing(game.id),
            "moves": [move for move in game.moves if move.card and move.group == "action"],
        }
        return self._part("system", fixed)

    def _part(self, name: str, data: Mapping[str, Any]) -> str:
        return self.renderer.render([f"{self.folder}/{name}.j2", f"gm/{name}.j2"], {**self.style, **data})

    def _render(self, name: str, data: Mapping[str, Any]) -> str:
        return self.renderer.render([name], {**self.style, **data})


def _less(context: Context) -> Context | None:
    """Without half of what is least needed. None when there is nothing left to cut."""
    for name, least in (("names", 0), ("older", 2), ("lore", 1), ("entries", 4), ("older", 0), ("recent", 6)):
        if len(kept := getattr(context, name)) > least:
            return _halved(context, name, kept)
    for name, least in (("met", 0), ("summaries", 0), ("recent", 1), ("lore", 0), ("entries", 0)):
        if len(kept := getattr(context, name)) > least:
            return _halved(context, name, kept)
    return None


def _halved(context: Context, name: str, items: list[Any]) -> Context:
    half = len(items) // 2
    kept: Any = items[len(items) - half :] if name in ("recent", "summaries") else items[:half]
    return replace(context, **{name: kept})
