"""Mad Science's balance and variety over many bot-played episodes: python -m benchmarks.mad_science."""

import argparse
from collections import Counter
from dataclasses import dataclass, field
from itertools import islice

from engine.facts import ChapterEnded, DiceRolled, passages
from engine.games.mad_science.facts import LeftMadness, OptionChosen, WentMad
from engine.games.mad_science.game import GAME
from engine.games.mad_science.rules.planned_roll import SPECS
from engine.games.mad_science.rules.rolls import BARGAIN
from engine.games.mad_science.state import Lab
from engine.simulation import Played, chapters
from yesbut.text.sentences import sentences

WINDOW = 5
# Every result and option in the rules, by move.
EVERYTHING = {
    "analyze": " ".join(f"{facts}_of_{count}_facts" for count in (1, 2, 3) for facts in range(count + 1)),
    "invent": "doubly_well teach_ally forward extra depletes worsens hurts feeling "
    "explodes haywire hurts_rep drives_mad betrayal",
    "dominate": "aid fear rage nausea joy opinions deceive opposite",
    "befriend": "enemy awkward",
    "stunt": "flat_footed awed inspired satisfaction go_mad injury enemy_succeeds nice_about_it",
    "sabotage": "disadvantage steal rep juicy minion kill exposed injured break_asset hurt_other enemy "
    "feels_bad enemy_disadvantage enemy_steal enemy_rep enemy_juicy enemy_minion enemy_kill",
    "work_together": "bond_asset trade_knowledge ongoing loathing_burden break_assets threats",
    "go_mad": "feelings bargain shock loathing punishment disaster",
    "leaving": "drastic grounding",
    "stroll_right_in": " ".join(map(str, range(2, 13))),
}
EXPECTED = [f"{move}: {each}" for move, options in EVERYTHING.items() for each in options.split()]
EXPECTED += [
    f"{move}: {each}" for move in SPECS for each in ("success", "complication", "failure", BARGAIN.id)
]


@dataclass
class Tally:
    episodes: int = 0
    results: Counter[str] = field(default_factory=Counter)
    seen: Counter[str] = field(default_factory=Counter)
    with_madness: int = 0
    rolls: int = 0
    bargains_offered: int = 0
    bargains_taken: int = 0
    sentences: int = 0
    repeats: int = 0
    largest_state: int = 0

    @property
    def won(self) -> float:
        return 1 - self.results["failed"] / self.episodes


def told(episode: list[Played]) -> list[str]:
    stories = (
        story for played in episode for each in passages(played.step.facts) for story in each.stories()
    )
    return [sentence for story in stories for sentence in sentences(story)]


def measure(count: int, seed: int) -> Tally:
    tally = Tally()
    campaign: list[list[str]] = []
    for episode in islice(chapters(GAME, seed), count):
        _count(tally, episode)
        state = episode[-1].step.state
        assert isinstance(state, Lab)
        campaign = [*(campaign if state.episodes > 1 else []), told(episode)]
        if len(campaign) >= WINDOW:
            window = [sentence for each in campaign[-WINDOW:] for sentence in each]
            tally.sentences += len(window)
            tally.repeats += len(window) - len(set(window))
        tally.largest_state = max(tally.largest_state, len(state.model_dump_json()))
    return tally


def _count(tally: Tally, episode: list[Played]) -> None:
    tally.episodes += 1
    mad = False
    for played in episode:
        state, pending = played.step.state, played.step.pending
        assert isinstance(state, Lab)
        tally.bargains_offered += bool(pending and BARGAIN in pending.decision.instead)
        for fact in played.step.facts:
            if isinstance(fact, ChapterEnded):
                tally.results[fact.result] += 1
            elif isinstance(fact, OptionChosen):
                tally.seen[f"{fact.move}: {fact.option}"] += 1
                tally.bargains_taken += fact.option == BARGAIN.id
            elif isinstance(fact, DiceRolled):
                tally.rolls += fact.main
                tally.seen[f"{fact.rule}: {fact.outcome if fact.main else sum(fact.faces)}"] += 1
            elif isinstance(fact, WentMad) and state.scientist(fact.who):
                mad = True
                tally.seen[f"go_mad: {fact.way}"] += 1
            elif isinstance(fact, LeftMadness):
                tally.seen[f"leaving: {fact.way}"] += 1
    tally.with_madness += mad


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    tally = measure(args.episodes, args.seed)
    print(f"{tally.episodes} episodes, seed {args.seed}: {dict(tally.results)}")
    print(f"Won: {tally.won:.1%} (aim: 55–90%)")
    print(f"A scientist goes Mad in: {tally.with_madness / tally.episodes:.1%} (aim: 30–80%)")
    print(f"Go Mad bargains taken: {tally.bargains_taken} of {tally.bargains_offered}")
    print(f"Rolls an episode: {tally.rolls / tally.episodes:.1f}")
    print(f"Sentences repeated within {WINDOW} episodes: {tally.repeats / max(tally.sentences, 1):.1%}")
    print(f"Largest state at an episode's end: {tally.largest_state:,} characters")
    rarest = sorted(EXPECTED, key=lambda name: tally.seen[name])[:3]
    print(f"Results and options seen: {sum(name in tally.seen for name in EXPECTED)} of {len(EXPECTED)}")
    print("The rarest:", ", ".join(f"{name} ({tally.seen[name]})" for name in rarest))


if __name__ == "__main__":
    main()
