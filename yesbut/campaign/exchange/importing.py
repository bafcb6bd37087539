"""Reading a JSON export back in. All of it is checked before any of it is saved."""

import json
import re
import zlib
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any

from pydantic import BaseModel, ValidationError

from engine import runner
from engine.base import IllegalInput
from engine.decisions import Action, check, check_text, plain_answer
from engine.dice import check_faces
from engine.facts import DiceRolled, passages
from engine.game import Game
from engine.games import get_game
from engine.runner import Step
from engine.words import tidy
from yesbut.campaign import tellings
from yesbut.campaign.exchange.archive import FORMAT, VERSION, Archive, SavedStep, changed, nested
from yesbut.campaign.history import History
from yesbut.campaign.notebook import log
from yesbut.campaign.turns import Position, insert_step, step_of, step_row
from yesbut.narrator.request import Telling
from yesbut.store.campaigns import Info, Store, check_name, new_id
from yesbut.store.errors import TooNew

MOST_BYTES = 500_000_000
# States and prompts are written as changes and references, so a small file could unfold without end.
LARGEST_STEP = 2_000_000
MOST_UNFOLDED = 200

_MARK = re.compile(rf'"format"\s*:\s*"{FORMAT}"')


class _Header(BaseModel):
    format: str
    version: int


@dataclass
class _Checked:
    saved: SavedStep
    row: dict[str, Any]
    position: dict[str, Any]
    # As (passage, version, chosen, telling).
    tellings: list[tuple[int, int, bool, Telling]]
    size: int


def is_campaign_export(text: str | bytes) -> bool:
    """Whether a file says that it is one. It may still turn out to be damaged."""
    if isinstance(text, bytes):
        text = text.decode(json.detect_encoding(text), "ignore")
    return text.lstrip("\ufeff \t\r\n").startswith("{") and bool(_MARK.search(text))


def import_campaign(store: Store, data: bytes) -> Info:
    """It keeps its id unless that is taken. A file that will not do raises `IllegalInput` or `Trouble`."""
    archive = _parse(data)
    game = get_game(archive.game)
    steps: dict[int, _Checked] = {}
    room = MOST_UNFOLDED * len(data)
    for saved in archive.steps:
        try:
            steps[saved.id] = _check(game, archive, saved, steps)
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            raise _damaged(f"step {saved.id}: {_why(error)}") from error
        if (room := room - steps[saved.id].size) < 0:
            raise _damaged("it unfolds to far more than any real campaign")
    line, at = [], archive.tip
    while at in steps:
        line.append(at)
        at = steps[at].saved.parent
    if archive.head not in line:
        raise _damaged("it stands at a step that is not on its line")
    _try_head(game, archive, steps[archive.head])
    with store.database.write() as db:
        taken = db.execute("SELECT 1 FROM campaigns WHERE id = ?", (archive.id,)).fetchone()
        history = History(store, new_id() if taken else archive.id, game)
        _save(db, history, archive, steps, line[::-1])
    return history.info


def _parse(data: bytes) -> Archive:
    if len(data) > MOST_BYTES:
        raise IllegalInput(f"That file is over {MOST_BYTES // 10**6} MB, the most that a campaign may be.")
    try:
        text = data.decode(json.detect_encoding(data))
        if not is_campaign_export(text):
            raise IllegalInput("That file is not a Yes, But campaign. Export one as JSON, and import that.")
        if (version := _Header.model_validate_json(text).version) > VERSION:
            raise TooNew("That export", version, VERSION)
        return Archive.model_validate_json(text)
    except (UnicodeError, ValidationError) as error:
        raise _damaged(_why(error)) from error


def _check(game: Game[Any], archive: Archive, saved: SavedStep, steps: dict[int, _Checked]) -> _Checked:
    parent = steps.get(saved.parent)
    if saved.id in steps or saved.parent >= saved.id or (parent is None and (steps or saved.parent)):
        raise ValueError("it is out of order")
    answers = saved.record.answer is not None
    if answers != bool(parent and parent.position["pending"]):
        raise ValueError("its input does not follow from the step before")
    whole: Any = parent.position if parent else None
    for path, value in saved.changes:
        whole = changed(whole, path, value)
    position = Position.model_validate(nested(whole))
    row = step_row(tidy(saved.said), saved.state_version, saved.record, position)
    size = len(row["position"])
    if size > LARGEST_STEP:
        raise ValueError("its state is too large")
    for fact in saved.record.facts:
        if isinstance(fact, DiceRolled) and not (
            all(1 <= face <= 6 for face in fact.faces) and set(fact.counted) <= set(range(len(fact.faces)))
        ):
            raise ValueError("it has impossible dice")
    _try_step(game, step_of(game, saved.state_version, position, []), saved.record.action)
    told = _check_tellings(archive, saved)
    size += sum(len(content) for *_, telling in told for _, content in telling.messages)
    depth = parent.row["depth"] + 1 if parent else 1
    row |= {
        # Until it is saved: ten thousand whole states would not be small.
        "position": zlib.compress(row["position"], 1),
        "id": saved.id,
        "parent": saved.parent,
        "depth": depth,
        "move_depth": parent.row["move_depth"] if parent and answers else depth,
        "created": saved.created,
    }
    return _Checked(saved, row, whole, told, size)


def _check_tellings(archive: Archive, saved: SavedStep) -> list[tuple[int, int, bool, Telling]]:
    found, count = [], len(passages(saved.record.facts))
    for passage in sorted({told.passage for told in saved.tellings}):
        versions = [told for told in saved.tellings if told.passage == passage]
        if passage >= count or sum(told.chosen for told in versions) != 1:
            raise ValueError("its tellings do not fit its passages")
        for version, told in enumerate(versions):
            messages = [archive.messages[at] for at in told.messages]
            found.append((passage, version, told.chosen, Telling(**told.telling, messages=messages)))
    return found


def _try_step(game: Game[Any], step: Step[Any], action: Action) -> None:
    """A state can have the right shape and still be one that no page can draw. Undo may stop at any."""
    try:
        game.sheet(step.state)
        game.brief(step.state)
        for state in (step.state, step.pending.start) if step.pending else (step.state,):
            for mask in state.decks.values():
                int(mask, 16)
        if step.pending:
            game.move(action.move)
            for entry in step.pending.journal:
                check_faces(entry.faces, len(entry.faces))
            if (decision := step.pending.decision).kind == "choose":
                check(decision.model_copy(update={"instead": []}), plain_answer(decision))
    except Exception as error:
        raise ValueError(f"it is not a position in {game.name}") from error


def _try_head(game: Game[Any], archive: Archive, head: _Checked) -> None:
    """Whatever is typed next needs its roll card, and so does a draft."""
    position = Position.model_validate_json(zlib.decompress(head.row["position"]))
    step = step_of(game, head.saved.state_version, position, [])
    try:
        actions = [] if step.pending else [Action(move=move.id) for move in game.moves]
        for action in filter(None, [*actions, archive.draft]):
            check_text(action.text)
            runner.propose(game, step.state, action)
    except Exception as error:
        raise _damaged(f"step {archive.head} is not a position in {game.name}") from error


def _save(
    db: Connection, history: History, archive: Archive, steps: dict[int, _Checked], line: list[int]
) -> None:
    campaign = history.id
    db.execute(
        "INSERT INTO campaigns VALUES "
        "(:id, :game, :seed, :name, :named, :focus, :head, :depth, :draft, :created, :updated, 0)",
        dict(archive)
        | {
            "id": campaign,
            "game": history.game.id,
            "name": check_name(archive.name),
            "depth": steps[archive.head].row["depth"],
            "draft": archive.draft and archive.draft.model_dump_json(),
        },
    )
    db.executemany("INSERT INTO line VALUES (?, ?, ?)", [(campaign, *at) for at in enumerate(line, 1)])
    inventions = [(campaign, draft, json.dumps(fields)) for draft, fields in archive.inventions.items()]
    db.executemany("INSERT INTO inventions VALUES (?, ?, ?)", inventions)
    for step_id, step in steps.items():
        insert_step(db, step.row | {"campaign": campaign, "position": zlib.decompress(step.row["position"])})
        for passage, version, chosen, told in step.tellings:
            tellings.insert(db, (campaign, step_id, passage), version, chosen, told)
        log.log_turn(db, campaign, history.turn_in(db, step_id))
        for edit in step.saved.edits:
            db.execute(log.INSERT, (campaign, step_id, step.row["depth"], *dict(edit).values()))


def _why(error: Exception) -> str:
    if isinstance(error, ValidationError):
        first = error.errors(include_input=False)[0]
        return ": ".join(filter(None, [".".join(map(str, first["loc"])), first["msg"]]))
    if isinstance(error, UnicodeError):
        return "it is not UTF-8 or UTF-16 text"
    return str(error) if isinstance(error, ValueError) else "it refers to something that is not there"


def _damaged(why: str) -> IllegalInput:
    return IllegalInput(
        f"That campaign export is damaged or cut short ({tidy(why[:200])}). Nothing was imported."
    )
