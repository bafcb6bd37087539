"""What a model as GM is told of the campaign so far. Its size follows the budget, and not the campaign's."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from engine.facts import DiceRolled, Fact, Noted
from yesbut import library
from yesbut.campaign.history import History
from yesbut.campaign.notebook import ranking
from yesbut.campaign.notebook.contents import Contents, contents
from yesbut.campaign.notebook.entries import Entry
from yesbut.campaign.notebook.notebook import pressing
from yesbut.campaign.notebook.recall import Recalled, as_remembered, excerpt, recall, trimmed
from yesbut.campaign.turns import Turn
from yesbut.gm.context import Context, PastMove
from yesbut.store import memories
from yesbut.text.sentences import clip

T = TypeVar("T")

# The most that each part takes of the budget. The recent moves average about 45%, as they drop in blocks.
_RECENT, _SUMMARIES, _ENTRIES, _PINNED, _NAMES, _OLDER, _LORE = 0.52, 0.08, 0.05, 0.1, 0.004, 0.045, 0.04
_MET = 0.015
# What entries, names, older turns and lore usually take together, and the least that is left for moves.
_RECALLED, _LEAST_RECENT = 0.12, 0.1
# A block has a step for each this many characters of room.
_ROOM_PER_STEP = 1200
# The room for an entry that is asked about or present, and for one that only may matter.
_FULL, _BRIEF = 700, 280
_LONGEST_SUMMARY, _LONGEST_NAME = 900, 60
_MOST_THREADS = 8
_POOLS = (ranking.OWN, replace(ranking.FACTS, least=0.25, most=8), replace(ranking.STORY, least=0.3, most=4))
_SEARCH, _KEPT_IN_A_SEARCH = replace(ranking.STORY, least=0.1, most=24, behind=1), 1


def gm_context(history: History, turn: Turn, query: str, budget: int, room: int | None = None) -> Context:
    """The campaign up to and including `turn`, and what in it bears on `query`.

    `budget` is the whole prompt's, in characters. If its other parts leave less `room`, fewer moves go.
    """
    # Every call of one move is reminded of how things stood before it, so that a cache holds that too.
    paused = turn.step.pending and turn.move_depth > 1
    now = list(history.turns(turn.move_depth, turn.depth)) if paused else []
    turn = history.turn(now[0].parent) if now else turn
    with history.database.read() as db:
        book = contents(history, db, turn.depth)
    missions = sorted((one for one in book.live() if one.kind == "summary"), key=lambda one: -one.first)
    [opening] = history.turns(1, 1)
    # By shares and not by this turn's sizes, or the first move would change with every turn.
    summed_up = sum(len(one.line()) for one in _summaries(missions, budget))
    taken = len(opening.action.text) + round(summed_up, -3) + budget * _RECALLED
    left = min(budget * _RECENT, max(budget * _LEAST_RECENT, (budget if room is None else room) - taken))
    first, recent = _recent(history, book, turn, int(left))
    # A new summary stays among the entries until a block is dropped, which empties the cache anyway.
    summaries = _summaries([one for one in missions if one.first < first], budget)
    fresh = [one for one in missions[:1] if one.first >= first and one.text]
    last = " ".join(part for move in recent[:-3:-1] for part in (*move.said, move.story))
    # With nothing typed, as when a job is picked, the story itself says what matters.
    subject = query or clip(last, 600)
    with history.database.read() as db:
        head = history.row(db)["depth"]
        before = {"turn": first, "statement": first, "fact": turn.depth + 1, "write": head + 1}
        found = recall(db, history.id, book, subject, before, _POOLS, secrets=True) if subject.strip() else []
    here = _present(history, book, turn)
    entries = _entries(book, query, here, fresh, last, found, {one.key for one in summaries}, budget)
    if now:
        answered = [one for step in now[1:] for one in book.mentioned(step.said)]
        since = {one.key: one for one in (*answered, *_present(history, book, now[-1])) if one not in here}
        new = (trimmed(one, query, _FULL) for one in since.values() if all(one.key != e.key for e in entries))
        entries += _fitting(new, lambda one: len(one.line()), budget * _ENTRIES / 2)
    lore = library.lore(history.store, history.id, f"{query} {last}", int(budget * _LORE))
    shown = {entry.key for entry in (*entries, *summaries)}
    named = [one for one in book.live() if 0 < len(one.name) <= _LONGEST_NAME and one.public]
    # What the entries had no room for stands with the older turns.
    own = (
        one for one in found if one.line or (one.entry and one.entry.public and one.entry.key not in shown)
    )
    older = (
        trimmed(one.entry.without_secrets(), query, _BRIEF, one.once).line() if one.entry else one.line
        for one in own
    )
    threads = (one.name for one in named if one.is_open and one.key not in shown)
    # Whoever was met since is named in the recent moves, so this list holds as long as they do.
    met = [one for one in named if one.kind in ("person", "place", "thing") and one.first < first]
    met.sort(key=lambda one: (-one.first, one.key))
    return Context(
        premise=opening.action.text,
        summaries=[one.note() for one in summaries],
        recent=[*recent, _move(book, now)] if now else recent,
        under_way=bool(now),
        entries=[one.note() for one in entries],
        met=_fitting((one.name for one in met), lambda name: len(name) + 2, budget * _MET),
        names=_fitting(threads, lambda name: len(name) + 2, budget * _NAMES),
        older=_fitting(older, len, budget * _OLDER),
        lore=lore,
    )


def searched(history: History, turn: Turn, query: str, budget: int, room: int) -> Context:
    """For one question about the past: whole old turns take the place of all but the last few."""
    usual = gm_context(history, turn, query, budget, room)
    kept = replace(usual, recent=usual.recent[-_KEPT_IN_A_SEARCH:], older=[], lore=[], met=[])
    notes = (*kept.summaries, *kept.entries)
    left = (
        room
        - sum(map(size, kept.recent))
        - sum(len(one.model_dump_json(exclude_defaults=True)) for one in notes)
    )
    with history.database.read() as db:
        book, before = contents(history, db, turn.depth), dict.fromkeys(_SEARCH.kinds, turn.depth)
        rows = islice(ranking.ranked(db, history.id, _SEARCH, query, before), _SEARCH.most)
        turns = [history.turn_in(db, memories.step_of(db, row.id)) for _, row in rows]
    told = [(one, as_remembered(book, one)) for one in turns]
    lines = [
        (one.depth, f"Player: {one.action.text or one.said} GM: {story}") for one, story in told if story
    ]
    return replace(
        kept, older=[line for _, line in sorted(_fitting(lines, lambda one: len(one[1]) + 8, left))]
    )


def _present(history: History, book: Contents, turn: Turn) -> list[Entry]:
    state = turn.step.state
    brief = history.game.brief(state)
    names = (*(person.name for person in state.company), *brief.people, brief.scene)
    return list({one.key: one for name in names if name and (one := book.find(name))}.values())


def _recent(history: History, book: Contents, turn: Turn, room: int) -> tuple[int, list[PastMove]]:
    """The moves that fit, and the depth of the first. It is a round depth, so it seldom moves."""
    moves = _moves_back(history, book, turn, room)
    depths = list(moves)
    if len(moves) == 1:
        last = moves[turn.move_depth]
        return turn.move_depth, [replace(last, story=clip(last.story, max(room, 1000)))]
    start, block = depths[-1], max(1, room // _ROOM_PER_STEP)
    while start > 1 and block > 1:
        # The last of `depths` did not fit. A block that would leave too little is halved.
        edge = (depths[-1] // block + 1) * block
        if sum(size(move) for depth, move in moves.items() if depth >= edge) >= room // 2:
            start = edge
            break
        block //= 2
    if sum(size(move) for move in moves.values()) > room:
        start = max(start, depths[-2])
    kept = [depth for depth in reversed(depths) if depth >= start]
    return kept[0], [moves[depth] for depth in kept if moves[depth].said or moves[depth].story]


def _moves_back(history: History, book: Contents, turn: Turn, room: int) -> dict[int, PastMove]:
    """By their depth, the latest first, as far as the first that does not fit."""
    moves: dict[int, PastMove] = {}
    with history.database.read() as db:
        steps = [turn]
        while steps and room >= 0:
            while not steps[0].starts_move:
                steps.insert(0, history.turn_in(db, steps[0].parent))
            moves[steps[0].depth] = move = _move(book, steps)
            room -= size(move)
            steps = [history.turn_in(db, steps[0].parent)] if steps[0].parent else []
    return moves


def _move(book: Contents, steps: list[Turn]) -> PastMove:
    stories = [as_remembered(book, step) for step in steps]
    kept = [step for step, story in zip(steps, stories, strict=True) if story is not None]
    facts = [fact for step in kept for fact in step.facts]
    return PastMove(
        said=[
            f"({step.record.asked}) " * bool(step.record.asked) + step.said for step in kept if _typed(step)
        ],
        receipts=list(filter(None, map(_receipt, facts))),
        story="\n\n".join(filter(None, stories)),
    )


def _typed(step: Turn) -> bool:
    return bool(step.said) and step.depth > 1


def _receipt(fact: Fact) -> str:
    if isinstance(fact, DiceRolled):
        return fact.line if fact.receipt else f"{fact.label}: {fact.outcome}"
    return "" if isinstance(fact, Noted) else fact.receipt


def size(move: PastMove) -> int:
    return sum(len(part) + 6 for part in (*move.said, *move.receipts, move.story))


def _summaries(latest: list[Entry], budget: int) -> list[Entry]:
    short = (replace(one, text=excerpt(one.text, "", _LONGEST_SUMMARY), history=()) for one in latest)
    return _fitting(short, lambda one: len(one.line()), budget * _SUMMARIES)[::-1]


def _entries(
    book: Contents,
    query: str,
    present: list[Entry],
    fresh: list[Entry],
    last: str,
    found: list[Recalled],
    told: set[str],
    budget: int,
) -> list[Entry]:
    live = list(book.live())
    once = {one.entry.key: one.once for one in found if one.entry}
    near = [one.entry for one in found if one.entry]
    asked = book.mentioned(query)
    concerned = {entry.key for entry in (*asked, *present)}
    threads = pressing(live)
    # Someone's promises come with them, however old.
    theirs = [
        one for one in threads[:200] if any((e := book.find(n)) and e.key in concerned for n in one.about)
    ]
    chosen: dict[str, Entry] = {}

    def take(entries: Iterable[Entry], each: int, room: float) -> float:
        for entry in entries:
            if entry.key not in chosen and entry.key not in told and room > 40:
                short = trimmed(entry, query, each, once.get(entry.key, ()))
                if (taken := len(short.line())) <= room or not chosen:
                    chosen[entry.key] = short
                    room -= taken
        return room

    take((entry for entry in live if entry.pinned), 2 * _FULL, budget * _PINNED)
    # Each need has a share, and passes on what it leaves, so that a crowd cannot push out what was asked.
    room = budget * _ENTRIES
    left = take([*asked[:3], *near[:3], *asked[3:]], _FULL, room * 0.45)
    left = take(present, max(_BRIEF, _FULL * 2 // max(2, len(present))), left + room * 0.35)
    left = take([*theirs[:3], *threads[:_MOST_THREADS]], _BRIEF, left + room * 0.2)
    take(fresh, _LONGEST_SUMMARY, budget * _SUMMARIES / 2)
    take([*asked, *present, *near[:5], *book.mentioned(last), *near, *threads[:30]], _BRIEF, left)
    return list(chosen.values())


def _fitting(items: Iterable[T], length: Callable[[T], int], room: float) -> list[T]:
    found = []
    for item in items:
        if (room := room - length(item)) < 0:
            break
        found.append(item)
    return found
