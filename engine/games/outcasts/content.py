"""The shape of Outcasts' tables, and the conventions that let their rows combine.

Sentences are in the second person and the present tense, and never speak of rules, nor say what the
player's character says, feels or decides. `{slot}` takes a noun, and `{Slot}` capitalises it. A row is drawn
only where each of its slots can be filled. Nouns are singular and bring their own article.

    thing cover way hazard   the scene's nouns (see `Nouns`)
    obstacle                 what the action was aimed at: a door, a drop or a person, unless narrowed
    npc                      the person who opposes, watches or listens. Any gender, so no pronoun but "they"
    ally                     a companion's name
    item                     "your grapple gun". Players name items, so it is never a verb's subject
    newcomer                 "a dock guard", arriving. In the wild it may be a beast or a drone
    word                     the player's Prompt, of any part of speech, so mentioned and never inflected
"""

from functools import cache, cached_property
from pathlib import Path
from typing import Literal

from pydantic import Field

from engine.base import Data
from engine.content import Rule, load, on_demand

FOLDER = Path(__file__).parent / "tables"

MoveId = Literal[
    "avoid_danger",
    "cunning_ploy",
    "get_violent",
    "look_around",
    "dont_get_caught",
    "talk_it_over",
    "breaker",
    "slippery",
    "distraction",
    "protective",
]
PerkId = Literal[
    "mayhem",
    "breaker",
    "slippery",
    "curious",
    "hoarder",
    "psi",
    "leader",
    "distraction",
    "reckless",
    "skilled",
    "protective",
    "tough",
    "grovel",
]
Place = Literal["works", "office", "lab", "water", "cave", "waste", "transit", "leisure"]
# barrier: shut or in the way. hazard: it can hurt. sensor: a machine that watches. person: can be talked to.
ObstacleKind = Literal["barrier", "hazard", "sensor", "person"]
Rank = Literal["bystander", "guard", "heavy", "mercenary"]
Stage = Literal["in", "job", "out"]
ItemKind = Literal["mundane", "minor", "major"]
Effect = Literal[
    "alarm",  # MegaCorp is closer to noticing
    "harm",  # you are injured, perhaps fatally
    "foe",  # {newcomer} arrives and stands in your way
    "lose_item",  # {item} is gone for good
    "lose_shiny",  # some of your crystals are gone
    "turn_scene",  # the place turns against you, and the next thing you try is harder
    "ally",  # {ally} is hurt
    "debt",  # nothing yet: it comes back in a later scene
]


class Line(Data):
    """A sentence, with where it may be drawn. An empty list is a wildcard."""

    text: str
    moves: list[MoveId] = []
    places: list[Place] = []
    obstacles: list[ObstacleKind] = []
    # It needs MegaCorp's people, tannoys or paperwork nearby, so it is never drawn in an empty place.
    staffed: bool = False
    # It suits only a spoken or acted deception, or only going unseen.
    manner: Literal["", "bluff", "sneak"] = ""


class Consequence(Line):
    """What goes wrong, without saying whether the attempt worked: it follows a success or a miss."""

    effect: Effect
    tone: Literal["mild", "nasty", "weird"]
    # turn_scene and debt: a few words for the sheet, as in "Oil on the floor".
    label: str = ""
    # debt: how it comes back, with no slots, true in any later place.
    later: str = ""


class Demand(Data):
    """What {npc} wants before helping."""

    kind: Literal["shiny", "item", "favour", "secret"]
    text: str
    # favour: the small obstacle to clear first, as in "the jammed locker". secret: a label for the sheet.
    task: str = ""
    # secret: how it comes back, with no slots.
    later: str = ""
    staffed: bool = False


class Trait(Data):
    name: str
    hint: str
    places: list[Place] = []


class Idea(Data):
    move: MoveId
    # As a player would type it: "I wedge the belt with a pallet".
    text: str


class ObstacleRow(Data):
    # "the badge scanner", "the gate guard"
    name: str
    kind: ObstacleKind
    # Introduces it, and reads well whichever obstacle came before.
    text: str
    # Persons only.
    rank: Rank | None = None
    willing: bool = False
    # Failing here, or fighting here, can bring Harm.
    dangerous: bool = False
    # Move to the reason, as in "the floor is gravel".
    easy: dict[MoveId, str] = {}
    hard: dict[MoveId, str] = {}
    ideas: list[Idea] = Field(min_length=2, max_length=3)


class Nouns(Data):
    # A solid object that can be bumped, toppled or broken.
    thing: str
    # Something to be behind.
    cover: str
    # An opening to go or come through.
    way: str
    # Something to stay away from.
    hazard: str


class Answers(Data):
    """Look Around's four answers: true, helpful, and true at any moment of the scene."""

    dangerous: str
    valuable: str
    recent: str
    hidden: str


class SceneRow(Data):
    stage: Stage
    name: str
    text: str
    place: Place
    staffed: bool
    nouns: Nouns
    # Someone harmless who will hear an outcast out, and whom `text` mentions: "the night janitor".
    local: str
    traits: list[Trait] = Field(min_length=3)
    answers: Answers
    obstacles: list[ObstacleRow] = Field(min_length=3)


class Newcomer(Data):
    # With no article: "dock guard".
    name: str
    rank: Rank


class Site(Data):
    id: str
    # As it stands in a sentence: "the Slurry Works".
    name: str
    blurb: str
    place: Place
    scenes: list[SceneRow] = Field(min_length=3)
    newcomers: list[Newcomer] = Field(min_length=2)
    # Arrive at Alarm 2, in any of the site's scenes.
    twists: list[ObstacleRow] = Field(min_length=2)
    # The one hard escape at Alarm 4, from any of the site's scenes.
    lockdown: ObstacleRow


class JobRow(Data):
    """Slots: {site} and {patron}, a name."""

    title: str
    pitch: str
    # The aim, for the sheet: "Steal the payroll core".
    goal: str
    # Told when the middle scene is cleared, at any site: the aim is in hand, and now to get out.
    done: str
    won: str
    lost: str
    places: list[Place] = []


class PlanRow(Data):
    name: str
    pitch: str
    # Three steps, then the finale. `sites` gives each its site's id.
    jobs: list[JobRow] = Field(min_length=4, max_length=4)
    sites: list[str] = Field(min_length=4, max_length=4)
    victory: str
    defeat: str


class Motif(Data):
    """What a Prompt means. Each telling holds {word}, and may use the scene's nouns except in scouting."""

    id: str
    # The first ten are the ones suggested as Prompts.
    words: list[str] = Field(min_length=10)
    criticals: list[str] = Field(min_length=2)
    # The threat that lasts, as in "the creeping glue", and how it turns up again in any later place.
    threat: str
    returns: list[str] = Field(min_length=2)
    lessons: list[str] = Field(min_length=2)
    # Overwhelms {obstacle}, be it a door or a person, and leaves a scene Trait.
    psi: list[str] = Field(min_length=2)
    psi_trait: str
    # Scouting. 6: `discovery` tells of `place`, which holds `resource`. 2–5: `opportunity`. 1: `attention`.
    place: str
    discovery: str
    resource: str
    opportunity: str
    attention: str


class Stunt(Data):
    """Slots: {npc} is the mercenary. `text` may use the scene's nouns, and its effect's slot."""

    name: str
    # What gives it away beforehand, with no slots.
    tell: str
    text: str
    effect: Effect
    # A style's id, or empty to suit anyone.
    style: str = ""
    label: str = ""
    later: str = ""


class Style(Data):
    """A kind of mercenary. Looks and manners are phrases with no subject and no full stop."""

    id: str
    # "trapper"
    trade: str
    looks: list[str] = Field(min_length=4)
    manners: list[str] = Field(min_length=4)
    grudges: list[str] = Field(min_length=3)
    entrances: list[str] = Field(min_length=3)


class ItemRow(Data):
    # Lower case, with no article: "grapple gun".
    name: str
    kind: ItemKind
    text: str


class Species(Data):
    name: str
    text: str
    names: list[str] = Field(min_length=24)
    talents: list[str] = Field(min_length=8)
    tools: list[str] = Field(min_length=8)
    motivations: list[str] = Field(min_length=8)


class Ready(Data):
    name: str
    species: str
    text: str
    talent: str
    tool: str
    motivation: str
    perk: PerkId
    # Names from the item table: 3 Shiny's worth at most, or 6 for a Hoarder.
    gear: list[str]
    skilled_move: MoveId | None = None


class Backfire(Data):
    text: str
    # alarm: the next job starts at Alarm 1. harm: a wound to start it with. notoriety and extraction: +1.
    effect: Literal["alarm", "harm", "lose_item", "lose_shiny", "notoriety", "extraction"]


class People(Data):
    species: list[Species]
    ready: list[Ready]
    # Humans: mercenaries and MegaCorp's staff.
    first_names: list[str]
    last_names: list[str]
    # Those in the tunnels who hand out jobs.
    patrons: list[str]
    # For NPCs on demand: "vending machine chaplain", and a habit as a phrase with no subject.
    roles: list[str]
    quirks: list[str]


class Mercenaries(Data):
    styles: list[Style]
    stunts: list[Stunt]


class Things(Data):
    items: list[ItemRow]
    # Meddle With Tech: aims as a player would put them, parts as "a left-handed flux valve".
    projects: list[str]
    parts: list[str]
    backfires: list[Backfire]
    # Scene Traits that belong to no site.
    traits: list[Trait]


class Tables:
    """Each file loads when it is first needed."""

    jobs = on_demand(FOLDER / "jobs.yaml", list[JobRow])
    lead_jobs = on_demand(FOLDER / "lead_jobs.yaml", dict[str, list[JobRow]])
    own_scenes = on_demand(FOLDER / "own_scenes.yaml", list[SceneRow])
    place_words = on_demand(FOLDER / "place_words.yaml", dict[str, list[str]])
    plans = on_demand(FOLDER / "plans.yaml", list[PlanRow])
    consequences = on_demand(FOLDER / "consequences.yaml", list[Consequence])
    demands = on_demand(FOLDER / "demands.yaml", list[Demand])
    motifs = on_demand(FOLDER / "motifs.yaml", list[Motif])
    people = on_demand(FOLDER / "people.yaml", People)
    mercenaries = on_demand(FOLDER / "mercenaries.yaml", Mercenaries)
    things = on_demand(FOLDER / "things.yaml", Things)

    @cached_property
    def site_ids(self) -> list[str]:
        """A site's file is named for its id, so that a first mission loads only one."""
        return sorted(path.stem for path in (FOLDER / "sites").glob("*.yaml"))

    @cached_property
    def sites(self) -> list[Site]:
        return [_site(site_id) for site_id in self.site_ids]

    @cached_property
    def lines(self) -> dict[str, list[Line]]:
        """Decks by name. The files in `lines/` say what each deck is for."""
        files = (load(path, dict[str, list[Line]]) for path in sorted((FOLDER / "lines").glob("*.yaml")))
        return {name: deck for decks in files for name, deck in decks.items()}

    def site(self, site_id: str) -> Site:
        # A later release may drop a site that a saved job names.
        return _site(site_id if site_id in self.site_ids else self.site_ids[0])


TABLES = Tables()


@cache
def _site(site_id: str) -> Site:
    return load(FOLDER / "sites" / f"{site_id}.yaml", Site)


@cache
def rules() -> list[Rule]:
    return load(FOLDER / "rules.yaml", list[Rule])


@cache
def examples() -> dict[str, list[str]]:
    return load(FOLDER / "examples.yaml", dict[str, list[str]])
