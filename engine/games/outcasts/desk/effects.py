"""An accepted idea is read as one of the game's effects, which has the only say on whether it is legal."""

from engine.base import IllegalInput
from engine.desk import LONGEST_NAME, LONGEST_TEXT, Card
from engine.effects import Effect
from engine.games.outcasts.content import TABLES
from engine.games.outcasts.rules import effects
from engine.games.outcasts.rules.costs import candidates, legal_effects, refusal
from engine.games.outcasts.rules.effects import AnyEffect
from engine.games.outcasts.rules.rolls import learn
from engine.games.outcasts.state import Lead, Outcasts, Project, Scene, SceneTrait
from engine.games.outcasts.story import gm
from engine.games.outcasts.story.mercenaries import draft_mercenary, make_known
from engine.games.outcasts.story.moment import Moment, who
from engine.games.outcasts.story.results import finish
from engine.games.outcasts.story.scenes import QUESTIONS
from engine.games.outcasts.story.setbacks import Setback
from engine.notes import Note
from engine.table import Table
from engine.words import tidy

_KINDS = {*legal_effects("", "failure"), "favour", *legal_effects("meddle", "failure")}


def scene_for(table: Table[Outcasts], what: str) -> Scene:
    if table.state.scene is None:
        raise IllegalInput(f"{what} needs an open scene, and the party is in the tunnels.")
    return table.state.scene


def enter(table: Table[Outcasts], effect: Effect, story: str) -> None:
    table.tell(story)
    effect.apply(table)


def apply_idea(table: Table[Outcasts], card: Card) -> None:
    state, story = table.state, card["text"]
    data = {key: tidy(value)[:LONGEST_TEXT] for key, value in card.data.items()}
    kind, label = data.get("effect", ""), data.get("label", "")[: 2 * LONGEST_NAME]
    if card.field("effect").edited:
        # The rules cannot read the GM's own wording, and must not deal what the card no longer says.
        table.note(f"The GM rules: {card['effect']} (Correct the sheet to match.)", story=story)
    elif kind == "lead" and data.get("lead") in ("place", "opportunity", "attention", "part"):
        reward = data.get("reward", "")
        if data["lead"] == "part":
            state.projects = state.projects or [Project(aim="The tinkerers’ project")]
            reward = state.projects[-1].aim
        lead = Lead.model_validate({"kind": data["lead"], "name": label, "text": story, "reward": reward})
        enter(table, effects.AddLead(lead=lead), story)
    elif kind == "hire":
        style = next((each for each in TABLES.mercenaries.styles if each.id == label), None)
        state.notoriety = 0
        make_known(table, mercenary := draft_mercenary(table, style))
        enter(table, effects.Hire(mercenary=mercenary), story)
    elif kind == "trait" and label:
        enter(table, effects.AddTrait(trait=SceneTrait(name=label, hint="Left by psi", made=True)), story)
    elif kind == "told":
        scene_for(table, "This")
        table.note(card["effect"].rstrip("."), story=story)
    elif kind == "answer" and label in QUESTIONS:
        scene = scene_for(table, "An answer")
        scene.asked = [*(each for each in scene.asked if each != label), label]
        scene.tried = []
        table.write(Note(kind="fact", name=f"{scene.name}: {QUESTIONS[label]}", text=story))
        table.note(QUESTIONS[label], "look_around", story)
    elif kind == "backfire":
        enter(table, _effect(table, data.get("backfire", ""), label, data)[1], story)
    else:
        _consequence(table, kind, label, data, story)


def _effect(table: Table[Outcasts], kind: str, label: str, data: dict[str, str]) -> tuple[Moment, AnyEffect]:
    """It happens to whoever the card names, or else to someone to whom it can."""
    if kind not in _KINDS:
        raise IllegalInput("That card has no effect that the rules know.")
    state = table.state
    able = [each for each in state.active if candidates(Moment(table, each), kind)] or state.active[:1]
    personal = kind in ("harm", "wound", "lose_item", "lose_shiny") or "threat" in data
    named = [each for each in able if each.name == data.get("who")]
    moment = who(table, "Who does it happen to?", named or (able if personal else able[:1]))
    label = label or "Fresh trouble"
    effect: AnyEffect
    if kind == "foe":
        effect = effects.BringFoe(
            name=label,
            rank="bystander"
            if data.get("rank") == "bystander"
            else "heavy"
            if data.get("rank") == "heavy"
            else "guard",
        )
    elif kind == "call_debt":
        effect = effects.CallDebt(label=label)
    elif among := candidates(moment, kind):
        among = [each for each in among if getattr(each, "name", "") == label] or among
        effect = table.choose_from("which", "Which is it?", among, lambda each: each.receipt(state))
        words = {"label": label, "later": data.get("later", "")}
        effect = effect.model_copy(update={key: words[key] for key in words.keys() & dict(effect).keys()})
    else:
        raise IllegalInput(refusal(moment, kind))
    if why := effect.refusal(state):
        raise IllegalInput(why)
    return moment, effect


def _consequence(table: Table[Outcasts], kind: str, label: str, data: dict[str, str], story: str) -> None:
    before = next(iter(scene_for(table, "A consequence").faced), None)
    moment, effect = _effect(table, kind, label, data)
    stunts = {(each.name, stunt.name): stunt for each in table.state.mercenaries for stunt in each.working}
    npc, stunt = next(
        ((key[0], each) for key, each in stunts.items() if key[1] == data.get("stunt")), ("", None)
    )
    if kind == "favour":
        enter(table, effect, story)
    else:
        # A debt tells its own return.
        gm.deal(
            moment,
            Setback(move=kind, effect=effect, story=story * (kind != "call_debt"), stunt=stunt, npc=npc),
        )
    if "threat" in data:
        effects.Owe(sort="threat", label=data["threat"], later=data.get("returns", ""), text=story).apply(
            table
        )
        if moment.standing:
            learn(moment, moment.actor, [data.get("lesson") or "Expect the worst"])
    # The Alarm's twist or lockdown, or the end of the job if nobody is left.
    if kind in ("alarm", "harm", "ally"):
        finish(moment, before)
