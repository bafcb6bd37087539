"""What is written in the notebook, by a model, a person or the house GM."""

from typing import Literal

from engine.base import Attitude, Data

NoteKind = Literal["person", "place", "thing", "thread", "fact", "summary"]


class Note(Data):
    """News of one entry. A part that is left empty stays as it was."""

    kind: NoteKind
    name: str
    text: str = ""
    # Its name is only the first words of its text.
    unnamed: bool = False
    # Other names for the same one.
    aka: list[str] = []
    want: str = ""
    manner: str = ""
    secret: str = ""
    # The players now know the secret.
    revealed: bool = False
    # Towards the party.
    attitude: Attitude | None = None
    # A person has come into the scene, or has left it.
    here: bool | None = None
    status: Literal["open", "done", "failed"] | None = None
    # How many chapters a thread can wait.
    due: int | None = None
    # The people and places that a thread concerns.
    about: list[str] = []
    # Only where an entry is read out: the parts of `text`, from the first that was known to the latest news.
    course: list[str] = []

    @property
    def is_public(self) -> bool:
        """Whether players may know that it was written."""
        return self.revealed or not self.secret or bool(self.text or self.want or self.manner)

    @property
    def is_news(self) -> bool:
        """It says more than who is in the scene."""
        return self.here is None or self != Note(kind=self.kind, name=self.name, here=self.here)
