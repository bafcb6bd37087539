"""What each card becomes in a campaign, and how it stays tied to that."""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from engine.base import IllegalInput
from engine.content import load
from engine.desk.cards import ALREADY_TOLD, LONGEST_NAME, Card, Field, Form, Kind, option, with_options
from engine.desk.dealer import Dealer
from engine.desk.ideas import literal
from engine.games.outcasts import script
from engine.games.outcasts.desk.accepted_ideas import answer, enter
from engine.games.outcasts.desk.cards import OBSTACLES, STUNTS, scene_rows, stunt_text
from engine.games.outcasts.moment import who
from engine.games.outcasts.rules import gear
from engine.games.outcasts.rules.effects import AddLead, AddTrait, GainItem, Hire
from engine.games.outcasts.rules.foes import clear, harm_foe, note_mercenary
from engine.games.outcasts.state import Outcasts
from engine.games.outcasts.state.missions import Job, Lead
from engine.games.outcasts.state.people import Item, Mercenary
from engine.games.outcasts.state.scenes import Obstacle, SceneTrait
from engine.games.outcasts.story.gm.mercenaries import bring_mercenary
from engine.games.outcasts.story.missions import move_on, start_mission
from engine.games.outcasts.story.scenes import (
    OBSTACLE_KINDS,
    QUESTIONS,
    draft_scene,
    make_obstacle,
    open_scene,
)
from engine.games.outcasts.tables import TABLES, SceneRow, Stunt
from engine.notes import Note
from engine.table import Table
from engine.words import lower_first, upper_first


@cache
def _forms() -> dict[str, Form]:
    forms = load(Path(__file__).with_name("cards.yaml"), dict[str, Form])
    tags: dict[str, str] = {
        kind: script.label("price_tag", kind=kind.title(), price=price, use=gear.KINDS[kind])
        for kind, price in gear.PRICES.items()
    }
    return forms | {"item": with_options(forms["item"], "price", tags)}


def kinds(makers: Mapping[str, Callable[[Dealer], Mapping[str, str]]]) -> list[Kind]:
    more: dict[str, dict[str, Any]] = {
        "mercenary": {"mark": _break_stunt, "follow": _stunts_in_play},
        "scene": {"mark": _reveal_answer, "follow": _answers_in_play},
        "npc": {"mark": _reveal_secret},
        "job": {"sequel": ("scene", 3, script.label("its_scenes"))},
    }
    return [Kind(key, form, _ENTER[key], makers[key], **more.get(key, {})) for key, form in _forms().items()]


def _unused_name(state: Outcasts, card: Card) -> str:
    if card["name"].casefold() in state.names:
        raise IllegalInput(script.refusal("name_in_use", name=card["name"]))
    return card["name"]


def _stunt(card: Card, key: str) -> Stunt:
    name, text = card[key], card[f"{key}_text"]
    effect = option(_forms()["mercenary"], card, f"{key}_effect")
    rows = (each for each in TABLES.mercenaries.stunts if (each.name, each.effect) == (name, effect))
    # A row that is as it was dealt keeps its slots, and so speaks of the scene that it is used in.
    if row := next((each for each in rows if stunt_text(each, card.name) == text), None):
        return row.model_copy(update={"tell": card[f"{key}_tell"]})
    later = literal(script.label("stunt_returns", card=card.name, name=name))
    parts = {"name": name, "tell": card[f"{key}_tell"], "text": literal(text), "effect": effect}
    return Stunt.model_validate(parts | {"label": literal(name), "later": later})


def _mercenary(table: Table[Outcasts], card: Card) -> None:
    state = table.state
    if len({card[key] for key in STUNTS}) < len(STUNTS):
        raise IllegalInput(script.refusal("stunts_alike"))
    mercenary = Mercenary(
        id=state.new_id(),
        name=_unused_name(state, card),
        **{key: lower_first(card[key]).rstrip(".") for key in ("trade", "look", "manner")},
        grudge=card["grudge"],
        entrance=literal(card["entrance"]),
        stunts=[_stunt(card, key) for key in STUNTS],
        known=True,
        broken={card[key]: state.active[0].name for key in STUNTS if card.field(key).marked},
    )
    if not mercenary.working:
        raise IllegalInput(script.refusal("no_stunts_left", name=mercenary.name))
    Hire(mercenary=mercenary).apply(table)
    note_mercenary(table, mercenary)
    if state.scene:
        bring_mercenary(table, mercenary)
    else:
        table.tell(
            script.label(
                "mercenary_hired", name=mercenary.name, trade=mercenary.trade, grudge=mercenary.grudge
            )
        )


def _at_large(state: Outcasts, card: Card) -> Mercenary | None:
    return next((each for each in state.mercenaries if each.name == card.name), None)


def _break_stunt(table: Table[Outcasts], card: Card, field: Field) -> None:
    """A tick is a Harm, as in play: two end the fight, and three finish them."""
    state = table.state
    if (mercenary := _at_large(state, card)) is None:
        raise IllegalInput(script.refusal("not_at_large", name=card.name))
    foe = next(
        (each for each in (state.scene.faced if state.scene else []) if each.mercenary == mercenary.id), None
    )
    if field.text not in [each.name for each in mercenary.stunts] or field.marked == (
        field.text in mercenary.broken
    ):
        raise IllegalInput(script.refusal("stunt_unchanged"))
    if not field.marked:
        del mercenary.broken[field.text]
        if foe:
            foe.harm = max(foe.harm - 1, 0)
        table.note(script.receipt("stunt_restored", text=field.text), "mercenaries")
        note_mercenary(table, mercenary)
        return
    moment = who(table, script.question("who_broke", text=field.text))
    # Away from the scene there is no fight to end, and the stunt breaks all the same.
    moment.target = foe or Obstacle(
        id=0, name=mercenary.name, kind="person", rank="mercenary", mercenary=mercenary.id
    )
    if harm_foe(moment, moment.target, [field.text], tell=False) and foe:
        clear(moment, foe)
        move_on(table, foe)


def _stunts_in_play(state: Outcasts, card: Card) -> Card:
    mercenary = _at_large(state, card)
    for key in STUNTS:
        card = card.changed(key, marked=not mercenary or card[key] in mercenary.broken)
    return card


def _scene_trait(table: Table[Outcasts], card: Card) -> None:
    trait = SceneTrait(name=card["name"], hint=card["hint"])
    enter(table, AddTrait(trait=trait), script.label("trait_offered", name=trait.name))


def _obstacle(state: Outcasts, card: Card, key: str, bones: SceneRow) -> Obstacle:
    if row := next((each for each in bones.obstacles if each.text == card[key]), None):
        return make_obstacle(state, row)
    sort = option(_forms()["scene"], card, f"{key}_kind") if card.get(f"{key}_kind") else "barrier"
    parts = {
        "id": state.new_id(),
        "name": card.get(f"{key}_name") or script.label("trouble_ahead"),
        "text": card[key],
    }
    return Obstacle.model_validate(parts | {"dangerous": sort in ("hazard", "heavy")} | OBSTACLE_KINDS[sort])


def _scene(table: Table[Outcasts], card: Card) -> None:
    """On a mission it takes the open scene's place, and those who are after you come too."""
    state = table.state
    if state.locked_down:
        raise IllegalInput(script.refusal("lockdown_no_scene"))
    bones = next((row for row in scene_rows() if row.text == card["text"]), TABLES.anywhere.scenes[0])
    scene = draft_scene(table, bones, 0)
    scene.name, scene.text = card["name"], card["text"]
    scene.traits = (
        [SceneTrait(name=card["trait"][:LONGEST_NAME], hint=card["hint"])] if card["trait"] else scene.traits
    )
    scene.answers = scene.answers.model_copy(update={key: card[key] for key in QUESTIONS if card[key]})
    scene.obstacles = [each for each in state.here.obstacles if each.hostile] if state.mission else []
    own = [_obstacle(state, card, key, bones) for key in OBSTACLES if card[key]]
    scene.obstacles += own
    open_scene(table, scene, script.label("from_the_desk"), list(filter(None, [bones.local])))
    table.write(Note(kind="place", name=scene.name, text=scene.text))
    # The GM has chosen it already, and is not asked again.
    for first in own[:1]:
        first.revealed = True
        table.aside(first.text)
    move_on(table, None)


def _is_open(state: Outcasts, card: Card) -> bool:
    return state.scene is not None and state.scene.name == card.name


def _reveal_answer(table: Table[Outcasts], card: Card, field: Field) -> None:
    if not _is_open(table.state, card):
        raise IllegalInput(script.refusal("scene_left"))
    if not field.marked or field.key not in QUESTIONS:
        raise IllegalInput(ALREADY_TOLD)
    answer(table, field.key, field.text)


def _answers_in_play(state: Outcasts, card: Card) -> Card:
    for key in state.here.asked if _is_open(state, card) else ():
        card = card.changed(key, marked=True)
    return card


def _npc(table: Table[Outcasts], card: Card) -> None:
    name, here = _unused_name(table.state, card), bool(table.state.scene)
    about = f"{card['role'].rstrip('.')}. {card['quirk'].rstrip('.')}."
    table.note(
        script.receipt("will_listen", name=name),
        story=script.label("ready_to_listen", name=name, about=about) * here,
    )
    secret = script.label(
        "price_for_help", secret=card.get("secret"), price=lower_first(card["price"]).rstrip(".")
    ).strip()
    table.write(
        Note(
            kind="person",
            name=name,
            text=card["role"],
            manner=card["quirk"],
            secret=secret,
            here=here or None,
        )
    )


def _reveal_secret(table: Table[Outcasts], card: Card, field: Field) -> None:
    if not field.marked:
        raise IllegalInput(ALREADY_TOLD)
    table.note(script.receipt("revealed", name=card.name), story=field.text)
    table.write(Note(kind="person", name=card.name, revealed=True))


def _item(table: Table[Outcasts], card: Card) -> None:
    kind = option(_forms()["item"], card, "price")
    item = Item.model_validate({"name": lower_first(card["name"]), "kind": kind, "text": card["text"]})
    moment = who(table, script.question("who_gets", name=item.name))
    enter(
        table,
        GainItem(who=moment.actor.name, item=item),
        script.label("item_yours", name=item.name, text=item.text),
    )


def _part(table: Table[Outcasts], card: Card) -> None:
    if not table.state.projects:
        raise IllegalInput(script.refusal("no_project"))
    name, aim = lower_first(card["name"]), table.state.projects[-1].aim
    lead = Lead(
        kind="part", name=name, text=script.label("part_needed", name=name, where=card["where"]), reward=aim
    )
    enter(table, AddLead(lead=lead), lead.text)


def _place(table: Table[Outcasts], card: Card) -> None:
    reward = lower_first(card["resource"])[:LONGEST_NAME]
    lead = Lead(
        kind="place", name=lower_first(card["name"]), text=card["text"], reward=reward, own=card.by_model
    )
    enter(table, AddLead(lead=lead), lead.text)
    table.write(Note(kind="place", name=card["name"], secret=card["threat"]))


def _name(table: Table[Outcasts], card: Card) -> None:
    name = _unused_name(table.state, card)
    table.note(script.receipt("in_the_cast", name=name))
    table.write(Note(kind="person", name=name, text=f"{card['species']}."))


def _job(table: Table[Outcasts], card: Card) -> None:
    state = table.state
    if state.free_play:
        # There are no missions, so it is the GM's to run.
        table.note(script.receipt("a_job", name=card.name), story=card["pitch"])
        text = f"{card['goal'].rstrip('.')}. {card['site']}."
        table.write(Note(kind="thread", name=card.name, text=text, secret=card["twist"], status="open"))
        return
    if state.scene or state.ending:
        raise IllegalInput(script.refusal("plan_over") if state.ending else script.refusal("job_under_way"))
    site = next((each for each in TABLES.sites if upper_first(each.name) == card["site"]), None)
    texts = {key: card[key] for key in ("pitch", "goal", "done", "won", "lost")}
    texts |= {"site": site.id, "where": site.name} if site else {"where": card["site"]}
    if card["twist"]:
        table.write(Note(kind="fact", name=script.label("the_twist", name=card.name), secret=card["twist"]))
    start_mission(table, Job.model_validate(texts | {"title": card["name"], "source": "own"}))


_ENTER: dict[str, Callable[[Table[Outcasts], Card], None]] = {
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
