"""Ideas for what happens next. A table's and a model's pass the same check, against the legal costs."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Literal

from engine.base import Data, IllegalInput
from engine.desk.cards import IDEA, LONGEST_NAME, Card, Field
from engine.dice import chance
from engine.words import but, fill, quoted, shortened, slots, upper_first

Tone = Literal["mild", "nasty", "weird"]
TONES: tuple[Tone, ...] = ("mild", "nasty", "weird")
RESERVE = -2.0
# What a row gains by using something that the GM's line names.
NAMED = 0.35
# A key of `data`: the words belong to something in the campaign, so a narrator may not reword them.
VERBATIM = "verbatim"


class Reading(Data):
    """What the desk takes a GM's line to be about. A part that it is unsure of is empty."""

    who: str = ""
    against: str = ""
    where: str = ""
    stake: str = ""


class Style(Data):
    """How a GM has set the desk."""

    as_written: bool = False
    # A few words to improvise from, in place of text to read aloud.
    sparks: bool = False
    mood: str = ""


class Ask(Style):
    game: str
    situation: str
    move: str = ""
    outcome: str = ""
    prompt: str = ""
    seed: int = 0
    # The GM told the players that this could hurt. A model's reading cannot say so for them.
    dangerous: bool = False
    reading: Reading = Reading()
    # The GM wrote the reading, so it stands.
    corrected: bool = False
    # What the Prompt may mean, the nearest first.
    motifs: list[str] = []


class Result(Data):
    label: str
    # The result, in the words that open an idea's effect line, and any that close it.
    says: str = ""
    also: str = ""
    # What an idea must do, for a model, and the rules that it should see beside the move's own.
    guide: str
    rules: list[str] = []
    # How a table's idea opens, and whether its row is then the catch in a success.
    leads: list[str] = []
    catch: bool = False
    prompted: bool = False
    # By our house rules, it leaves a threat that comes back.
    threatens: bool = False
    # Only rows that were written for this move and result will do.
    particular: bool = False
    # Another result, whose rows suit this one too.
    like: str = ""
    # Costs of the desk's own that it may have, and those of the rules' that are not offered here.
    extra: list[str] = []
    without: list[str] = []
    # Costs that need no announced danger here, as the move's own rule warns of them.
    warned: list[str] = []
    # The player's choice that a cost depends on, by its id. The empty id is any other.
    when: dict[str, str] = {}
    # A cost's line, by its id, where this result says more of it.
    lines: dict[str, str] = {}


class Angle(Data):
    """A move that can be brainstormed."""

    name: str
    # The usual one first.
    results: dict[str, Result]
    # For a move that is always made against someone: what to call them when they are not named.
    against: str = ""
    # It is made in words, so the hazards of the place do not come into it.
    spoken: bool = False
    # To make it is to risk being hurt, so nobody need have announced the danger.
    dangerous: bool = False
    # The move whose rule and rows it shares.
    like: str = ""
    # Other words for each result, such as "4-5".
    aliases: dict[str, list[str]] = {}


class Cost(Data):
    """One legal effect, as the desk offers it."""

    # For the card. {who} is the character whom it falls on.
    line: str
    # What an idea with this cost must show, and what its label names if it has one.
    guide: str
    labelled: str = ""
    # How much it hurts, against the game's other costs.
    weight: float = 0
    # The player's choice that it depends on.
    when: str = ""
    # Whom it can fall on, each with the only labels that there can be. The empty name is nobody.
    among: dict[str, list[str]] = {}
    # Its label may be anyone, and those in `among` are only the ones at hand.
    open: bool = False
    # It needs a danger that the players knew of.
    announced: bool = False
    # The `effect` of the rows that tell it, if that is not its own id.
    sort: str = ""
    # Its line with no house rules, where it then changes nothing on the sheet.
    written: str = ""
    # The slot that the label fills in a row, how it is worded there, and wording for when there is none.
    slot: str = "label"
    named: str = "{label}"
    unnamed: str = ""
    # The campaign's own words for it, such as a stunt's, and what `charge` needs.
    text: str = ""
    data: dict[str, str] = {}


class Row(Data):
    """An idea before it is checked."""

    text: str
    effect: str
    tone: Tone = "mild"
    title: str = ""
    who: str = ""
    label: str = ""
    # How it comes back, for the GM alone.
    later: str = ""
    # What a table cannot invent, such as how the Prompt comes into it, put to the GM.
    brief: str = ""
    # What it means at the table, for the GM alone.
    ways: str = ""
    threat: str = ""
    # It is played for laughs, so a serious table never sees it.
    comic: bool = False
    # It takes something about the scene for granted, such as an onlooker, so it waits for a second deal.
    guess: bool = False
    # The one result that it is written for.
    only: str = ""
    # How well it is known to suit. At `RESERVE`, it is dealt only when the rest have been.
    fit: float = 0
    data: dict[str, str] = {}


class Noun(Data):
    """What fills a slot, and how much better that makes a row."""

    text: str
    fit: float = 0
    # The notebook's entry that it comes from.
    entry: str = ""


class Spot(Data):
    """A kind of place. Its rows assume no more than any one of its words does."""

    words: str
    rows: list[Row]


def checked(idea: Row, ask: Ask, result: Result, costs: Mapping[str, Cost]) -> Card:
    """The idea as a card, with an effect line in the engine's own words, or `IllegalInput`."""
    if (cost := costs.get(idea.effect)) is None:
        raise IllegalInput("That effect is not legal here.")
    who, label = idea.who * ("who" in slots(cost.line)), idea.label * bool(cost.labelled)
    # Someone whom the GM names but the sheet lacks is settled when the card is accepted.
    if who and cost.among and (meant(who, cost.among) or who.casefold() not in ask.situation.casefold()):
        who = _among(who, cost.among)
    if (
        label
        and not cost.open
        and (allowed := cost.among.get(who) or (not who and _every(cost.among.values())))
    ):
        label = _among(label, allowed)
    label, threat = shortened(label, LONGEST_NAME), idea.threat * (result.threatens and not ask.as_written)
    price = fill(cost.line, {"who": who or "the character"})
    price += f": {label}" * bool(label) + f" ({cost.when})" * bool(cost.when)
    parts = [result.says, price, threat and f"A threat that will come back: {threat}", result.also]
    fields = [
        Field(key="name", label="Title", text=shortened(idea.title, LONGEST_NAME), optional=True),
        Field(key="text", label="Spark" if ask.sparks else "Read aloud", text=idea.text),
        Field(key="effect", label="Effect", text=" ".join(map(_stopped, filter(None, parts)))),
        Field(key="later", label="Later", text=idea.later, optional=True, secret=True),
    ]
    if idea.brief:
        fields.insert(2, Field(key="brief", label="Your part", text=idea.brief, optional=True, secret=True))
    if idea.ways:
        fields.insert(-1, Field(key="ways", label="In play", text=idea.ways, optional=True, secret=True))
    data = {"effect": idea.effect, "cost": idea.effect, "tone": idea.tone, "who": who, "label": label}
    data |= {"threat": threat, "move": ask.move, "outcome": ask.outcome, "as_written": "yes" * ask.as_written}
    data |= idea.data | cost.data
    return Card(
        kind=IDEA,
        label=idea.tone.title(),
        fields=[each.reading(each.text) for each in fields],
        data={key: value for key, value in data.items() if value},
    )


def _stopped(part: str) -> str:
    return part if part.endswith("?") else f"{part.rstrip('.')}."


def told(
    rows: Iterable[Row], ask: Ask, angle: Angle, costs: Mapping[str, Cost], notes: Mapping[str, Noun]
) -> Iterator[Row]:
    """The rows that are legal and that need no noun which is not known, filled in and led by the result.

    `notes` has the notebook's nouns, by slot.
    """
    result, reading = angle.results[ask.outcome], ask.reading
    read = {"against": reading.against, "stake": reading.stake and quoted(reading.stake)}
    known = {key: Noun(text=text, fit=NAMED) for key, text in read.items() if text} | dict(notes)
    nouns = {"against": angle.against, "word": ask.prompt, "who": reading.who or "the character"}
    nouns |= {"where": "this place"} | {key: noun.text for key, noun in known.items()}
    keys = {cost.sort: key for key, cost in costs.items()} | {key: key for key in costs}
    for row in rows:
        cost = costs.get(effect := keys.get(row.effect, ""))
        if not cost or (row.only != (result.like or ask.outcome) and (row.only or result.particular)):
            continue
        who = reading.who if reading.who in cost.among or not cost.among else ""
        if reading.who and not who and cost.among and "" not in cost.among:
            continue
        luck = chance("row", ask.seed, row.text)
        labels = cost.among.get(who) or cost.among.get("") or []
        # What the line itself names is the likeliest to be at risk.
        named = [each for each in labels if each.casefold() in ask.situation.casefold()]
        labels = (
            [each for each in named if each not in (reading.who, reading.against)]
            if cost.open
            else named or labels
        )
        label = labels[int(luck * len(labels))] if labels else ""
        noun = fill(cost.named, {"label": label}) if label else cost.unnamed
        filling = {key: text for key, text in (nouns | {cost.slot: noun}).items() if text}
        parts = {key: getattr(row, key) for key in ("text", "label", "brief", "later", "threat", "ways")}
        if not (used := slots(" ".join(parts.values()))) <= filling.keys():
            continue
        if result.leads and not ask.sparks:
            lead = result.leads[int(luck * len(result.leads))]
            catch = result.catch and "own" not in row.data
            parts["text"] = f"{lead}. {but(row.text) if catch else row.text}"
        parts = {key: fill(each, filling) for key, each in parts.items()}
        parts |= {"text": upper_first(parts["text"]), "effect": effect}
        fits = [0, *(known[slot].fit for slot in used if slot in known)]
        # One doubtful noun spoils a row, however good its others are.
        fit = row.fit + (min(fits) or max(fits))
        # There may be no such thing, or nobody, to lose.
        guess = row.guess or (cost.slot in used and not label)
        label = label or parts["label"]
        yield row.model_copy(update=parts | {"who": who, "label": label, "fit": fit, "guess": guess})


def literal(text: str) -> str:
    """Text that is safe to keep where a game will later fill slots."""
    return text.replace("{", "(").replace("}", ")")


def _every(lists: Iterable[list[str]]) -> list[str]:
    return [each for several in lists for each in several]


def meant(name: str, names: Collection[str]) -> str:
    """The one that is meant, as "Krank" is Professor Krank."""
    said = name.casefold()
    same = [each for each in names if each.casefold() == said]
    near = {each for each in names if each and (said in each.casefold() or each.casefold() in said)}
    return same[0] if same else near.pop() if len(near) == 1 else ""


def _among(name: str, names: Collection[str]) -> str:
    if not (found := meant(name, names)):
        raise IllegalInput(f"That cannot happen to {name[:LONGEST_NAME]}.")
    return found
