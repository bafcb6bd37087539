"""Reading a JSON export back in, a step at a time, in one transaction that any fault takes back."""

import json
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice
from sqlite3 import Connection
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import PydanticSerializationError, from_json, to_json

from engine.base import IllegalInput
from engine.games import get_game
from engine.words import tidy
from yesbut.campaign.exchange import archive, checks
from yesbut.campaign.exchange.archive import FORMAT, MOST_STEPS, VERSION, Header, SavedStep
from yesbut.campaign.exchange.parts import LARGEST_PART, parts
from yesbut.campaign.history import History
from yesbut.campaign.notebook import log
from yesbut.campaign.turns import Position, Record, Told, Turn, read_step, step_of, waits
from yesbut.gm.narrator.request import Telling
from yesbut.store import memories, passages, transfers
from yesbut.store.campaigns import Info, Store, check_name, new_id, note_copy
from yesbut.store.errors import TooNew
from yesbut.store.memories import Row
from yesbut.store.steps import insert as insert_step

MOST_BYTES = 500_000_000
MOST_MESSAGES = 20 * MOST_STEPS
# States and prompts are written as changes and references, so a small file could unfold without end.
LARGEST_STEP = 2_000_000
MOST_UNFOLDED = 200

_MARK = re.compile(rf'"format"\s*:\s*"{FORMAT}"')
_LISTS = ("steps", "messages")
# Loading and drawing a state costs more than saving it. This many are tried at each end, and as many between.
_DRAWN = 20
# The characters of memories that are saved together.
_BATCH = 500_000


@dataclass(frozen=True)
class Outline:
    """What an export says of itself. Its steps are not checked yet."""

    header: Header
    steps: int
    # The ids from the opening to the tip.
    line: list[int]
    # Each is a role and its words, as JSON.
    messages: list[bytes]

    @property
    def turns(self) -> int:
        return self.line.index(self.header.head) + 1


def is_campaign_export(text: str | bytes) -> bool:
    """Whether a file says that it is one. It may still turn out to be damaged."""
    if isinstance(text, bytes):
        text = text.decode(json.detect_encoding(text), "ignore")
    return text.lstrip("\ufeff \t\r\n").startswith("{") and bool(_MARK.search(text))


def outline(data: bytes) -> Outline:
    """A quick first reading, which is enough for a preview."""
    if len(data) > MOST_BYTES:
        raise IllegalInput(f"That file is over {MOST_BYTES // 10**6} MB, the most that a campaign may be.")
    if not is_campaign_export(data[:LARGEST_PART]):
        raise IllegalInput("That file is not a Yes, But campaign. Export one as JSON, and import that.")
    fields: dict[str, bytes] = {}
    parents: dict[int, int] = {}
    messages: list[bytes] = []
    message = TypeAdapter(archive.Message)
    with _refusing():
        for key, value in parts(data, _LISTS):
            if key == "version" and isinstance(value, int) and value > VERSION:
                raise TooNew("That export", value, VERSION)
            if key == "steps":
                if value["id"] in parents:
                    raise ValueError("a step is out of order")
                parents[_number(value["id"])] = _number(value["parent"])
            elif key == "messages":
                messages.append(to_json(message.validate_python(value)))
            else:
                fields[key] = to_json(value)
                if len(fields) > 100 or sum(map(len, fields.values())) > LARGEST_PART:
                    raise ValueError("it has more fields than a campaign has")
            if len(parents) > MOST_STEPS or len(messages) > MOST_MESSAGES:
                raise IllegalInput(
                    f"That campaign has over {MOST_STEPS:,} steps or {MOST_MESSAGES:,} messages, "
                    "the most that can be imported."
                )
        header = Header.model_validate({key: from_json(value) for key, value in fields.items()})
        line, at, steps = [], header.tip, len(parents)
        while at in parents:
            line.append(at)
            at = parents.pop(at)
        if header.head not in line:
            raise ValueError("it stands at a step that is not on its line")
    get_game(header.game)
    return Outline(header, steps, line[::-1], messages)


def import_campaign(store: Store, data: bytes, progress: Callable[[float], object] = lambda _: None) -> Info:
    """It keeps its id unless that is taken. A file that will not do raises `IllegalInput` or `Trouble`."""
    found = outline(data)
    header, every = found.header, max(found.steps // _DRAWN, 1)
    with store.database.write() as db:
        taken = transfers.exists(db, header.id)
        history = History(store, new_id() if taken else header.id, get_game(header.game))
        _save_header(db, history, found)
        if taken:
            note_copy(db, history.id, header.id)
        writer = _StepWriter(db, history, found, room=MOST_UNFOLDED * len(data))
        steps = (value for key, value in parts(data, _LISTS) if key == "steps")
        for at, value in enumerate(islice(steps, found.steps)):
            if at % every == 0:
                progress(at / found.steps)
            with _refusing(f"step {value['id']}: "):
                writer.add(value, drawn=at % every == 0 or not _DRAWN <= at < found.steps - _DRAWN)
    return history.info


class _StepWriter:
    """Holds one position, the last. Any other parent's is read back from the database."""

    def __init__(self, db: Connection, history: History, found: Outline, room: int) -> None:
        self._db, self._history, self._found, self._room = db, history, found, room
        # By step: its depth, and that of its move.
        self._depths: dict[int, tuple[int, int]] = {}
        self._last = 0
        self._position = archive.Changing(None)
        self._memories: list[tuple[int, int, Row]] = []
        self._held = 0

    def add(self, value: Any, drawn: bool) -> None:
        saved, db, campaign = SavedStep.model_validate(value), self._db, self._history.id
        known = saved.parent in self._depths if self._depths else saved.parent == 0
        if saved.id in self._depths or saved.parent >= saved.id or not known:
            raise ValueError("it is out of order")
        if saved.parent != self._last:
            self._position = archive.Changing(archive.position_at(db, campaign, saved.parent))
        answers = bool(self._position.whole and self._position.whole["pending"])
        self._position.apply(saved.changes)
        self._last = saved.id
        # Both are saved as they came, and not as today's models would write them, so that seals hold.
        record, position = to_json(saved.record), self._position.as_json()
        self._spend(len(record) + len(position), LARGEST_STEP)
        checked = Record.model_validate_json(record)
        waiting = self._check(saved, checked, answers, drawn)
        depth, move_depth = self._depths.get(saved.parent, (0, 0))
        self._depths[saved.id] = depth, move_depth = depth + 1, move_depth if answers else depth + 1
        row = {name: getattr(saved, name) for name in ("id", "parent", "created", "state_version")}
        row |= {"campaign": campaign, "depth": depth, "move_depth": move_depth, "waits": waiting}
        said, told = tidy(saved.said), self._save_tellings(saved)
        insert_step(db, row | {"said": said, "record": zlib.compress(record, 3), "position": position})
        load = partial(read_step, db, self._history.game, campaign, saved.id)
        self._log(
            saved, Turn(saved.id, saved.parent, depth, move_depth, said, checked, told, frozenset(), load)
        )

    def _check(self, saved: SavedStep, record: Record, answers: bool, drawn: bool) -> bool:
        """Returns whether the step waits for a model."""
        game, header, whole = self._history.game, self._found.header, self._position.whole
        position = Position.model_validate(archive.nested(whole))
        if (record.answer is not None) != answers:
            raise ValueError("its input does not follow from the step before")
        if saved.state_version > game.state_version:
            raise TooNew(f"This {game.name} campaign", saved.state_version, game.state_version)
        checks.check_dice(record)
        if drawn or saved.id == header.head:
            step = step_of(game, saved.state_version, position, [])
            checks.draw_step(game, step, record.action)
            if saved.id == header.head:
                checks.draw_cards(game, step, header.draft)
        return waits(position)

    def _save_tellings(self, saved: SavedStep) -> dict[int, Told]:
        found: dict[int, Told] = {}
        by_passage: dict[int, list[archive.SavedTelling]] = {}
        for told in saved.tellings:
            by_passage.setdefault(told.passage, []).append(told)
        for passage, versions in by_passage.items():
            if sum(told.chosen for told in versions) != 1:
                raise ValueError("its tellings do not fit its passages")
            tellings = [Telling(**told.telling, messages=[]) for told in versions]
            found[passage] = Told(tellings, [told.chosen for told in versions].index(True))
            for version, (told, telling) in enumerate(zip(versions, tellings, strict=True)):
                messages = [self._found.messages[at] for at in told.messages]
                self._spend(sum(map(len, messages)), LARGEST_PART)
                key, prompt = (self._history.id, saved.id, passage), b"[%b]" % b",".join(messages)
                fields = telling.model_dump(exclude_defaults=True)
                passages.insert(self._db, key, version, told.chosen, fields, prompt if messages else [])
        return found

    def _log(self, saved: SavedStep, turn: Turn) -> None:
        if any(passage >= len(turn.passages) for passage in turn.tellings):
            raise ValueError("its tellings do not fit its passages")
        for row in [*log.turn_rows(turn), *(Row(**dict(edit)) for edit in saved.edits)]:
            self._memories.append((turn.id, turn.depth, row))
            self._held += sum(map(len, row[:6]))
        if self._held > _BATCH or len(self._depths) == self._found.steps:
            memories.add_many(self._db, self._history.id, self._memories)
            self._memories, self._held = [], 0

    def _spend(self, size: int, most: int) -> None:
        self._room -= size
        if size > most or self._room < 0:
            raise ValueError("it unfolds to far more than any real campaign")


def _save_header(db: Connection, history: History, found: Outline) -> None:
    header = found.header
    row = dict(header) | {"id": history.id, "game": history.game.id, "name": check_name(header.name)}
    row |= {"depth": found.turns, "draft": header.draft and header.draft.model_dump_json()}
    transfers.begin(db, row, found.line, header.inventions)


def _number(value: object) -> int:
    if not isinstance(value, int) or not 0 <= value <= 2**31:
        raise ValueError("a step has no number")
    return value


@contextmanager
def _refusing(where: str = "") -> Iterator[None]:
    try:
        yield
    except IllegalInput:
        raise
    except (ValueError, LookupError, TypeError, RecursionError, PydanticSerializationError) as error:
        why = tidy((where + _why(error))[:200])
        raise IllegalInput(
            f"That campaign export is damaged or cut short ({why}). Nothing was imported."
        ) from error


def _why(error: Exception) -> str:
    if isinstance(error, ValidationError):
        first = error.errors(include_input=False)[0]
        return ": ".join(filter(None, [".".join(map(str, first["loc"])), first["msg"]]))
    if isinstance(error, UnicodeError | PydanticSerializationError):
        return "it is not UTF-8 or UTF-16 text"
    return str(error) if isinstance(error, ValueError) else "it refers to something that is not there"
