"""Mad Science's generators."""

from engine.desk import Card, Field, Hand, Kind
from engine.games.mad_science.content import TABLES, Being, Invention, ObstacleRow, RivalRow
from engine.games.mad_science.desk.content import spot, tables
from engine.games.mad_science.rules.stroll import PROMPTS
from engine.words import fill, slots, upper_first

FLAWED = ["It works as described", "It will betray its maker"]
_ABOUT = {"thing": "A thing", "someone": "Someone", "rival": "The rival", "place": "The place"}


def _field(key: str, label: str, text: str, guide: str = "", *, secret: bool = False) -> Field:
    return Field(key=key, label=label, text=text, guide=guide, secret=secret)


def _nouns(hand: Hand) -> dict[str, str]:
    own = {"rival": "your rival", "prize": "the prize", "grounding": "your Grounding", "mania": "your Mania"}
    return spot(hand.spot).slots | own | {"target": "the specimen"}


def _what(hand: Hand) -> str:
    """Which discoveries suit the theme's noun."""
    if not hand.subject:
        return ""
    noun = hand.subject.split()[-1].casefold()
    if hand.subject[0].isupper() or {noun, noun.removesuffix("s")}.intersection(tables().people.split()):
        return "someone"
    return "place" if noun in tables().places.split() else "thing"


def discovery(hand: Hand) -> Card:
    nouns = _nouns(hand)
    rows = [row for row in TABLES.discoveries if slots(row.text) <= nouns.keys()]
    tied = [row for row in rows if row.about == hand.ties.get("about")]
    about = _what(hand)
    row = hand.draw(tied or rows, lambda row: row.text, lambda row: row.about == about)
    nouns |= {"target": "the stranger"} if row.about == "someone" else {}
    nouns |= {"place" if about == "place" else "target": hand.subject} if row.about == about else {}
    fields = [
        _field("text", "Read aloud", fill(row.text, nouns), "one sentence: a surprising, useful fact"),
        Field(key="about", label="About", text=_ABOUT[row.about], ties={"about": row.about}),
    ]
    return Card(kind="discovery", label="Discovery", fields=fields)


def _invention(row: Invention) -> str:
    return f"{row.name}: it {row.does}"


def invention(hand: Hand) -> Card:
    row = hand.draw(TABLES.inventions, _invention)
    fields = [
        _field("name", "Name", upper_first(row.name), "a mad invention, two or three words, with no article"),
        _field("does", "What it does", f"It {row.does}.", "one sentence, starting It, on what it does"),
        _field(
            "flaw",
            "Flaw",
            f"It {row.flaw}.",
            "one sentence, starting It, on how it betrays its maker",
            secret=True,
        ),
        Field(key="flawed", label="In play", text=FLAWED[1], choices=FLAWED),
    ]
    return Card(kind="invention", label="Invention", fields=fields)


def _being(row: Being) -> str:
    return f"{row.name}. {row.text}"


def strange_being(hand: Hand) -> Card:
    row = hand.draw([row for row in TABLES.beings if row.name.casefold() not in hand.taken], _being)
    fields = [
        _field(
            "name", "Name", upper_first(row.name), "a strange creature: a short noun that starts with The"
        ),
        _field("text", "Read aloud", row.text, "one sentence that shows it doing something"),
        _field("common", "Common ground", row.common, "a few words on what a scientist shares with it"),
        _field("problem", "Its problem", row.problem, "one sentence on its biggest problem", secret=True),
        _field(
            "condition",
            "Its condition",
            row.condition,
            "one sentence on its price for friendship",
            secret=True,
        ),
    ]
    return Card(kind="strange_being", label="Strange being", fields=fields)


def _rival(row: RivalRow) -> str:
    return row.about


def rival(hand: Hand) -> Card:
    row = hand.draw([row for row in TABLES.rivals if hand.free(row.name)] or TABLES.rivals, _rival)
    fields = [
        _field("name", "Name", upper_first(row.name), "a rival scientist's name, with a title"),
        _field("about", "Who", row.about, "one sentence that names them and says what they want"),
        _field("meddles", "At Danger 2", row.meddles, "one sentence in which they interfere from afar"),
        _field("finale", "In the finale", row.finale, "one sentence in which they confront you", secret=True),
    ]
    return Card(kind="rival", label="Rival", fields=fields)


def _obstacle(row: ObstacleRow) -> str:
    return row.text


def obstacle(hand: Hand) -> Card:
    nouns = _nouns(hand)
    rows = [row for row in TABLES.obstacles if slots(row.text) <= nouns.keys()]
    row = hand.draw([row for row in rows if str(row.prompt) == hand.ties.get("prompt")] or rows, _obstacle)
    fields = [
        _field(
            "name", "Name", upper_first(row.name), "what is in the way: a short noun that starts with The"
        ),
        _field("text", "Read aloud", fill(row.text, nouns), "one sentence that brings it in"),
        Field(
            key="prompt", label="Stroll Right In", text=PROMPTS[row.prompt], ties={"prompt": str(row.prompt)}
        ),
    ]
    return Card(kind="obstacle", label="Obstacle", fields=fields, data={"row": row.name})


KINDS = [
    Kind(
        "discovery", "Discovery", discovery, lambda: [row.text for row in TABLES.discoveries], ["discoveries"]
    ),
    Kind("invention", "Invention", invention, lambda: map(_invention, TABLES.inventions)),
    Kind("strange_being", "Strange being", strange_being, lambda: map(_being, TABLES.beings), ["being"]),
    Kind("rival", "Rival", rival, lambda: map(_rival, TABLES.rivals)),
    Kind("obstacle", "Obstacle", obstacle, lambda: map(_obstacle, TABLES.obstacles)),
]
