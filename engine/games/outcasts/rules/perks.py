"""The perks that are moves of their own. The others are checked openly where they apply."""

from engine.base import IllegalInput
from engine.decisions import Answer, check_word
from engine.facts import Cued
from engine.games.outcasts import script
from engine.games.outcasts.moment import Moment, who
from engine.games.outcasts.rules.effects import AddTrait, GainShiny
from engine.games.outcasts.rules.foes import clear, harm_foe, stunts_to_break
from engine.games.outcasts.rules.gear import buy
from engine.games.outcasts.rules.harm import harm_warning
from engine.games.outcasts.rules.pool import actor_of, actors, pool_of
from engine.games.outcasts.rules.rolls import Roll, ask_prompt, motif_of
from engine.games.outcasts.rules.zeal import spend_zeal, use_perk
from engine.games.outcasts.script import option, question
from engine.games.outcasts.state import Outcasts
from engine.games.outcasts.state.scenes import SceneTrait
from engine.games.outcasts.story.aims import aim_for, target_of
from engine.games.outcasts.story.attempts import achieve, finish
from engine.games.outcasts.story.gm import setbacks
from engine.games.outcasts.story.gm.blanks import invent
from engine.table import Table
from engine.words import fill, quoted, upper_first

_ATTENTION = ("alarm", "foe")
# Breaker's three side effects, with the effects that can stand for each.
_BREAKAGE = {
    script.receipt("breaker_attention"): _ATTENTION,
    script.receipt("breaker_wreck"): ("lose_item", "wreck"),
    script.receipt("breaker_harm"): ("ally", "harm"),
}


def breaker(roll: Roll) -> None:
    """6: broken for good. 4–5: broken, with one of three side effects that the GM picks."""
    keep = option("keep_risk", risk=harm_warning(roll.actor)) if roll.dangerous else None
    partial = roll.stands(question("breakage"), keep)
    roll.settle()
    use_perk(roll, "breaker", script.receipt("broken_badly") if partial else script.receipt("broken"))
    roll.fix("broken_badly" if partial else "broken")
    roll.tell_result()
    achieve(roll)
    if partial:
        cost = setbacks.complication(roll, [kind for kinds in _BREAKAGE.values() for kind in kinds])
        for label in (label for label, kinds in _BREAKAGE.items() if cost.move in kinds):
            roll.table.note(label, "breaker")
        setbacks.deal(roll, cost)


def slippery(roll: Roll) -> None:
    """6: two of the options. 4–5: one. Those not picked go against you."""
    among = [
        option("unnoticed"),
        option("unhurt", risk=harm_warning(roll.actor)),
        option("laden"),
    ]
    one = roll.partial(question("one_escape"), among)
    picks = [one] if one else roll.table.choose("escape", question("two_escapes"), among, 2)
    roll.settle()
    use_perk(roll, "slippery", script.receipt("escaped"))
    roll.fix("escaped")
    roll.tell_result()
    achieve(roll)
    if "laden" in picks:
        roll.fix("laden")
        GainShiny(who=roll.actor.name, why=script.receipt("laden")).apply(roll.table)
    roll.say("laden" if "laden" in picks else "left_behind")
    if "unnoticed" not in picks:
        setbacks.deal(roll, setbacks.complication(roll, _ATTENTION))
    if "unhurt" not in picks:
        setbacks.strike_back(roll)


def distraction(roll: Roll) -> None:
    """6: everyone looks at you. 4–5: only briefly, and then they retaliate."""
    hurts = roll.dangerous and "npc" in roll.nouns()
    keep = option("keep_harm", risk=harm_warning(roll.actor)) if hurts else None
    partial = roll.stands(question("retaliation"), keep)
    roll.settle()
    use_perk(
        roll, "distraction", script.receipt("distracted_briefly") if partial else script.receipt("distracted")
    )
    roll.fix("distracted_briefly" if partial else "distracted")
    roll.tell_result()
    achieve(roll)
    if partial and roll.dangerous and "npc" in roll.nouns():
        roll.say("retaliate")
        setbacks.strike_back(roll)
    elif partial:
        setbacks.deal(roll, setbacks.complication(roll, _ATTENTION))


def protective(table: Table[Outcasts]) -> None:
    """In a campaign this interrupts another move (see `setbacks.hurt`). Only a lone roll starts with it."""
    state, action = table.state, table.action
    assert state.companion
    actor = actor_of(state, action)
    roll = Roll(table, actor, "protective", pool=pool_of(state, action, actor, None), deed=action.text)
    setbacks.shield(roll, state.companion.name)
    finish(roll, None)


def psi(table: Table[Outcasts]) -> None:
    """No roll: 1 Zeal and a Prompt give more than a success would."""
    state, action, scene = table.state, table.action, table.state.here
    target = target_of(state, action)
    moment = Moment(
        table, actor_of(state, action, actors(state, "psi")), "psi", target, aim_for(state, action)
    )
    before = next(iter(scene.faced), None)
    try:
        prompt = Answer(text=check_word(action.get("word").text))
    except IllegalInput:
        prompt = ask_prompt(moment, question("psi_prompt"))
    stunts = stunts_to_break(moment, target, 2)
    spend_zeal(moment, quoted(prompt.text), "psi")
    use_perk(moment, "psi", script.receipt("psi"))
    actor, word, motif = moment.actor.name, prompt.text, motif_of(prompt)
    table.report(
        Cued(task="psi", outcome="success", move="Psi", actor=actor, action=action.text, prompt=word)
    )
    moment.fix("psi", word=word)
    trait = invent(table, "psi_trait", name=motif.psi_trait)
    # A motif's own tellings overwhelm an obstacle, and leave its Trait.
    if moment.aim.kind == "past" and not trait.own:
        tellings = [fill(text, moment.nouns(word=word)) for text in table.prose.shuffled(motif.psi)]
        table.tell(tellings[0], tellings[1:])
    else:
        moment.say("psi_open", word=word)
    if (
        target
        and stunts
        and harm_foe(moment, target, stunts, tell=False, amount=2)
        and moment.aim.kind != "past"
    ):
        clear(moment, target)
    achieve(moment)
    scene.traits = [each for each in scene.traits if each.lasts != "next_move"]
    left = SceneTrait(name=upper_first(trait.name), hint=script.label("psi_hint"), made=True)
    AddTrait(trait=left).apply(table)
    finish(moment, before)
    # Psi that ends a scene would otherwise leave nothing to use.
    if state.scene and state.scene is not scene:
        state.scene.traits.append(left)


def lead(table: Table[Outcasts]) -> None:
    """Each ally who follows the plan gets one extra die, once a mission."""
    state = table.state
    moment = who(table, question("who_leads"), state.with_perk("leader"))
    ideas = [script.label("plan_idea_1"), script.label("plan_idea_2")]
    state.leaders_plan = table.ask("plan", question("leaders_plan"), ideas, longest=200)
    use_perk(moment, "leader", script.receipt("leader"))
    table.aside(moment.line("plan_told", plan=quoted(state.leaders_plan)))


def hoard(table: Table[Outcasts]) -> None:
    """Pay for an item now, as though it had been bought before."""
    moment = who(table, question("who_hoards"), table.state.with_perk("hoarder"))
    if item := buy(moment, question("hoarded")):
        use_perk(moment, "hoarder", script.receipt("hoarder"))
        table.aside(moment.line("rummaged", item=f"your {item.name}"))
