"""Dominate the Room and Befriend the Strange."""

from engine.decisions import Option
from engine.games.mad_science.facts import OptionChosen
from engine.games.mad_science.rules import costs, ledger, stroll
from engine.games.mad_science.rules.rolls import (
    Roll,
    choose,
    face_miss,
    finish,
    incur_stake,
    reveal,
    roll_move,
)
from engine.games.mad_science.state import Ally, Asset, Boost, Lab, Owed
from engine.games.mad_science.story import episodes
from engine.table import Table
from engine.words import quoted, upper_first

COMMANDS = [
    Option(id="aid", label="Command aid", detail="+1 forward"),
    Option(id="fear", label="Command fear", detail="+1 forward to Dominate or Stunt"),
    Option(id="rage", label="Command rage", detail="+1 forward to Sabotage"),
    Option(id="nausea", label="Command nausea", detail="+1 forward to Analyze or Invent"),
    Option(id="joy", label="Inspire joy", detail="Cure a Feeling"),
    Option(id="opinions", label="Change opinions", detail="A reputation Asset"),
    Option(id="deceive", label="Deceive", detail="Danger −1"),
]
_BOOSTS = {
    "aid": Boost(label="Willing hands"),
    "fear": Boost(label="They fear you", moves=["dominate", "stunt"]),
    "rage": Boost(label="An angry mob", moves=["sabotage"]),
    "nausea": Boost(label="The room to yourself", moves=["analyze", "invent"]),
}


def dominate(table: Table[Lab]) -> None:
    roll = roll_move(table, "dominate")
    if face_miss(
        roll,
        "The room is turning against you. Do you let it?",
        [Option(id="opposite", label="Get the very opposite")],
    ):
        reveal(roll)
        incur_stake(roll, "stake.reversed")
    else:
        count = 2 if roll.outcome == "success" else 1
        picks = choose(roll, f"The room is yours. Choose {'two' if count == 2 else 'one'}.", COMMANDS, count)
        reveal(roll)
        story = f"You get what you came for: {quoted(roll.stake)}." if roll.own_stake else ""
        table.note(f"Goal reached: {roll.stake}", "stakes", story)
        for pick, some in zip(picks, ("some of them", "others"), strict=False):
            roll.say(f"dominate.{pick}", some=some)
            _command(roll, pick)
        episodes.tell_headway(roll)
    finish(roll)


def _command(roll: Roll, pick: str) -> None:
    if pick in _BOOSTS:
        ledger.gain_boost(roll, _BOOSTS[pick].model_copy(deep=True))
    elif pick == "joy":
        ledger.cure_feeling(roll, "joy")
    elif pick == "opinions":
        ledger.gain_asset(roll, good_name(roll))
    else:
        ledger.shift_danger(roll, -1, "a false trail")


def good_name(roll: Roll) -> Asset:
    crowd = roll.state.place.crowd
    return Asset(name=f"Admired by {crowd}", kind="reputation", noun=f"your good name with {crowd}")


def befriend(table: Table[Lab]) -> None:
    roll = roll_move(table, "befriend")
    state, obstacle = table.state, table.state.obstacle
    missed = face_miss(
        roll,
        "You have said just the wrong thing. Do you let it stand?",
        [Option(id="whichever_is_worse", label="Take the worst")],
    )
    being = obstacle.being if obstacle else None
    lurker = None
    if obstacle and obstacle.someone:
        name, about = obstacle.name, obstacle.text
    elif state.lone_bonus is not None:
        name, about = roll.nouns["target"], ""
    else:
        # There is nobody here to befriend, so somebody turns out to be.
        being = lurker = stroll.take_being(table)
        name, about = being.name, being.text
    roll.extra["other"] = name
    # A rival is not won over until the finale is.
    holds_out = obstacle is not None and obstacle.hits + 1 < obstacle.needs and not missed
    reveal(roll, "befriend.rival" if holds_out else "", f"You have company. {lurker.text}" if lurker else "")
    if missed:
        _whichever_is_worse(roll, name)
    elif obstacle and obstacle.kind == "rival":
        _soften_rival(roll, won=not holds_out)
    else:
        ledger.gain_ally(roll, Ally(name=name, about=about))
        if roll.outcome == "success":
            text = being.problem if being else roll.line("befriend.problem")
            owed = Owed(kind="problem", who=name, text=text)
        else:
            text = being.condition if being else roll.line("befriend.condition")
            owed = Owed(kind="condition", who=name, text=text)
        if being:
            roll.say(f"befriend.{owed.kind}.opening")
        table.tell(text)
        ledger.owe(roll, owed)
        episodes.tell_headway(roll)
    finish(roll)


def _soften_rival(roll: Roll, *, won: bool) -> None:
    state = roll.state
    text = roll.line("befriend.problem" if roll.outcome == "success" else "befriend.condition")
    roll.table.tell(text)
    if state.episode and won:
        name = state.episode.rival.name
        state.episode.rival_fate = "friend"
        ledger.gain_ally(roll, Ally(name=name, about="Once your rival."))
        ledger.owe(
            roll, Owed(kind="problem" if roll.outcome == "success" else "condition", who=name, text=text)
        )


def _whichever_is_worse(roll: Roll, name: str) -> None:
    enemy = Option(id="enemy", label=f"{upper_first(name)} becomes an enemy")
    awkward = Option(id="awkward", label="An awkward moment", detail="Another Feeling")
    hostile = roll.state.in_finale or roll.state.owing("enemy", name)
    options = [awkward, enemy] if hostile or len(roll.who.marked) >= 3 else [enemy, awkward]
    options = options if ledger.can_feel(roll) else [enemy]
    worse = roll.table.ask_gm("worse", "Which is worse?", options)
    label = next(option.label for option in options if option.id == worse)
    roll.table.report(OptionChosen(move="befriend", option=worse, receipt=label, rule="befriend"))
    if worse == "enemy":
        roll.say("befriend.enemy", said=quoted(roll.stake))
        ledger.make_enemy(roll, name)
    else:
        costs.feel_bad(roll, "an awkward moment", "awkward")
