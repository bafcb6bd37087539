"""A card at the GM desk, the form that it is written on, and the action that brings it into a campaign."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ConfigDict, ValidationError

from engine.base import Data, IllegalInput
from engine.decisions import Action, Answer, check_text
from engine.desk.dealer import Dealer
from engine.table import Table

ACCEPT = "accept"
IDEA = "idea"
NOTE = "note"
ALREADY_TOLD = "The players have been told. Undo that turn to take it back."
LONGEST_NAME = 60
LONGEST_TEXT = 1200
_LONGEST_CARD = 30_000


class Field(Data):
    # Release 1's saved cards have more.
    model_config = ConfigDict(extra="ignore")

    key: str
    label: str
    text: str = ""
    # The only texts that it may have.
    choices: list[str] = []
    optional: bool = False
    # It is a name, or a few words for the sheet.
    short: bool = False
    # The key of the field that it is locked and rerolled with.
    under: str = ""
    # It is one of a list, such as "stunts", that can be ticked off.
    among: str = ""
    # Kept from the players until the GM reveals it.
    secret: bool = False
    locked: bool = False
    edited: bool = False
    # It is a row of the user's own tables, which a model builds on and leaves as it is.
    own: bool = False
    # Ticked off, or revealed.
    marked: bool = False

    @property
    def longest(self) -> int:
        return LONGEST_NAME if self.key == "name" or self.among or self.short else LONGEST_TEXT

    @property
    def is_prose(self) -> bool:
        """It is the text of its card or list entry, and needs no label."""
        return self.key in ("text", f"{self.under}_text")

    def reading(self, text: str) -> "Field":
        """With this text, cleaned, or `IllegalInput`."""
        text = check_text(text, self.longest)
        if not text and not self.optional:
            raise IllegalInput(f"“{self.label}” cannot be empty.")
        if self.choices and text not in self.choices:
            raise IllegalInput(f"“{self.label}” must be one of: {'; '.join(self.choices)}.")
        return self.model_copy(update={"text": text})


class Card(Data):
    kind: str
    # What sort of thing it is: "Person", "Nasty".
    label: str
    fields: list[Field]
    # What the ticks add up to, such as "Clock".
    tally: str = ""
    # Its mechanics and the rows behind it, for the game's own use.
    data: dict[str, str] = {}
    by_model: bool = False
    # The people and threads of the campaign that it draws on.
    uses: list[str] = []
    # How the tables fell short of what was asked for.
    caveat: str = ""

    def __getitem__(self, key: str) -> str:
        return self.field(key).text

    def get(self, key: str) -> str:
        return next((each.text for each in self.fields if each.key == key), "")

    @property
    def name(self) -> str:
        return self.get("name")

    def field(self, key: str) -> Field:
        for each in self.fields:
            if each.key == key:
                return each
        raise IllegalInput(f"This card has no {key[:40]!r}.")

    def is_locked(self, field: Field) -> bool:
        return self.field(field.under or field.key).locked

    def changed(self, key: str, **changes: object) -> "Card":
        new = self.field(key).model_copy(update=changes)
        return self.model_copy(update={"fields": [new if each.key == key else each for each in self.fields]})


class Space(Field):
    """A field on a form."""

    # What belongs here, in words for a model or a person. With none, only the tables fill it.
    guide: str = ""
    # The draws that it follows from. While it is locked, a reroll keeps to them.
    ties: list[str] = []
    # Each choice's id, to its text.
    options: dict[str, str] = {}
    # The options that are house rules, or true if the whole field is one.
    house: list[str] | bool = []

    def worded(self, text: str) -> str:
        return self.options.get(text, text)


class Form(Data):
    label: str
    # What makes a good one, for a model.
    guide: str = ""
    aliases: list[str] = []
    # Words of a theme that are true of every such card.
    implied: list[str] = []
    tally: str = ""
    fields: list[Space]
    # The rules that a model should see.
    rules: list[str] = []
    # The use of the user's tables whose rows may be its name, and the texts that then replace a row's own.
    mixin: str = ""
    beside_mixin: dict[str, str] = {}


@dataclass(frozen=True)
class Kind:
    id: str
    form: Form
    enter: Callable[[Table[Any], Card], None]
    # The tables' texts for its fields. With none, only the GM or a model writes one.
    make: Callable[[Dealer], Mapping[str, str]] | None = None
    # A field of an accepted card has been ticked or revealed, or that has been taken back.
    mark: Callable[[Table[Any], Card, Field], None] | None = None
    # An accepted card, with what has happened to it in play.
    follow: Callable[[Any, Card], Card] = lambda _, card: card
    # The kind that goes with one of these, as its scenes do with a job, how many, and the button's label.
    sequel: tuple[str, int, str] | None = None
    # Entering again brings what it became up to date, so it can be edited after it is accepted.
    revisable: bool = False
    # Adds the fields that follow from what was written.
    finish: Callable[[Card], Card] = lambda card: card

    def spaces(self, as_written: bool = False) -> Sequence[Space]:
        found = []
        for space in self.form.fields:
            house = space.house if as_written else []
            if house is not True:
                choices = [text for key, text in space.options.items() if key not in (house or ())]
                found.append(space.model_copy(update={"choices": choices}))
        return found

    def card(self, texts: Mapping[str, str], as_written: bool = False) -> Card:
        """Where a field has options, its text may be given as an option's id."""
        fields = [
            Field.model_validate(vars(space) | {"text": space.worded(texts.get(space.key, space.text))})
            for space in self.spaces(as_written)
        ]
        return Card(kind=self.id, label=self.form.label, fields=fields, tally=self.form.tally)


def with_options(form: Form, key: str, options: dict[str, str]) -> Form:
    """For options that the rules already list."""
    fields = [
        each.model_copy(update={"options": options}) if each.key == key else each for each in form.fields
    ]
    return form.model_copy(update={"fields": fields})


def option(form: Form, card: Card, key: str) -> str:
    """The id of the option that a field is set to."""
    options = next(space.options for space in form.fields if space.key == key)
    for option_id, text in options.items():
        if text == card[key]:
            return option_id
    raise IllegalInput(f"“{card.field(key).label}” must be one of: {'; '.join(options.values())}.")


def offer(card: Card, mark: str = "") -> Action:
    """The action that brings a card into a campaign, or a change to one field's mark."""
    answers = {"card": Answer(fields={"json": card.model_dump_json(exclude_defaults=True)})}
    return Action(move=ACCEPT, answers=answers | ({"mark": Answer(text=mark)} if mark else {}))


def offered(action: Action) -> Card:
    """The card that an action carries, with its texts cleaned, or `IllegalInput`."""
    saved = action.get("card").fields.get("json", "")
    try:
        card = Card.model_validate_json(saved if len(saved) <= _LONGEST_CARD else "")
    except ValidationError:
        raise IllegalInput("There is no card to accept.") from None
    data = {key: check_text(value, LONGEST_TEXT) for key, value in card.data.items()}
    return card.model_copy(update={"fields": [each.reading(each.text) for each in card.fields], "data": data})
