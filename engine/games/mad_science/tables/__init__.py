"""The shape of Mad Science's tables, and the conventions that let their rows combine.

Sentences are in the second person and the present tense, and never speak of rules, nor say what the
player's character says, feels or decides. `{slot}` takes a noun, and `{Slot}` capitalises it. A row is drawn
only where each of its slots can be filled. Nouns bring their own article. A row that decides something has an
`id`, by which it is drawn, so never change one.

    target            what the action was aimed at. Singular and of any gender, so it takes no pronoun
    place prop        where you are (it follows "in", and has doors), and something breakable there
    crowd bystander   who is watching. The crowd is plural. These four are known only in a table's place
    rival prize goal  only during an episode, and a goal of the player's own has no prize
    mania grounding   the player's own words, in quotes
    item              "your pocket thunderstorm". Never a verb's subject, unless it is an invention
    other             a partner, an ally or a bystander
    some              part of the crowd: "some of them", then "others"
"""

from functools import cached_property
from pathlib import Path
from typing import Literal

from engine.base import Data
from engine.content import Rule, load, on_demand

FOLDER = Path(__file__).parent

MoveId = Literal["analyze", "invent", "dominate", "befriend", "stunt", "sabotage"]
Stat = Literal["biology", "engineering", "sociology", "athletics"]
STATS: tuple[Stat, ...] = ("biology", "engineering", "sociology", "athletics")
# A mystery is the one kind of obstacle that study alone clears.
ObstacleKind = Literal["thing", "mystery", "person", "being", "rival"]
CostKind = Literal[
    "danger",  # the Danger clock ticks
    "injury",  # a Burden that heals between episodes
    "lose_asset",  # {item} is gone
    "reputation",  # a Burden that stays
    "lasting",  # any other Burden that stays
    "feeling",  # a Feeling is marked
    "hurt_other",  # {other} is hurt
    "enemy",  # someone will come after you
    "madness",  # you enter the Madness Place
]


class Cost(Data):
    """What goes wrong, without saying whether the attempt worked."""

    id: str = ""
    text: str
    effect: CostKind
    tone: Literal["mild", "nasty", "weird"]
    # An empty list is a wildcard.
    moves: list[MoveId] = []
    # The Burden's name, or the enemy's.
    label: str = ""
    # It tells one option of a move, such as "explodes", and is drawn for no other.
    option: str = ""


class Stake(Data):
    """A suggestion for what the player states before a roll, and how it comes true on a miss."""

    label: str
    text: str = ""


class Discovery(Data):
    about: Literal["thing", "someone", "rival", "place"]
    text: str


class Invention(Data):
    id: str
    # With no article: "pocket thunderstorm".
    name: str
    # Finishes "It ...".
    does: str
    # Finishes "{Item} ...", on the day that it betrays its maker.
    flaw: str


class Being(Data):
    id: str = ""
    name: str
    text: str
    manner: str = ""
    # What you might have in common, the biggest problem in its life, and its price for friendship.
    common: str
    problem: str
    condition: str


class RivalRow(Data):
    id: str = ""
    name: str
    about: str = ""
    # Told when Danger is halfway, and as the finale opens. A rival from the story has neither.
    meddles: str = ""
    finale: str = ""


class Goal(Data):
    id: str = ""
    title: str
    aim: str
    # Only a goal from the tables has these.
    prize: str = ""
    hook: str = ""
    won: str = ""
    lost: str = ""


class Setting(Data):
    id: str
    name: str
    text: str
    crowd: str
    prop: str
    bystander: str
    # One for each obstacle, then the finale's.
    spots: list[str]
    goals: list[Goal]


class ObstacleRow(Data):
    id: str
    # The Stroll Right In prompt that it answers.
    prompt: int
    name: str
    kind: ObstacleKind
    text: str
    # Move to an action, as a player would type it.
    ideas: dict[MoveId, str] = {}


class Hurt(Data):
    """Something that a Mad scientist tramples, and how it looks in the epilogue."""

    label: str
    text: str
    later: str


class Character(Data):
    """Someone on the party's side. `about` gives their past."""

    id: str = ""
    name: str
    about: str = ""
    want: str = ""
    manner: str = ""


class Ready(Data):
    id: str
    name: str
    about: str
    # From best to worst.
    stats: list[Stat]
    mania: str
    grounding: str
    asset: str
    partner: Character


class BlankWords(Data):
    """How to ask a model for something, how to ask a human GM, and how to tell what the human wrote."""

    ask: str = ""
    question: str = ""
    told: str = ""


class Terms(Data):
    fixed: dict[str, str]
    blanks: dict[str, BlankWords]
    kinds: dict[str, dict[str, str]]


class Tables:
    """Each file loads when it is first needed."""

    costs = on_demand(FOLDER / "costs.yaml", list[Cost])
    stakes = on_demand(FOLDER / "stakes.yaml", dict[str, list[Stake]])
    discoveries = on_demand(FOLDER / "discoveries.yaml", list[Discovery])
    inventions = on_demand(FOLDER / "inventions.yaml", list[Invention])
    beings = on_demand(FOLDER / "beings.yaml", list[Being])
    rivals = on_demand(FOLDER / "rivals.yaml", list[RivalRow])
    settings = on_demand(FOLDER / "settings.yaml", list[Setting])
    obstacles = on_demand(FOLDER / "obstacles.yaml", list[ObstacleRow])
    hurts = on_demand(FOLDER / "hurts.yaml", list[Hurt])
    ready = on_demand(FOLDER / "scientists.yaml", list[Ready])
    people = on_demand(FOLDER / "people.yaml", dict[str, list[Character]])
    terms = on_demand(FOLDER / "script/terms.yaml", Terms)
    rules = on_demand(FOLDER / "rules.yaml", list[Rule])
    examples = on_demand(FOLDER / "examples.yaml", dict[str, list[str]])

    @cached_property
    def lines(self) -> dict[str, list[str]]:
        """Decks of sentences and of phrases, by name."""
        files = (
            load(FOLDER / "script" / name, dict[str, list[str]]) for name in ("lines.yaml", "phrases.yaml")
        )
        return {name: deck for decks in files for name, deck in decks.items()}


TABLES = Tables()
