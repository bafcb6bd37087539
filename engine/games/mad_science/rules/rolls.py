"""What every rolled move shares: the dice, the Go Mad bargain, Feelings and what follows."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.decisions import Option
from engine.dice import Outcome
from engine.facts import Cued, DiceRolled
from engine.games.mad_science.beat import Beat
from engine.games.mad_science.content import TABLES, MoveId
from engine.games.mad_science.facts import OptionChosen
from engine.games.mad_science.rules import costs, ledger, madness, work_together
from engine.games.mad_science.state import Asset, Lab
from engine.games.mad_science.story import episodes
from engine.games.mad_science.views.roll_card import SPECS, Plan, band, read_plan
from engine.table import Table
from engine.words import fill, quoted

BARGAIN = Option(
    id="go_mad_for_it",
    label="Go Mad: make it a 10+",
    detail="Your Feelings clear, something gets hurt, and your Mania takes over",
    costly=True,
)

_VERDICTS = {"success": "a success", "complication": "yes, but…", "failure": "a miss"}


@dataclass(kw_only=True)
class Roll(Beat):
    name: str
    plan: Plan
    total: int
    outcome: Outcome
    stake: str
    # What the scientist had before the move, so that a new invention cannot betray them at once.
    owned: list[Asset]
    bargained: bool = False
    hurt: tuple[str, str] | None = None
    teamwork: work_together.Teamwork | None = None
    # A way into Madness, taken once the move is over.
    maddened: str = ""
    chosen: list[Option] = field(default_factory=list)

    @property
    def at_risk(self) -> Asset | None:
        """The Asset that a cost would take: the one in hand, or else the oldest."""
        spendable = self.who.spendable
        return self.plan.asset if self.plan.asset in spendable else next(iter(spendable), None)

    @property
    def own_stake(self) -> bool:
        """The player wrote it, and did not just take the card's suggestion."""
        being = self.state.obstacle.being if self.state.obstacle else None
        return self.stake not in [*(row.label for row in TABLES.stakes[self.move]), being and being.common]

    @property
    def partner_name(self) -> str:
        return self.plan.partner.name if self.plan.partner else ""


def roll_move(table: Table[Lab], move: MoveId) -> Roll:
    plan = read_plan(table.state, table.action, move)
    name, who = SPECS[move].name, plan.who
    faces = table.roll(move, 2, name)
    total = sum(faces) + plan.modifier
    outcome = band(total)
    receipt = f"{total}: {_VERDICTS[outcome]} ({sum(faces)} {plan.sum_text})"
    table.report(
        DiceRolled(
            label=name, faces=faces, counted=[0, 1], outcome=outcome, main=True, receipt=receipt, rule=move
        )
    )
    table.state.spotlight, who.must_act = who.name, False
    who.boosts = [boost for boost in who.boosts if boost.ongoing or boost not in plan.boosts]
    if plan.asset and plan.asset.betrayal:
        plan.asset.uses += 1
    stake = table.action.get(SPECS[move].key).text
    return Roll(
        table, who, move, name=name, plan=plan, total=total, outcome=outcome, stake=stake, owned=[*who.assets]
    )


def choose(
    roll: Roll, question: str, options: Sequence[Option], count: int = 1, instead: Sequence[Option] = ()
) -> list[str]:
    picks = roll.table.choose(f"{roll.move}.{roll.outcome}", question, options, count, instead=instead)
    roll.chosen += [option for option in (*options, *instead) if option.id in picks]
    return picks


def face_miss(
    roll: Roll, question: str, options: Sequence[Option], count: int = 1, instead: Sequence[Option] = ()
) -> list[str]:
    """The picks for a 6−. None if it was no miss, or if the player went Mad to make it a 10+."""
    if roll.outcome != "failure":
        return []
    picks = choose(roll, question, options, count, [*instead, *([] if roll.who.mad else [BARGAIN])])
    if picks != [BARGAIN.id]:
        return picks
    roll.outcome, roll.bargained = "success", True
    madness.go_mad(roll, "bargain")
    return []


def reveal(roll: Roll, deck: str = "", lead: str = "", **nouns: str) -> None:
    """Ask what else the roll calls for, then open its passage, so that no question cuts the telling."""
    table = roll.table
    if roll.outcome == "success" and roll.who.mad:
        roll.hurt = madness.ask_what_is_hurt(roll)
    if roll.plan.partner:
        roll.teamwork = work_together.ask(roll, roll.plan.partner, 10 if roll.bargained else roll.total)
    # The shot and the common ground never come back as consequences, so the narrator hears them here.
    shown = roll.stake if roll.own_stake and roll.move in ("stunt", "befriend") else ""
    colour = "; ".join(filter(None, [shown, table.action.get("colour").text]))
    action = f"{table.action.text} ({colour})" if colour else table.action.text
    # Two misses give what was tried for, and must not be told as coming to nothing.
    pays = roll.move == "analyze" or any(option.id == "betrayal" for option in roll.chosen)
    task = "complication" if roll.outcome == "failure" and pays else roll.outcome
    table.report(Cued(task=task, outcome=roll.outcome, move=roll.name, actor=roll.who.name, action=action))
    for option in roll.chosen:
        # No receipt: the player has just said it, and its effects print their own.
        table.report(OptionChosen(move=roll.move, option=option.id))
    if lead:
        table.tell(lead)
    roll.say(deck or f"{roll.move}.{roll.outcome}", **nouns)
    roll.catch = roll.outcome == "complication"
    if roll.outcome == "success":
        ledger.cure_feeling(roll, "a 10+")
    elif roll.outcome == "failure":
        ledger.mark_feeling(roll, "a 6−")


def incur_stake(roll: Roll, deck: str = "stake.typed") -> None:
    """What the player stated before the roll comes back."""
    rows = {row.label: row.text for row in TABLES.stakes[roll.move]}
    story = (
        fill(rows[roll.stake], roll.nouns) if roll.stake in rows else roll.line(deck, said=quoted(roll.stake))
    )
    roll.table.note(f"As stated: {roll.stake}", "stakes", story)


def finish(roll: Roll, *, hits: int | None = None) -> None:
    """`hits` is the headway made, by default one for a 7+. The move has told it already."""
    roll.catch = False
    if roll.hurt:
        madness.record_hurt(roll, *roll.hurt)
    if roll.teamwork:
        work_together.apply(roll, roll.teamwork)
    if costs.fire_betrayal(roll, roll.plan.asset, roll.owned) and madness.is_a_shock(roll):
        roll.maddened = "shock"
    if hits is None:
        hits = int(roll.outcome != "failure")
    passed = episodes.make_headway(roll, hits, missed=roll.outcome == "failure" and not hits)
    if roll.plan.drastic:
        madness.leave_by_drastic_act(roll)
    elif roll.maddened:
        madness.go_mad(roll, roll.maddened)
    if roll.teamwork and not roll.teamwork.bond:
        work_together.both_go_mad(roll, roll.teamwork.partner)
    madness.check_feelings(roll.table)
    episodes.carry_on(roll.table, passed)
