"""Harm and death, for the players' characters."""

from engine.dice import Outcome
from engine.facts import CharacterDied, DiceRolled
from engine.games.outcasts.facts import HarmTaken
from engine.games.outcasts.narration import Moment
from engine.games.outcasts.rules.zeal import spend_zeal, use_perk, zeal_option
from engine.games.outcasts.script import option, question
from engine.notes import Note


def take_harm(moment: Moment, *, named: bool = False) -> None:
    """Add the Harm, then survive on a die greater than it. `named` is for anyone but the passage's "you"."""
    table, actor = moment.table, moment.actor
    actor.harm += 1
    [face] = table.roll("harm", 1, f"Harm {actor.harm}", unasked=moment.state.lone)
    tough = actor.perk == "tough"
    lives = face > actor.harm or (tough and face == actor.harm)
    outcome: Outcome = "success" if lives else "failure"
    need = f"{face}, and it takes {actor.harm + (not tough)} or more to live"
    table.report(DiceRolled(label="Harm die", faces=[face], counted=[0], outcome=outcome, receipt=need))
    receipt = moment.whose(
        f"Harm {actor.harm}: rolled {face}, {'it is not fatal' if lives else 'it is fatal'}"
    )
    table.report(HarmTaken(who=actor.name, harm=actor.harm, receipt=receipt, rule="harm"))
    if lives:
        moment.fix("survived")
        if face == actor.harm:
            use_perk(moment, "tough", "equalling your Harm is enough")
        if not named:
            moment.say("survived")
        return
    if actor.zeal and table.by_model:
        moment.fix("mortal")
    if named and (table.by_model or not table.action.gm):
        table.aside(moment.line("mortal", ally=actor.name))
    fate = option("be_taken" if moment.state.gentle else "die")
    ways = [zeal_option(actor, "live")] if actor.zeal else []
    if table.choose("death", question("death", actor=actor.name), [*ways, fate]) == ["zeal"]:
        spend_zeal(moment, "it is not fatal, and the Harm stays", "harm")
        actor.tough_die = tough
        moment.fix("cheated_death")
        moment.say("cheated_death")
    elif moment.state.gentle:
        actor.captured = True
        moment.fix("captured")
        table.note(f"{actor.name} is captured, until the mission ends", "successor", moment.line("captured"))
    else:
        _die(moment)


def _die(moment: Moment) -> None:
    state, name = moment.state, moment.actor.name
    moment.fix("died")
    story = moment.line("death")
    state.party = [each for each in state.party if each is not moment.actor]
    state.fallen.append(moment.actor)
    moment.table.report(CharacterDied(who=name, receipt=f"{name} is dead", rule="successor", story=story))
    moment.table.write(Note(kind="person", name=name, text=f"Died in {state.here.name}."))
