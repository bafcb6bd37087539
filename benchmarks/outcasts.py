"""How Outcasts plays under the bot: `python -m benchmarks.outcasts [--missions N] [--seeds 1 2 3]`."""

import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice
from statistics import mean
from typing import get_args

from engine.decisions import Action, Answer
from engine.facts import ChapterEnded, Cued
from engine.games.outcasts.facts import GmMoved, PerkUsed, ZealSpent
from engine.games.outcasts.game import GAME
from engine.games.outcasts.script import MOVE_NAMES
from engine.games.outcasts.state import Outcasts
from engine.games.outcasts.story.gm.hand import HEAVY, LIGHT, SEVERITY
from engine.games.outcasts.tables import PerkId
from engine.simulation import Played, chapters
from engine.terms import Branch
from yesbut.cli.commands.simulate import summary
from yesbut.text.sentences import sentences

TARGETS = {
    "won %": (70, 92),
    "won cleanly %": (20, 60),
    "with a death %": (1, 8),
    "rolls a mission": (8, 20),
    "rolls in a first mission": (10, 14),
    "repeated sentences %": (0, 5),
    "in the worst five %": (0, 5),
}
EXPECTED = {
    "moves": {*MOVE_NAMES.values(), "Psi", "Raid", "Meddle With Tech", "Scouting Party"},
    "perks": set(get_args(PerkId)),
    "GM moves": {*LIGHT, *HEAVY},
}
MOST_WON_UNDER_A_MILD_GM = 92
_WINDOW = 5
# Mildest first: the effects, then demands and backfires, and what an obstacle may be.
_MILDNESS = [
    *sorted(SEVERITY, key=SEVERITY.__getitem__),
    *("secret", "shiny", "item", "favour", "notoriety", "extraction", "next_alarm", "wound"),
    *("listener", "barrier", "sensor", "hazard", "guard", "heavy"),
]


@dataclass
class Tally:
    results: Counter[str] = field(default_factory=Counter)
    rolls: list[int] = field(default_factory=list)
    first_rolls: list[int] = field(default_factory=list)
    with_a_death: int = 0
    sentences: list[list[str]] = field(default_factory=list)
    claims: Counter[int] = field(default_factory=Counter)
    zeal: Counter[str] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    seen: dict[str, Counter[str]] = field(default_factory=lambda: {kind: Counter() for kind in EXPECTED})
    largest_state: int = 0

    def add(self, mission: Sequence[Played]) -> None:
        record, state = summary(mission), mission[-1].step.state
        assert isinstance(state, Outcasts)
        self.results[record["result"]] += 1
        self.rolls.append(record["rolls"])
        self.first_rolls += [record["rolls"]] * (state.missions == 1)
        self.with_a_death += bool(record["deaths"])
        self.endings.update([state.ending] if state.ending else [])
        self.largest_state = max(self.largest_state, len(state.model_dump_json()))
        self.sentences.append([each for text in record["narration"] for each in sentences(text)])
        for played in mission:
            if isinstance(played.given, Action) and "helps" in played.given.answers:
                self.claims[len(played.given.get("helps").picks)] += 1
            for fact in played.step.facts:
                if isinstance(fact, Cued) and fact.move:
                    self.seen["moves"][fact.move] += 1
                elif isinstance(fact, PerkUsed):
                    self.seen["perks"][fact.perk] += 1
                elif isinstance(fact, GmMoved):
                    self.seen["GM moves"][fact.move] += 1
                elif isinstance(fact, ZealSpent):
                    self.zeal[{"harm": "death", "psi": "psi"}.get(fact.rule, "failures")] += 1

    def repeats(self) -> list[float]:
        """For each run of five missions, the share of its sentences that it had told already."""
        runs = (self.sentences[at : at + _WINDOW] for at in range(len(self.sentences) - _WINDOW + 1))
        told = ([each for mission in run for each in mission] for run in runs)
        return [100 * (1 - len(set(run)) / len(run)) for run in told]

    def figures(self) -> dict[str, float]:
        count = len(self.rolls)
        return {
            "won %": 100 * (1 - self.results["failed"] / count),
            "won cleanly %": 100 * self.results["clean"] / count,
            "with a death %": 100 * self.with_a_death / count,
            "rolls a mission": mean(self.rolls),
            "rolls in a first mission": mean(self.first_rolls),
            "repeated sentences %": mean(self.repeats()),
            "in the worst five %": max(self.repeats()),
        }

    def missing(self) -> list[str]:
        return sorted(name for kind, names in EXPECTED.items() for name in names - set(self.seen[kind]))


def measure(seed: int, count: int) -> Tally:
    tally = Tally()
    for mission in islice(chapters(GAME, seed), count):
        tally.add(mission)
    return tally


def mildest(hand: list[Branch]) -> Answer:
    """A GM who takes the mildest card, and makes every obstacle and stunt as mild as it may be."""
    rank = {kind: at for at, kind in enumerate(_MILDNESS)}
    card = min(range(len(hand)), key=lambda at: rank.get(hand[at].card, 0))
    fields = {}
    for blank in hand[card].blanks:
        fields[f"{blank.key}.name"], fields[f"{blank.key}.text"] = blank.name, blank.text
        if blank.kinds:
            fields[f"{blank.key}.kind"] = min(blank.kinds, key=rank.__getitem__)
    return Answer(picks=[str(card)], fields=fields)


def won_under_a_mild_gm(seed: int, count: int) -> float:
    facts = (fact for each in islice(chapters(GAME, seed, mildest), count) for fact in each[-1].step.facts)
    return 100 * mean(fact.result != "failed" for fact in facts if isinstance(fact, ChapterEnded))


def report(tally: Tally) -> bool:
    """Print the figures, and say whether all are on target."""
    met = not tally.missing()
    for name, value in tally.figures().items():
        least, most = TARGETS[name]
        met &= least <= value <= most
        print(
            f"  {name:<26}{value:6.1f}   target {least}–{most}{'' if least <= value <= most else '   MISSED'}"
        )
    claims = (f"{dice}: {100 * n / tally.claims.total():.0f}%" for dice, n in sorted(tally.claims.items()))
    print(f"  dice claimed: {', '.join(claims)}")
    for kind, counts in {"Zeal spent on": tally.zeal, "endings": tally.endings, **tally.seen}.items():
        print(f"  {kind}: {', '.join(f'{name} {n}' for name, n in counts.most_common())}")
    print(f"  never seen: {', '.join(tally.missing()) or 'nothing'}")
    print(f"  largest state between missions: {tally.largest_state:,} characters")
    return met


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--missions", type=int, default=1000)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    args = parser.parse_args()
    if args.missions < _WINDOW:
        parser.error(f"repeats are counted over {_WINDOW} missions, so play at least that many")
    met = True
    for seed in args.seeds:
        print(f"Seed {seed}, {args.missions:,} missions")
        met &= report(measure(seed, args.missions))
        mild = won_under_a_mild_gm(seed, args.missions)
        missed = mild > MOST_WON_UNDER_A_MILD_GM
        target = f"target {MOST_WON_UNDER_A_MILD_GM} or less{'   MISSED' * missed}"
        print(f"  won under the mildest GM: {mild:.1f}%, {target}")
        met &= not missed
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
