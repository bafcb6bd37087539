"""A saved step as clients see it, and how it is packed into its row."""

import json
import time
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from sqlite3 import Connection
from typing import Any

from pydantic_core import from_json, to_json

from engine.base import Data
from engine.decisions import Action, Answer, Decision
from engine.facts import AnyFact, Fact, Passage, ToldByModel, passages
from engine.game import Game
from engine.games import get_game
from engine.runner import Pending, Step
from engine.sheet import Suggestion
from engine.table import JournalEntry
from yesbut.campaign import seals
from yesbut.errors import Trouble
from yesbut.gm.narrator.request import Telling
from yesbut.store import packing, steps
from yesbut.store.errors import TooNew
from yesbut.store.passages import untold_in, versions


class Record(Data):
    """An input and what came of it: all that it takes to show a turn."""

    # The action that began the move, also on the steps that answer its questions.
    action: Action
    asked: str = ""
    answer: Answer | None = None
    facts: list[AnyFact]
    # See `seals`. Release 1 wrote neither.
    rules: str = ""
    seal: str = ""
    # What a model as GM offered to try next.
    ideas: list[Suggestion] = []
    # Why the house GM had to decide.
    notice: str = ""
    # The GM found this answer in a line that an earlier step already shows.
    inferred: bool = False


@dataclass(frozen=True)
class GmReply:
    """What is saved with an input that came through a model, or in its place."""

    telling: Telling | None = None
    ideas: list[Suggestion] = field(default_factory=list)
    notice: str = ""
    # Whether the house GM's words are worth sending to the model to retell.
    narrate: bool = True
    inferred: bool = False


class Pause(Data):
    start: dict[str, Any]
    action: Action
    journal: list[JournalEntry]
    decision: Decision
    reported: int


class Position(Data):
    """Where a step leaves the game. States are plain JSON here, as they may need upgrading."""

    state: dict[str, Any]
    pending: Pause | None = None


@dataclass(frozen=True)
class Told:
    """A passage's tellings, oldest first, without their messages (see `Narration.messages`)."""

    versions: list[Telling]
    chosen: int

    @property
    def current(self) -> Telling:
        return self.versions[self.chosen]


@dataclass(frozen=True)
class Turn:
    id: int
    parent: int
    # 1 for the opening's first step.
    depth: int
    # The depth at which its move began.
    move_depth: int
    # The input in the player's words. Empty where the narrator answered.
    said: str
    record: Record
    # By passage index. A passage that is not here is told by its own stories.
    tellings: dict[int, Told]
    # The passages that the model has yet to tell, or to tell again.
    untold: frozenset[int]
    _load: Callable[[], Step[Any]] = field(repr=False, compare=False)

    @property
    def starts_move(self) -> bool:
        return self.depth == self.move_depth

    @property
    def action(self) -> Action:
        return self.record.action

    @property
    def facts(self) -> list[Fact]:
        return self.record.facts

    @property
    def by_model(self) -> bool:
        """A model as GM told it, as one passage."""
        return any(isinstance(fact, ToldByModel) for fact in self.facts)

    @property
    def waits(self) -> bool:
        """Its move is paused for a model, and not for a person."""
        return waits(self.step)

    @cached_property
    def passages(self) -> list[Passage]:
        return passages(self.facts)

    @cached_property
    def step(self) -> Step[Any]:
        """Decoded when first asked for, and shared between clients: never change its state."""
        return self._load()

    def text(self, passage: int) -> str:
        told = self.tellings.get(passage)
        return told.current.text if told else " ".join(self.passages[passage].stories())

    @property
    def story(self) -> str:
        return "\n\n".join(filter(None, map(self.text, range(len(self.passages)))))


def waits(at: Position | Step[Any]) -> bool:
    return bool(at.pending and at.pending.decision.addressee == "narrator")


def position_of(step: Step[Any]) -> Position:
    return Position.model_validate_json(_position_json(step))


def step_of(game: Game[Any], version: int, position: Position, facts: list[Fact]) -> Step[Any]:
    """Upgrade and validate the states. It runs no rules. A state that does not fit raises ValueError."""
    if version > game.state_version:
        raise TooNew(f"This {game.name} campaign", version, game.state_version)

    def load(saved: dict[str, Any]) -> Any:
        for upgrade in game.upgrades[version - 1 :]:
            saved = upgrade(from_json(to_json(saved)))
        return game.state_type.model_validate_json(to_json(saved))

    pause, outdated = position.pending, version < game.state_version
    pending = (
        Pending(load(pause.start), pause.action, pause.journal, pause.decision, pause.reported, outdated)
        if pause
        else None
    )
    return Step(load(position.state), facts, pending)


# Both caches are keyed by the saved bytes, so no restore, import or other process can make them wrong.
@lru_cache(maxsize=256)
def unpack_record(record: bytes) -> Record:
    return Record.model_validate_json(zlib.decompress(record))


@lru_cache(maxsize=32)
def unpack_step(
    game_id: str, known: int, version: int, primer: bytes, position: bytes, record: bytes
) -> Step[Any]:
    saved = Position.model_validate_json(packing.unpack(primer, position))
    return step_of(get_game(game_id), version, saved, unpack_record(record).facts)


def read_step(db: Connection, game: Game[Any], campaign: str, step_id: int) -> Step[Any]:
    row = steps.read(db, campaign, step_id)
    try:
        primer = packing.primer(db, campaign, "position", step_id)
        return unpack_step(
            game.id, game.state_version, row["state_version"], primer, row["position"], row["record"]
        )
    except ValueError as error:
        raise Trouble(
            f"Step {step_id} of campaign {campaign} does not fit this release of {game.name}. "
            "It is unchanged: open it with the release that saved it, or export its story."
        ) from error


def read_turn(db: Connection, campaign: str, step_id: int, load: Callable[[int], Step[Any]]) -> Turn:
    row = steps.read(db, campaign, step_id)
    tellings: dict[int, list[Telling]] = {}
    chosen = {}
    for told in versions(db, campaign, step_id):
        tellings.setdefault(told["passage"], []).append(Telling(**json.loads(told["telling"])))
        if told["chosen"]:
            chosen[told["passage"]] = told["version"]
    return Turn(
        id=step_id,
        parent=row["parent"],
        depth=row["depth"],
        move_depth=row["move_depth"],
        said=row["said"],
        record=unpack_record(row["record"]),
        tellings={passage: Told(each, chosen[passage]) for passage, each in tellings.items()},
        untold=untold_in(db, campaign, step_id),
        _load=lambda: load(step_id),
    )


def step_row(said: str, game: Game[Any], record: Record, at: Step[Any]) -> dict[str, Any]:
    """A step's own columns. They are made ready before the transaction, to keep it short."""
    position = _position_json(at)
    fields = from_json(record.model_dump_json()) | {"rules": seals.rules_fingerprint(game.id)}
    fields["seal"] = seals.seal(said, game.state_version, fields, position)
    return {
        "waits": waits(at),
        "created": time.time(),
        "said": said,
        "state_version": game.state_version,
        "record": zlib.compress(to_json(fields)),
        "position": position,
    }


def _position_json(at: Step[Any]) -> bytes:
    """A step is written as its `Position` would be, without the cost of making one."""
    # Whether it is outdated follows from the step's version.
    pause = at.pending and {key: value for key, value in vars(at.pending).items() if key != "outdated"}
    return to_json({"state": at.state, "pending": pause})
