"""Outcasts at the GM desk, and how its cards enter a campaign."""

from collections.abc import Callable
from functools import cache

from engine.base import IllegalInput
from engine.desk import IDEA, LONGEST_NAME, NOTE, Card, Desk, literal, offered
from engine.facts import Cued
from engine.games.outcasts.content import TABLES, Answers, Stunt
from engine.games.outcasts.desk import tables as desk_content
from engine.games.outcasts.desk.cards import EFFECTS, KINDS, PRICE_TAGS, stunt_text
from engine.games.outcasts.desk.effects import apply_idea, enter, scene_for
from engine.games.outcasts.desk.ideas import ANGLES, ideas
from engine.games.outcasts.rules.effects import AddLead, AddTrait, GainItem, Hire
from engine.games.outcasts.rules.foes import note_mercenary
from engine.games.outcasts.state import Item, Job, Lead, Mercenary, Outcasts, SceneTrait
from engine.games.outcasts.story.mercenaries import bring_mercenary
from engine.games.outcasts.story.missions import move_on, start_mission
from engine.games.outcasts.story.moment import who
from engine.games.outcasts.story.scenes import QUESTIONS, draft_scene, make_obstacle, open_scene
from engine.notes import Note
from engine.table import Table
from engine.words import lower_first


@cache
def desk() -> Desk[Outcasts]:
    return Desk(
        kinds=KINDS,
        angles=ANGLES,
        ideas=ideas,
        spots=lambda: {key: spot.words.split() for key, spot in desk_content.tables().spots.items()},
        deeds=lambda: {key: deed.cues.split(", ") for key, deed in desk_content.tables().deeds.items()},
        lexicon=lambda: {role: words.split() for role, words in desk_content.tables().lexicon.items()},
        motifs=lambda: {motif.id: motif.words for motif in TABLES.motifs},
        names=lambda state: state.names,
        example="Sneaking past a guard in a flooded tunnel",
    )


def accept(table: Table[Outcasts]) -> None:
    card = offered(table.action)
    if card.kind not in _ENTER:
        raise IllegalInput("That card belongs to another game.")
    table.report(Cued())
    _ENTER[card.kind](table, card)


def _unused_name(state: Outcasts, card: Card) -> str:
    if card["name"].casefold() in state.names:
        raise IllegalInput(f"This campaign already has someone called {card['name']}. Change the name first.")
    return card["name"]


def _stunt(card: Card, key: str) -> Stunt:
    name, text = card[key], card[f"{key}_text"]
    effect = next((effect for effect, label in EFFECTS.items() if label == card[f"{key}_effect"]), None)
    if effect is None:
        raise IllegalInput(f"The stunt {name} has no effect that the rules know.")
    tied = card.field(key).ties.get(key)
    row = next(
        (each for each in TABLES.mercenaries.stunts if (each.name, each.effect) == (tied, effect)), None
    )
    # A row that is as it was dealt keeps its slots, and so speaks of the scene that it is used in.
    kept = row and text == stunt_text(row, card["name"])
    return Stunt(
        name=name,
        tell=card[f"{key}_tell"],
        text=row.text if row and kept else literal(text),
        effect=effect,
        label=row.label if row else name,
        later=row.later if row else f"{card['name']}’s trick, {name}, catches up with you.",
    )


def _mercenary(table: Table[Outcasts], card: Card) -> None:
    state, keys = table.state, ("stunt1", "stunt2", "stunt3")
    if len({card[key] for key in keys}) < len(keys):
        raise IllegalInput("Give each stunt a name of its own.")
    mercenary = Mercenary(
        id=state.new_id(),
        name=_unused_name(state, card),
        **{key: lower_first(card[key]).rstrip(".") for key in ("trade", "look", "manner")},
        grudge=card["grudge"],
        entrance=literal(card["entrance"]),
        stunts=[_stunt(card, key) for key in keys],
        known=True,
        broken={card[key]: state.active[0].name for key in keys if card.field(key).marked},
    )
    if not mercenary.working:
        raise IllegalInput(f"{mercenary.name} has no stunts left, and is finished. Untick one first.")
    Hire(mercenary=mercenary).apply(table)
    note_mercenary(table, mercenary)
    if state.scene:
        bring_mercenary(table, mercenary)
    else:
        table.tell(f"MegaCorp has hired {mercenary.name}, {mercenary.trade}. {mercenary.grudge}")


def _scene_trait(table: Table[Outcasts], card: Card) -> None:
    trait = SceneTrait(name=card["name"], hint=card["hint"])
    enter(table, AddTrait(trait=trait), f"Something here could be of use: {trait.name}.")


def _scene(table: Table[Outcasts], card: Card) -> None:
    """On a mission it takes the open scene's place, and those who are after you come too."""
    state, rows = table.state, desk_content.scene_rows()
    if state.mission and state.mission.lockdown:
        raise IllegalInput("In a lockdown there is no way to another scene.")
    if not state.mission and not state.free_play:
        raise IllegalInput("The party is in the tunnels. Take a job first, or turn on free play.")
    bones = next((row for row in rows if row.name == card.data.get("row")), rows[-1])
    scene = draft_scene(table, bones, 0)
    scene.name, scene.text = card["name"], card["text"]
    scene.traits = [SceneTrait(name=card["trait"][:LONGEST_NAME], hint=card["hint"])]
    scene.answers = Answers(**{key: card[key] for key in QUESTIONS})
    scene.obstacles = [each for each in state.here.obstacles if each.hostile] if state.mission else []
    known = {f"{row.name}|{each.name}": each for row in rows for each in row.obstacles}
    for key in ("obstacle1", "obstacle2"):
        row = known.get(card.field(key).ties.get(key, ""), rows[-1].obstacles[0])
        obstacle = make_obstacle(state, row)
        if card[key] != row.text:
            plain = {"name": "the trouble ahead", "text": card[key], "easy": {}, "hard": {}, "ideas": []}
            obstacle = obstacle.model_copy(update=plain)
        scene.obstacles.append(obstacle)
    open_scene(table, scene, "From the GM desk", [bones.local])
    move_on(table, None)


def _npc(table: Table[Outcasts], card: Card) -> None:
    name = _unused_name(table.state, card)
    scene_for(table, "An NPC")
    about = f"{card['role'].rstrip('.')}. {card['quirk'].rstrip('.')}."
    story = f"{name} is here, and looks ready to listen. {about}"
    text = f"{about} Their price for help: {lower_first(card['price']).rstrip('.')}."
    table.note(f"Will listen: {name}", story=story)
    table.write(Note(kind="person", name=name, text=text, here=True))


def _give(table: Table[Outcasts], item: Item) -> None:
    moment = who(table, f"Who gets the {item.name}?")
    enter(table, GainItem(who=moment.actor.name, item=item), f"The {item.name} is yours. {item.text}")


def _item(table: Table[Outcasts], card: Card) -> None:
    kind = next((kind for kind, tag in PRICE_TAGS.items() if tag == card["price"]), "mundane")
    _give(table, Item(name=lower_first(card["name"]), kind=kind, text=card["text"]))


def add_lead(table: Table[Outcasts], lead: Lead) -> None:
    enter(table, AddLead(lead=lead), lead.text)


def _part(table: Table[Outcasts], card: Card) -> None:
    if not table.state.projects:
        raise IllegalInput("No project needs a part yet. Meddle With Tech first.")
    name, aim = lower_first(card["name"]), table.state.projects[-1].aim
    add_lead(
        table, Lead(kind="part", name=name, text=f"The tinkerers need {name}. {card['where']}", reward=aim)
    )


def _place(table: Table[Outcasts], card: Card) -> None:
    reward = lower_first(card["resource"])[:LONGEST_NAME]
    add_lead(table, Lead(kind="place", name=lower_first(card["name"]), text=card["text"], reward=reward))


def _name(table: Table[Outcasts], card: Card) -> None:
    name = _unused_name(table.state, card)
    table.note(f"In the cast: {name}")
    table.write(Note(kind="person", name=name, text=f"{card['species']}."))


def _job(table: Table[Outcasts], card: Card) -> None:
    state = table.state
    if state.free_play:
        raise IllegalInput("Free play has no jobs. Turn it off in Table options first.")
    if state.scene or state.ending:
        raise IllegalInput("Begin a new Plan first." if state.ending else "Finish or abort this job first.")
    site = next((each for each in TABLES.sites if each.name.casefold() == card["site"].casefold()), None)
    if site is None:
        raise IllegalInput(f"There is no site called {card['site'][:60]}.")
    texts = {key: card[key] for key in ("pitch", "goal", "done", "won", "lost")}
    start_mission(table, Job(title=card["name"], site=site.id, where=site.name, source="own", **texts))


def _note(table: Table[Outcasts], card: Card) -> None:
    text = card["text"]
    table.note("From the GM desk", story=text)
    table.write(Note(kind="fact", name=text[:60], text=text))


_ENTER: dict[str, Callable[[Table[Outcasts], Card], None]] = {
    IDEA: apply_idea,
    NOTE: _note,
    "mercenary": _mercenary,
    "scene_trait": _scene_trait,
    "scene": _scene,
    "npc": _npc,
    "item": _item,
    "part": _part,
    "place": _place,
    "name": _name,
    "job": _job,
}
