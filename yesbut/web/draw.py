"""The engine's view data as HTML: dice, meters, odds and cards. Styled in styles/."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from engine.dice import Chance
from engine.facts import DiceRolled
from engine.sheet import Entry, Meter, Panel
from yesbut.web.safe import html

# So that colour is never the only signal.
_SIGNS = {"success": "✓", "complication": "◐", "failure": "✕", "critical": "‼"}
_MARKS = {"done": "done", "now": "now", "spent": "used up"}


def joined(parts: Iterable[Markup]) -> Markup:
    return Markup().join(parts)


def notice(line: str, *, good: bool = False) -> Markup:
    kind, role = ("good", "status") if good else ("bad", "alert")
    return html('<p class="yb-notice {}" role="{}">{}</p>', kind, role, line)


def remark(line: str) -> Markup:
    """News that needs nothing done about it."""
    return html('<p class="yb-remark" role="status">{}</p>', line)


def prose(text: str, kind: str = "") -> Markup:
    return joined(
        html('<p class="yb-prose {}">{}</p>', kind, line) for line in text.splitlines() if line.strip()
    )


def dice(roll: DiceRolled, verdict: Markup) -> Markup:
    faces = joined(
        html('<i class="yb-die f{} {}"></i>', face, "counted" if at in roll.counted else "spare")
        for at, face in enumerate(roll.faces)
    )
    spoken = f"Rolled {', '.join(map(str, roll.faces))}"
    if len(roll.counted) < len(roll.faces):
        counted = (str(face) for at, face in enumerate(roll.faces) if at in roll.counted)
        spoken += f". The {' and '.join(counted)} counts"
    return html(
        '<div class="yb-roll {} {}"><span class="yb-dice" role="img" aria-label="{}">{}</span>'
        '<span class="yb-verdict"><small>{}</small><b><span aria-hidden="true">{}</span> {}</b></span></div>',
        roll.outcome,
        "main" if roll.main else "side",
        spoken,
        faces,
        roll.label,
        _SIGNS[roll.outcome],
        verdict,
    )


def odds(chances: Sequence[Chance]) -> Markup:
    if not chances:
        return Markup()
    bar = joined(
        html('<i class="{}" style="flex:{}"></i>', each.outcome, each.ways) for each in chances if each.ways
    )
    key = joined(
        html(
            '<span class="{}"><b>{} {}</b> {:.0%} <small>{}/{}</small></span>',
            each.outcome,
            _SIGNS.get(each.outcome, ""),
            each.label,
            each.ways / each.of,
            each.ways,
            each.of,
        )
        for each in chances
    )
    return html(
        '<div class="yb-odds"><div class="bar" aria-hidden="true">{}</div><div class="key">{}</div></div>',
        bar,
        key,
    )


def meter(one: Meter) -> Markup:
    if not 0 < one.most <= 12:
        return html('<span class="yb-meter {}">{} <b>{}</b></span>', one.tone, one.label, one.value)
    pips = joined(html('<i class="{}"></i>', "on" if at < one.value else "") for at in range(one.most))
    return html(
        '<span class="yb-meter {0}" role="img" aria-label="{1} {2} of {3}">'
        '{1} <span class="pips">{4}</span></span>',
        one.tone,
        one.label,
        one.value,
        one.most,
        pips,
    )


def meters(several: Sequence[Meter]) -> Markup:
    return html('<div class="yb-meters">{}</div>', joined(map(meter, several))) if several else Markup()


def panel(card: Panel) -> Markup:
    subtitle = html("<small>{}</small>", card.subtitle) if card.subtitle else ""
    entries = html("<ul>{}</ul>", joined(map(_entry, card.entries))) if card.entries else ""
    return html(
        '<div class="yb-panel {}"><div class="head"><b>{}</b>{}</div>{}{}</div>',
        card.kind,
        card.title,
        subtitle,
        meters(card.meters),
        entries,
    )


def recap(lines: Sequence[str]) -> Markup:
    return panel(Panel(kind="scene", title="The story so far", entries=[Entry(text=line) for line in lines]))


def _entry(entry: Entry) -> Markup:
    label = html("<em>{}</em> ", entry.label) if entry.label else ""
    mark = html('<span class="yb-unseen"> ({})</span>', _MARKS[entry.mark]) if entry.mark else ""
    return html(
        '<li class="{} {}">{}<span>{}</span>{}</li>',
        entry.mark,
        "" if label else "stop",
        label,
        entry.text,
        mark,
    )
