"""The six basic moves. Each reads like its rule, and runs once the roll has not missed."""

from engine.decisions import Option
from engine.facts import Cued, Revealed
from engine.games.outcasts import script
from engine.games.outcasts.rules.demands import demand, get_help
from engine.games.outcasts.rules.effects import AddTrait, GainShiny, Owe
from engine.games.outcasts.rules.foes import can_knock_out, clear, come_to_blows, harm_foe, stunts_to_break
from engine.games.outcasts.rules.harm import harm_warning
from engine.games.outcasts.rules.rolls import Roll
from engine.games.outcasts.rules.zeal import use_perk
from engine.games.outcasts.script import option, question
from engine.games.outcasts.state.scenes import Obstacle, SceneTrait
from engine.games.outcasts.story.aims import attempt_key, promised
from engine.games.outcasts.story.attempts import achieve
from engine.games.outcasts.story.gm import setbacks
from engine.games.outcasts.story.gm.blanks import invent
from engine.games.outcasts.story.scenes import QUESTIONS
from engine.notes import Note
from engine.words import quoted


def avoid_danger(roll: Roll) -> None:
    """6: done. 4–5: the GM names a price, and the player pays it or backs off."""
    cost = None
    if roll.face < 6:
        roll.table.report(Cued(task="offer", actor=roll.actor.name, action=roll.deed))
        roll.fix("offer")
        cost = setbacks.complication(roll)
        roll.fix("price", cost=cost.terms)
        price = ". ".join(filter(None, [cost.price(roll.state), cost.risk(roll.state)]))
        among = [option("press_on", price=price), option("back_off")]
        if roll.partial(question("price", price=cost.offer), among) == "refuse":
            roll.settle(done=False)
            roll.fix("backed_off")
            roll.say("backed_off")
            roll.table.note(script.receipt("backed_off"), "avoid_danger")
            roll.state.here.tried.append(attempt_key(roll.table.action, roll.aim, roll.target))
            return
    roll.settle()
    roll.tell_result()
    achieve(roll)
    if cost and roll.face < 6:
        roll.fix("paid")
        setbacks.deal(roll, cost)


def cunning_ploy(roll: Roll) -> None:
    """6: a new scene Trait. 4–5: it serves once, and at once."""
    action = roll.table.action
    fleeting = roll.stands(question("fleeting_ploy"))
    roll.settle()
    roll.fix("fleeting" if fleeting else "prepared")
    roll.tell_result()
    if fleeting:
        roll.say("fleeting")
    trait = SceneTrait(name=action.get("trait").text, hint=script.label("ploy_hint"), made=True)
    trait.lasts = "next_move" if fleeting else "once" if action.get("lasts").pick == "once" else "scene"
    AddTrait(trait=trait).apply(roll.table)


def get_violent(roll: Roll) -> None:
    """6: two of the options. 4–5: one. Where there is danger, Harm comes unless it is avoided."""
    table, foe = roll.table, roll.target
    among = _violent_options(roll, foe)
    against = question("against", name=foe.name) if foe else ""
    one = roll.partial(question("one_blow", against=against), among)
    picks = [one] if one else table.choose("violence", question("two_blows", against=against), among, 2)
    stunts = stunts_to_break(roll, foe) if "harm" in picks else []
    roll.settle()
    come_to_blows(roll)
    for pick in picks:
        if pick != "aim":
            roll.fix(f"violence_{pick}")
    if picks == ["unhurt"]:
        roll.say("inconclusive")
    if "take" in picks and foe:
        foe.robbed = True
        roll.say("snatched")
        GainShiny(who=roll.actor.name, why=script.receipt("taken_from", name=foe.name)).apply(table)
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
        setbacks.strike_back(roll, "parting_blow" if out or passed else "hit_back")


def _violent_options(roll: Roll, foe: Obstacle | None) -> list[Option]:
    """With any aim but getting past, getting them out of the way is getting what you were after."""
    person = foe is not None and foe.kind == "person"
    if roll.aim.kind == "past":
        among = [option("shove_them" if person else "shove_it")]
    else:
        among = [option("your_aim", aim=promised(roll.aim))]
    if foe and person:
        among += [option("knock_out")] if can_knock_out(roll.state, foe) else []
        among.append(option("deal_harm"))
    if foe and not foe.robbed and not roll.state.visiting:
        among.append(option("take_something"))
    unhurt = "take_no_harm" if roll.dangerous else "take_no_harm_anyway"
    return [*among, option(unhurt, risk=harm_warning(roll.actor))]


def look_around(roll: Roll) -> None:
    """6: the player picks a question. 4–5: the GM does. The Curious get two on a 6, and pick on a 5."""
    table, scene = roll.table, roll.state.here
    among = [
        Option(id=key, label=script.question(f"scene_{key}")) for key in QUESTIONS if key not in scene.asked
    ]
    curious, asked = roll.actor.perk == "curious", []
    if curious and roll.face == 5:
        asked = [roll.partial(question("curious_question"), among)]
    else:
        roll.stands(question("gms_question"))
    if roll.face == 6:
        asked = table.choose(
            "question", question("two_questions" if curious else "one_question"), among, 1 + curious
        )
    roll.settle()
    asked = asked or [table.ask_gm("question", question("gm_answers"), table.shuffled(among))]
    if curious and roll.face >= 5:
        use_perk(
            roll,
            "curious",
            script.receipt("curious_two") if roll.face == 6 else script.receipt("curious_one"),
        )
    roll.fix("looked")
    roll.tell_result()
    for key in asked:
        _answer(roll, key)
    if scene.edge:
        table.note(script.receipt("edge"), "look_around")
    scene.tried = []


def _answer(roll: Roll, key: str) -> None:
    table, scene, asked = roll.table, roll.state.here, script.question(f"scene_{key}")
    draft = getattr(scene.answers, key)
    answer = invent(table, "answer", text=draft, story=draft, about={"question": asked}).text
    scene.answers = scene.answers.model_copy(update={key: answer})
    scene.asked.append(key)
    table.report(Revealed(receipt=asked, rule="look_around", story=answer))
    table.write(Note(kind="fact", name=f"{scene.name}: {asked}", text=answer))
    if key == "valuable" and not roll.state.visiting:
        roll.fix("valuable")
        GainShiny(who=roll.actor.name, why=script.receipt("valuable")).apply(table)
    else:
        scene.edge = script.label("edge")


def dont_get_caught(roll: Roll) -> None:
    """6: unnoticed. 4–5: the player picks a deception that will not last, or danger now."""
    target, scene = roll.target, roll.state.here
    among = [
        option("short_lived"),
        option("exposed"),
    ]
    choice = roll.partial(question("catch"), among)
    roll.settle()
    roll.tell_result()
    achieve(roll)
    if choice == "short":
        roll.fix("short_lie")
        roll.say("lie_short")
        fooled = target and target.kind in ("person", "sensor")
        label = script.label(
            "trick_on" if fooled else "trick_at", name=target.name if target else quoted(scene.name)
        )
        dupe = target.name if target and target.kind == "person" and target.mercenary is None else ""
        Owe(sort="lie", label=label, later=dupe).apply(roll.table)
    elif choice == "exposed":
        setbacks.deal(roll, setbacks.complication(roll, now=True))


def talk_it_over(roll: Roll) -> None:
    """6: they help. 4–5: they want something first."""
    if roll.face == 6 or demand(roll):
        roll.settle()
        get_help(roll, "success")
