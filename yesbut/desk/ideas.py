"""Brainstorming from the tables: the game says what is legal, and rows that are true of any scene tell it."""

from collections import Counter
from collections.abc import Collection, Mapping
from itertools import cycle, islice
from typing import Literal

from engine.base import IllegalInput
from engine.decisions import check_text, check_word
from engine.desk.cards import Card
from engine.desk.ideas import TONES, Angle, Ask, Cost, Reading, Row, checked, literal, meant, told
from engine.dice import chance
from engine.words import squeezed, upper_first
from yesbut.desk.background import Background
from yesbut.desk.nouns import nouns
from yesbut.desk.situations import read, spot_of
from yesbut.text import reading
from yesbut.text.words import words

Change = Literal["more", "worse", "gentler"]

LONGEST_LINE = 2000
LONGEST_PART = 120
SERIOUS, SILLY = "serious", "silly"
# A row's own fit runs to about 1. Against it stand luck, and each earlier idea of the same cost or place.
_OWN, _MOVE, _SPOT, _CAMPAIGN = 5, 0.5, 0.8, 0.8
_LUCK, _SAME_COST, _SAME_SPOT, _SHOWN = 0.5, 0.35, 0.6, 10
# Enough to put a guess or a joke behind every sober row, and short of the reserve.
_DOUBT = 1.5
_MOTIFS = 4


def settled(ask: Ask, background: Background) -> Ask:
    """With ids in place of names, its gaps filled and its line read, or `IllegalInput`."""
    desk, line = background.desk, check_text(ask.situation, LONGEST_LINE)
    prompt = check_word(ask.prompt) if ask.prompt else ""
    move, angle = _angle(desk.tables.moves, ask.move)
    if not (line or prompt or (move == "none" and background.campaign)):
        raise IllegalInput("Say what is going on first, in a line.")
    usual = sorted(angle.results, key=lambda key: not (prompt and angle.results[key].prompted))[0]
    outcome = _outcome(angle, ask.outcome) if ask.outcome.strip() else usual
    motifs: list[str] = []
    if angle.results[outcome].prompted:
        catalogue = desk.motifs()
        every = [word for listed in catalogue.values() for word in listed]
        prompt = prompt or every[ask.seed % len(every)]
        first = reading.match_word(prompt, catalogue)
        motifs = sorted(catalogue, key=lambda key: (key != first, chance(key, ask.seed)))[:_MOTIFS]
    elif prompt:
        # No Prompt is due, so the word only colours the situation.
        line, prompt = f"{line} ({prompt})".strip()[-LONGEST_LINE:], ""
    parts = {key: check_text(text, LONGEST_PART) for key, text in ask.reading}
    changes = {"situation": line, "move": move, "outcome": outcome, "prompt": prompt, "motifs": motifs}
    understood = Reading(**parts) if ask.corrected else read(line, angle, background)
    return ask.model_copy(
        update=changes | {"reading": understood, "mood": check_text(ask.mood, LONGEST_PART)}
    )


def _angle(moves: Mapping[str, Angle], name: str) -> tuple[str, Angle]:
    for key, angle in moves.items():
        if squeezed(name) in map(squeezed, (key, angle.name, *angle.name.split("/"))):
            return key, angle
    raise IllegalInput(
        f"The desk has no move called {name[:60]!r}. Its moves: {', '.join(filter(None, moves))}."
    )


def _outcome(angle: Angle, name: str) -> str:
    # "6-" is a miss, and a bare 6 is not.
    said = squeezed(name) + "-" * name.strip().endswith(("-", "−"))
    for outcome in angle.results:
        if said in (outcome, *angle.aliases.get(outcome, ())):
            return outcome
    choices = ", ".join(filter(None, angle.results)) or "none, as nothing is rolled"
    raise IllegalInput(f"{angle.name} has no ideas for {name[:40]!r}. Choose from: {choices}.")


def legal(
    ask: Ask, background: Background, source: Card | None = None, change: Change = "more"
) -> dict[str, Cost]:
    """The costs that an idea may have. For one that is worse than `source`, none that is lighter."""
    costs = dict(background.desk.costs(ask, background.state))
    if source and change != "more":
        sign, weight = (1 if change == "worse" else -1), _weight(source, costs)
        costs = {key: cost for key, cost in costs.items() if sign * (cost.weight - weight) >= 0}
    if not costs:
        raise IllegalInput("The rules allow no such cost as things stand in this campaign.")
    return costs


def beyond(source: Card, costs: Mapping[str, Cost]) -> dict[str, Cost]:
    """Those whose weight is not the source's own."""
    return {key: cost for key, cost in costs.items() if cost.weight != _weight(source, costs)}


def _own_row(ask: Ask, background: Background) -> str:
    """A complication from the user's own tables, about one time in three, where the result can take any."""
    if background.desk.tables.moves[ask.move].results[ask.outcome].particular:
        return ""
    own = literal(background.mixins(ask.seed).get("complication", ""))
    return upper_first(own if own.endswith(tuple('.!?”"…')) or not own else f"{own}.")


def _rows(ask: Ask, background: Background, costs: Mapping[str, Cost]) -> list[Row]:
    desk = background.desk
    angle = desk.tables.moves[ask.move]
    move = angle.like or ask.move
    if heroes := background.brief.heroes:
        # A corrected reading is in the GM's own spelling, and may name somebody who has no sheet.
        who = ask.reading.who and meant(ask.reading.who, heroes)
        ask = ask.model_copy(update={"reading": ask.reading.model_copy(update={"who": who})})
    spot = None if angle.spoken else spot_of(ask.reading.where, background)
    rows = [
        *(row.model_copy(update={"fit": row.fit + _MOVE}) for row in desk.tables.rows.get(move, []) if move),
        *desk.tables.rows.get("", []) * (move != "none" and not angle.spoken),
        *(
            row.model_copy(update={"fit": row.fit + _MOVE})
            for row in desk.tables.rows.get(ask.outcome, [])
            if ask.outcome
        ),
        *(
            row.model_copy(update={"fit": _SPOT, "data": {"spot": "yes"}})
            for row in (spot.rows if spot else [])
        ),
        *desk.more_rows(ask),
        *(
            Row(text=literal(cost.text), effect=key, tone="nasty", only=ask.outcome, fit=_CAMPAIGN)
            for key, cost in costs.items()
            if cost.text
        ),
    ]
    # The user's row says nothing of who or what is lost, so it takes a cost that falls on nobody.
    loose = [
        key for key, cost in costs.items() if not (cost.among or cost.text or cost.open or "{" in cost.line)
    ]
    if loose and (own := _own_row(ask, background)):
        rows.append(Row(text=own, effect=loose[0], tone="mild", fit=_OWN, data={"own": own}))
    serious = SERIOUS in words(ask.mood)
    found = told(
        (row for row in rows if not (row.comic and serious)),
        ask,
        angle,
        costs,
        nouns(ask, background),
    )
    return list({row.text: row for row in found}.values())


def _worth(row: Row, ask: Ask, shown: Collection[str]) -> float:
    doubtful = row.guess or (row.comic and SILLY not in words(ask.mood))
    luck = _LUCK * chance("idea", ask.seed, row.text)
    return row.fit + luck - _DOUBT * doubtful - _SHOWN * (_gist(row.text) in shown)


def _gist(text: str) -> str:
    """The end of an idea, which is the same whichever lead it has."""
    return text[-30:]


def _card(row: Row, ask: Ask, background: Background, costs: Mapping[str, Cost]) -> Card:
    card = checked(row, ask, background.desk.tables.moves[ask.move].results[ask.outcome], costs)
    names = (
        ask.reading.against,
        ask.reading.stake,
        *(each.entry for each in nouns(ask, background).values()),
    )
    known = {entry.title.rstrip(".") for entry in background.entries}
    uses = [name for name in dict.fromkeys(names) if name in known and name in f"{row.text} {row.brief}"]
    label = "Twist" if row.tone == "weird" and not row.comic else card.label
    return card.model_copy(update={"uses": uses, "label": label})


def brainstorm(ask: Ask, background: Background, count: int = 3, shown: Collection[Card] = ()) -> list[Card]:
    """Different ideas for a settled ask: mild, nasty and weird by turns. Fewer only if there are no more."""
    costs, seen = legal(ask, background), {_gist(card["text"]) for card in shown}
    left = [(_worth(row, ask, seen), row) for row in _rows(ask, background, costs)]
    if not left:
        raise IllegalInput("The tables have nothing that is legal as things stand in this campaign.")
    chosen: list[Row] = []
    used: Counter[str] = Counter()
    threats: set[str] = set()

    def worth(pair: tuple[float, Row]) -> float:
        score, row = pair
        return (
            score
            - _SAME_COST * min(used[row.effect], 2)
            - _SAME_SPOT * min(used[""], 1) * ("spot" in row.data)
        )

    for tone in islice(cycle(TONES), min(count, len(left))):
        # The first three differ in tone even if that takes a row from the reserve.
        least = -_DOUBT if len(chosen) >= len(TONES) else -_SHOWN / 2
        fresh = [pair for pair in left if pair[1].threat not in threats] or left
        best = max([pair for pair in fresh if pair[1].tone == tone and pair[0] >= least] or fresh, key=worth)
        threats |= {best[1].threat} - {""}
        left.remove(best)
        chosen.append(best[1])
        used.update([best[1].effect] + [""] * ("spot" in best[1].data))
    return [_card(row, ask, background, costs) for row in chosen]


def vary(
    ask: Ask, background: Background, source: Card, change: Change, shown: Collection[Card] = ()
) -> Card | None:
    """Another idea of the same cost, or one that is worse or gentler in its telling and in its cost."""
    costs, seen = legal(ask, background, source, change), {_gist(card["text"]) for card in (*shown, source)}
    weight, tone = _weight(source, costs), source.data.get("tone", "")
    rows = [row for row in _rows(ask, background, costs) if _gist(row.text) != _gist(source["text"])]
    if change != "more":
        wanted = "nasty" if change == "worse" else "mild"
        rows = [
            row
            for row in rows
            if row.tone == wanted and (costs[row.effect].weight != weight or tone != wanted)
        ]

    def worth(row: Row) -> float:
        step = abs(costs[row.effect].weight - weight)
        like = (not step) + 0.3 * (row.tone == tone) if change == "more" else bool(step) - 0.1 * step
        return _worth(row, ask, seen) + like

    return _card(max(rows, key=worth), ask, background, costs) if rows else None


def _weight(card: Card, costs: Mapping[str, Cost]) -> float:
    cost = costs.get(card.data.get("cost", card.data.get("effect", "")))
    return cost.weight if cost else 0


def heading(ask: Ask, background: Background) -> str:
    """What a settled ask is for, in a few words."""
    angle = background.desk.tables.moves[ask.move]
    parts = [
        angle.name * bool(ask.move),
        angle.results[ask.outcome].label,
        ask.prompt and f"Prompt: {ask.prompt}",
    ]
    return " · ".join(
        filter(None, [*parts, "danger announced" * ask.dangerous, "as written" * ask.as_written])
    )
