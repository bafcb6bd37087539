"""Sabotage: state your risk, and roll any stat.

10+: one bonus. 7–9: one cost. 6−: your risk comes true, and the enemy takes a bonus.
The lists are in tables/choices.yaml.
"""

from engine.decisions import Option
from engine.games.mad_science import script
from engine.games.mad_science.facts import OptionChosen
from engine.games.mad_science.rules import costs, rewards
from engine.games.mad_science.rules.choices import Choice
from engine.games.mad_science.rules.effects import (
    GainAlly,
    GainAsset,
    GainBoost,
    GainBurden,
    Kill,
    Learn,
    LoseAsset,
    MakeEnemy,
    Owe,
    ShiftDanger,
)
from engine.games.mad_science.rules.rolls import (
    Roll,
    choose_effects,
    face_miss,
    finish,
    incur_stake,
    reveal,
    roll_move,
    tell_gain,
    tell_result,
)
from engine.games.mad_science.script import entry
from engine.games.mad_science.state import Lab
from engine.games.mad_science.story import endings, pace
from engine.games.mad_science.tables import TABLES, Character
from engine.notes import Note
from engine.table import Table
from engine.words import quoted, same, upper_first, with_article

_ACCEPT = script.option("miscalculate")
_FATES = [
    script.option("live"),
    script.option("die"),
]


def sabotage(table: Table[Lab]) -> None:
    roll = roll_move(table, "sabotage")
    if face_miss(roll, script.question("sabotage.failure"), [_ACCEPT]):
        reveal(roll)
        tell_result(roll)
        incur_stake(roll)
        if not table.state.episode:
            roll.take(ShiftDanger(why=script.label("why.risk")))
        if _enemy_takes_bonus(roll):
            endings.die(roll, "death.killed")
            pace.carry_on(table)
            return
    elif roll.outcome == "complication":
        [cost] = choose_effects(roll, script.question("sabotage.complication"))
        reveal(roll)
        tell_result(roll)
        tell_gain(roll)
        costs.pay(roll, cost)
    else:
        [bonus] = choose_effects(roll, script.question("sabotage.success"))
        if isinstance(bonus.effect, GainAlly):
            bonus = bonus.naming(_rival_as_minion(roll))
        roll.finishes = isinstance(bonus.effect, Kill) and table.state.faces(roll.plan.target)
        reveal(roll)
        tell_result(roll)
        if not roll.finishes:
            tell_gain(roll)
        _take_bonus(roll, bonus)
    finish(roll)


def _take_bonus(roll: Roll, bonus: Choice) -> None:
    effect, table = bonus.effect, roll.table
    victim = "someone" if roll.at_someone else "thing"
    roll.fix("chosen", said=bonus.label.lower())
    if isinstance(effect, GainBoost):
        roll.say(f"sabotage.disadvantage.{victim}")
        roll.take(effect)
        if target := roll.plan.target:
            text = entry("weakened", who=roll.who.name, other=target)
            table.write(Note(kind="person" if roll.at_someone else "thing", name=target, text=text))
    elif isinstance(effect, GainAsset) and effect.sort == "gear":
        row = table.draw("inventions", TABLES.inventions)
        story = roll.line("sabotage.steal", thing=with_article(row.name), does=row.does)
        made = roll.invent("loot", name=row.name, story=story)
        roll.take(effect.having(name=made.name, common=made.drafted))
    elif isinstance(effect, Learn):
        roll.say("sabotage.juicy")
        table.note(effect.receipt(None), "sabotage")
        # A thing has no private life, so the gossip found behind it is about the rival.
        rewards.discover(roll, "juicy", "juicy", "rival" if victim == "thing" else victim)
        roll.take(GainBoost(who=roll.who.name, name=script.label("boost.juicy")))
    elif isinstance(effect, GainAlly):
        _gain_minion(roll, effect.name)
    elif isinstance(effect, Kill):
        roll.fix("sabotage.kill")
        roll.say(f"sabotage.kill.{victim}")
        roll.take(effect)
    else:
        roll.say("sabotage.rep")
        rewards.enjoy(roll, bonus)


def _falling_rival(roll: Roll) -> str:
    """The rival's name, if this very roll beats them."""
    obstacle = roll.state.obstacle
    return obstacle.name if obstacle and obstacle.kind == "rival" and roll.beats_obstacle else ""


def _rival_as_minion(roll: Roll) -> str:
    """The rival's name, if they can change sides now and the player wants that."""
    if not (rival := _falling_rival(roll)) or roll.table.passed_over("minion.who"):
        return ""
    options = [Option(id="rival", label=upper_first(rival)), script.option("minion.other")]
    picks = roll.table.choose("minion.who", script.question("sabotage.minion"), options)
    return rival if picks == ["rival"] else ""


def _gain_minion(roll: Roll, rival: str) -> None:
    state = roll.state
    if rival:
        roll.fix("sabotage.rival_minion", other=rival)
        roll.say("sabotage.rival_minion", other=rival)
    minion = GainAlly(name=rival) if rival else _new_minion(roll)
    if state.episode and same(minion.name, _falling_rival(roll)):
        state.episode.rival_fate = "friend"
    if why := minion.refusal(state):
        roll.table.note(script.receipt("not_done", why=why.rstrip(".")), "sabotage")
    roll.take(minion)


def _new_minion(roll: Roll) -> GainAlly:
    state = roll.state
    if state.episode and not state.episode.rival_fate:
        roll.fix("sabotage.other_minion", other=state.episode.rival.name)
    row = roll.table.draw("minions", TABLES.people["minions"], lambda row: state.is_stranger(row.name))
    if own := roll.table.mixin("name"):
        row = row.model_copy(update={"name": quoted(own)})
    made = roll.invent(
        "minion", name=row.name, text=row.about, story=roll.line("sabotage.minion", other=row.name)
    )
    row = row if made.drafted else Character(name=made.name, about=made.text)
    return GainAlly(name=row.name, text=row.about, want=row.want, manner=row.manner)


def _enemy_takes_bonus(roll: Roll) -> bool:
    """True if the scientist dies, which takes the player's consent."""
    table, state = roll.table, roll.state
    foe = (
        roll.plan.target
        if roll.at_someone
        else state.episode.rival.name
        if state.episode
        else script.label("opposition")
    )
    # A rival who is out of the fight has no more tricks, but somebody always gains by a blunder.
    gone = state.episode and state.episode.rival_fate and not roll.at_someone
    roll.extra["other"] = foe = script.label("opposition") if gone else foe
    hand = {each.id: each for each in table.shuffled(roll.choices)}
    # Release 1 drew otherwise, and a save of its may be waiting at the kill.
    if not table.action.gm and "kill" in hand and any(each.key == "consent" for each in table.journal):
        hand = {"kill": hand["kill"]} | hand
    pick = roll.gm_picks(
        "enemy_bonus",
        script.question("sabotage.enemy_bonus", name=foe),
        [each.option for each in hand.values()],
    )
    if not pick:
        return False
    bonus, effect = hand[pick], hand[pick].effect
    receipt = script.receipt("enemy_bonus", bonus=bonus.label.lower())
    table.report(OptionChosen(move="sabotage", option=f"enemy_{pick}", receipt=receipt, rule="sabotage"))
    roll.fix("sabotage.against", said=bonus.label.lower())
    if isinstance(effect, LoseAsset) and (asset := effect.asset(state)):
        roll.say("against.steal", item=asset.noun)
        roll.take(effect)
    elif isinstance(effect, GainBurden) and effect.sort == "lasting":
        costs.burden(roll, effect, "disadvantage", bonus.rows)
    elif isinstance(effect, GainBurden):
        roll.say("against.rep")
        roll.take(effect.having(name=script.label("burden.outshone", name=foe)))
    elif isinstance(effect, Owe):
        draft = entry("secret_known", other=foe, said=quoted(roll.who.grounding))
        made = roll.invent_entry("leverage", text=draft, story=roll.line("against.juicy"))
        roll.take(effect.having(name=foe, text=made.text, title=made.name))
    elif isinstance(effect, MakeEnemy):
        made = roll.invent(
            "enemy", "their_minion", name=roll.fill("{bystander}"), story=roll.line("against.minion")
        )
        roll.take(effect.having(name=made.name))
    else:
        return _consents_to_die(roll, foe)
    return False


def _consents_to_die(roll: Roll, foe: str) -> bool:
    roll.fix("sabotage.at_mercy")
    roll.say("against.kill")
    [fate] = roll.table.choose("consent", script.question("sabotage.consent", name=foe), _FATES)
    roll.cue("failure", roll.title)
    if fate == "live":
        roll.fix("death.spared")
        roll.say("death.spared")
        roll.take(GainBurden(who=roll.who.name, name=script.label("burden.left_for_dead"), sort="injury"))
    return fate == "die"
