"""Inputs as data: the actions that start a move, the decisions that pause it, and their one validator."""

import re
from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from engine.base import Data, IllegalInput
from engine.dice import check_faces, read_faces
from engine.notes import Note
from engine.words import tidy

LONGEST_ACTION = 2000
LONGEST_WORD = 30
NO_ROLL = "none"


class Option(Data):
    id: str
    label: str
    detail: str = ""
    # Picking it uses something up, so it is never picked on the player's behalf.
    costly: bool = False
    # What a player calls it, where the label says more.
    name: str = ""
    # On a roll card, a default whose id stays the same while its meaning moves. This is what it means now.
    means: str = Field(default="", exclude=True)
    # Among the effects that a human GM's words can have: its kind, and the item or person that it is about.
    effect: tuple[str, str] | None = Field(default=None, exclude=True)

    @property
    def called(self) -> str:
        return self.name or self.label


# Among a human GM's options. A question for their words follows it.
OWN = Option(id="own", label="Write my own")


class Wish(Data):
    """A draft that a model may reword. A game in play uses a `Blank`."""

    slot: str
    kind: str
    about: str = ""
    # Field name to the table's text. An invention has the same keys.
    draft: dict[str, str]
    # Field name to what belongs there, in words for the model.
    guide: dict[str, str] = {}


class Answer(Data):
    picks: list[str] = []
    text: str = ""
    # The catalogue entry nearest in meaning to the text. It is an input, so that replay needs no model.
    match: str = ""
    # From a model as GM: what it made of each blank, and what it wrote in the notebook.
    fields: dict[str, str] = {}
    notes: list[Note] = []
    # How many times it has been asked for another idea.
    again: int = 0
    # The faces for the roll that follows, from someone who throws their own.
    dice: list[int] | None = None

    @property
    def pick(self) -> str:
        return self.picks[0] if self.picks else ""


_NO_ANSWER = Answer()


class Decision(Data):
    key: str
    # `terms` waits for a model as GM. `invent` is found only in release 1's saves.
    kind: Literal["choose", "text", "number", "dice", "terms", "invent"]
    question: str
    addressee: Literal["player", "gm", "narrator"] = "player"
    detail: str = ""
    options: list[Option] = []
    # How many picks, characters or dice, or the range of a number.
    least: int = 1
    most: int = 1
    # Ways out that stand beside the options, such as a reroll. Picking one is the whole answer.
    instead: list[Option] = []
    suggestions: list[str] = []
    default: Answer | None = None
    one_word: bool = False
    catalogue: str = ""
    # On a roll card: preselect the options that fit what the player typed.
    fit: bool = False
    # On a roll card: seldom changed, so a client may fold it away.
    minor: bool = False
    wish: Wish | None = None


class Heard(Data):
    """What an earlier campaign has lately told this player, so that a new one starts on other rows."""

    decks: dict[str, Annotated[str, Field(pattern="^[0-9a-f]+$")]] = {}
    drawn: dict[str, list[str]] = {}
    # The game's own ids for where its last chapters went, the latest last.
    places: list[str] = []


class Deed(Data):
    """Something safe that changes the sheet or the scene, and needs no roll."""

    # `objective` replaces the job's. `join` and `part` are someone coming along, or staying behind.
    kind: Literal["give", "take", "drop", "go", "objective", "join", "part"]
    # The thing, the place or the new objective.
    what: str = ""
    # Whom it is given to or taken from, or who joins or parts.
    whom: str = ""
    # Who does it, where the party has several.
    who: str = ""


class Reading(Data):
    """What the local reader made of a line that needs no roll, so that no rule has to read it again."""

    kind: Literal[
        # Said to someone, who is here or `absent`.
        "speech", "absent",
        # Asked: how things stand, what `Action.known` holds, yes or no, something in plain sight, advice.
        "stock", "known", "oracle", "seen", "advice", "unknown",
        # Done: through `Action.deeds`, or with no effect.
        "deed", "safe",
        # Not done. Each gets its reason.
        "decline", "boast", "lacking", "early", "offer", "closed", "correction", "chatter", "unclear",
    ]  # fmt: skip
    # Which sort of that kind: for speech, a greeting or a promise.
    topic: str = ""
    whom: str = ""
    # What it is about, in the player's words.
    what: str = ""
    # The move that is offered or closed.
    move: str = ""
    # What a yes to an offer does besides: the move's `Action.about`, or deeds.
    about: str = ""
    deeds: list[Deed] = []


class Aside(Data):
    """A further sentence or clause of a line, which gets an answer of its own."""

    reading: Reading
    known: list[Note] = []


class Action(Data):
    """The start of a move, with all that it takes from outside the engine."""

    move: str
    text: str = ""
    answers: dict[str, Answer] = {}
    dice: list[int] | None = None
    reroll: int = 0
    deeds: list[Deed] = []
    # For a move that `takes_about`: the part of the line that it would otherwise have to ask for.
    about: str = ""
    # What a line with no roll was.
    meant: Literal["", "talk", "deed", "question", "correction"] = ""
    reading: Reading | None = None
    asides: list[Aside] = []
    # A model is the GM, so the move pauses for it after each result.
    gm: bool = False
    # A draft that the model has yet to read.
    unread: bool = False
    # The roll card that was open when it was typed.
    over: "Action | None" = None
    # The model has answered this line, and wrote these as it did.
    told: bool = False
    notes: list[Note] = []
    # What the notebook has on the matter, for a move that reads it.
    known: list[Note] = []
    # Rows from the user's own tables, by use: complication, trait or name.
    mixins: dict[str, str] = {}
    # Release 1's saves have these two.
    inventions: dict[str, dict[str, str]] = {}
    patient: bool = False
    # Only an opening reads it.
    heard: Heard | None = None

    @property
    def corrects(self) -> bool:
        """Its deeds mend the sheet, and are not done in the story."""
        return self.meant == "correction"

    def get(self, key: str) -> Answer:
        return self.answers.get(key, _NO_ANSWER)


def picked(*ids: str) -> Answer:
    return Answer(picks=list(ids))


def one_of(
    key: str,
    question: str,
    options: Sequence[Option],
    first: str = "",
    *,
    fit: bool = False,
    minor: bool = False,
) -> list[Decision]:
    """A card's single-choice field, or none where there is nothing to choose."""
    default = picked(first) if first else None
    field = Decision(
        key=key,
        kind="choose",
        question=question,
        options=list(options),
        default=default,
        fit=fit,
        minor=minor,
    )
    return [field] if len(options) > 1 else []


def check(decision: Decision, answer: Answer) -> Answer:
    """Return the answer cleaned, or raise `IllegalInput`."""
    checked = _check(decision, answer)
    if not answer.dice:
        return checked
    check_faces(answer.dice, len(answer.dice))
    return checked.model_copy(update={"dice": answer.dice})


def _check(decision: Decision, answer: Answer) -> Answer:
    if len(answer.picks) == 1 and any(way.id == answer.pick for way in decision.instead):
        return picked(answer.pick)
    if decision.kind == "choose":
        return _check_picks(decision, answer)
    if decision.kind == "terms":
        return answer if answer.picks else Answer()
    if answer.picks:
        raise IllegalInput("That is not one of the options.")
    if decision.kind == "invent":
        return Answer(fields=answer.fields)
    if decision.kind == "dice":
        check_faces(read_faces(answer.text), decision.least)
        return Answer(text=tidy(answer.text))
    if decision.kind == "number":
        text = answer.text.strip().replace("−", "-")
        if not re.fullmatch(r"[+-]?[0-9]{1,9}", text) or not decision.least <= int(text) <= decision.most:
            raise IllegalInput(f"Give a whole number from {decision.least} to {decision.most}.")
        return Answer(text=str(int(text)))
    text = check_word(answer.text) if decision.one_word else check_text(answer.text, decision.most)
    if decision.least and not text:
        raise IllegalInput("Type something first.")
    return Answer(text=text, match=answer.match)


def check_text(text: str, longest: int = LONGEST_ACTION) -> str:
    if len(text.strip()) > longest:
        raise IllegalInput(f"That is {len(text.strip()):,} characters long. Keep it to {longest:,}.")
    return tidy(text)


def check_word(text: str) -> str:
    words = check_text(text).strip(" \"'“”‘’.,!?").split()
    if len(words) != 1:
        raise IllegalInput("A Prompt is exactly one word." + (" Pick the best one." if words else ""))
    return check_text(words[0], LONGEST_WORD)


def _check_picks(decision: Decision, answer: Answer) -> Answer:
    ids = {option.id for option in decision.options}
    if not set(answer.picks) <= ids:
        raise IllegalInput("That is not one of the options.")
    if len(set(answer.picks)) != len(answer.picks):
        raise IllegalInput("Each option can be picked only once.")
    if not decision.least <= len(answer.picks) <= decision.most:
        span = f"{decision.least} to {decision.most}" if decision.least < decision.most else decision.most
        raise IllegalInput(f"Choose {span}.")
    return picked(*answer.picks)


def plain_answer(decision: Decision) -> Answer:
    """The answer of someone with no opinion. It spends nothing that it need not."""
    if decision.default is not None:
        return decision.default
    if decision.kind == "choose":
        options = sorted(decision.options, key=lambda option: option.costly)
        return picked(*(option.id for option in options[: decision.least]))
    if decision.kind == "number":
        return Answer(text=str(decision.least))
    if decision.kind == "dice":
        return picked(decision.instead[0].id)
    return Answer(text=decision.suggestions[0] if decision.suggestions and decision.least else "")


def describe(decision: Decision, answer: Answer) -> str:
    """The answer as the player would say it."""
    labels = {option.id: option.label for option in (*decision.options, *decision.instead)}
    return "; ".join(labels[pick] for pick in answer.picks) or answer.text
