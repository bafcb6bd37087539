"""The JSON export: a whole campaign, with its abandoned lines, tellings, prompts and memory.

A state is written as its changes from the state before, and a prompt's messages once each, which keeps a
campaign of months to a size that a browser will upload.
"""

import json
import zlib
from collections.abc import Iterator
from sqlite3 import Connection, Row
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field
from pydantic_core import from_json, to_json

from engine.base import Data
from engine.decisions import LONGEST_ACTION, Action
from yesbut.campaign.history import History
from yesbut.campaign.notebook.log import check_parts
from yesbut.store import memories, packing, passages, steps, transfers
from yesbut.store.campaigns import LONGEST_NAME, campaign_row
from yesbut.store.database import Database

FORMAT = "yesbut-campaign"
VERSION = 2
MOST_STEPS = 100_000

# The keys and indices that lead to a value, and the value to put there.
Change = tuple[list[str | int], Any]
Moment = Annotated[float, Field(ge=0, le=2**34)]
Count = Annotated[int, Field(ge=0, le=2**31)]
Text = Annotated[str, Field(max_length=10 * LONGEST_ACTION)]
# A role and its words.
Message = tuple[Text, str]


class SavedTelling(Data):
    passage: Count
    chosen: bool
    telling: dict[str, Any]
    # Indices into the archive's messages.
    messages: list[Count] = Field(max_length=500)


class SavedEdit(Data):
    kind: Literal["write", "pin", "unpin", "forget", "restore", "merge"]
    key: Text
    topic: Text
    name: Text
    text: Text
    # As JSON. Version 1 had none.
    parts: Annotated[str, Field(max_length=100_000), AfterValidator(check_parts)] = ""


class SavedStep(Data):
    id: Annotated[int, Field(ge=1, le=2**31)]
    parent: Count
    created: Moment
    said: Text
    state_version: Annotated[int, Field(ge=1)]
    # A `Record`.
    record: dict[str, Any]
    # From the parent's position: its state, and its paused move if it has one.
    changes: list[Change]
    tellings: list[SavedTelling] = []
    edits: list[SavedEdit] = []


class Header(Data):
    """All of an export but its `steps` and `messages`."""

    format: Literal["yesbut-campaign"]
    version: Literal[1, 2]
    id: str = Field(pattern=r"^[a-z0-9]{4,32}$")
    game: str = Field(max_length=100)
    name: str = Field(min_length=1, max_length=LONGEST_NAME)
    named: bool
    focus: Text
    seed: int = Field(ge=0, lt=2**63)
    created: Moment
    updated: Moment
    head: Count
    # As far as Redo would go.
    tip: Count
    draft: Action | None
    inventions: dict[Text, dict[Text, Text]]


def export_json(history: History) -> str:
    return export_saved(history.database, history.id)


def export_saved(database: Database, campaign: str) -> str:
    """One step to a line. It needs no rules, so it works on a state that this release cannot play."""
    with database.read() as db:
        row = campaign_row(db, campaign)
        header = {
            "format": FORMAT,
            "version": VERSION,
            **{
                name: row[name]
                for name in ("id", "game", "name", "focus", "seed", "created", "updated", "head")
            },
            "named": bool(row["named"]),
            "tip": transfers.tip(db, campaign),
            "draft": json.loads(row["draft"] or "null"),
            "inventions": transfers.inventions(db, campaign),
        }
        messages: dict[tuple[str, str], int] = {}
        played = ",\n".join(map(_line, _steps(db, campaign, messages)))
    said = ",\n".join(map(_line, messages))
    return f'{_line(header)[:-1]},\n"steps":[\n{played}\n],\n"messages":[\n{said}\n]}}\n'


def changes(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> Iterator[Change]:
    # Most of a state is as it was. As text, since 1 equals True and dicts are equal in any order.
    if old == new and to_json(old) == to_json(new):
        return
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        for key in new:
            yield from changes(old[key], new[key], (*path, key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for at, each in enumerate(new):
            yield from changes(old[at], each, (*path, at))
    else:
        yield list(path), new


def change(whole: Any, path: list[str | int], value: Any) -> Any:
    """In place, unless the path is empty. A path that leads nowhere raises LookupError."""
    inner = holder = [whole]
    at: Any = 0
    for key in path:
        inner, at = inner[at], key
        if not isinstance(inner, dict if isinstance(key, str) else list):
            raise LookupError(key)
    _, inner[at] = inner[at], value
    return holder[0]


class Changing:
    """A flat position that takes changes. A state's field is written again only when one touches it."""

    def __init__(self, whole: Any) -> None:
        self.whole = whole
        self._written: dict[tuple[str | int, ...], bytes] = {}

    def apply(self, changes: list[Change]) -> None:
        for path, value in changes:
            self.whole = change(self.whole, path, value)
            if path[1:]:
                self._written.pop((path[0], path[1]), None)
            elif path != ["pending"]:
                self._written.clear()

    def as_json(self) -> bytes:
        """The same bytes as `to_json(nested(whole))`."""
        pending = to_json(pause := self.whole["pending"])
        pending = b'{"start":%b,%b' % (self._state("start"), pending[1:]) if pause else pending
        return b'{"state":%b,"pending":%b}' % (self._state("state"), pending)

    def _state(self, part: str) -> bytes:
        for name, value in dict.items(self.whole[part]):
            if (part, name) not in self._written:
                self._written[part, name] = to_json({name: value})[1:-1]
        return b"{%b}" % b",".join([self._written[part, name] for name in self.whole[part]])


def flat(position: dict[str, Any]) -> dict[str, Any]:
    """A position with a paused move's starting state set beside its own, where it seldom changes."""
    pending = position["pending"] and dict(position["pending"])
    start = pending.pop("start") if pending else position["state"]
    return {"state": position["state"], "start": start, "pending": pending}


def nested(position: dict[str, Any]) -> dict[str, Any]:
    pending = position["pending"] and {"start": position["start"], **position["pending"]}
    return {"state": position["state"], "pending": pending}


def _steps(db: Connection, campaign: str, messages: dict[tuple[str, str], int]) -> Iterator[dict[str, Any]]:
    edits = memories.edits_by_step(db, campaign)
    last: tuple[int, Any] = (0, None)
    for step in transfers.every_step(db, campaign):
        if step["parent"] != last[0]:
            last = (step["parent"], position_at(db, campaign, step["parent"]))
        before, last = last[1], (step["id"], flat(from_json(_position(db, step))))
        yield {
            **{name: step[name] for name in ("id", "parent", "created", "said", "state_version")},
            "record": json.loads(zlib.decompress(step["record"])),
            "changes": list(changes(before, last[1])),
            "tellings": [
                {
                    "passage": told["passage"],
                    "chosen": bool(told["chosen"]),
                    "telling": json.loads(told["telling"]),
                    "messages": [
                        messages.setdefault(one, len(messages))
                        for one in passages.prompt(
                            db, (campaign, step["id"], told["passage"]), told["version"]
                        )
                    ],
                }
                for told in passages.versions(db, campaign, step["id"])
            ],
            "edits": [
                dict(zip(SavedEdit.model_fields, row, strict=False)) for row in edits.get(step["id"], [])
            ],
        }


def position_at(db: Connection, campaign: str, step_id: int) -> Any:
    """A saved step's flat position, whose parts share nothing, so that it can be changed in place."""
    return from_json(to_json(flat(json.loads(saved_step(db, campaign, step_id)[2]))))


def saved_step(db: Connection, campaign: str, step_id: int) -> tuple[int, dict[str, Any], bytes]:
    """Its state's version, its record and its position, as they were written."""
    step = steps.read(db, campaign, step_id)
    return step["state_version"], json.loads(zlib.decompress(step["record"])), _position(db, step)


def _position(db: Connection, step: Row) -> bytes:
    primer = packing.primer(db, step["campaign"], "position", step["id"])
    return packing.unpack(primer, step["position"])


def _line(value: object) -> str:
    # ASCII, so that no terminal, shell or editor on the way can change a letter.
    return json.dumps(value, separators=(",", ":"))
