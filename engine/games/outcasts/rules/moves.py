"""The six basic moves. Each reads like its rule, and runs once the roll has not missed."""

from collections.abc import Callable

from engine.decisions import Option
from engine.facts import Cued, Revealed
from engine.games.outcasts.rules.aims import PREPARING, aim_for, attempt_key, in_the_way, promised, target_of
from engine.games.outcasts.rules.demands import demand, get_help
from engine.games.outcasts.rules.effects import AddTrait, GainShiny, LoseShiny, Owe
from engine.games.outcasts.rules.foes import can_knock_out, clear, harm_foe, stunts_to_break
from engine.games.outcasts.rules.pool import actor_of, pool_of
from engine.games.outcasts.rules.rolls import Roll
from engine.games.outcasts.rules.zeal import use_perk
from engine.games.outcasts.state import BYSTANDER, Obstacle, Outcasts, SceneTrait
from engine.games.outcasts.story import gm
from engine.games.outcasts.story.inventing import invent
from engine.games.outcasts.story.moment import options
from engine.games.outcasts.story.results import achieve, finish, overcome
from engine.games.outcasts.story.scenes import QUESTIONS
from engine.games.outcasts.views.roll_card import actors, endangered
from engine.notes import Note
from engine.table import Table
from engine.words import quoted, upper_first


def rolled(rule: Callable[[Roll], None]) -> Callable[[Table[Outcasts]], None]:
    """Wrap a rule in what every rolled move shares: the pool, the dice, a miss, and what comes next."""

    def play(table: Table[Outcasts]) -> None:
        state, action = table.state, table.action
        actor, target = actor_of(state, action, actors(state, action.move)), target_of(state, action)
        roll = Roll(table, actor, action.move, target, aim_for(state, action), deed=action.text)
        roll.pool = pool_of(state, action, actor, target)
        roll.dangerous = endangered(state, action, target) and not roll.pool.grovel
        if target and action.get("hearing").pick == "bribe":
            LoseShiny(who=actor.name, why=f"a bribe for {target.name}").apply(table)
            target.willing = True
            roll.agreed.append("bribed")
        before = next(iter(state.here.faced), None)
        roll.throw()
        if roll.missed:
            _miss(roll)
        else:
            rule(roll)
        finish(roll, before)

    return play


def _miss(roll: Roll) -> None:
    scene = roll.state.here
    roll.settle()
    roll.fix("missed")
    roll.tell_result()
    fighting = roll.move == "get_violent"
    if fighting:
        _come_to_blows(roll)
    else:
        scene.tried.append(attempt_key(roll.table.action, roll.aim, roll.target))
    faced = in_the_way(roll.state, roll.target) if roll.aim.kind == "past" else None
    gm.fail(roll, wounded=fighting and roll.dangerous)
    if faced and faced in scene.obstacles and roll.move not in PREPARING and roll.state.active:
        faced.failures += 1
        if faced.failures >= 2 and not roll.state.locked_down:
            roll.target = faced
            roll.fix("bad_way")
            roll.table.aside(roll.line("favour_bad_way" if faced.asked_by else "bad_way"))
            roll.table.note("A second failure moves you on, the bad way", "obstacles")
            overcome(roll)


def avoid_danger(roll: Roll) -> None:
    cost = None
    if roll.face < 6:
        roll.table.report(Cued(task="offer", actor=roll.actor.name, action=roll.deed))
        roll.fix("offer")
        cost = gm.complication(roll)
        roll.fix("price", cost=cost.terms)
        among = [Option(id="pay", label="Press on", detail=cost.price(roll.state))]
        among.append(Option(id="refuse", label="Back off", detail="No progress, and no cost"))
        if roll.partial(f"You can do it, but {cost.offer}. Is it worth it?", among) == "refuse":
            roll.settle(done=False)
            roll.fix("backed_off")
            roll.say("backed_off")
            roll.table.note("No progress, and no cost", "avoid_danger")
            roll.state.here.tried.append(attempt_key(roll.table.action, roll.aim, roll.target))
            return
    roll.settle()
    roll.tell_result()
    achieve(roll)
    if cost and roll.face < 6:
        roll.fix("paid")
        gm.deal(roll, cost)


def cunning_ploy(roll: Roll) -> None:
    action = roll.table.action
    fleeting = roll.stands("It works, but only for your very next move. Will that do?")
    roll.settle()
    roll.fix("fleeting" if fleeting else "prepared")
    roll.tell_result()
    if fleeting:
        roll.say("fleeting")
    trait = SceneTrait(name=action.get("trait").text, hint="Your ploy", made=True)
    trait.lasts = "next_move" if fleeting else "once" if action.get("lasts").pick == "once" else "scene"
    AddTrait(trait=trait).apply(roll.table)


def get_violent(roll: Roll) -> None:
    table, foe = roll.table, roll.target
    among = _violent_options(roll, foe)
    whom = f" against {foe.name}" if foe else ""
    one = roll.partial(f"You get one good moment{whom}. What do you do with it?", among)
    picks = (
        [one] if one else table.choose("violence", f"You have the upper hand{whom}. Choose two.", among, 2)
    )
    stunts = stunts_to_break(roll, foe) if "harm" in picks else []
    roll.settle()
    _come_to_blows(roll)
    for pick in picks:
        if pick != "aim":
            roll.fix(f"violence_{pick}")
    if picks == ["unhurt"]:
        roll.say("inconclusive")
    if "take" in picks and foe:
        foe.robbed = True
        roll.say("snatched")
        GainShiny(who=roll.actor.name, why=f"taken from {foe.name}").apply(table)
    passed = bool({"knock_out", "shove"} & set(picks))
    out = foe is not None and "harm" in picks and harm_foe(roll, foe, stunts, tell=not passed)
    if passed and not (out and foe and foe.mercenary is not None):
        hurt = "felled" if out else "battered_aside" if "harm" in picks else "shoved"
        table.tell(roll.line("knockout" if "knock_out" in picks else hurt) or roll.line("forced"))
    if roll.aim.kind != "past" and (out or passed):
        clear(roll, foe)
    if "aim" in picks:
        roll.tell_result()
    if "aim" in picks or (roll.aim.kind == "past" and (out or passed)):
        achieve(roll)
    elif not (out or passed):
        roll.fix("unachieved")
    if "unhurt" in picks and len(picks) > 1:
        roll.say("unhurt")
    elif roll.dangerous and "unhurt" not in picks:
        gm.strike_back(roll, "parting_blow" if out or passed else "hit_back")


def _violent_options(roll: Roll, foe: Obstacle | None) -> list[Option]:
    """With any aim but getting past, getting them out of the way is getting what you were after."""
    person = foe is not None and foe.kind == "person"
    if roll.aim.kind == "past":
        among = [Option(id="shove", label="Get them out of the way" if person else "Force it out of the way")]
    else:
        among = [Option(id="aim", label="Get what you are after", detail=upper_first(promised(roll.aim)))]
    if foe and person:
        among += options(knock_out="Knock them out") if can_knock_out(roll.state, foe) else []
        among += options(harm="Deal Harm")
    if foe and not foe.robbed and not roll.state.visiting:
        among.append(Option(id="take", label="Take something", detail="Worth 1 Shiny"))
    detail = "Otherwise you take 1 Harm" if roll.dangerous else "There is no danger here anyway"
    return [*among, Option(id="unhurt", label="Take no Harm", detail=detail)]


def _come_to_blows(roll: Roll) -> None:
    foe, scene = roll.target, roll.state.here
    scene.tried = []
    if foe and foe.id == BYSTANDER:
        roll.table.note(f"{upper_first(foe.name)} will not help you now", "get_violent")
    if foe and foe.kind == "person":
        if not foe.hostile and not roll.state.lone:
            roll.table.write(Note(kind="person", name=foe.name, attitude="hostile"))
        # Any bargain with them is off.
        scene.obstacles = [each for each in scene.obstacles if each.asked_by != foe.name]
        foe.willing, foe.hostile = False, True
        foe.dangerous |= foe.rank != "bystander"


def look_around(roll: Roll) -> None:
    table, scene = roll.table, roll.state.here
    among = [Option(id=key, label=question) for key, question in QUESTIONS.items() if key not in scene.asked]
    curious, asked = roll.actor.perk == "curious", []
    if curious and roll.face == 5:
        asked = [roll.partial("Something catches your eye. What do you ask?", among)]
    else:
        roll.stands("You learn something true, but the GM picks the question. Will that do?")
    if roll.face == 6:
        question = f"The place gives up its secrets. Ask {'two questions' if curious else 'one question'}."
        asked = table.choose("question", question, among, 1 + curious)
    roll.settle()
    asked = asked or [table.ask_gm("question", "GM: which question do you answer?", table.shuffled(among))]
    if curious and roll.face >= 5:
        use_perk(roll, "curious", "two questions" if roll.face == 6 else "the question is yours")
    roll.fix("looked")
    roll.tell_result()
    for key in asked:
        _answer(roll, key)
    if scene.edge:
        table.note("Knowing this makes the next roll easy", "look_around")
    scene.tried = []


def _answer(roll: Roll, key: str) -> None:
    table, scene, question = roll.table, roll.state.here, QUESTIONS[key]
    draft = getattr(scene.answers, key)
    answer = invent(table, "answer", text=draft, story=draft, about={"question": question}).text
    scene.answers = scene.answers.model_copy(update={key: answer})
    scene.asked.append(key)
    table.report(Revealed(receipt=question, rule="look_around", story=answer))
    table.write(Note(kind="fact", name=f"{scene.name}: {question}", text=answer))
    if key == "valuable" and not roll.state.visiting:
        roll.fix("valuable")
        GainShiny(who=roll.actor.name, why="it fits in a pocket").apply(table)
    else:
        scene.edge = "you know what to look for"


def dont_get_caught(roll: Roll) -> None:
    target, scene = roll.target, roll.state.here
    among = [
        Option(id="short", label="It will not last", detail="Someone comes looking, in a later scene"),
        Option(id="exposed", label="You are exposed to danger", detail="Something goes wrong now"),
    ]
    choice = roll.partial("You get away with it, but not cleanly. What is the catch?", among)
    roll.settle()
    roll.tell_result()
    achieve(roll)
    if choice == "short":
        roll.fix("short_lie")
        roll.say("lie_short")
        fooled = target and target.kind in ("person", "sensor")
        label = f"Your trick {'on' if fooled else 'at'} {target.name if target else quoted(scene.name)}"
        dupe = target.name if target and target.kind == "person" and target.mercenary is None else ""
        Owe(sort="lie", label=label, later=dupe).apply(roll.table)
    elif choice == "exposed":
        gm.deal(roll, gm.complication(roll, now=True))


def talk_it_over(roll: Roll) -> None:
    if roll.face == 6 or demand(roll):
        roll.settle()
        get_help(roll, "success")
