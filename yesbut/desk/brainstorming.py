"""Brainstorming: the game lists what is legal, and the ideas nearest to the GM's line come first."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import cycle, islice
from typing import Any, Literal

from engine.base import Data, IllegalInput
from engine.decisions import check_text, check_word
from engine.desk import TONES, Angle, Ask, Desk, Idea
from engine.dice import chance
from engine.games import get_game
from yesbut import library
from yesbut.campaign import Store
from yesbut.desk import phrases, situation
from yesbut.desk.situation import LONGEST_LINE, desk_of, plain
from yesbut.text import reading

Turn = Literal["more", "worse", "gentler"]

_TURNS: dict[Turn, str] = {"worse": "worse nastier harsher", "gentler": "gentler milder softer kinder"}
_OUTCOMES = {
    "complication": "45 4 5 79 25 cost partial mixed yesbut weakhit",
    "failure": "fail failed miss 13 23 3 2 6minus backfire",
    "critical": "crit criticalfailure fumble",
    "success": "6 10 hit",
}
# Against an idea's own fit, which runs to about 0.6: its nearness to the line, luck, and each earlier idea
# with the same type of effect or the same source.
_MEANING = 0.6
_LUCK = 0.3
_SAME_SORT = 0.2
_SAME_SOURCE = 0.15


class Query(Data):
    game: str
    situation: str
    move: str = ""
    outcome: str = ""
    prompt: str = ""
    seed: int = 0


def settled(query: Query) -> Query:
    """The query with ids in place of names and its gaps filled, or `IllegalInput`."""
    game = get_game(query.game)
    desk, line = desk_of(game), check_text(query.situation, LONGEST_LINE)
    prompt = check_word(query.prompt) if query.prompt else ""
    if not line and not prompt:
        raise IllegalInput("Say what is going on first, in a line.")
    angle = find_angle(desk, query.move)
    outcome = _outcome(angle, query.outcome, game.name)
    if outcome is None:
        outcome = angle.prompted[0] if prompt and angle.prompted else next(iter(angle.outcomes))
    if outcome in angle.prompted:
        prompt = prompt or situation.prompt_from(line, desk.motifs(), query.seed)
    elif prompt:
        # No Prompt is due, so the word only colours the situation.
        line, prompt = f"{line} ({prompt})".strip()[-LONGEST_LINE:], ""
    return Query(game=game.id, situation=line, move=angle.id, outcome=outcome, prompt=prompt, seed=query.seed)


def find_angle(desk: Desk[Any], name: str) -> Angle:
    for angle in desk.angles:
        if plain(name) in map(plain, (angle.id, angle.name, *angle.name.split("/"))):
            return angle
    known = ", ".join(angle.id for angle in desk.angles if angle.id)
    raise IllegalInput(f"The desk has no move called {name[:60]!r}. Its moves: {known}.")


def _outcome(angle: Angle, name: str, game: str) -> str | None:
    if not name.strip():
        return None
    # "6-" is a miss, and a bare 6 is not.
    key = "6minus" if name.strip() in ("6-", "6−") else plain(name)
    for outcome, aliases in _OUTCOMES.items():
        if outcome in angle.outcomes and key in (outcome, *aliases.split()):
            return outcome
    choices = ", ".join(filter(None, angle.outcomes))
    raise IllegalInput(
        f"{angle.name if angle.id else game} has no ideas for {name[:40]!r}. Choose from: {choices}."
    )


def ranked(query: Query, state: Any = None, store: Store | None = None) -> list[tuple[float, Idea]]:
    """Every legal idea for a settled query, with its score, the best first."""
    desk, line = desk_of(get_game(query.game)), query.situation
    ask = Ask(
        **query.model_dump(exclude={"game"}),
        spot=situation.nearest_spot(line, desk.spots()),
        motifs=situation.motifs_for(query.prompt, desk.motifs()) if query.prompt else [],
        nouns=phrases.own_nouns(line, desk.lexicon()),
        deeds=phrases.deeds_in(line, desk.deeds(), desk.lexicon()),
        mixin=library.mixins(store, f"desk|{query.seed}").get("complication", "") if store else "",
    )
    ideas = list({idea.text: idea for idea in desk.ideas(ask, state)}.values())
    near = reading.similarities(f"{line} {query.prompt}".strip(), [idea.gist for idea in ideas])
    scored = [
        (idea.fit + _MEANING * meaning + _LUCK * chance("idea", query.seed, line, idea.gist), idea)
        for idea, meaning in zip(ideas, near, strict=True)
    ]
    return sorted(scored, key=lambda pair: -pair[0])


def brainstorm(
    query: Query, count: int = 3, state: Any = None, store: Store | None = None, seen: Collection[str] = ()
) -> list[Idea]:
    """Different ideas, mild, nasty and weird by turns. Fewer than `count` only if no more are legal.

    Those whose gist is in `seen` come last.
    """
    left = [(score - 5 * (idea.gist in seen), idea) for score, idea in ranked(settled(query), state, store)]
    if not left:
        raise IllegalInput("The rules allow no such cost as things stand in this campaign.")
    chosen: list[Idea] = []
    sorts: Counter[str] = Counter()
    sources: Counter[str] = Counter()

    def worth(pair: tuple[float, Idea]) -> float:
        score, idea = pair
        return score - _SAME_SORT * min(sorts[idea.sort], 3) - _SAME_SOURCE * min(sources[idea.source], 2)

    for tone in islice(cycle(TONES), min(count, len(left))):
        pool = [pair for pair in left if pair[1].tone == tone and pair[0] > -2] or left
        best = max(pool, key=worth)
        left.remove(best)
        chosen.append(best[1])
        sorts[best[1].sort] += 1
        sources[best[1].source] += bool(best[1].source)
    return chosen


def vary(
    query: Query,
    idea: Idea,
    turn: Turn,
    state: Any = None,
    store: Store | None = None,
    seen: Collection[str] = (),
) -> Idea:
    """Another idea for the same query: of the same type, or a step worse or gentler."""
    pool = [pair for pair in ranked(settled(query), state, store) if pair[1].gist != idea.gist]
    sign = {"more": 0, "worse": 1, "gentler": -1}[turn]
    pool = [pair for pair in pool if not sign or sign * (pair[1].severity - idea.severity) > 0]
    if not pool:
        ends = {"more": "Nothing else", "worse": "Nothing worse", "gentler": "Nothing gentler"}
        raise IllegalInput(f"{ends[turn]} is legal for this move and result.")

    def score(pair: tuple[float, Idea]) -> float:
        fit, other = pair
        step = abs(other.severity - idea.severity - 1.5 * sign)
        alike = 0 if sign else (other.sort == idea.sort) + 0.3 * (other.tone == idea.tone)
        return fit + alike - 0.15 * step - 5 * (other.gist in seen)

    return max(pool, key=score)[1]


def asks_for(line: str) -> Turn | None:
    """A follow-up such as "make it worse" is one of the buttons, in words."""
    words = re.findall(r"\w+", line.casefold())
    return next(
        (turn for turn, cues in _TURNS.items() if len(words) <= 4 and set(words) & set(cues.split())), None
    )


def heading(query: Query) -> str:
    """What a settled query asked for, in a few words."""
    angle = find_angle(desk_of(get_game(query.game)), query.move)
    parts: Sequence[str] = [angle.name if angle.id else "", angle.outcomes[query.outcome]]
    return " · ".join(filter(None, [*parts, query.prompt and f"Prompt: {query.prompt}"]))
