"""The shapes of a model's replies at the desk. They never vary, as a new schema empties a cache."""

from typing import Any

from pydantic import OnErrorOmit, field_validator, model_validator

from yesbut.gm.replies import Part


class Understood(Part):
    who: str = ""
    against: str = ""
    where: str = ""
    stake: str = ""


class _Signed(Part):
    # What it grows from comes first, so that the rest is written to it.
    uses: list[str] = []

    @field_validator("uses", mode="before")
    @classmethod
    def _one_is_a_list(cls, value: Any) -> Any:
        return value.split(",") if isinstance(value, str) else value


class Idea(_Signed):
    effect: str = ""
    who: str = ""
    text: str = ""
    title: str = ""
    label: str = ""
    threat: str = ""
    ways: str = ""
    later: str = ""
    tone: str = ""


class Order(Part):
    kind: str
    about: str = ""


class Ideas(Part):
    reading: Understood = Understood()
    answer: str = ""
    ideas: list[Idea] = []
    deal: list[OnErrorOmit[Order]] = []


class Written(Part):
    key: str
    text: str = ""


class WrittenCard(_Signed):
    fields: list[OnErrorOmit[Written]] = []

    @model_validator(mode="before")
    @classmethod
    def _keyed(cls, values: Any) -> Any:
        """With no schema to hold it, a model writes the fields as an object."""
        if isinstance(values, dict) and not isinstance(fields := values.get("fields", values), list):
            pairs = fields.items() if isinstance(fields, dict) else ()
            return values | {"fields": [{"key": key, "text": text} for key, text in pairs]}
        return values


class Cards(Part):
    cards: list[WrittenCard] = []
