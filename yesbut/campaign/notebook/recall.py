"""What the narrator is reminded of: the last few turns, and whatever older bears on this one."""

import re

from yesbut import library
from yesbut.campaign.history import History
from yesbut.campaign.notebook import log, ranking
from yesbut.campaign.notebook.log import Memory
from yesbut.campaign.turns import Turn
from yesbut.narrator.request import Request
from yesbut.text.words import terms

# The prompt always has room for this many of the last moves, so they are never recalled as well.
_SURELY_RECENT = 2
# More moves are offered than fit a prompt's budget, so that the narrator can pick where to start.
_CHARACTERS_PER_MOVE = 1200
_MOST_MOVES = 60
_STEPS_PER_MOVE = 4
# Lore has a sixth of a narration's budget, and this many characters of an invention's.
_LORE_SHARE, _LORE_FOR_INVENTING = 6, 800
_LONGEST_SAID, _LONGEST_TOLD = 280, 240


def request(history: History, turn: Turn, at: int, budget: int) -> Request:
    passage = turn.passages[at]
    recent, first_recent = _recent(history, turn, at, budget)
    query = " ".join(dict.fromkeys(filter(None, [turn.action.text, passage.cue.prompt])))
    stories = " ".join(passage.stories())
    with history.database.read() as db:
        # The head's depth, as an edit made since this turn should count when it is told again.
        pinned = log.pinned(db, history.id, history.row(db)["depth"])
    lines = recall(history, query or stories, turn.depth, first_recent)
    lore = library.lore(history.store, history.id, f"{query} {stories}", budget // _LORE_SHARE)
    # The budget cuts from the end, so a long lorebook must not push out the best of the campaign's own.
    recalled = [*map(line, pinned), *lines[:2], *lore, *lines[2:]]
    told = turn.tellings.get(at)
    return Request(
        game=history.game.id,
        passage=passage,
        brief=history.game.brief(turn.step.state),
        recent=recent,
        recalled=list(dict.fromkeys(recalled)),
        version=len(told.versions) if told else 0,
    )


def background(history: History, about: str, budget: int) -> tuple[list[str], list[tuple[str, str]]]:
    """What an invention should fit: what is pinned or bears on its subject, and the recent moves.

    The moves are as the next telling will have them, so that a server's cache survives the invention.
    """
    head = history.head()
    recent, first_recent = _recent(history, head, len(head.passages), budget)
    with history.database.read() as db:
        pinned = log.pinned(db, history.id, head.depth)
    found = recall(history, about, head.depth + 1, first_recent)[:3] if about else []
    lore = library.lore(history.store, history.id, about, _LORE_FOR_INVENTING)
    return list(dict.fromkeys([*map(line, pinned), *found, *lore])), recent


def recall(history: History, query: str, depth: int, first_recent: int) -> list[str]:
    """What bears on the turn at `depth`, the most needed first. Pins and recent turns are left out."""
    scored: dict[str, tuple[float, str]] = {}
    with history.database.read() as db:
        head = history.row(db)["depth"]
        before = {"turn": first_recent, "statement": first_recent, "fact": depth, "write": head + 1}
        for pool in ranking.POOLS:
            kept: dict[str, tuple[float, str]] = {}
            for score, key in ranking.ranked(db, history.id, pool, query, head, before):
                for one in log.resolve(db, history.id, head, [key]):
                    # The reply to a statement seldom adds anything, so only the best match brings it along.
                    brief = pool is ranking.OWN and bool(kept) and not one.corrected
                    if not one.pinned and key not in scored:
                        kept.setdefault(key, (score - pool.least, line(one, query, brief)))
                if len(kept) == pool.most:
                    break
            scored |= kept
    return [text for _, text in sorted(scored.values(), reverse=True)]


def line(one: Memory, query: str = "", brief: bool = False) -> str:
    if one.topic != "turn":
        return f"{one.name}: {one.text}" if one.name else one.text
    said = f"Earlier the player said “{_excerpt(one.name, query, _LONGEST_SAID)}”" if one.name else "Earlier:"
    if brief and not set(terms(query)).intersection(terms(one.text)):
        return said
    return f"{said} {_excerpt(one.text, query, _LONGEST_TOLD)}".strip()


def _recent(history: History, latest: Turn, at: int, budget: int) -> tuple[list[tuple[str, str]], int]:
    """The moves as (said, told), up to the passage being told, and the depth of the surely recent ones."""
    most = min(_MOST_MOVES, budget // _CHARACTERS_PER_MOVE)
    turns = [*history.recent(most * _STEPS_PER_MOVE, before=latest.id), latest]
    with history.database.read() as db:
        keys = [f"turn:{turn.id}" for turn in turns[:-1]]
        kept = {one.key: one.text for one in log.resolve(db, history.id, history.row(db)["depth"], keys)}
    told = [kept.get(key) for key in keys] + [" ".join(map(latest.text, range(at)))]
    moves: dict[int, tuple[str, str]] = {}
    for turn, text in zip(turns, told, strict=True):
        if text:
            said, so_far = moves.get(turn.move_depth, (turn.action.text or turn.said, ""))
            moves[turn.move_depth] = (said, f"{so_far} {text}".strip())
    last = list(moves)[-_SURELY_RECENT:]
    return list(moves.values())[-most:], last[0] if last else latest.move_depth


def _excerpt(text: str, query: str, longest: int) -> str:
    """As much as fits, from the sentence that shares most with the query."""
    text = " ".join(text.split())
    if len(text) > longest:
        asked, sentences = set(terms(query)), re.split(r"(?<=[.!?]) ", text)
        start = max(range(len(sentences)), key=lambda at: len(asked.intersection(terms(sentences[at]))))
        while start and len(" ".join(sentences[start - 1 :])) <= longest:
            start -= 1
        text = "…" * bool(start) + " ".join(sentences[start:])
    return text if len(text) <= longest + 1 else text[:longest].rsplit(" ", 1)[0] + "…"
