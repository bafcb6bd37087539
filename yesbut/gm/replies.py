"""The two shapes of a GM's reply. They never vary, as a new schema empties a provider's cache.

What decides the story comes before it, and is short. What only records it comes after.
"""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, OnErrorOmit, model_validator

from engine.base import Attitude


class Part(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, values: Any) -> Any:
        """A server that ignores the schema writes null or "" for whatever does not apply."""
        if isinstance(values, dict):
            return {key: value for key, value in values.items() if value not in (None, "")}
        return values


class PersonNote(Part):
    name: str
    aka: list[str] = []
    text: str = ""
    want: str = ""
    manner: str = ""
    secret: str = ""
    revealed: bool = False
    attitude: Attitude | None = None
    here: bool | None = None


class ThreadNote(Part):
    name: str
    text: str = ""
    status: Literal["open", "done", "failed"] = "open"
    due: int | None = None
    about: list[str] = []


class FactNote(Part):
    kind: Literal["place", "thing", "fact"] = "fact"
    name: str
    text: str = ""


class Idea(Part):
    text: str
    move: str = ""
    aim: str = ""
    aim_text: str = ""


class Filled(Part):
    key: str
    name: str = ""
    text: str = ""
    kind: str = ""


class CardField(Part):
    key: str
    values: list[str] = []

    @model_validator(mode="before")
    @classmethod
    def _one_is_a_list(cls, values: Any) -> Any:
        if isinstance(values, dict) and isinstance(values.get("values"), str | int):
            return values | {"values": [values["values"]]}
        return values


class SafeDeed(Part):
    kind: Literal["give", "take", "drop", "go", "objective", "join", "part"]
    what: str = ""
    whom: str = ""
    who: str = ""


class Reading(Part):
    kind: Literal["roll", "talk", "deed", "question", "correction", "menu", "recall"]
    move: str = ""
    card: list[OnErrorOmit[CardField]] = []
    deeds: list[OnErrorOmit[SafeDeed]] = []
    story: str = ""
    people: list[OnErrorOmit[PersonNote]] = []
    threads: list[OnErrorOmit[ThreadNote]] = []
    facts: list[OnErrorOmit[FactNote]] = []
    next: list[OnErrorOmit[Idea]] = []

    def by_key(self) -> dict[str, list[str]]:
        return {each.key: each.values for each in self.card}


class Result(Part):
    pick: int = 0
    story: str
    made: list[OnErrorOmit[Filled]] = []
    people: list[OnErrorOmit[PersonNote]] = []
    threads: list[OnErrorOmit[ThreadNote]] = []
    facts: list[OnErrorOmit[FactNote]] = []
    next: list[OnErrorOmit[Idea]] = []
