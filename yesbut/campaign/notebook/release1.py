"""`Campaign.memories` and `Campaign.journal()`, as programs written against release 1 call them."""

from dataclasses import dataclass

from engine.notes import Note
from yesbut.campaign.notebook.chapters import Chapter
from yesbut.campaign.notebook.entries import Entry
from yesbut.campaign.notebook.notebook import Notebook


@dataclass(frozen=True)
class Memories:
    notebook: Notebook

    def listed(self, search: str = "", count: int = 100) -> list[Entry]:
        found = sorted(
            self.notebook.entries(search=search), key=lambda one: (not one.pinned, not one.written)
        )
        return [*found, *self.notebook.turns(search, count)][:count]

    def add(self, text: str, pinned: bool = False) -> str:
        return self.notebook.write(Note(kind="fact", name="", text=text), pinned).key

    def correct(self, key: str, text: str) -> None:
        self.notebook.edit(key, text=text)

    def pin(self, key: str, pinned: bool = True) -> None:
        self.notebook.pin(key, pinned)

    def delete(self, key: str) -> None:
        self.notebook.delete(key)


@dataclass(frozen=True)
class Journal:
    chapters: list[Chapter]
    cast: list[Entry]
    places: list[Entry]
    threads: list[Entry]
    lessons: list[Entry]


def journal(notebook: Notebook, chapters: list[Chapter]) -> Journal:
    return Journal(
        chapters, *(notebook.entries(kind)[::-1] for kind in ("person", "place", "thread", "fact"))
    )
