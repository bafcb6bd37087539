"""Outcasts' generators."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from engine.desk import Card, Field, Hand, Kind
from engine.games.outcasts.content import (
    TABLES,
    Effect,
    ItemRow,
    JobRow,
    Motif,
    SceneRow,
    Site,
    Stunt,
    Style,
    Trait,
)
from engine.games.outcasts.desk.tables import scene_rows, spot, tables
from engine.games.outcasts.rules.gear import KINDS as GEAR
from engine.games.outcasts.rules.gear import PRICES
from engine.games.outcasts.story.scenes import QUESTIONS, STAGES
from engine.words import fill, slots, upper_first, with_article

MERCENARY_GUIDE = {
    "name": "a first name and a surname",
    "look": "how they look, a short phrase",
    "manner": "how they behave, a short phrase",
    "grudge": "one sentence, starting They, on why they hate outcasts",
}
EFFECTS: dict[Effect, str] = {
    "alarm": "Alarm +1",
    "harm": "1 Harm",
    "foe": "A new foe",
    "lose_item": "An item is lost",
    "lose_shiny": "1 Shiny is lost",
    "turn_scene": "The next roll is hard",
    "ally": "An ally is hurt",
    "debt": "It comes back in a later scene",
}
PRICE_TAGS = {kind: f"{kind.title()}, {price} Shiny: {GEAR[kind]}" for kind, price in PRICES.items()}
_DEMANDS = {"shiny": "1 Shiny", "item": "An item", "favour": "A favour", "secret": "A secret"}


def _field(key: str, text: str, guide: str = "", label: str = "", **more: object) -> Field:
    label = label or key.title()
    return Field.model_validate({"key": key, "label": label, "text": text, "guide": guide, **more})


def _suits(hand: Hand, places: Sequence[str]) -> float:
    place = hand.ties.get("place") or spot(hand.spot).place
    return 0 if not place else 0.7 if place in places else -0.3 * bool(places)


def _human(hand: Hand) -> str:
    own = hand.mixins.pop("name", "")
    if own and hand.free(own) and not hand.seen[own]:
        hand.seen[own] += 1
        return own
    people = TABLES.people
    first = hand.draw([each for each in people.first_names if hand.free(each)])
    return hand.draw([name for last in people.last_names if hand.free(name := f"{first} {last}")])


def stunt_text(stunt: Stunt, name: str) -> str:
    nouns = tables().anywhere.slots | {"item": "a piece of your gear", "ally": "one of your friends"}
    text = re.sub(r"(?<=[.!?] )\{\w", lambda slot: slot[0].upper(), stunt.text)
    return fill(text, dict.fromkeys(slots(stunt.text), name) | nouns | {"npc": name})


def _style(style: Style) -> str:
    return f"{style.trade}: {tables().trades.get(style.id, '')}"


def mercenary(hand: Hand) -> Card:
    """Two stunts from their own trade, and a third that may be anyone's. Each has a different effect."""
    styles, stunts = TABLES.mercenaries.styles, TABLES.mercenaries.stunts
    tied = [each for each in styles if each.id == hand.ties.get("style")]
    style, name = hand.draw(tied or styles, _style, wear=0.02), _human(hand)
    ties = {"style": style.id}
    fields = [
        _field("name", name, MERCENARY_GUIDE["name"]),
        _field("trade", upper_first(style.trade), ties=ties),
        *(
            _field(key, upper_first(hand.draw(rows)), MERCENARY_GUIDE[key], ties=ties)
            for key, rows in (("look", style.looks), ("manner", style.manners), ("grudge", style.grudges))
        ),
        _field("entrance", fill(hand.pick(style.entrances), {"npc": name}), ties=ties),
    ]
    keys = [f"stunt{number}" for number in (1, 2, 3)]
    held = {key: each for key in keys for each in stunts if each.name == hand.ties.get(key)}
    for key in keys:
        if key not in held:
            suited = (style.id, "") if key == keys[-1] else (style.id,)
            rows = [each for each in stunts if each.style in suited and each not in held.values()]
            used = {each.effect for each in held.values()}
            held[key] = hand.pick([each for each in rows if each.effect not in used] or rows)
        stunt = held[key]
        fields += [
            _field(key, stunt.name, label="Stunt", among="stunts", ties=ties | {key: stunt.name}),
            _field(f"{key}_tell", stunt.tell, label="Tell", under=key),
            _field(f"{key}_text", stunt_text(stunt, name), label="Text", under=key),
            _field(
                f"{key}_effect", EFFECTS[stunt.effect], "", "Effect", under=key, choices=[*EFFECTS.values()]
            ),
        ]
    return Card(kind="mercenary", label="Mercenary", fields=fields, tally="Harm")


@cache
def _traits() -> list[Trait]:
    sited = (each.model_copy(update={"places": [row.place]}) for row in scene_rows() for each in row.traits)
    return list({each.name.casefold(): each for each in (*sited, *TABLES.things.traits)}.values())


def _trait(row: Trait) -> str:
    return f"{row.name}. {row.hint}"


def scene_trait(hand: Hand) -> Card:
    row = hand.draw(_traits(), _trait, lambda row: _suits(hand, row.places))
    if (own := hand.mixins.pop("trait", "")) and not hand.seen[own]:
        hand.seen[own] += 1
        row = Trait(name=own, hint="From your own tables. It gives a die to anyone who can say how it helps.")
    fields = [
        _field(
            "name", row.name, "one physical detail of the place that a player could use, two to five words"
        ),
        _field("hint", row.hint, "one short sentence on how a player could use it", "How to use it"),
    ]
    return Card(kind="scene_trait", label="Scene Trait", fields=fields)


def _scene(row: SceneRow) -> str:
    """With its site, since a scene in a casino may never say so."""
    site = next((site for site in TABLES.sites if any(row is each for each in site.scenes)), None)
    return f"{row.name}. {row.text} {site.blurb if site else ''}".strip()


def scene(hand: Hand, row: SceneRow | None = None) -> Card:
    row = row or hand.draw(scene_rows(), _scene, lambda row: _suits(hand, [row.place or ""]))
    trait, ties = hand.pick(row.traits), {"place": row.place}
    fields = [
        _field("name", row.name, "the place's name, two to four words", ties=ties),
        _field("text", row.text, "two sentences that describe it", "Read aloud", ties=ties),
        _field("trait", trait.name, "one detail that a player could use, two to five words", ties=ties),
        _field("hint", trait.hint, "one short sentence on how to use that", "How to use it", under="trait"),
    ]
    left = list(row.obstacles)
    for key in ("obstacle1", "obstacle2"):
        obstacle = left.pop(int(hand.luck() * len(left)))
        fields.append(_field(key, obstacle.text, "", "In the way", ties={key: f"{row.name}|{obstacle.name}"}))
    fields += [
        _field(key, getattr(row.answers, key), f"one sentence that answers: {asked}", asked, secret=True)
        for key, asked in QUESTIONS.items()
    ]
    return Card(kind="scene", label="Scene", fields=fields, data={"row": row.name})


def npc(hand: Hand) -> Card:
    name, role = _human(hand), hand.draw(TABLES.people.roles)
    nouns = spot(hand.spot).slots | {"npc": name, "item": "a piece of your gear"}
    demand = hand.draw(TABLES.demands, lambda row: row.text)
    price = ": ".join(filter(None, [_DEMANDS[demand.kind], demand.task]))
    fields = [
        _field("name", name, MERCENARY_GUIDE["name"]),
        _field("role", upper_first(role), "their job, two to four words"),
        _field("quirk", upper_first(hand.draw(TABLES.people.quirks)), "a habit, as a short phrase"),
        _field("demand", fill(demand.text, nouns)),
        _field("price", price, under="demand"),
    ]
    return Card(kind="npc", label="NPC", fields=fields)


def _item(row: ItemRow) -> str:
    return f"{row.name}. {row.text}"


def item(hand: Hand) -> Card:
    rows = [row for row in TABLES.things.items if row.kind != "mundane"]
    row = hand.draw([row for row in rows if row.kind == hand.ties.get("kind")] or rows, _item)
    fields = [
        _field("name", upper_first(row.name), "a high-tech gadget, two or three words"),
        _field("text", row.text, "one sentence on what it does", "What it does"),
        _field("price", PRICE_TAGS[row.kind], choices=[*PRICE_TAGS.values()], ties={"kind": row.kind}),
    ]
    return Card(kind="item", label="Item", fields=fields)


def part(hand: Hand) -> Card:
    site = hand.draw(TABLES.sites, _site, lambda site: _suits(hand, [site.place or ""]), wear=0.3)
    row = hand.pick(site.scenes)
    where = f"At {site.name}, behind {row.nouns.cover}. {upper_first(row.local)} knows where."
    fields = [
        _field("name", upper_first(hand.draw(TABLES.things.parts)), "an odd machine part, with its article"),
        _field("where", where, "one sentence on where it can be found"),
    ]
    return Card(kind="part", label="Odd part", fields=fields)


def _place(motif: Motif) -> str:
    return f"{motif.place}: {', '.join(motif.words)}"


def place(hand: Hand) -> Card:
    motif = hand.draw(TABLES.motifs, _place)
    word = {"word": motif.words[0]}
    fields = [
        _field("name", upper_first(motif.place), "a hidden place in the wasteland, two to four words"),
        _field("text", fill(motif.discovery, word), "two sentences on how scouts find it", "How it is found"),
        _field("resource", upper_first(motif.resource), "the useful thing there, two or three words"),
        _field("threat", upper_first(motif.threat), "what haunts it, two to four words", secret=True),
    ]
    return Card(kind="place", label="Place", fields=fields)


def name(hand: Hand) -> Card:
    species = {each.name: each.names for each in TABLES.people.species}
    people = hand.draw([each for each in _peoples() if hand.ties.get("people", each) == each], wear=0.02)
    names = [each for each in species.get(people, []) if hand.free(each) and not hand.seen[each]]
    called, people = (hand.draw(names), people) if names else (_human(hand), "Human")
    fields = [
        _field("name", called, f"a name for {with_article(people)}"),
        _field("species", people, ties={"people": people}),
    ]
    return Card(kind="name", label="Name", fields=fields)


def _peoples() -> list[str]:
    return ["Human", *(each.name for each in TABLES.people.species)]


def _site(site: Site) -> str:
    return f"{site.name}. {site.blurb}"


def _job(row: JobRow) -> str:
    return f"{row.title}. {row.goal}"


def job(hand: Hand) -> Card:
    """The pitch, the goal and the endings are one story, so locking any of them keeps to it."""
    rows = [row for row in TABLES.jobs if row.title == hand.ties.get("job")] or TABLES.jobs
    sites = [each for each in TABLES.sites if each.id == hand.ties.get("site")] or [
        each for each in TABLES.sites if any(not row.places or each.place in row.places for row in rows)
    ]
    site = hand.draw(sites, _site, lambda site: _suits(hand, [site.place or ""]), wear=0.3)
    row = hand.draw([row for row in rows if not row.places or site.place in row.places] or rows, _job)
    patron = hand.ties.get("patron") or hand.draw([each for each in TABLES.people.patrons if hand.free(each)])

    def told(key: str, text: str, guide: str, label: str = "") -> Field:
        ties = {"job": row.title} | {slot: {"site": site.id, "patron": patron}[slot] for slot in slots(text)}
        text = fill(text, {"site": site.name, "patron": patron})
        return _field(key, text, guide, label, ties=ties, secret=bool(label))

    names = [upper_first(each.name) for each in TABLES.sites]
    route = " ".join(f"{STAGES[each.stage]}: {each.name}." for each in site.scenes)
    fields = [
        told("name", row.title, "the job's title, two to four words"),
        told("pitch", row.pitch, f"two sentences that offer a job at {site.name}"),
        told("goal", row.goal, "the aim, starting with a verb"),
        _field("site", upper_first(site.name), choices=names, ties={"site": site.id}),
        _field("route", route, under="site"),
        _field("twist", hand.pick(site.twists).text, label="Twist at Alarm 2", secret=True),
        told("done", row.done, "one sentence: the aim is in hand", "Prize in hand"),
        told("won", row.won, "one sentence: home, having won", "If they win"),
        told("lost", row.lost, "one sentence: home, having lost", "If they lose"),
    ]
    return Card(kind="job", label="Job", fields=fields)


def _route(hand: Hand, card: Card) -> list[Card]:
    site = next((each for each in TABLES.sites if upper_first(each.name) == card["site"]), TABLES.sites[0])
    return [scene(hand, row) for row in site.scenes]


def _sites() -> list[str]:
    return [_site(site) for site in TABLES.sites]


def _kind(make: Callable[[Hand], Card], label: str, gists: Callable[[], list[str]], *aliases: str) -> Kind:
    return Kind(make.__name__, label, make, gists, aliases)


KINDS = [
    _kind(mercenary, "Mercenary", lambda: [*map(_style, TABLES.mercenaries.styles)], "mercenaries", "merc"),
    _kind(scene_trait, "Scene Trait", lambda: [*map(_trait, _traits())], "trait"),
    _kind(scene, "Scene", lambda: [*map(_scene, scene_rows())], "scene card"),
    _kind(npc, "NPC", lambda: TABLES.people.roles, "demand"),
    _kind(item, "Item", lambda: [*map(_item, TABLES.things.items)], "high-tech item"),
    _kind(part, "Odd part", lambda: [*TABLES.things.parts, *_sites()]),
    _kind(place, "Place", lambda: [*map(_place, TABLES.motifs)]),
    _kind(name, "Name", _peoples),
    Kind("job", "Job", job, lambda: [*map(_job, TABLES.jobs), *_sites()], ["mission"], _route, "Its scenes"),
]
