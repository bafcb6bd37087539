"""Analyze / Research: state the danger, and roll Biology or Engineering.

10+: three rewards. 7–9: two, and a small cost. 6−: one, and a terrible cost.
A reward is a fact or a knowledge Asset. The costs are listed in tables/choices.yaml.
"""

from engine.decisions import Option
from engine.games.mad_science import script
from engine.games.mad_science.rules import costs, rewards
from engine.games.mad_science.rules.effects import GainBoost
from engine.games.mad_science.rules.planned_roll import SPECS
from engine.games.mad_science.rules.rolls import (
    Roll,
    choose,
    face_miss,
    finish,
    incur_stake,
    reveal,
    roll_move,
    tell_gain,
    tell_result,
)
from engine.games.mad_science.state import Lab
from engine.table import Table
from engine.words import listed


def analyze(table: Table[Lab]) -> None:
    roll = roll_move(table, "analyze")
    if picks := face_miss(roll, script.question("analyze.failure"), _splits(1)):
        count = 1
    elif roll.outcome == "complication":
        count, picks = 2, choose(roll, script.question("analyze.complication"), _splits(2))
    else:
        count, picks = 3, choose(roll, script.question("analyze.success"), _splits(3))
    facts = count - [option.id for option in _splits(count)].index(picks[0])
    reveal(roll, "discovery")
    tell_result(roll)
    _learn_facts(roll, facts)
    _learn_subjects(roll, count - facts)
    if roll.works and roll.plan.aim.kind != "other":
        tell_gain(roll)
    if roll.outcome == "complication":
        hand = {each.id: each for each in table.shuffled(roll.choices)}
        if pick := roll.gm_picks(
            "small_cost", script.question("analyze.small_cost"), [each.option for each in hand.values()]
        ):
            costs.pay(roll, hand[pick])
    elif roll.outcome == "failure":
        incur_stake(roll)
        costs.pay(roll, roll.choices[0], "weird")
    finish(roll)


def _splits(count: int) -> list[Option]:
    """Each way to share the rewards between facts and Assets, from all facts to none."""
    return [
        Option(
            id=f"{facts}_of_{count}_facts",
            label=script.label(
                "take",
                said=listed(
                    [
                        script.label(f"{kind}.{n}")
                        for kind, n in (("facts", facts), ("assets", count - facts))
                        if n
                    ]
                ),
            ),
        )
        for facts in range(count, -1, -1)
    ]


def _learn_facts(roll: Roll, count: int) -> None:
    if count:
        roll.table.note(script.receipt("facts", said=script.label(f"facts.{count}")), "analyze")
    for at in range(count):
        # The house GM's last of several looks further afield, and is introduced as such.
        afield = 0 < at == count - 1 and bool(roll.nouns.keys() & {"place", "rival"})
        if afield and not roll.human_gm:
            roll.say("analyze.besides")
        near = "someone" if roll.at_someone else "thing"
        rewards.discover(
            roll, "discovery", f"discovery{at + 1}", *(("place", "rival") if afield else (near,))
        )
    if count and roll.state.episode:
        others = [move for move in SPECS if move != "analyze"]
        roll.take(GainBoost(who=roll.who.name, name=script.label("boost.learned"), moves=others))


def _learn_subjects(roll: Roll, count: int) -> None:
    near = "someone" if roll.at_someone else "thing"
    gains = [
        rewards.knowledge(roll, f"knowledge{at + 1}", roll.who.name, "general" if at else near)
        for at in range(count)
    ]
    if gains:
        roll.say("analyze.assets", subjects=listed([each.name for each in gains]))
    for gain in gains:
        roll.take(gain)
