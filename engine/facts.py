"""What a move reports. A fact carries its own words, so an old turn reads the same under new rules."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, SerializeAsAny

from engine.dice import Outcome
from engine.notes import Note
from engine.sheet import Panel
from engine.words import upper_first

# A passage in the engine's own words. Every other task names a template.
ASIDE = "aside"
# The rest of a passage, after a question.
MORE = "more"

Result = Literal["clean", "costly", "failed"]


class Fact(BaseModel):
    """A game's own kinds load as plain facts with their fields kept, so the core needs no list of them."""

    model_config = ConfigDict(frozen=True, extra="allow", defer_build=True)

    kind: str = "noted"
    # The mechanical line, and the id of the rule behind it.
    receipt: str = ""
    rule: str = ""
    # What happens in the fiction: whole sentences, second person, present tense, no rule talk.
    story: str = ""
    # Other wordings of the story, for Retell.
    variants: list[str] = []
    # The rule matters here for the first time, so a client may teach it.
    teaches: bool = False

    def unworded(self) -> "Fact":
        """Without the tables' words, for a step that a model tells."""
        return self.model_copy(update={"story": "", "variants": []})


class Cued(Fact):
    """Opens a passage: the stories from here to the next cue are told together."""

    kind: str = "cued"
    task: str = ASIDE
    outcome: Outcome | None = None
    move: str = ""
    actor: str = ""
    action: str = ""
    prompt: str = ""
    # The oracle's answer to `action`, which every telling must keep to.
    verdict: Literal["", "Yes", "No"] = ""


class DiceRolled(Fact):
    kind: str = "dice_rolled"
    label: str
    faces: list[int]
    # Positions of the dice that counted.
    counted: list[int]
    outcome: Outcome
    # A move's own roll, as against a side roll or a table.
    main: bool = False

    @property
    def line(self) -> str:
        """The receipt, with what was rolled for."""
        return (
            self.receipt
            if self.label in self.receipt
            else " · ".join(filter(None, [self.label, self.receipt]))
        )


class Shown(Fact):
    """A card in the chat: a scene, a foe, an ending."""

    kind: str = "shown"
    panel: Panel


class Revealed(Fact):
    """Something found out. It stands only in the story, so no telling may leave it out."""

    kind: str = "revealed"


class Remembered(Fact):
    """Something for the journal and the narrator's memory. A later one with the same name replaces it.

    A lesson with no text is struck out.
    """

    kind: str = "remembered"
    topic: Literal["cast", "place", "thread", "lesson", "event"]
    name: str
    text: str


class Noted(Fact):
    kind: str = "noted_down"
    note: Note


def noted(facts: Sequence[Fact]) -> list[str]:
    """The names for a quiet receipt of what was written: each once, and none that only a secret has."""
    notes = [fact.note for fact in facts if isinstance(fact, Noted)]
    aliases = {alias.casefold() for note in notes for alias in note.aka if alias != note.name}
    names = {
        note.name.casefold().replace("’", "'"): upper_first(note.name)
        for note in notes
        if note.is_public and note.is_news and note.kind != "summary"
    }
    return [name for key, name in names.items() if key not in aliases]


class Filed(Fact):
    """A human GM has made a note. Nothing has happened in the story."""

    kind: str = "filed"


class ToldByModel(Fact):
    """A model as GM told this step, so its facts have no stories of their own."""

    kind: str = "told_by_model"


class CharacterDied(Fact):
    kind: str = "character_died"
    who: str


class ChapterEnded(Fact):
    """One outing is over, whatever the game calls it. Saves hold its kind."""

    kind: str = "mission_ended"
    title: str
    result: Result


# Release 1's name for it.
MissionEnded = ChapterEnded


_CORE: dict[str, type[Fact]] = {
    "cued": Cued,
    "dice_rolled": DiceRolled,
    "shown": Shown,
    "revealed": Revealed,
    "remembered": Remembered,
    "noted_down": Noted,
    "filed": Filed,
    "told_by_model": ToldByModel,
    "character_died": CharacterDied,
    "mission_ended": ChapterEnded,
}


def _load(value: Any) -> Any:
    if isinstance(value, dict):
        return _CORE.get(str(value.get("kind")), Fact).model_validate(value)
    return value


AnyFact = Annotated[SerializeAsAny[Fact], BeforeValidator(_load)]


@dataclass
class Passage:
    cue: Cued
    facts: list[Fact] = field(default_factory=list)

    def stories(self, version: int = 0) -> list[str]:
        wordings = ([fact.story, *fact.variants] for fact in self.facts if fact.story)
        return [each[version % len(each)] for each in wordings]


def passages(facts: Sequence[Fact]) -> list[Passage]:
    """Split one step's facts at their cues. Receipts that come before a cue's first story join it."""
    found = [Passage(Cued())]
    for fact in facts:
        if not isinstance(fact, Cued):
            found[-1].facts.append(fact)
        elif found[-1].stories():
            found.append(Passage(fact))
        else:
            found[-1].cue = fact
    return [passage for passage in found if passage.facts]
