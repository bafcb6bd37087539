"""Building a prompt: an opening that never changes, then as much of the story as the budget allows."""

import re
import zlib
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from engine.sheet import Brief
from yesbut.gm.narrator.action import MISSES, attempt
from yesbut.gm.narrator.request import Request
from yesbut.llm.client import Messages, size
from yesbut.llm.settings import LENGTHS, Settings
from yesbut.llm.templates import Renderer
from yesbut.text.sentences import clip

_SPEAKER = re.compile(r"^=== (user|assistant)\n", re.M)
_CONTEXT = ("who", "where", "threads", "recalled", "recent")
# About what a template puts round one line of context.
_LINE = 6
_LONGEST_NOTE = 600


class Prompter:
    """Makes one game's prompts. Every kind starts with the same messages, so a server's cache holds."""

    def __init__(self, game: str, settings: Settings) -> None:
        self.renderer = Renderer(game)
        self.settings = settings
        self.style = {
            "tone": settings.tone,
            "language": "" if settings.in_english else settings.language,
            "boundaries": settings.boundaries,
            "sentences": LENGTHS[settings.length],
        }

    @cached_property
    def system(self) -> str:
        return self.renderer.render(["system.j2"], self.style)

    @cached_property
    def examples(self) -> Messages:
        return self._turns("examples.j2", {})

    def build(
        self,
        names: list[str],
        data: Mapping[str, Any],
        budget: int,
        brief: Brief | None = None,
        recalled: Sequence[str] = (),
        recent: Sequence[tuple[str, str]] = (),
    ) -> Messages:
        """The task always goes whole. Context fills what is left, and examples give way only to the task."""
        ask = self.renderer.render(names, {**self.style, **dict.fromkeys(_CONTEXT, ()), **data})
        examples = self.examples
        room = budget - 1 - len(self.system) - len(ask) - size(examples)
        while examples and room < budget // 12:
            room += size(examples[-2:])
            examples = examples[:-2]
        spare = room
        while True:
            context = self._context(
                _fit(brief or Brief(), recalled, recent, spare, budget), data.get("actor", "")
            )
            if size(context) <= room or spare <= 0:
                break
            spare -= max(size(context) - room, 50)
        return [("system", self.system), *examples, *context, ("user", ask)]

    def _context(self, context: Mapping[str, Any], actor: str) -> Messages:
        """A turn of its own: in the task's message, a small model retells it in place of the facts."""
        return self._turns("context.j2", {**context, "actor": actor}) if any(context.values()) else []

    def _turns(self, name: str, data: Mapping[str, Any]) -> Messages:
        _, *parts = _SPEAKER.split(self.renderer.render([name], {**self.style, **data}))
        turns = [(role, text.strip()) for role, text in zip(parts[::2], parts[1::2], strict=True)]
        if [role for role, _ in turns] == ["user", "assistant"] * (len(turns) // 2):
            return turns
        self.renderer.problem = f"Your {name} must take turns, user then assistant, so it was left out."
        return []

    def narration(self, request: Request, budget: int, mend: str = "") -> Messages:
        cue = request.passage.cue
        # A game's task name is not a path.
        task = re.sub(r"\W", "_", cue.task)
        stories = request.passage.stories(request.version)
        data = {
            "action": clip(attempt(cue), budget // 8),
            "actor": cue.actor if len(request.brief.heroes) > 1 else "",
            "outcome": cue.outcome or "",
            "miss": cue.task in MISSES,
            "prompt": cue.prompt,
            "stories": stories,
            "verdict": cue.verdict,
            "retelling": request.version > 0,
            "mend": mend,
        }
        names = [f"tasks/{task}.j2", "tasks/generic.j2"]
        return self.build(names, data, budget, request.brief, request.recalled, request.recent)


def _fit(
    brief: Brief, recalled: Sequence[str], recent: Sequence[tuple[str, str]], room: int, budget: int
) -> dict[str, Any]:
    """Fill the room in order of need. Each list is cut from its end, and the turns from their start."""
    context: dict[str, list[Any]] = {name: [] for name in _CONTEXT}
    turns = [(clip(said, budget // 50), clip(told, budget // 20)) for said, told in _window(recent, budget)]
    turns.reverse()
    wants: list[tuple[str, Sequence[Any]]] = [
        ("where", brief.where[:1]),
        ("who", brief.who[:1]),
        ("recalled", recalled[:4]),
        ("where", brief.where[1:]),
        ("recent", turns[:1]),
        ("who", brief.who[1:]),
        ("threads", brief.threads[:2]),
        ("recalled", recalled[4:]),
        ("recent", turns[1:]),
        ("threads", brief.threads[2:]),
    ]
    full = set()
    for name, items in wants:
        for item in items:
            kept = item if name == "recent" else clip(item, max(_LONGEST_NOTE, budget // 14))
            cost = len("".join(kept)) + _LINE * (3 if name == "recent" else 1)
            if name in full or cost > room:
                full.add(name)
                break
            context[name].append(kept)
            room -= cost
    context["recent"] = [{"said": said, "told": told} for said, told in reversed(context["recent"])]
    return context


def _window(recent: Sequence[tuple[str, str]], budget: int) -> Sequence[tuple[str, str]]:
    """The latest turns, from a first one that is picked by its text.

    A window that slid every turn would change the prompt from its first line on. The turn with the least
    hash stays first for several turns running, and so long a server's cache holds the turns after it too.
    """
    most = max(2, budget // 1600)
    turns = recent[-most:]
    starts = range(max(1, len(turns) - max(1, most // 2) + 1)) if len(recent) > most else range(1)
    first = min(starts, key=lambda at: zlib.crc32(ascii(turns[at : at + 1]).encode()))
    return turns[first:]
