"""What the desk knows beside the GM's line: the game, the user's library, and the campaign if one is open."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from engine.base import IllegalInput
from engine.desk import Desk
from engine.game import Game
from engine.notes import Note
from engine.sheet import Brief
from engine.words import shortened
from yesbut import library
from yesbut.campaign import Campaign, Store
from yesbut.campaign.notebook import gm_context
from yesbut.campaign.notebook.entries import Entry
from yesbut.gm.context import Context
from yesbut.text.names import Mention, mentions
from yesbut.text.words import words

# A GM's notes are what the desk is for, so they take more of the prompt than in play, and the story less.
_NOTES, _LORE, _STORY = 0.35, 0.1, 0.3
_LONGEST_ENTRY = 900
_LATEST_MOVES = 8


@dataclass(frozen=True)
class Background:
    game: Game[Any]
    store: Store | None = None
    # It must be of the same game.
    campaign: Campaign | None = None

    @property
    def desk(self) -> Desk[Any]:
        if self.game.desk is None:
            raise IllegalInput(f"{self.game.name} has nothing for the GM desk.")
        return self.game.desk()

    @cached_property
    def state(self) -> Any:
        """None until there is a party."""
        state = self.campaign.head().step.state if self.campaign else None
        return state if state and self.game.brief(state).heroes else None

    @cached_property
    def brief(self) -> Brief:
        return self.game.brief(self.state) if self.state else Brief()

    @cached_property
    def entries(self) -> list[Entry]:
        return self.campaign.notebook.entries(secrets=True) if self.campaign else []

    @cached_property
    def names(self) -> set[str]:
        """Everyone's in the campaign, folded, so that nobody new takes one."""
        people = (name for entry in self.entries if entry.kind == "person" for name in entry.names)
        return {name.casefold() for name in (*self.brief.heroes, *self.brief.people, *people)}

    def mentioned(self, text: str) -> list[Entry]:
        return self.campaign.notebook.mentioned(text, secrets=True) if self.campaign else []

    def people(self, line: str) -> list[tuple[Entry, Mention]]:
        """The notebook's people whom a line names by any part of a name, and where. An owner is not named."""
        said = set(words(line))
        called = {
            name: entry
            for entry in self.entries
            for name in entry.names
            if entry.kind == "person" and not said.isdisjoint(words(name))
        }
        found = []
        # In a line with no capitals, a small letter is no sign that a word is not a name.
        for each in mentions(line, [*self.brief.heroes, *called], loosely=line.islower()):
            typed, own = set(words(line[each.start : each.end])), set(words(each.name))
            # "The old guard" is not Old Tomas.
            meant = (typed <= own or own <= typed) and not line[each.end :].startswith(("'s", "’s"))
            if meant and (entry := called.get(each.name)) and entry.name not in self.brief.heroes:
                found.append((entry, each))
        return found

    def mixins(self, key: object) -> dict[str, str]:
        return library.mixins(self.store, f"desk|{key}") if self.store else {}

    def context(self, query: str, budget: int) -> Context:
        """What bears on the query comes first, and then as much of the notebook as there is room for."""
        campaign = self.campaign
        context = (
            gm_context(campaign, campaign.head(), query, budget, int(budget * _STORY))
            if campaign
            else Context()
        )
        entries, room = list(context.entries), budget * _NOTES
        shown = {(note.kind, note.name or note.text or note.secret) for note in entries}
        for note in (_short(entry.note()) for entry in self.entries if entry.kind != "summary"):
            if (note.kind, note.name or note.text or note.secret) not in shown:
                entries.append(note)
        entries = [note for note in entries if (room := room - _size(note)) > 0] or entries[:1]
        names = {note.name for note in entries}
        about = " ".join([query, *(note.name for note in context.entries)])
        campaign_id = campaign.id if campaign else ""
        return replace(
            context,
            entries=entries,
            names=[name for name in context.names if name not in names],
            met=[name for name in context.met if name not in names],
            recent=context.recent[-_LATEST_MOVES:],
            lore=library.lore(self.store, campaign_id, about, int(budget * _LORE)) if self.store else [],
        )


def _short(note: Note) -> Note:
    return note.model_copy(update={"text": shortened(note.text, _LONGEST_ENTRY)})


def _size(note: Note) -> int:
    return 30 + sum(map(len, (note.name, note.text, note.want, note.manner, note.secret)))
