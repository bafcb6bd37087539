"""An accepted idea is read as one of the game's effects, which has the only say on whether it is legal."""

from engine import company
from engine.base import IllegalInput
from engine.desk.cards import Card
from engine.effects import Effect
from engine.games.outcasts import script
from engine.games.outcasts.moment import Moment, who
from engine.games.outcasts.rules import effects
from engine.games.outcasts.rules.costs import candidates, legal_effects, refusal
from engine.games.outcasts.rules.effects import AnyEffect
from engine.games.outcasts.rules.foes import note_mercenary
from engine.games.outcasts.rules.rolls import learn
from engine.games.outcasts.state import Outcasts
from engine.games.outcasts.state.missions import Lead, Project
from engine.games.outcasts.state.scenes import Scene, SceneTrait
from engine.games.outcasts.story.attempts import finish
from engine.games.outcasts.story.gm import setbacks
from engine.games.outcasts.story.gm.hand import Setback
from engine.games.outcasts.story.gm.mercenaries import draft_mercenary
from engine.games.outcasts.story.scenes import QUESTIONS
from engine.games.outcasts.tables import TABLES
from engine.notes import Note
from engine.table import Table
from engine.words import upper_first

_AT_HOME = legal_effects("meddle", "failure")
_KINDS = {*legal_effects("", "failure"), "favour", "wreck", *_AT_HOME}
_LEADS = ("place", "opportunity", "attention", "part")
# Release 1's cards give these as the effect, and say which under another key.
_NAMED_ELSEWHERE = {"lead": "lead", "backfire": "backfire", "answer": "label"}


def _scene(table: Table[Outcasts]) -> Scene:
    if table.state.scene is None:
        raise IllegalInput(script.refusal("needs_scene"))
    return table.state.scene


def enter(table: Table[Outcasts], effect: Effect, story: str) -> None:
    table.tell(story)
    effect.apply(table)


def answer(table: Table[Outcasts], question: str, text: str) -> None:
    scene = _scene(table)
    scene.answers = scene.answers.model_copy(update={question: text})
    scene.asked, scene.tried = [*(each for each in scene.asked if each != question), question], []
    asked = script.question(f"scene_{question}")
    table.write(Note(kind="fact", name=f"{scene.name}: {asked}", text=text))
    table.note(asked, "look_around", text)


def charge(table: Table[Outcasts], card: Card) -> None:
    state, data, story = table.state, card.data, card["text"]
    kind, label = data.get("effect", ""), data.get("label", "")
    kind = data.get(_NAMED_ELSEWHERE.get(kind, "effect"), "")
    if kind in _LEADS:
        reward = data.get("reward", "")
        if kind == "part":
            state.projects = state.projects or [Project(aim=script.label("tinkerers_project"))]
            reward = state.projects[-1].aim
        parts = {
            "kind": kind,
            "name": label or script.label("a_lead"),
            "text": story,
            "reward": reward,
            "own": card.by_model,
        }
        enter(table, effects.AddLead(lead=Lead.model_validate(parts)), story)
    elif kind == "hire":
        _hire(table, card)
    elif kind in ("psi", "trait", "fleeting") and label:
        trait = SceneTrait(
            name=upper_first(label), made=True, lasts="next_move" if kind == "fleeting" else "scene"
        )
        enter(table, effects.AddTrait(trait=trait), story)
    elif kind in ("story", "told", "psi", "fleeting", "left_behind"):
        table.note(card["effect"].rstrip("."), story=story)
    elif kind in QUESTIONS:
        answer(table, kind, story)
    elif data.get("move") == "meddle" or "backfire" in data:
        enter(table, _effect(table, kind, card)[1], story)
    else:
        _consequence(table, kind, card)


def _hire(table: Table[Outcasts], card: Card) -> None:
    styles, label = {each.id: each for each in TABLES.mercenaries.styles}, card.data.get("label", "")
    mercenary = draft_mercenary(table, styles.get(card.data.get("style", label)))
    if card.by_model and label and label.casefold() not in table.state.names:
        mercenary.name, mercenary.look = label, card["text"].rstrip(".")
        mercenary.trade = mercenary.manner = mercenary.grudge = mercenary.entrance = ""
    table.state.notoriety, mercenary.known = 0, True
    enter(table, effects.Hire(mercenary=mercenary), card["text"])
    note_mercenary(table, mercenary)


def _effect(table: Table[Outcasts], kind: str, card: Card) -> tuple[Moment, AnyEffect]:
    """It happens to whoever the card names, or else to someone to whom it can."""
    if kind not in _KINDS:
        raise IllegalInput(script.refusal("unknown_effect"))
    state, data = table.state, card.data
    move, label = data.get("move", ""), data.get("label", "")
    able = [each for each in state.active if candidates(Moment(table, each, move), kind)] or state.active[:1]
    personal = kind in ("harm", "wound", "lose_item", "lose_shiny") or data.get("outcome") == "critical"
    named = [each for each in state.active if each.name == data.get("who")]
    moment = who(table, script.question("who_suffers"), named or (able if personal else able[:1]))
    moment.move = move
    effect: AnyEffect
    if kind == "foe":
        rank = data.get("rank") if data.get("rank") in ("bystander", "heavy") else "guard"
        effect = effects.BringFoe.model_validate(
            {"name": label or script.label("reinforcements"), "rank": rank}
        )
    elif kind == "call_debt":
        effect = effects.CallDebt(label=label)
    elif kind == "ally" and label:
        # The GM says that they are here, though the sheet may not have known it.
        if label.casefold() not in state.names and not company.find(state, label):
            table.write(Note(kind="person", name=label, here=True))
        effect = effects.HurtAlly(name=getattr(company.find(state, label), "name", label))
    elif among := candidates(moment, kind):
        among = [each for each in among if getattr(each, "name", "") == label] or among
        effect = table.choose_from(
            "which", script.question("which_effect"), among, lambda each: each.receipt(state)
        )
        words = {"label": label or card.name or script.label("fresh_trouble"), "later": _later(card)}
        effect = effect.model_copy(update={key: words[key] for key in words.keys() & dict(effect).keys()})
    else:
        raise IllegalInput(refusal(moment, kind))
    if why := effect.refusal(state):
        raise IllegalInput(why)
    return moment, effect


def _later(card: Card) -> str:
    """A debt's return is told to the players, and a model's `later` is a note to the GM."""
    return (
        "" if card.by_model else card.get("later") or card.data.get("later") or card.data.get("returns", "")
    )


def _consequence(table: Table[Outcasts], kind: str, card: Card) -> None:
    data, story = card.data, card["text"]
    before = next(iter(_scene(table).faced), None)
    moment, effect = _effect(table, kind, card)
    stunts = ((each.name, stunt) for each in table.state.mercenaries for stunt in each.working)
    npc, stunt = next((pair for pair in stunts if pair[1].name == data.get("stunt")), ("", None))
    if kind == "favour":
        enter(table, effect, story)
    else:
        # A debt tells its own return.
        told = story * (kind != "call_debt" or card.by_model)
        setbacks.deal(moment, Setback(move=kind, effect=effect, story=told, stunt=stunt, npc=npc))
    if threat := data.get("threat"):
        effects.Owe(sort="threat", label=threat, later=_later(card), text=story).apply(table)
    if (thread := threat or getattr(effect, "label", "") * (kind == "debt")) and (later := card.get("later")):
        table.write(Note(kind="thread", name=thread, secret=later))
    if (threat or data.get("outcome") == "critical") and moment.standing:
        learn(moment, moment.actor, [data.get("lesson") or script.label("default_lesson")])
    # The Alarm's twist or lockdown, or the end of the job if nobody is left.
    if kind in ("alarm", "harm", "ally"):
        finish(moment, before)
