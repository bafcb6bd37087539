"""Harm and death, for the players' characters."""

from engine.dice import Outcome
from engine.facts import CharacterDied, DiceRolled
from engine.games.outcasts import script
from engine.games.outcasts.facts import HarmTaken
from engine.games.outcasts.moment import Moment
from engine.games.outcasts.rules.zeal import spend_zeal, use_perk, zeal_option
from engine.games.outcasts.script import option, question
from engine.games.outcasts.state.people import Character
from engine.notes import Note


def harm_warning(victim: Character) -> str:
    """What the die after their next Harm will need."""
    least = _least_to_live(victim, victim.harm + 1)
    if least > 6:
        return script.warning("harm_die_hopeless")
    return script.warning("harm_die", least=least) if least > 1 else script.warning("harm_die_safe")


def _least_to_live(victim: Character, harm: int) -> int:
    return harm + (victim.perk != "tough")


def take_harm(moment: Moment, *, named: bool = False) -> None:
    """Add the Harm, then survive on a die greater than it. `named` is for anyone but the passage's "you"."""
    table, actor = moment.table, moment.actor
    actor.harm += 1
    [face] = table.roll("harm", 1, script.label("harm_roll", harm=actor.harm), unasked=moment.state.lone)
    least = _least_to_live(actor, actor.harm)
    lives = face >= least
    outcome: Outcome = "success" if lives else "failure"
    need = script.receipt("harm_die", face=face, least=least)
    table.report(
        DiceRolled(label=script.label("harm_die"), faces=[face], counted=[0], outcome=outcome, receipt=need)
    )
    receipt = moment.whose(
        script.receipt("harm_survived" if lives else "harm_fatal", harm=actor.harm, face=face)
    )
    table.report(HarmTaken(who=actor.name, harm=actor.harm, receipt=receipt, rule="harm"))
    if lives:
        moment.fix("survived")
        if face == actor.harm:
            use_perk(moment, "tough", script.receipt("tough"))
        if not named:
            moment.say("survived")
        return
    if actor.zeal and table.by_model:
        moment.fix("mortal")
    if named and (table.by_model or not table.action.gm):
        table.aside(moment.line("mortal", ally=actor.name))
    face_death(moment)


def face_death(moment: Moment) -> None:
    """A fatal die: spend Zeal to live, or else die."""
    table, actor = moment.table, moment.actor
    fate = option("be_taken" if moment.state.gentle else "die")
    ways = [zeal_option(actor, "live")] if actor.zeal else []
    if table.choose("death", question("death", actor=actor.name), [*ways, fate]) == ["zeal"]:
        spend_zeal(moment, script.receipt("zeal_lives"), "harm")
        actor.tough_die = actor.perk == "tough"
        moment.fix("cheated_death")
        moment.say("cheated_death")
    elif moment.state.gentle:
        actor.captured = True
        moment.fix("captured")
        table.note(script.receipt("captured", name=actor.name), "successor", moment.line("captured"))
    else:
        _die(moment)


def _die(moment: Moment) -> None:
    state, name = moment.state, moment.actor.name
    moment.fix("died")
    story = moment.line("death")
    state.party = [each for each in state.party if each is not moment.actor]
    state.fallen.append(moment.actor)
    moment.table.report(
        CharacterDied(who=name, receipt=script.receipt("dead", name=name), rule="successor", story=story)
    )
    moment.table.write(Note(kind="person", name=name, text=script.label("died_in", name=state.here.name)))
