"""What every rolled move shares: the dice, the Go Mad bargain, Feelings and what follows.

A move asks for the player's choices, calls `reveal`, applies them and calls `finish`. Nothing between
those two calls asks the player anything, so that a GM can tell the whole result in one piece.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.decisions import Option
from engine.dice import Outcome
from engine.facts import Cued, DiceRolled
from engine.games.mad_science import script
from engine.games.mad_science.beat import Beat
from engine.games.mad_science.facts import OptionChosen
from engine.games.mad_science.rules import costs, madness, work_together
from engine.games.mad_science.rules.choices import Choice, could_fall_on, legal_effects
from engine.games.mad_science.rules.effects import CureFeeling, GoMad, LoseAsset, MarkFeeling, ShiftDanger
from engine.games.mad_science.rules.planned_roll import SPECS, PlannedRoll, band, read_plan
from engine.games.mad_science.state import Asset, Lab
from engine.games.mad_science.story import aims, pace, scenes
from engine.games.mad_science.tables import TABLES, MoveId
from engine.table import Table
from engine.words import quoted, same, slots, upper_first

BARGAIN = script.option("go_mad_for_it")


@dataclass(kw_only=True)
class Roll(Beat):
    title: str
    plan: PlannedRoll
    total: int
    outcome: Outcome
    stake: str
    # What the scientist had before the move, so that a new invention cannot betray them at once.
    owned: list[Asset]
    # A way into Madness that was taken for this roll and is not yet told, and one to take once it is over.
    entered: str = ""
    maddened: str = ""
    # It gives what it was for. A miss does only where an invention seems to work.
    works: bool = False
    # A kill that removes what is in the way.
    finishes: bool = False
    # The player has gone back from a detour to make it.
    returned: bool = False
    hurt: madness.Hurt | None = None
    teamwork: work_together.Teamwork | None = None
    chosen: list[Option] = field(default_factory=list)

    @property
    def choices(self) -> list[Choice]:
        """The move's list for this result, less what cannot be paid."""
        plan = self.plan
        return legal_effects(
            self.move,
            self.outcome,
            self.state,
            who=self.who.name,
            target=plan.target,
            partner=plan.partner.name if plan.partner else "",
            in_hand=plan.asset.name if plan.asset else "",
        )

    @property
    def beats_obstacle(self) -> bool:
        """A hit with this roll is the last that it takes."""
        obstacle = self.state.obstacle
        return obstacle is not None and self.plan.aim.kind == "past" and obstacle.hits + 1 >= obstacle.needs

    @property
    def at_someone(self) -> bool:
        return any(same(self.plan.target, name) for name in self.state.people)


def roll_move(table: Table[Lab], move: MoveId) -> Roll:
    state, spec = table.state, SPECS[move]
    # Going Mad takes no dice, so its lone roll is the act of Mania that has to follow.
    entered = "shock" if table.action.move == "go_mad" else ""
    if entered:
        GoMad(way=entered).apply(table)
    plan = read_plan(state, table.action, move)
    who, faces = plan.who, table.roll(move, 2, spec.name)
    total = sum(faces) + plan.modifier
    outcome = band(total)
    result = script.label(f"result.{outcome}")
    receipt = f"{total}: {result} ({sum(faces)} {plan.sum_text})"
    table.report(
        DiceRolled(
            label=spec.name,
            faces=faces,
            counted=[0, 1],
            outcome=outcome,
            main=True,
            receipt=receipt,
            rule=move,
        )
    )
    state.spotlight, who.must_act = who.name, False
    who.boosts = [boost for boost in who.boosts if boost.ongoing or boost not in plan.boosts]
    if plan.asset and plan.asset.treacherous:
        plan.asset.uses += 1
    left_behind = plan.aim.kind == "past" or (plan.aim.kind == "job" and not aims.own_goal(state))
    returned = left_behind and not state.obstacle and scenes.resume(state)
    roll = Roll(
        table,
        who,
        move,
        title=spec.name,
        plan=plan,
        total=total,
        outcome=outcome,
        stake=table.action.get(spec.key).text,
        owned=[*who.assets],
        entered=entered,
        returned=returned,
    )
    prize = roll.nouns.get("prize", "") if plan.aim.kind == "job" else ""
    roll.extra["target"] = plan.target or prize or spec.nobody
    return roll


def choose(
    roll: Roll, question: str, options: Sequence[Option], count: int = 1, instead: Sequence[Option] = ()
) -> list[str]:
    key, detail = f"{roll.move}.{roll.outcome}", ""
    if roll.outcome == "failure":
        detail = script.warning("miss.in_episode" if roll.state.episode else "miss")
    picks = roll.table.choose(key, question, options, count, instead=instead, detail=detail)
    roll.chosen += [option for option in (*options, *instead) if option.id in picks]
    return picks


def choose_effects(roll: Roll, question: str, count: int = 1) -> list[Choice]:
    choices = roll.choices
    picks = choose(roll, question, offered(roll), count)
    return [named_by_player(roll, each) for each in choices if each.id in picks]


def offered(roll: Roll) -> list[Option]:
    """The move's list as the player sees it. An entry names nothing that they will be asked to name."""
    options = []
    for choice in roll.choices:
        effect = choice.effect
        among = roll.who.spendable if isinstance(effect, LoseAsset) else _allies_for(roll, choice)
        option = (choice.naming("") if len(among) > 1 else choice).option
        caveat = effect.caveat(roll.state)
        if isinstance(effect, CureFeeling) and roll.outcome == "success" and len(roll.who.marked) == 1:
            caveat = script.warning("idle.cured")
        options.append(option.model_copy(update={"detail": ". ".join(filter(None, [option.detail, caveat]))}))
    return options


def _allies_for(roll: Roll, choice: Choice) -> list[str]:
    plan = roll.plan
    return could_fall_on(choice.effect, roll.state, plan.target, plan.partner.name if plan.partner else "")


def named_by_player(roll: Roll, choice: Choice) -> Choice:
    """Ask which ally, Asset or Feeling a pick lands on, where there are several."""
    kind, allies = choice.effect.kind, _allies_for(roll, choice)
    if len(allies) > 1 and not roll.table.passed_over(kind):
        question = script.question(f"which_ally.{kind}")
        return choice.naming(roll.table.choose_from(kind, question, allies, upper_first))
    if isinstance(choice.effect, LoseAsset):
        return choice.naming(costs.pick_asset(roll, "lost_asset", choice.effect.name))
    if isinstance(choice.effect, MarkFeeling) and not choice.house and not roll.table.passed_over("feeling"):
        free = [each for each in roll.who.feelings if not each.marked]
        return choice.naming(roll.table.choose_from("feeling", script.question("taken_feeling"), free).name)
    return choice


def face_miss(
    roll: Roll, question: str, options: Sequence[Option], count: int = 1, instead: Sequence[Option] = ()
) -> list[str]:
    """The picks for a 6−. None if it was no miss, or if the player went Mad to make it a 10+."""
    if roll.outcome != "failure":
        return []
    picks = choose(roll, question, options, count, [*instead, *([] if roll.who.mad else [BARGAIN])])
    if picks != [BARGAIN.id]:
        return picks
    roll.outcome, roll.entered = "success", "bargain"
    roll.take(GoMad(who=roll.who.name, way="bargain"))
    return []


def ask_follow_ups(roll: Roll) -> None:
    """What Madness and Work Together ask of the player, once."""
    if roll.outcome == "success" and roll.who.mad and not roll.hurt:
        roll.hurt = madness.ask_what_is_hurt(roll)
    if (partner := roll.plan.partner) and not roll.teamwork:
        roll.teamwork = work_together.ask(roll, partner, 10 if roll.entered == "bargain" else roll.total)


def reveal(roll: Roll, task: str = "", *, seems_to_work: bool = False) -> None:
    """Ask what else the roll calls for, then open its passage with the terms that the dice have set."""
    table, plan = roll.table, roll.plan
    ask_follow_ups(roll)
    if roll.entered:
        madness.tell_entry(roll, roll.entered)
    roll.works = roll.outcome != "failure" or seems_to_work
    # The shot and the common ground never come back as consequences, so the GM hears them here.
    shown = roll.stake if roll.move in ("stunt", "befriend") else ""
    colour = "; ".join(filter(None, [shown, table.action.get("colour").text]))
    action = f"{table.action.text} ({colour})" if colour else table.action.text
    # Two misses give what was tried for, and must not be told as coming to nothing.
    pays = roll.outcome == "failure" and (roll.move == "analyze" or seems_to_work)
    paying = "study" if roll.move == "analyze" and table.action.gm else "complication"
    cue = Cued(
        task=paying if pays else roll.outcome,
        outcome=roll.outcome,
        move=roll.title,
        actor=roll.who.name,
        action=action,
    )
    table.report(cue)
    if task and table.by_model:
        table.report(cue.model_copy(update={"task": task}))
    if roll.returned:
        roll.fix("scene.back", spot=roll.state.scene.name)
    if plan.target and not roll.state.faces(plan.target):
        roll.fix("target")
    aims.fix_terms(roll, plan.aim, works=roll.works, finishes=roll.finishes)
    for option in roll.chosen:
        # No receipt: the player has just said it, and its effects print their own.
        table.report(OptionChosen(move=roll.move, option=option.id))
    roll.catch = roll.outcome == "complication"
    if roll.outcome == "success":
        roll.take(CureFeeling(who=roll.who.name, why=script.label("why.success")))
    elif roll.outcome == "failure":
        roll.take(MarkFeeling(who=roll.who.name, why=script.label("why.failure")))


def tell_result(roll: Roll, **nouns: str) -> None:
    roll.say(f"{roll.move}.{roll.outcome}", **nouns)


def tell_gain(roll: Roll) -> None:
    aims.tell_gain(roll, roll.plan.aim)


def incur_stake(roll: Roll) -> None:
    """What the player stated before the roll comes back. If they stated nothing, the GM finds the risk."""
    rows = TABLES.stakes[roll.move]
    if roll.stake:
        row = next((row for row in rows if row.label == roll.stake), None)
        roll.fix("stake", said=quoted(roll.stake))
        story = roll.fill(row.text) if row else roll.line("stake.typed", said=quoted(roll.stake))
        roll.table.note(script.receipt("stake", said=roll.stake), "stakes", story)
    else:
        known = roll.nouns.keys()
        roll.fix("stake.unsaid")
        row = roll.table.prose.draw(f"stakes.{roll.move}", rows, lambda row: slots(row.text) <= known)
        if not roll.human_gm:
            roll.table.tell(roll.fill(row.text))


def finish(roll: Roll) -> None:
    roll.catch, aim, state = False, roll.plan.aim, roll.state
    if roll.works and aim.kind == "other":
        aims.make_true(roll, aim)
    if roll.hurt:
        madness.record_hurt(roll, roll.hurt)
    if roll.teamwork:
        work_together.apply(roll, roll.teamwork)
    if costs.fire_betrayal(roll, roll.plan.asset, roll.owned) and madness.is_a_shock(roll):
        roll.maddened = "shock"
    if not roll.works and state.episode:
        roll.take(ShiftDanger(why=script.label("why.miss")))
    passed = pace.make_headway(roll, aim, works=roll.works, finishes=roll.finishes)
    if roll.plan.drastic:
        madness.leave_by_drastic_act(roll)
    elif roll.maddened:
        madness.go_mad(roll, roll.maddened)
    if roll.teamwork and not roll.teamwork.bond:
        work_together.both_go_mad(roll, roll.teamwork.partner)
    madness.check_feelings(roll.table)
    pace.carry_on(roll.table, passed=passed, aim=aim, works=roll.works)
