"""The perks that are moves of their own. The others are checked openly where they apply."""

from engine.decisions import Option
from engine.facts import Cued
from engine.games.outcasts.rules.foes import harm_foe
from engine.games.outcasts.rules.gear import buy, gain_shiny
from engine.games.outcasts.rules.pool import actor_of, pool_of, target_of
from engine.games.outcasts.rules.rolls import Roll, ask_prompt, motif_of, spend_zeal, use_perk
from engine.games.outcasts.state import Outcasts, SceneTrait
from engine.games.outcasts.story import gm
from engine.games.outcasts.story.missions import move_on
from engine.games.outcasts.story.moment import Moment, who
from engine.games.outcasts.story.scenes import overcome
from engine.games.outcasts.story.setbacks import Setback, legal_effects, pick_setback
from engine.games.outcasts.views.roll_card import actors
from engine.table import Table
from engine.words import fill, quoted, upper_first

# Breaker's side effects, with the GM moves that can stand for each.
_BREAKAGE = {
    "attention": ("It draws unwanted attention", ("alarm", "foe")),
    "wreckage": ("Something else important is destroyed", ("lose_item", "turn_scene")),
    "injury": ("Someone is Harmed by accident", ("ally", "harm", "local")),
}


def _setback(roll: Roll, *moves: str) -> Setback:
    """The first of these setbacks that is legal now."""
    legal = legal_effects(roll, dangerous=roll.dangerous)
    menu = dict.fromkeys([move for move in moves if move in legal][:1], 1)
    return pick_setback(roll, menu, dangerous=roll.dangerous)


def _wrecked(roll: Roll, setback: Setback) -> Setback:
    """What Breaker costs is destroyed, where any other setback might only mislay it."""
    if setback.effect == "lose_item":
        return setback.model_copy(
            update={"story": f"But your {setback.label} goes under the wreckage, and is smashed."}
        )
    if setback.effect == "turn_scene":
        story = f"But half of {roll.state.here.nouns.cover} comes down too, and it is the half you needed."
        return setback.model_copy(update={"story": story, "label": "Wreckage everywhere"})
    return setback


def breaker(roll: Roll) -> None:
    table = roll.table
    partial = roll.stands("It breaks, but so does something else, and the GM picks what. Will that do?")
    roll.settle()
    use_perk(roll, "breaker", "it is broken" if partial else "it is broken beyond repair")
    roll.tell_result()
    overcome(roll)
    if not partial:
        return
    scene = roll.state.here
    legal = legal_effects(roll, dangerous=roll.dangerous) | ({"local"} if scene.local else set())
    among = [Option(id=key, label=label) for key, (label, moves) in _BREAKAGE.items() if legal & set(moves)]
    among = table.shuffled(among) or [Option(id="attention", label=_BREAKAGE["attention"][0])]
    label, moves = _BREAKAGE[table.ask_gm("breakage", "GM: what else happens?", among)]
    table.note(label, "breaker")
    if legal & set(moves) == {"local"}:
        table.tell(f"But a flying piece catches {scene.local}, who limps off and will not help you now.")
        table.note(f"{upper_first(scene.local)} will not help you now", "foes")
        scene.local = ""
    else:
        gm.deal(roll, _wrecked(roll, _setback(roll, *moves)))


def slippery(roll: Roll) -> None:
    among = [
        Option(id="unnoticed", label="Unnoticed", detail="Otherwise you draw attention"),
        Option(id="unhurt", label="Unhurt", detail="Otherwise you take 1 Harm"),
        Option(id="laden", label="With something", detail="Worth 1 Shiny. Otherwise you leave empty-handed"),
    ]
    one = roll.partial("You get away, but can manage only one of these. Which?", among)
    picks = [one] if one else roll.table.choose("escape", "You get away in style. Choose two.", among, 2)
    roll.settle()
    use_perk(roll, "slippery", "you escape")
    roll.tell_result()
    overcome(roll)
    if "laden" in picks:
        gain_shiny(roll, 1, "grabbed on the way out")
        roll.say("laden")
    else:
        roll.say("left_behind")
    if "unnoticed" not in picks:
        gm.deal(roll, _setback(roll, "alarm", "foe"))
    if "unhurt" not in picks:
        gm.strike_back(roll)


def distraction(roll: Roll) -> None:
    partial = roll.stands("It holds them for a moment, and then they will retaliate. Will that do?")
    roll.settle()
    use_perk(roll, "distraction", "it buys a moment" if partial else "all eyes are on you")
    roll.tell_result()
    overcome(roll)
    if partial and roll.dangerous and "npc" in roll.nouns():
        roll.say("retaliate")
        gm.strike_back(roll)
    elif partial:
        gm.deal(roll, _setback(roll, "alarm", "foe"))


def protective(table: Table[Outcasts]) -> None:
    """In a campaign this interrupts another move (see `gm.hurt`). Only a lone roll starts with it."""
    state, action = table.state, table.action
    assert state.companion
    actor = actor_of(state, action)
    pool = pool_of(state, action, actor, None)
    gm.shield(Roll(table, actor, "protective", None, pool, action.text), state.companion.name)


def psi(table: Table[Outcasts]) -> None:
    state, action, scene = table.state, table.action, table.state.here
    target = target_of(state, action)
    moment = Moment(table, actor_of(state, action, actors(state, "psi")), "psi", target)
    before = next(iter(scene.faced), None)
    prompt = ask_prompt(moment, "Give one word, and your mind does the rest.")
    table.report(
        Cued(
            task="psi",
            outcome="success",
            move="Psi",
            actor=moment.actor.name,
            action=action.text,
            prompt=prompt.text,
        )
    )
    spend_zeal(moment, quoted(prompt.text), "psi")
    use_perk(moment, "psi", "no roll needed")
    motif = motif_of(prompt)
    nouns = {"obstacle": scene.nouns.thing} | moment.nouns(word=prompt.text)
    tellings = [fill(text, nouns) for text in table.shuffled(motif.psi)]
    table.tell(tellings[0], tellings[1:])
    if target and state.mercenary(target):
        harm_foe(moment, target, tell=False, amount=2)
    overcome(moment)
    scene.traits = [trait for trait in scene.traits if trait.lasts != "next_move"]
    moment.add_trait(SceneTrait(name=motif.psi_trait, hint="Left by your psi", made=True))
    table.note(f"New scene Trait: {motif.psi_trait}", "psi")
    move_on(table, before)


def lead(table: Table[Outcasts]) -> None:
    state = table.state
    moment = who(table, "Who has a plan?", state.with_perk("leader"))
    ideas = ["In quietly, out quickly", "I go first, and you all look confident"]
    state.leaders_plan = table.ask("plan", "What is the plan?", ideas, longest=200)
    use_perk(moment, "leader", "each ally gets one extra die this mission for following the plan")
    table.aside(moment.line("plan_told", plan=quoted(state.leaders_plan)))


def hoard(table: Table[Outcasts]) -> None:
    moment = who(table, "Who had it all along?", table.state.with_perk("hoarder"))
    if item := buy(moment, "What did you have with you all along?"):
        use_perk(moment, "hoarder", "it was in the bag all along")
        table.aside(moment.line("rummaged", item=f"your {item.name}"))
