"""The face of a card, and the campaign beside the cards."""

from markupsafe import Markup

from engine.desk.cards import IDEA, NOTE, Card, Field
from engine.sheet import Entry, Meter, Panel
from engine.words import shortened
from yesbut.campaign.notebook.notebook import pressing
from yesbut.desk import formats
from yesbut.desk.background import Background
from yesbut.web import draw
from yesbut.web.safe import html

_LOCK = Markup(' <span class="yb-badge">Locked</span>')
_MOST_THREADS = 8


def face(card: Card, source: str, notice: str) -> Markup:
    head = html(
        '<div class="head">{}<span class="yb-badge">{}</span><small>{}</small></div>',
        html("<h2>{}{}</h2>", card.name, _LOCK if card.field("name").locked else "") if card.name else "",
        card.label,
        source,
    )
    if card.kind in (IDEA, NOTE):
        body = html('<p class="aloud">{}</p>', card["text"])
        body += _line("aside", "Your part", card.get("brief")) + _line("effect", "", card.get("effect"))
        body += _line("aside", "In play", card.get("ways"))
        body += _line("aside", "Later", card.get("later"))
    else:
        body = draw.joined(_row(card, each) for each in card.fields if each.key != "name" and not each.under)
    ticks = [each.marked for each in card.fields if each.among]
    tally = (
        draw.meter(Meter(label=card.tally, value=sum(ticks), most=len(ticks), tone="bad")) if ticks else ""
    )
    uses = _line("aside", "Uses", ", ".join(card.uses)) + _line("aside", "", card.caveat)
    said = html('<p class="yb-desk-notice" role="status">{}</p>', notice) if notice else ""
    return html('<div class="yb-card">{}{}{}{}{}</div>', head, body, tally, uses, said)


def _line(style: str, label: str, text: str) -> Markup:
    return html('<p class="{}"><em>{}</em> {}</p>', style, label, text) if text else Markup()


def _row(card: Card, field: Field) -> Markup:
    lock, parts = _LOCK if field.locked else "", [each for each in formats.parts(card, field) if each.text]
    told = draw.joined(
        html("<span><em>{}</em> {}</span> ", "" if each.is_prose else each.label, each.text) for each in parts
    )
    if not field.text or (field.among and not parts):
        return Markup()
    if field.among:
        state = html('<span class="yb-unseen"> (ticked off)</span>') if field.marked else ""
        return html(
            '<p class="entry {}"><b>{}</b>{}{}{}</p>', "spent" * field.marked, field.text, state, lock, told
        )
    if field.secret and not field.marked:
        # Folded, as players may be looking at the screen.
        return html("<details><summary><em>{}</em>{}</summary>{}</details>", field.label, lock, field.text)
    return html(
        '<p class="{}"><em>{}</em> {}{} {}</p>', "secret" * field.secret, field.label, field.text, lock, told
    )


def campaign(background: Background) -> Markup:
    """The scene, what is open, and the party. Each character unfolds."""
    panels = background.game.sheet(background.state).panels if background.state else []
    threads = [
        Entry(label=each.title, text=shortened(each.text, 90))
        for each in pressing(background.entries)[:_MOST_THREADS]
    ]
    first = [each for each in panels if each.kind in ("scene", "foe", "job")]
    first += [Panel(kind="owed", title="Open threads", entries=threads)] * bool(threads)
    party = (
        html(
            '<details class="yb-panel character"><summary><span class="head"><b>{}</b><small>{}</small>'
            "</span>{}</summary>{}</details>",
            each.title,
            each.subtitle,
            draw.meters(each.meters),
            draw.joined(_line("", entry.label, entry.text) for entry in each.entries),
        )
        for each in panels
        if each.kind == "character"
    )
    return html(
        '<div class="yb-desk-side">{}{}</div>', draw.joined(map(draw.panel, first)), draw.joined(party)
    )
