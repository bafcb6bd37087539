"""The story as something to read: Markdown, or one HTML page that needs nothing else. All text stays text."""

from collections.abc import Iterator
from html import escape
from typing import Literal

from engine.facts import DiceRolled, Noted, Shown
from engine.sheet import Panel
from engine.words import tidy
from yesbut.campaign.history import History
from yesbut.campaign.notebook import Entry, Notebook
from yesbut.campaign.notebook.chapters import chapters
from yesbut.campaign.notebook.entries import headings
from yesbut.campaign.turns import Turn
from yesbut.text import escaping

# What a turn shows, in order.
Block = tuple[Literal["said", "chose", "receipt", "told"], str] | DiceRolled | Panel

_RESULTS = {"clean": "A clean finish", "costly": "Done, at a cost", "failed": "It went wrong", "": ""}

_NOTHING_LOADS = "default-src 'none'; style-src 'unsafe-inline'"
_STYLE = """
:root { --ink: #26221c; --soft: #665e51; --mark: #9c3d17;
  --paper: #faf6ee; --card: #f1eadb; --rule: #d9cfba; }
@media screen and (prefers-color-scheme: dark) {
  :root { --ink: #ece5d6; --soft: #aaa08d; --mark: #f0a267;
    --paper: #1b1916; --card: #27231e; --rule: #453e33; }
}
body { max-width: 40rem; margin: 0 auto; padding: 3rem 1.25rem 5rem; overflow-wrap: anywhere;
  background: var(--paper); color: var(--ink);
  font: 1.125rem/1.6 Charter, "Iowan Old Style", "Palatino Linotype", Georgia, serif; }
header { text-align: center; margin: 2rem 0 3rem; }
h1 { font-size: 2.5rem; line-height: 1.15; margin: .5rem 0; }
h2 { font-size: 1.6rem; line-height: 1.2; margin: .2rem 0 1.5rem; break-after: avoid; }
section { margin-top: 3.5rem; padding-top: 1.5rem; border-top: 3px double var(--rule); }
p { margin: .7rem 0; orphans: 2; widows: 2; }
a { color: var(--mark); }
.over, .chose, .receipt, .roll, aside { font-family: system-ui, sans-serif; }
.over { color: var(--soft); font-size: .75rem; letter-spacing: .14em; text-transform: uppercase; margin: 0;
  break-after: avoid; }
.said { margin-top: 1.8rem; padding-left: .9rem; border-left: 3px solid var(--mark); font-style: italic;
  break-after: avoid; }
.chose { color: var(--mark); font-size: .85rem; }
.chose::before { content: "▸ "; }
.receipt, .roll { color: var(--soft); font-size: .8rem; margin: .25rem 0; }
.die { display: inline-block; width: 1.6rem; line-height: 1.6rem; margin-right: .3rem; text-align: center;
  border: 1px dashed var(--soft); border-radius: .35rem; }
b.die { border: 2px solid var(--ink); color: var(--ink); }
aside { margin: 1.2rem 0; padding: .7rem 1rem; background: var(--card); border: 1px solid var(--rule);
  border-radius: .5rem; font-size: .85rem; break-inside: avoid; }
aside h3 { margin: 0; font-size: 1rem; }
aside p { margin: .25rem 0; }
dt { margin-top: .9rem; font-weight: bold; break-after: avoid; }
dd { margin: 0; }
dd.detail { color: var(--soft); font-size: .9rem; }
@page { margin: 2cm; }
@media print {
  :root { --paper: #fff; --card: #fff; }
  body { max-width: none; padding: 0; font-size: 11pt; }
  section + section.chapter { break-before: page; border: 0; margin-top: 0; }
  a { color: inherit; text-decoration: none; }
}
"""


def export_markdown(history: History) -> str:
    parts = [f"# {escaping.markdown(history.name)}", f"*{escaping.markdown(_about(history))}*"]
    for chapter in chapters(history):
        parts.append(f"## {escaping.markdown(chapter.title)}")
        for turn in history.turns(chapter.first, chapter.last):
            parts += map(_markdown, _blocks(turn))
        if chapter.result:
            parts.append(f"**{_RESULTS[chapter.result]}.**")
    for title, known in _notebook(history):
        parts += [f"## {title}", "\n".join(map(_markdown_entry, known))]
    return "\n\n".join(parts) + "\n"


def export_html(history: History) -> str:
    book, name = chapters(history), _safe(history.name)
    parts = [f'<header><p class="over">{_safe(_about(history))}</p><h1>{name}</h1></header>', "<main>"]
    if len(book) > 1:
        links = (f'<li><a href="#part-{one.first}">{_safe(one.title)}</a></li>' for one in book)
        parts.append(f'<nav aria-label="Contents"><ol>{"".join(links)}</ol></nav>')
    for number, chapter in enumerate(book, 1):
        over = " · ".join(filter(None, [f"Part {number}", _RESULTS[chapter.result]]))
        parts.append(f'<section class="chapter" id="part-{chapter.first}"><p class="over">{over}</p>')
        parts.append(f"<h2>{_safe(chapter.title)}</h2>")
        for turn in history.turns(chapter.first, chapter.last):
            parts += map(_html, _blocks(turn))
        parts.append("</section>")
    for title, known in _notebook(history):
        entries = "".join(map(_html_entry, known))
        parts.append(f"<section><h2>{title}</h2><dl>{entries}</dl></section>")
    head = [
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{_NOTHING_LOADS}">',
        f"<title>{name}</title>\n<style>{_STYLE}</style>\n</head>\n<body>",
    ]
    return "\n".join([*head, *parts, "</main>\n</body>\n</html>\n"])


def _about(history: History) -> str:
    info = history.info
    began = info.created.astimezone()
    turns = "1 turn" if info.turns == 1 else f"{info.turns:,} turns"
    return f"{history.game.name} · begun {began.day} {began:%B %Y} · {turns}"


def _notebook(history: History) -> list[tuple[str, list[Entry]]]:
    """As the players know it, in the order in which each was met."""
    told = (one for one in Notebook(history).entries() if one.text or one.kind != "summary")
    entries = sorted(told, key=lambda one: one.first)
    named = headings(history.game.chapters)
    kinds = ((heading, [one for one in entries if one.kind == kind]) for kind, heading in named.items())
    return [(heading, known) for heading, known in kinds if known]


def _markdown_entry(entry: Entry) -> str:
    head = ": ".join(
        filter(None, [entry.name and f"**{escaping.markdown(entry.name)}**", escaping.markdown(entry.text)])
    )
    return "\n".join(
        [f"- {head}", *(f"  - {label}: {escaping.markdown(value)}" for label, value in entry.details())]
    )


def _html_entry(entry: Entry) -> str:
    details = "".join(f'<dd class="detail">{label}: {_safe(value)}</dd>' for label, value in entry.details())
    return f"<dt>{_safe(entry.name or 'A note')}</dt><dd>{_safe(entry.text)}</dd>{details}"


def _blocks(turn: Turn) -> Iterator[Block]:
    if turn.said and (turn.depth > 1 or turn.action.text):
        asked = f"{turn.record.asked} " * bool(turn.record.asked)
        yield "said" if turn.starts_move else "chose", asked + turn.said
    for at, passage in enumerate(turn.passages):
        for fact in passage.facts:
            if isinstance(fact, DiceRolled):
                yield fact
            elif fact.receipt and not isinstance(fact, Noted):
                yield "receipt", fact.receipt
        for paragraph in filter(str.strip, turn.text(at).splitlines()):
            yield "told", paragraph
        yield from (
            fact.panel for fact in passage.facts if isinstance(fact, Shown) and not fact.panel.gm_only
        )


def _panel_lines(panel: Panel) -> list[str]:
    entries = (f"{entry.label}: {entry.text}" if entry.label else entry.text for entry in panel.entries)
    return [line for line in (panel.subtitle, *entries) if line]


def _markdown(block: Block) -> str:
    if isinstance(block, DiceRolled):
        faces = (f"**{face}**" if at in block.counted else str(face) for at, face in enumerate(block.faces))
        return f"🎲 {' '.join(faces)} · {escaping.markdown(block.line)}"
    if isinstance(block, Panel):
        return "\n".join(
            [
                f"### {escaping.markdown(block.title)}",
                *(f"- {escaping.markdown(line)}" for line in _panel_lines(block)),
            ]
        )
    kind, text = block
    return {"said": "> **{}**", "chose": "> {}", "receipt": "*{}*", "told": "{}"}[kind].format(
        escaping.markdown(text)
    )


def _html(block: Block) -> str:
    if isinstance(block, DiceRolled):
        tags = ("b" if at in block.counted else "span" for at in range(len(block.faces)))
        dice = "".join(
            f'<{tag} class="die">{face}</{tag}>' for tag, face in zip(tags, block.faces, strict=True)
        )
        return f'<p class="roll">{dice} {_safe(block.line)}</p>'
    if isinstance(block, Panel):
        lines = "".join(f"<p>{_safe(line)}</p>" for line in _panel_lines(block))
        return f'<aside role="note"><h3>{_safe(block.title)}</h3>{lines}</aside>'
    kind, text = block
    return f'<p class="{kind}">{_safe(text)}</p>'


def _safe(text: str) -> str:
    return escape(tidy(text))
