"""A card as JSON, plain text or Markdown, and a set of them as a sheet to print."""

import math
from collections.abc import Sequence
from html import escape
from typing import Any

from engine.desk.cards import Card, Field
from yesbut.text.escaping import markdown as escaped

# How many characters a page would hold in one-point type, and the smallest type to print.
_PAGE = 470_000
_SMALLEST = 6
_SHEET = """<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>@page{{margin:10mm}}body{{font:{size}pt/1.25 Georgia,serif;margin:0;color:#000;background:#fff}}
@media screen{{body{{margin:1em auto;padding:0 1em;max-width:60em;font-size:11pt}}}}
h1{{font-size:1.5em;margin:0 0 .4em;border-bottom:2px solid}}main{{columns:22em;gap:1.5em}}
section{{margin-bottom:.7em;overflow-wrap:anywhere}}h2{{font-size:1.1em;margin:0;break-after:avoid}}
h2 small{{font-weight:400;font-style:italic}}p{{margin:.1em 0;break-inside:avoid}}
.secret{{border-left:2px solid #999;padding-left:.4em}}
</style><h1>{title}</h1><main>{cards}</main></html>"""


def parts(card: Card, field: Field) -> list[Field]:
    return [each for each in card.fields if each.under == field.key]


def in_list(card: Card, field: Field) -> bool:
    """It is a part of a list's entry, as a tell is of a stunt."""
    return bool(field.under and card.field(field.under).among)


def searchable(card: Card, about: str) -> str:
    return " ".join([card.label, about, *(each.text for each in card.fields)])


def title(card: Card) -> str:
    return card.name or card.label


def record(card: Card) -> dict[str, Any]:
    """Every card has a `name` and a `text`. A list's entries, such as stunts, each have a `name` too."""
    found: dict[str, Any] = {"kind": card.kind.replace("_", "-"), "name": card.name or card.fields[0].text}
    for field in card.fields:
        if field.among:
            entry = {"name": field.text} | {each.label.lower(): each.text for each in parts(card, field)}
            found.setdefault(field.among, []).append(entry)
        elif not in_list(card, field):
            found[field.key] = field.text
    found |= {"uses": card.uses} | ({"caveat": card.caveat} if card.caveat else {})
    return found | {"text": found.get("text") or " ".join(f"{text.rstrip('.')}." for text in _texts(card))}


def _texts(card: Card) -> list[str]:
    return [each.text for each in card.fields if each.text and not in_list(card, each)]


def lines(card: Card) -> list[tuple[Field, str, str]]:
    """All but the name, as (field, label, text). An entry of a list takes one line, with a box to tick."""
    found = []
    for field in card.fields:
        if field.among:
            told = (
                each.text if each.is_prose else f"{each.label}: {each.text}" for each in parts(card, field)
            )
            found.append((field, f"{'☒' if field.marked else '☐'} {field.text}", " ".join(told)))
        elif (
            field.key != "name"
            and field.text
            and not in_list(card, field)
            and not (field.under and field.choices and not card[field.under])
        ):
            found.append((field, field.label, field.text))
    return found


def _labelled(label: str) -> str:
    return label if label.endswith("?") else f"{label}:"


def plain(card: Card) -> str:
    heading = f"{card.name} ({card.label})" if card.name else card.label
    rows = [f"  {_labelled(label)} {text}" for _, label, text in lines(card)]
    return "\n".join([heading, *rows, *[f"  ({card.caveat})"] * bool(card.caveat)])


def markdown(cards: Sequence[Card]) -> str:
    blocks = []
    for card in cards:
        heading = f"### {escaped(title(card))}" + (f" ({escaped(card.label)})" if card.name else "")
        rows = (f"- **{escaped(_labelled(label))}** {escaped(said)}" for _, label, said in lines(card))
        blocks.append("\n".join([heading, "", *rows]))
    return "\n\n".join(blocks) + "\n"


def prep_sheet(heading: str, cards: Sequence[Card]) -> str:
    """HTML to print. The type shrinks with the amount of text, to keep to one page."""
    sections = []
    for card in cards:
        label = f" <small>{escape(card.label)}</small>" if card.name else ""
        rows = "".join(
            f"<p{' class=secret' * field.secret}><b>{escape(_labelled(name))}</b> {escape(text)}</p>"
            for field, name, text in lines(card)
        )
        sections.append(f"<section><h2>{escape(title(card))}{label}</h2>{rows}</section>")
    size = f"{max(_SMALLEST, _points(cards)):.1f}"
    return _SHEET.format(title=escape(heading), size=size, cards="".join(sections))


def fits_a_page(cards: Sequence[Card]) -> bool:
    return _points(cards) >= _SMALLEST


def _points(cards: Sequence[Card]) -> float:
    # Each line ends short, by about half a column.
    length = sum(60 + sum(len(label) + len(text) + 28 for _, label, text in lines(card)) for card in cards)
    return min(11, math.sqrt(_PAGE / max(length, 1)))
