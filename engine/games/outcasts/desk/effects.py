"""An accepted idea takes effect, by the same rules as the house GM's own moves."""

from pydantic import ValidationError

from engine.base import IllegalInput
from engine.desk import LONGEST_NAME, LONGEST_TEXT, Card
from engine.facts import Remembered
from engine.games.outcasts.content import TABLES
from engine.games.outcasts.rules.foes import draft_mercenary, remember
from engine.games.outcasts.rules.rolls import learn
from engine.games.outcasts.rules.tunnels import BACKFIRES, keep_lead
from engine.games.outcasts.state import (
    Debt,
    Item,
    Lead,
    Mercenary,
    Obstacle,
    Outcasts,
    Project,
    Scene,
    SceneTrait,
)
from engine.games.outcasts.story import gm
from engine.games.outcasts.story.debts import owe
from engine.games.outcasts.story.missions import advance_extraction, move_on
from engine.games.outcasts.story.moment import Moment, who
from engine.games.outcasts.story.scenes import QUESTIONS
from engine.games.outcasts.story.setbacks import Setback, allies
from engine.table import Table
from engine.words import tidy, upper_first

# These keep a saved step small.
_MOST_IN_SCENE = 12
_MOST_DEBTS = 12
_MOST_MERCENARIES = 8
_UNKNOWN = "That card has no effect that the rules know."


def scene_for(table: Table[Outcasts], what: str) -> Scene:
    if table.state.scene is None:
        raise IllegalInput(f"{what} needs an open scene, and the party is in the tunnels.")
    return table.state.scene


def add_trait(table: Table[Outcasts], trait: SceneTrait) -> None:
    scene = scene_for(table, "A scene Trait")
    if any(each.name.casefold() == trait.name.casefold() for each in scene.traits):
        raise IllegalInput(f"The scene has “{trait.name}” already.")
    if len(scene.traits) >= _MOST_IN_SCENE:
        raise IllegalInput(f"The scene has {_MOST_IN_SCENE} Traits already.")
    scene.traits.append(trait)
    scene.tried = []
    table.note(f"New scene Trait: {trait.name}", story=f"Something here could be of use: {trait.name}.")


def hire(table: Table[Outcasts], mercenary: Mercenary) -> None:
    if len(table.state.mercenaries) >= _MOST_MERCENARIES:
        raise IllegalInput(f"{_MOST_MERCENARIES} mercenaries are at large already. Finish one off first.")
    table.state.mercenaries.append(mercenary)
    remember(table, mercenary)


def add_lead(table: Table[Outcasts], lead: Lead) -> None:
    state = table.state
    keep_lead(table, lead)
    receipt = f"A lead{'' if state.free_play else ', among your job offers'}: {lead.name}"
    topic, name = "place" if lead.kind == "place" else "thread", upper_first(lead.name)
    told = {"topic": topic, "name": name, "text": lead.text, "story": lead.text, "receipt": receipt}
    table.report(Remembered.model_validate(told))


def apply_idea(table: Table[Outcasts], card: Card) -> None:
    state, story = table.state, card["text"]
    data = {key: tidy(value)[:LONGEST_TEXT] for key, value in card.data.items()}
    effect, label = data.get("effect", ""), data.get("label", "")[: 2 * LONGEST_NAME]
    if card.field("effect").edited:
        # The rules cannot read the GM's own wording, and must not deal what the card no longer says.
        table.note(f"The GM rules: {card['effect']} (Correct the sheet to match.)", story=story)
    elif effect == "lead" and data.get("lead") in ("place", "opportunity", "attention", "part"):
        reward = data.get("reward", "")
        if data["lead"] == "part":
            state.projects = state.projects or [Project(aim="The tinkerers’ project")]
            reward = state.projects[-1].aim
        add_lead(
            table, Lead.model_validate({"kind": data["lead"], "name": label, "text": story, "reward": reward})
        )
    elif effect == "backfire":
        _backfire(table, data, story)
    elif effect == "hire":
        style = next((each for each in TABLES.mercenaries.styles if each.id == label), None)
        state.notoriety = 0
        hire(table, mercenary := draft_mercenary(table, style))
        table.note(f"{mercenary.name} is on your trail, and Notoriety is 0", "mercenaries", story)
    elif effect == "trait" and label:
        table.tell(story)
        add_trait(table, SceneTrait(name=label, hint="Left by psi", made=True))
    elif effect == "told":
        scene_for(table, "This")
        table.note(card["effect"].rstrip("."), story=story)
    elif effect == "answer" and label in QUESTIONS:
        scene = scene_for(table, "An answer")
        scene.asked = [*(each for each in scene.asked if each != label), label]
        scene.tried = []
        table.report(Remembered(topic="place", name=f"{scene.name}: {QUESTIONS[label]}", text=story))
        table.note(QUESTIONS[label], "look_around", story)
    else:
        _consequence(table, data | {"effect": effect, "label": label}, story)


def _victim(table: Table[Outcasts], data: dict[str, str], effect: str) -> Moment:
    """Whoever the card names, or else whoever can pay."""
    able = table.state.active
    if effect == "lose_shiny" and not (able := [each for each in able if each.shiny]):
        raise IllegalInput("Nobody has any Shiny to lose.")
    if effect == "lose_item" and not (able := [each for each in able if each.items]):
        raise IllegalInput("Nobody has an item to lose.")
    named = [each for each in able if each.name == data.get("who")]
    personal = effect in ("harm", "lose_item", "lose_shiny") or "threat" in data
    return who(table, "Who does it happen to?", named or (able if personal else able[:1]))


def _lost(moment: Moment, label: str) -> Item:
    items = [each for each in moment.actor.items if each.name == label] or moment.actor.items
    return moment.table.choose_from("item", "Which item is lost?", items, lambda each: each.name)


def _consequence(table: Table[Outcasts], data: dict[str, str], story: str) -> None:
    state, scene = table.state, scene_for(table, "A consequence")
    effect, label, before = data["effect"], data["label"], next(iter(scene.faced), None)
    if effect == "alarm" and (not state.mission or state.mission.lockdown):
        raise IllegalInput("The Alarm cannot rise: it runs only on a job, and stops at lockdown.")
    if effect in ("foe", "favour") and len(scene.obstacles) >= _MOST_IN_SCENE:
        raise IllegalInput("The scene is full. Clear something first.")
    if (effect == "debt" or "threat" in data) and len(state.debts) >= _MOST_DEBTS:
        raise IllegalInput(f"{_MOST_DEBTS} debts are waiting already. Call one in first.")
    moment = _victim(table, data, effect)
    if effect == "lose_item":
        label = _lost(moment, label).name
    elif effect == "ally":
        if not (names := allies(moment, dangerous=True)):
            raise IllegalInput("There is no ally here who can be hurt.")
        label = table.choose_from("ally", "Who is hurt?", [label] if label in names else names, str)
    elif effect == "call_debt":
        if not any(debt.label == label for debt in state.debts):
            raise IllegalInput("That debt is no longer owed.")
        state.debts.sort(key=lambda debt: debt.label != label)
        # The debt tells its own return.
        story = ""
    if effect == "favour":
        scene.obstacles.insert(0, Obstacle(id=state.new_id(), name=label, kind="barrier", revealed=True))
        table.note(f"The favour comes first: {label}", "talk_it_over", story)
    else:
        gm.deal(moment, _setback(data, label or "Fresh trouble", story))
    if "threat" in data:
        owe(moment, Debt(kind="threat", label=data["threat"], later=data.get("returns", "")), story)
        if moment.standing:
            learn(moment, [data.get("lesson") or "Expect the worst"])
    # The Alarm's twist or lockdown, or the end of the job if nobody is left.
    if effect in ("alarm", "harm", "ally"):
        move_on(table, before)


def _setback(data: dict[str, str], label: str, story: str) -> Setback:
    effect = data["effect"]
    try:
        return Setback.model_validate(
            {
                "move": effect,
                "effect": None if effect == "call_debt" else effect,
                "story": story,
                "label": label,
                "later": data.get("later", ""),
                "stunt": data.get("stunt", ""),
                "newcomer": {"name": label, "rank": data.get("rank", "guard")},
            }
        )
    except ValidationError:
        raise IllegalInput(_UNKNOWN) from None


def _backfire(table: Table[Outcasts], data: dict[str, str], story: str) -> None:
    state, effect = table.state, data.get("backfire", "")
    if effect not in BACKFIRES:
        raise IllegalInput(_UNKNOWN)
    if state.scene:
        raise IllegalInput("Tech backfires in the tunnels, and a scene is open.")
    if state.free_play and effect in ("alarm", "extraction"):
        raise IllegalInput("Free play has no Alarm and no Extraction clock.")
    moment = _victim(table, data, effect)
    if effect == "lose_item":
        moment.actor.items.remove(_lost(moment, data.get("label", "")))
    table.note(f"Backfire: {BACKFIRES[effect]}", "meddle", story)
    state.next_alarm |= effect == "alarm"
    state.notoriety += effect == "notoriety"
    moment.actor.harm += effect == "harm"
    moment.actor.shiny -= effect == "lose_shiny"
    if effect == "extraction":
        advance_extraction(table, 1)
