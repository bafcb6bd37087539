"""The roll card: what the player states, what adds to the dice, and the exact odds."""

import re
from dataclasses import dataclass

from engine.decisions import Action, Answer, Decision, Option, picked
from engine.dice import Outcome, odds
from engine.games.mad_science.beat import nouns, steady
from engine.games.mad_science.content import STATS, TABLES, MoveId, Stat
from engine.games.mad_science.rules.ledger import signed
from engine.games.mad_science.state import MOST_DANGER, Ally, Asset, Boost, Lab, Scientist
from engine.sheet import RollCard
from engine.words import fill, upper_first

BOND_FROM = 9
ALONE = "alone"


@dataclass(frozen=True)
class Spec:
    name: str
    stats: tuple[Stat, ...]
    # What the rule has the player state first. Each has its own key, so that none follows a change of move.
    key: str
    stake: str
    # One of the move's colour questions.
    colour: str


SPECS: dict[MoveId, Spec] = {
    "analyze": Spec(
        "Analyze / Research", STATS[:2], "danger", "What makes it dangerous?", "With what tools?"
    ),
    "invent": Spec("Invent / Repair", STATS[:2], "worry", "What could go wrong?", "Out of what?"),
    "dominate": Spec("Dominate the Room", ("sociology",), "goal", "Your exact goal", "Wild, or calculated?"),
    "befriend": Spec(
        "Befriend the Strange", ("sociology",), "common", "What do you share?", "What do you let show?"
    ),
    "stunt": Spec("Stunt", ("athletics",), "shot", "How does the shot look?", "Any flourish?"),
    "sabotage": Spec("Sabotage", STATS, "risk", "What do you risk?", "Cruel, or gentle?"),
}
_ALWAYS_RELEVANT = {("injury", "stunt"), ("reputation", "dominate")}
_STAT_HINTS = {
    "biology": "living things, medicine, chemicals, germs, plants and animals",
    "engineering": "machines, wires, tools, computers, locks and engines",
    "sociology": "people, rumours, lies, reputations and paperwork",
    "athletics": "running, climbing, punching, throwing and brute force",
}
# The tables have better names than these.
_VAGUE = {"gadget", "device", "thing", "tool", "machine", "contraption"}
_NOT_NEW = re.compile(r"(?:the|my|our|his|her|its|their|these|those|sure|notes|plans|friends)\b", re.I)
_BUILT = re.compile(
    r"\b(?:(?P<fix>fix|repair|mend|patch up|rewire)\w* (?:the|my|our|an?)"
    r"|(?:buil[dt]|ma[dk]e|invent|rig|brew|gr[eo]w|knock|cobble|assemble|construct|create|breed|weld|mix)\w*"
    r"(?: up| together| myself)?(?: an?| some(?P<some>)|(?P<bare>)(?= (?:[\w-]+ )?[\w-]+[^\Wsui]s\b)))"
    r" (?P<what>[\w'’ -]{3,40}?)(?= (?:to|out|from|with|that|which|for|and|so|using|in|on)\b|[,.!;]|$)",
    re.IGNORECASE,
)


def band(total: int) -> Outcome:
    return "success" if total >= 10 else "complication" if total >= 7 else "failure"


@dataclass(frozen=True)
class Plan:
    """A card's answers, read against the state. Stale ones fall back to something legal."""

    who: Scientist
    partner: Scientist | Ally | None
    asset: Asset | None
    boosts: list[Boost]
    drastic: bool
    parts: list[tuple[int, str]]

    @property
    def modifier(self) -> int:
        return sum(amount for amount, _ in self.parts)

    @property
    def sum_text(self) -> str:
        return " ".join(f"{'−' if n < 0 else '+'} {abs(n)} {why}" for n, why in self.parts)


def partners(state: Lab, who: Scientist) -> list[Scientist | Ally]:
    facing = state.obstacle.name if state.obstacle else ""
    allies = [ally for ally in state.allies if not (ally.hurt or ally.mad or ally.name == facing)]
    return [*(other for other in state.scientists if other is not who), *allies]


def read_plan(state: Lab, action: Action, move: MoveId) -> Plan:
    who = state.scientist(action.get("actor").pick) or state.lead
    stats = SPECS[move].stats
    stat = next((each for each in stats if each == action.get("stat").pick), _best(who, stats))
    partner = next((p for p in partners(state, who) if f"with {p.name}" == action.get("partner").pick), None)
    asset = next((each for each in who.assets if each.name == action.get("asset").pick), None)
    burden = next((each for each in who.burdens if each.name == action.get("burden").pick), None)
    beside = partner.name if partner else ""
    boosts = [b for b in who.boosts if (not b.moves or move in b.moves) and b.partner in ("", beside)]
    mania = action.get("mania").pick
    parts = [(who.stats[stat], stat.title())]
    if isinstance(partner, Scientist):
        parts.append((partner.stats[stat], f"{partner.name}’s {stat.title()}"))
    elif partner:
        parts += [(1, upper_first(partner.name)), *([(1, partner.knows)] if partner.knows else [])]
    parts += [(asset.bonus, asset.name)] if asset else []
    parts += [(-1, burden.name)] if burden else []
    parts += [(boost.amount, boost.label) for boost in boosts]
    parts += [(2, "Mania")] if who.mad and (who.must_act or mania != "no") else []
    if state.lone_bonus is not None:
        parts = [(state.lone_bonus, "bonus")]
    return Plan(who, partner, asset, boosts, who.mad and mania == "drastic", parts)


def build_card(move: MoveId, state: Lab, action: Action) -> RollCard:
    plan = read_plan(state, action, move)
    labels = {"success": "10+", "complication": "7–9", "failure": "6−"}
    why = plan.parts[0][1] if len(plan.parts) == 1 else ", ".join(f"{w} {signed(n)}" for n, w in plan.parts)
    return RollCard(
        fields=[*_choices(state, plan, move), *_statements(state, action, move)],
        dice=2,
        summary=f"2d6 {'−' if plan.modifier < 0 else '+'} {abs(plan.modifier)}: {why}",
        odds=odds(2, lambda faces: band(sum(faces) + plan.modifier), labels),
        warnings=_warnings(state, plan, move),
    )


def _best(who: Scientist, stats: tuple[Stat, ...]) -> Stat:
    return max(stats, key=lambda stat: who.stats[stat])


def _one_of(key: str, question: str, options: list[Option], first: str, **more: bool) -> list[Decision]:
    field = Decision(key=key, kind="choose", question=question, options=options, default=picked(first))
    return [field.model_copy(update=more)] if len(options) > 1 else []


def _if_relevant(key: str, question: str, options: list[Option], first: str = "") -> list[Decision]:
    default = picked(first) if first else Answer()
    field = Decision(
        key=key, kind="choose", question=question, options=options, least=0, default=default, fit=not first
    )
    return [field] if options else []


def _choices(state: Lab, plan: Plan, move: MoveId) -> list[Decision]:
    who, stats = plan.who, SPECS[move].stats
    actors = [Option(id=each.name, label=each.name) for each in state.scientists]
    by_stat = [
        Option(id=s, label=f"{s.title()} {signed(who.stats[s])}", detail=_STAT_HINTS[s]) for s in stats
    ]
    assets = [Option(id=each.name, label=f"{each.name} {signed(each.bonus)}") for each in who.assets]
    burdens = [Option(id=each.name, label=f"{each.name} −1") for each in who.burdens]
    beside = plan.partner.name if plan.partner else None
    plain = [b.name for b in who.burdens if b.other == beside or (b.kind, move) in _ALWAYS_RELEVANT]
    helpers = [Option(id=f"with {p.name}", label=upper_first(p.name)) for p in partners(state, who)]
    mania = [
        Option(id="yes", label="It serves my Mania +2", detail=who.mania),
        Option(
            id="drastic", label="Drastically +2", detail="Ends the Madness, for a lasting Burden", costly=True
        ),
        *([] if who.must_act else [Option(id="no", label="It does not")]),
    ]
    return [
        *_one_of("actor", "Who acts?", actors, state.lead.name),
        *_one_of("stat", "Stat", by_stat, _best(who, stats), fit=True),
        *_if_relevant("asset", "An Asset that helps", assets),
        *_if_relevant("burden", "A Burden that hinders", burdens, plain[0] if plain else ""),
        *_one_of("mania", "Does it serve your Mania?", mania if who.mad else [], "yes"),
        *_one_of("partner", "Work Together", [Option(id=ALONE, label="Alone"), *helpers], ALONE, minor=True),
    ]


def _statements(state: Lab, action: Action, move: MoveId) -> list[Decision]:
    spec = SPECS[move]
    stakes = [row.label for row in TABLES.stakes[move]]
    # Each roll moves one row on, so that a suggestion seldom comes twice running.
    at = (state.seed + state.rolls) % len(stakes)
    stakes = [*stakes[at:], *stakes[:at]][:3]
    if move == "befriend" and state.obstacle and state.obstacle.being:
        stakes[0] = state.obstacle.being.common
    stake = Decision(
        key=spec.key,
        kind="text",
        question=spec.stake,
        most=200,
        suggestions=stakes,
        default=Answer(text=stakes[0]),
    )
    colour = Decision(key="colour", kind="text", question=spec.colour, least=0, most=200, minor=True)
    if move != "invent":
        return [stake, colour]
    name = Answer(text=invention_in(action.text))
    called = Decision(
        key="name", kind="text", question="What is it called?", least=0, most=60, default=name, minor=True
    )
    return [stake, called, colour]


def invention_in(text: str) -> str:
    """What the player says that they build or mend, if the sentence is plain enough to tell."""
    # In "I weld a colander to a fan to make a mind shield", the first is only a part.
    purpose = re.search(r"\b(?:to|and) (?=(?:make|build|create) an? )", text, re.I)
    found = _BUILT.search(text, purpose.end() if purpose else 0)
    if not found or found["what"].casefold() in _VAGUE:
        return ""
    what = found["what"].strip()
    if found["some"] is None and found["bare"] is None:
        return f"mended {what}" if found["fix"] else what
    # The tables' sentences need a singular. "I make the lights" and "I make his boots" name nothing new.
    return "" if _NOT_NEW.match(what) else f"{'set' if what.endswith('s') else 'batch'} of {what}"


def _warnings(state: Lab, plan: Plan, move: MoveId) -> list[str]:
    who, found = plan.who, []
    if who.must_act:
        found.append(f"You have just gone Mad, so this has to serve your Mania: {who.mania}")
    if len(who.marked) == len(who.feelings) - 1:
        found.append("One more Feeling and you Go Mad.")
    if state.episode and state.danger == MOST_DANGER - 1:
        found.append(f"One more tick of Danger and {state.episode.rival.name} wins.")
    if move == "analyze" and state.obstacle and state.obstacle.kind != "mystery":
        found.append(f"Study prepares you, but will not get you past {state.obstacle.name}.")
    if plan.partner:
        [loathing] = odds(2, lambda faces: str(sum(faces) + plan.modifier < BOND_FROM), {"True": ""})
        found.append(f"On 8 or less you both Go Mad: {loathing.ways} in 36.")
        if state.owing("condition", plan.partner.name):
            found.append(f"{upper_first(plan.partner.name)} will hold you to a condition: Danger +1.")
    return found


def idea(state: Lab, move: MoveId) -> str:
    """A suggested action, as a player would type it."""
    obstacle = state.obstacle
    if obstacle and move in obstacle.ideas and not (obstacle.hits or obstacle.misses):
        return obstacle.ideas[move]
    aim = "idle" if not obstacle else "someone" if obstacle.someone else "thing"
    return fill(steady(state, TABLES.lines[f"idea.{move}.{aim}"], move), nouns(state, state.lead, move))
