"""A roll as it is planned: who makes it, at what, for what, and all that adds to the dice."""

from dataclasses import dataclass

from engine.base import Data
from engine.content import load
from engine.decisions import Action
from engine.dice import Outcome
from engine.games.mad_science import script
from engine.games.mad_science.state import Ally, Asset, Boost, Burden, Lab, Scientist
from engine.games.mad_science.story import aims
from engine.games.mad_science.tables import FOLDER, MoveId, Stat
from engine.kit.aims import ACTOR, Aim
from engine.words import same, upper_first

BOND_FROM = 9
# For trying a goal of your own while something is still in the way.
TOO_SOON = -2


class Spec(Data):
    """A row of tables/moves.yaml."""

    name: str
    stats: tuple[Stat, ...]
    colour: str
    nobody: str
    key: str = ""
    stake: str = ""


SPECS = load(FOLDER / "moves.yaml", dict[MoveId, Spec])


def band(total: int) -> Outcome:
    return "success" if total >= 10 else "complication" if total >= 7 else "failure"


@dataclass(frozen=True)
class PlannedRoll:
    """A card's answers, read against the state. Stale ones fall back to something legal."""

    who: Scientist
    aim: Aim
    # Who or what it is done to, if that has a name.
    target: str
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
    allies = [ally for ally in state.allies_here if not (ally.hurt or ally.mad or state.faces(ally.name))]
    return [*(other for other in state.scientists if other is not who), *allies]


def targets(state: Lab) -> list[str]:
    thing = [state.obstacle.name] if state.obstacle and not state.obstacle.someone else []
    return [*thing, *state.people]


def best_stat(who: Scientist, move: MoveId) -> Stat:
    return max(SPECS[move].stats, key=lambda stat: who.stats[stat])


def loathings(who: Scientist, partner: Scientist | Ally | None) -> list[Burden]:
    """They count by themselves, as working with someone is always to their benefit."""
    return [each for each in who.burdens if partner and same(each.other, partner.name)]


def read_plan(state: Lab, action: Action, move: MoveId) -> PlannedRoll:
    who = state.scientist(action.get(ACTOR).pick) or state.lead
    stat = next((each for each in SPECS[move].stats if each == action.get("stat").pick), best_stat(who, move))
    partner = next((p for p in partners(state, who) if f"with {p.name}" == action.get("partner").pick), None)
    asset = next((each for each in who.assets if each.name == action.get("asset").pick), None)
    hated = loathings(who, partner)
    burdens = [each for each in who.burdens if each in hated or each.name == action.get("burden").pick]
    beside = partner.name if partner else ""
    boosts = [b for b in who.boosts if (not b.moves or move in b.moves) and b.partner in ("", beside)]
    mania = action.get("mania").pick
    parts = [(who.stats[stat], stat.title())]
    if isinstance(partner, Scientist):
        parts.append(
            (partner.stats[stat], script.label("bonus.partner", name=partner.name, stat=stat.title()))
        )
    elif partner:
        parts += [(1, upper_first(partner.name)), *([(1, partner.knows)] if partner.knows else [])]
    parts += [(asset.bonus, asset.name)] if asset else []
    parts += [(-1, burden.name) for burden in burdens]
    parts += [(boost.amount, boost.label) for boost in boosts]
    parts += [(2, "Mania")] if who.mad and mania != "no" else []
    aim = aims.read(state, action, move)
    if aim.kind == "job" and (barring := aims.in_the_way(state)):
        parts.append((TOO_SOON, script.label("why.too_soon", name=barring.name)))
    if state.lone_bonus is not None:
        parts = [(state.lone_bonus, "bonus")]
    target = next((name for name in targets(state) if name == action.get("target").pick), "")
    # Study with no stated aim is of whatever is in the way, though it will not get them past.
    if not target and (
        aim.kind == "past" or (move == "analyze" and aim == Aim(kind="other") and state.obstacle)
    ):
        target = obstacle.name if (obstacle := aims.in_the_way(state)) else ""
    return PlannedRoll(who, aim, target, partner, asset, boosts, who.mad and mania == "drastic", parts)
