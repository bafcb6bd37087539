"""What the tables write on each of Outcasts' cards."""

import re
from collections.abc import Callable, Collection, Mapping
from functools import cache
from pathlib import Path

from engine.base import Data
from engine.content import load
from engine.desk.cards import LONGEST_NAME
from engine.desk.dealer import Dealer
from engine.games.outcasts import script
from engine.games.outcasts.rules.costs import HOUSE_EFFECTS
from engine.games.outcasts.state.people import Mercenary
from engine.games.outcasts.story.gm.mercenaries import draft_mercenary, human_name
from engine.games.outcasts.story.scenes import QUESTIONS, STAGES
from engine.games.outcasts.tables import TABLES, ObstacleRow, SceneRow, Site, Stunt, Style, Trait
from engine.words import fill, shortened, slots, upper_first

Texts = dict[str, str]

STUNTS = ("stunt1", "stunt2", "stunt3")
OBSTACLES = ("obstacle1", "obstacle2")


def anywhere() -> dict[str, str]:
    """Nouns that are true of any place."""
    return TABLES.anywhere.scenes[0].nouns.model_dump()


@cache
def scene_rows() -> list[SceneRow]:
    return [*(row for site in TABLES.sites for row in site.scenes), *TABLES.own_scenes]


def _told(text: str, name: str) -> str:
    nouns = {
        "item": script.label("any_item"),
        "ally": script.label("any_ally"),
        "newcomer": script.label("any_newcomer"),
    }
    text = re.sub(r"(?<=[.!?] )\{\w", lambda slot: slot[0].upper(), text)
    return upper_first(fill(text, dict.fromkeys(slots(text), name) | anywhere() | nouns))


def stunt_text(stunt: Stunt, name: str) -> str:
    return _told(stunt.text, name)


class _Plain(Data):
    """`plain.yaml`."""

    style: Style
    stunts: list[Stunt]
    hints: list[str]


@cache
def _plain() -> _Plain:
    return load(Path(__file__).with_name("plain.yaml"), _Plain)


def _heading(theme: str) -> str:
    """As much of a theme as a name holds, in whole clauses if it can."""
    while len(theme) > LONGEST_NAME and "," in theme[1:]:
        theme = theme.rpartition(",")[0]
    return upper_first(shortened(theme, LONGEST_NAME))


def _themes(style: Style) -> str:
    return f"{style.trade}: {style.themes}"


def _plain_mercenary(dealer: Dealer, without: Collection[str]) -> Mercenary:
    table, style = dealer.table, _plain().style
    return Mercenary(
        id=table.state.new_id(),
        name=human_name(table),
        # The sheet puts its own article before a trade.
        trade=_heading(re.sub(r"(?i)^(an?|the) ", "", dealer.theme)) or style.trade,
        look=table.pick(style.looks),
        manner=table.pick(style.manners),
        grudge=table.pick(style.grudges),
        entrance=table.pick(style.entrances),
        stunts=table.shuffled([each for each in _plain().stunts if each.effect not in without])[:3],
    )


def mercenary(dealer: Dealer) -> Texts:
    styles, without = TABLES.mercenaries.styles, HOUSE_EFFECTS if dealer.as_written else ()
    if dealer.lacks("style", [_themes(each) for each in styles]):
        made = _plain_mercenary(dealer, without)
    else:
        made = draft_mercenary(dealer.table, dealer.draw("style", styles, _themes, repeats=True), without)
    texts = {key: upper_first(getattr(made, key)) for key in ("name", "trade", "look", "manner", "grudge")}
    for key, stunt in zip(STUNTS, made.stunts, strict=True):
        texts |= {key: stunt.name, f"{key}_tell": stunt.tell, f"{key}_effect": stunt.effect}
        texts[f"{key}_text"] = stunt_text(stunt, made.name)
    return texts | {"entrance": _told(made.entrance, made.name)}


@cache
def _traits() -> list[Trait]:
    sited = (each for row in scene_rows() for each in row.traits)
    return list({each.name.casefold(): each for each in (*sited, *TABLES.things.traits)}.values())


def _hinted(trait: Trait) -> str:
    return f"{trait.name}. {trait.hint}"


def scene_trait(dealer: Dealer) -> Texts:
    """The theme itself makes only one Trait, so the nearest rows follow it."""
    if not (dealer.dealt or dealer.ties) and dealer.lacks("trait", [_hinted(each) for each in _traits()]):
        # No row is behind it, so a locked name keeps its text.
        del dealer.drawn["trait"]
        return {"name": _heading(dealer.theme), "hint": dealer.table.pick(_plain().hints)}
    row = dealer.draw("trait", _traits(), _hinted)
    return {"name": row.name, "hint": row.hint}


def _site(site: Site) -> str:
    return f"{site.name}. {site.blurb}"


def _sort(row: ObstacleRow) -> str:
    if row.kind != "person":
        return row.kind
    return row.rank if row.rank in ("guard", "heavy") else "listener"


def scene(dealer: Dealer) -> Texts:
    """Those that go with a job are its site's, in order."""
    rows = scene_rows()
    if "site" in dealer.ties:
        stage = list(STAGES)[dealer.dealt % len(STAGES)]
        rows = [row for row in dealer.draw("site", TABLES.sites, _site).scenes if row.stage == stage]
    row = dealer.draw("scene", rows, lambda row: f"{row.name}. {row.text}", repeats="site" in dealer.ties)
    trait = dealer.table.pick(row.traits)
    texts = {"name": row.name, "text": row.text, "trait": trait.name, "hint": trait.hint}
    for key, each in zip(OBSTACLES, dealer.table.shuffled(row.obstacles), strict=False):
        texts |= {key: each.text, f"{key}_name": each.name, f"{key}_kind": _sort(each)}
    return texts | {key: getattr(row.answers, key) for key in QUESTIONS}


def npc(dealer: Dealer) -> Texts:
    name, demand = (
        human_name(dealer.table),
        dealer.draw("demand", TABLES.demands, lambda row: row.text, themed=False),
    )
    return {
        "name": name,
        "role": upper_first(dealer.draw("role", TABLES.people.roles)),
        "quirk": upper_first(dealer.draw("quirk", TABLES.people.quirks, themed=False)),
        "demand": _told(demand.text, name),
        "price": ": ".join(filter(None, [script.label(f"demand_{demand.kind}"), demand.task])),
    }


def item(dealer: Dealer) -> Texts:
    rows = [row for row in TABLES.things.items if row.kind != "mundane"]
    if "price" in dealer.ties:
        kind = dealer.draw("price", sorted({row.kind for row in rows}))
        rows = [row for row in rows if row.kind == kind]
    row = dealer.draw("item", rows, lambda row: f"{row.name}. {row.text}")
    dealer.note("price", row.kind)
    return {"name": upper_first(row.name), "text": row.text, "price": row.kind}


def part(dealer: Dealer) -> Texts:
    site = dealer.draw("site", TABLES.sites, _site, repeats=True)
    row = dealer.table.pick(site.scenes)
    where = script.label("part_where", name=site.name, cover=row.nouns.cover, local=row.local)
    return {"name": upper_first(dealer.draw("part", TABLES.things.parts)), "where": where}


def place(dealer: Dealer) -> Texts:
    motif = dealer.draw("motif", TABLES.motifs, lambda row: f"{row.place}: {', '.join(row.words)}")
    texts = {"name": motif.place, "resource": motif.resource, "threat": motif.threat}
    texts["text"] = fill(motif.discovery, {"word": motif.words[0]})
    return {key: upper_first(text) for key, text in texts.items()}


def name(dealer: Dealer) -> Texts:
    species = {each.name: each.names for each in TABLES.people.species}
    people = dealer.draw("people", ["Human", *species], repeats=True)
    called = (
        dealer.table.prose.draw(people, species[people]) if people in species else human_name(dealer.table)
    )
    return {"name": called, "species": people}


def job(dealer: Dealer) -> Texts:
    if "site" in dealer.ties:
        site = dealer.draw("site", TABLES.sites, _site)
        rows = [row for row in TABLES.jobs if not row.places or site.place in row.places]
        row = dealer.draw("job", rows, lambda row: f"{row.title}. {row.goal}", repeats=True)
    else:
        row = dealer.draw("job", TABLES.jobs, lambda row: f"{row.title}. {row.goal}")
        sites = [each for each in TABLES.sites if not row.places or each.place in row.places]
        site = dealer.draw("site", sites or TABLES.sites, _site, repeats=True)
    nouns = {"site": site.name, "patron": dealer.draw("patron", TABLES.people.patrons, themed=False)}
    return {key: fill(getattr(row, key), nouns) for key in ("pitch", "goal", "done", "won", "lost")} | {
        "name": fill(row.title, nouns),
        "site": upper_first(site.name),
        "route": " ".join(f"{STAGES[each.stage]}: {each.name}." for each in site.scenes),
        "twist": dealer.table.pick(site.twists).text,
    }


MAKERS: Mapping[str, Callable[[Dealer], Texts]] = {
    make.__name__: make for make in (mercenary, scene_trait, scene, npc, item, part, place, name, job)
}
