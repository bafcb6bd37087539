"""Stunt and Sabotage."""

from engine.decisions import Option
from engine.games.mad_science.beat import Beat, jot
from engine.games.mad_science.content import TABLES
from engine.games.mad_science.facts import OptionChosen
from engine.games.mad_science.rules import costs, ledger
from engine.games.mad_science.rules.rolls import (
    Roll,
    choose,
    face_miss,
    finish,
    incur_stake,
    reveal,
    roll_move,
)
from engine.games.mad_science.rules.social import good_name
from engine.games.mad_science.state import FINALE_HITS, Ally, Boost, Burden, Lab, Owed
from engine.games.mad_science.story import episodes
from engine.table import Table
from engine.words import quoted, upper_first, with_article

STUNT_BONUSES = [
    Option(id="flat_footed", label="Flat-footed foes", detail="Danger −1"),
    Option(id="awed", label="Awed onlookers", detail="A reputation Asset"),
    Option(id="inspired", label="Inspired allies", detail="+1 forward"),
    Option(id="satisfaction", label="Deep personal satisfaction", detail="Cure another Feeling"),
]
PUNISHMENTS = [
    Option(id="injury", label="Get an injury Burden"),
    Option(id="enemy_succeeds", label="The enemy pulls off the same thing", detail="Danger +1"),
    Option(id="nice_about_it", label="Everyone is nice about it", detail="Another Feeling"),
    Option(id="go_mad", label="Go Mad, and still miss", costly=True),
]
SABOTAGE_BONUSES = [
    Option(id="disadvantage", label="Inflict a permanent disadvantage", detail="+1 ongoing to Sabotage"),
    Option(id="steal", label="Steal something", detail="An Asset"),
    Option(id="rep", label="Boost your reputation", detail="A reputation Asset"),
    Option(id="juicy", label="Learn something juicy"),
    Option(id="minion", label="Gain a minion"),
    Option(id="kill", label="Finish them for good", costly=True),
]
_AGAINST_YOU = {
    "disadvantage": "Inflict a permanent disadvantage",
    "steal": "Steal something",
    "rep": "Boost their reputation",
    "juicy": "Learn something juicy",
    "minion": "Gain a minion",
    "kill": "Go for the kill",
}


def stunt(table: Table[Lab]) -> None:
    roll = roll_move(table, "stunt")
    # The miss marks a Feeling of its own, so a second needs room after it.
    room = not roll.who.mad and len(roll.who.marked) < len(roll.who.feelings) - 1
    unpayable = {"go_mad": roll.who.mad, "nice_about_it": not room}
    punishments = [option for option in PUNISHMENTS if not unpayable.get(option.id)]
    if picks := face_miss(roll, "Bogus! Choose a punishment.", punishments):
        reveal(roll)
        _punish(roll, picks[0])
    elif roll.outcome == "complication":
        reveal(roll)
        episodes.tell_headway(roll)
        costs.injure(roll, tone="mild")
    else:
        [bonus] = choose(roll, "Far out! Choose a bonus.", STUNT_BONUSES)
        reveal(roll)
        episodes.tell_headway(roll)
        _applaud(roll, bonus)
    finish(roll)


def _applaud(roll: Roll, bonus: str) -> None:
    roll.say(f"stunt.{bonus}")
    if bonus == "flat_footed":
        ledger.shift_danger(roll, -1, "flat-footed foes")
    elif bonus == "awed":
        ledger.gain_asset(roll, good_name(roll))
    elif bonus == "satisfaction":
        ledger.cure_feeling(roll, "satisfaction")
    else:
        # With no other player, the allies' bonus comes back as their help.
        for ally in [each for each in roll.state.scientists if each is not roll.who] or [roll.who]:
            ledger.gain_boost(Beat(roll.table, ally), Boost(label="Inspired allies"))


def _punish(roll: Roll, punishment: str) -> None:
    if punishment == "go_mad":
        roll.maddened = "punishment"
    elif punishment == "injury":
        costs.injure(roll, tone="nasty")
    elif punishment == "enemy_succeeds":
        costs.worsen_danger(roll, "the enemy manages it", "upstaged")
    else:
        costs.feel_bad(roll, "everyone is nice about it", "nice")


def sabotage(table: Table[Lab]) -> None:
    roll = roll_move(table, "sabotage")
    accept = Option(id="miscalculate", label="Take the risk you named", detail="And the enemy picks a bonus")
    if face_miss(roll, "You have horribly miscalculated. Do you face what is coming?", [accept]):
        reveal(roll)
        incur_stake(roll)
        if not table.state.episode:
            ledger.shift_danger(roll, 1, "the risk you named")
        if _enemy_takes_bonus(roll):
            episodes.die(roll, "The enemy does not miss twice, and your work ends here.")
        else:
            finish(roll)
    elif roll.outcome == "complication":
        _make_it_work(roll)
        finish(roll)
    else:
        [bonus] = choose(roll, "It could not have gone better. Choose a bonus.", SABOTAGE_BONUSES)
        reveal(roll)
        if bonus != "kill":
            episodes.tell_headway(roll)
        _take_bonus(roll, bonus)
        finish(roll, hits=FINALE_HITS if bonus == "kill" else 1)


def _take_bonus(roll: Roll, bonus: str) -> None:
    state, target = roll.state, roll.nouns["target"]
    aim = "thing" if state.obstacle and not state.obstacle.someone else "someone"
    if bonus == "disadvantage":
        story = roll.line(f"sabotage.disadvantage.{aim}")
        roll.table.tell(story)
        roll.remember("cast" if aim == "someone" else "event", target, story)
        ledger.gain_boost(roll, Boost(label="The other side is weakened", moves=["sabotage"], ongoing=True))
    elif bonus == "steal":
        row = roll.table.draw("inventions", TABLES.inventions)
        roll.say("sabotage.steal", thing=with_article(row.name), does=row.does)
        ledger.gain_asset(roll, ledger.gear(row.name))
    elif bonus == "rep":
        roll.say("sabotage.rep")
        ledger.gain_asset(roll, good_name(roll))
    elif bonus == "juicy":
        # A thing has no private life, so the gossip found behind it is about the rival.
        about = "rival" if aim == "thing" and "rival" in roll.nouns else aim
        roll.say("sabotage.juicy")
        ledger.learn(roll, ledger.draw_discovery(roll, about), "sabotage")
        ledger.gain_boost(roll, Boost(label="Something juicy"))
    elif bonus == "minion":
        own = roll.table.mixin("name")
        name = quoted(own) if own else roll.line("names.minion")
        roll.say("sabotage.minion", other=name)
        ledger.gain_ally(roll, Ally(name=name, about=f"A minion, won over in {state.place.name}."))
    else:
        roll.say(f"sabotage.kill.{aim}")
        _finish_off(roll, target, aim == "someone")


def _finish_off(roll: Roll, target: str, someone: bool) -> None:
    state = roll.state
    roll.remember("cast" if someone else "event", target, f"Finished for good by {roll.who.name}.")
    if someone:
        jot(state.buried, target)
    ledger.lose_ally(roll, target, "is dead")
    for owed in [each for each in state.owed if each.who == target]:
        ledger.settle(roll, owed, "buried")
    if state.episode and state.in_finale:
        state.episode.rival_fate = "dead"
    elif someone:
        jot(state.hurt, f"Somebody leaves flowers for {target}.")


def _make_it_work(roll: Roll) -> None:
    broken = roll.at_risk
    options = [
        Option(id="exposed", label="Be exposed", detail="Danger +1"),
        Option(id="injured", label="Get injured", detail="A Burden"),
        Option(id="hurt_other", label="Hurt someone else"),
        Option(id="enemy", label="Make an enemy"),
    ]
    if broken:
        options.append(Option(id="break_asset", label="Break an Asset", detail=broken.name, costly=True))
    if ledger.can_feel(roll):
        options.append(Option(id="feels_bad", label="It doesn’t feel good", detail="A Feeling"))
    [cost] = choose(roll, "It works. Choose a cost.", options)
    reveal(roll)
    episodes.tell_headway(roll)
    if cost == "exposed":
        costs.worsen_danger(roll, "exposed", "exposed")
    elif cost == "injured":
        costs.injure(roll)
    elif cost == "hurt_other":
        costs.hurt_someone(roll, roll.partner_name)
    elif cost == "enemy":
        costs.new_enemy(roll)
    elif cost == "break_asset" and broken:
        costs.break_asset(roll, broken)
    else:
        costs.feel_bad(roll, "it doesn’t feel good")


def _enemy_takes_bonus(roll: Roll) -> bool:
    """True if the scientist dies, which takes the player's consent."""
    table, state, taken = roll.table, roll.state, roll.at_risk
    obstacle = state.obstacle
    if obstacle and not obstacle.someone:
        foe = state.episode.rival.name if state.episode else state.place.bystander
    else:
        foe = roll.nouns["target"]
    legal = [key for key in _AGAINST_YOU if (taken or key != "steal") and (state.in_finale or key != "kill")]
    options = [Option(id=key, label=_AGAINST_YOU[key]) for key in table.shuffled(legal)]
    bonus = table.ask_gm("enemy_bonus", f"Which bonus does {foe} take?", options)
    receipt = f"The enemy’s bonus: {_AGAINST_YOU[bonus].lower()}"
    table.report(OptionChosen(move="sabotage", option=f"enemy_{bonus}", receipt=receipt, rule="sabotage"))
    if bonus == "steal" and taken:
        roll.say("against.steal", other=foe, item=taken.noun)
        ledger.lose_asset(roll, taken)
        return False
    if bonus == "disadvantage":
        label, _, story = roll.line("against.disadvantage", other=foe).partition(" | ")
        table.tell(story)
        ledger.gain_burden(roll, Burden(name=label))
        return False
    roll.say(f"against.{bonus}", other=foe)
    if bonus == "rep":
        ledger.gain_burden(roll, Burden(name=f"Outshone by {foe}", kind="reputation"))
    elif bonus == "juicy":
        text = f"{upper_first(foe)} knows all about {quoted(roll.who.grounding)}."
        ledger.owe(roll, Owed(kind="leverage", who=foe, text=text))
    elif bonus == "minion":
        ledger.make_enemy(roll, state.place.bystander)
    else:
        fates = [
            Option(id="live", label="Left for dead", detail="An injury Burden"),
            Option(id="die", label="This is how I die", costly=True),
        ]
        if table.choose("consent", f"{upper_first(foe)} means to kill you. It is your call.", fates) == [
            "die"
        ]:
            return True
        table.tell("You are left for dead, which is sloppy work.")
        ledger.gain_burden(roll, Burden(name="Left for dead", kind="injury"))
    return False
