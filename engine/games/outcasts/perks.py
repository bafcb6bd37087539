"""The perks that are moves of their own. The others are checked openly where they apply."""

from engine.decisions import Option
from engine.facts import Cued
from engine.games.outcasts import gm
from engine.games.outcasts.cards import actors
from engine.games.outcasts.foes import harm_foe
from engine.games.outcasts.gear import buy, gain_shiny
from engine.games.outcasts.missions import move_on
from engine.games.outcasts.moment import Moment, who
from engine.games.outcasts.pool import actor_of, target_of
from engine.games.outcasts.rolls import Roll, ask_prompt, motif_of, spend_zeal, use_perk
from engine.games.outcasts.scenes import overcome
from engine.games.outcasts.setbacks import legal_effects, pick_setback
from engine.games.outcasts.state import Outcasts, SceneTrait
from engine.table import Table
from engine.words import fill, quoted


def _suffer(roll: Roll, *moves: str) -> None:
    """The first of these setbacks that is legal now."""
    legal = legal_effects(roll, dangerous=roll.dangerous)
    gm.deal(
        roll,
        pick_setback(
            roll, dict.fromkeys([move for move in moves if move in legal][:1], 1), dangerous=roll.dangerous
        ),
    )


def breaker(roll: Roll) -> None:
    table = roll.table
    partial = roll.stands("It breaks, but the GM picks a side effect.")
    roll.settle()
    use_perk(roll, "breaker", "it is broken" if partial else "it is broken beyond repair")
    roll.say("success")
    overcome(roll)
    if not partial:
        return
    legal = legal_effects(roll, dangerous=roll.dangerous)
    effects = {
        "They draw unwanted attention": ("alarm", "foe"),
        "Something else important is destroyed": ("lose_item", "turn_scene"),
        "Someone is Harmed by accident": ("ally", "harm"),
    }
    among = [Option(id=label, label=label) for label, moves in effects.items() if legal & set(moves)]
    _suffer(roll, *effects[table.ask_gm("breakage", "GM: what else happens?", table.shuffled(among))])


def slippery(roll: Roll) -> None:
    among = [
        Option(id="unnoticed", label="Unnoticed", detail="Otherwise you draw attention"),
        Option(id="unhurt", label="Unhurt", detail="Otherwise you take 1 Harm"),
        Option(id="laden", label="With something", detail="Worth 1 Shiny. Otherwise you leave empty-handed"),
    ]
    one = roll.partial("You escape, with one of these.", among)
    picks = [one] if one else roll.table.choose("escape", "You escape. Choose two.", among, 2)
    roll.settle()
    use_perk(roll, "slippery", "you escape")
    roll.say("success")
    overcome(roll)
    if "laden" in picks:
        gain_shiny(roll, 1, "grabbed on the way out")
        roll.table.tell("Something small and valuable comes with you.")
    else:
        roll.say("left_behind")
    if "unnoticed" not in picks:
        _suffer(roll, "alarm", "foe")
    if "unhurt" not in picks:
        gm.strike_back(roll)


def distraction(roll: Roll) -> None:
    partial = roll.stands("It holds them for a moment, and then they retaliate.")
    roll.settle()
    use_perk(roll, "distraction", "it buys a moment" if partial else "all eyes are on you")
    roll.say("success")
    overcome(roll)
    if partial and roll.dangerous and "npc" in roll.nouns():
        gm.strike_back(roll, "retaliate")
    elif partial:
        _suffer(roll, "alarm", "foe")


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
    if target and state.mercenary(target) and not harm_foe(moment, target, tell=False):
        harm_foe(moment, target, tell=False)
    overcome(moment)
    scene.traits.append(SceneTrait(name=motif.psi_trait, hint="Left by your psi", made=True))
    table.note(f"New scene Trait: {motif.psi_trait}", "psi")
    move_on(table, before)


def lead(table: Table[Outcasts]) -> None:
    state = table.state
    moment = who(table, "Who has a plan?", state.with_perk("leader"))
    ideas = ["In quietly, out quickly", "I go first, and you all look confident"]
    state.leaders_plan = table.ask("plan", "What is the plan?", ideas, longest=200)
    use_perk(moment, "leader", "each ally gets one extra die this mission for following the plan")
    table.aside(f"{moment.actor.name} lays it out: {quoted(state.leaders_plan)}.")


def hoard(table: Table[Outcasts]) -> None:
    moment = who(table, "Who had it all along?", table.state.with_perk("hoarder"))
    if item := buy(moment, "What did you have with you all along?"):
        use_perk(moment, "hoarder", "it was in the bag all along")
        table.aside(f"Some rummaging turns up the {item.name}.")
