"""A post as Markdown or BBCode. Only the templates here are markup: all else goes through the escaper."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from yesbut.campaign.human_gm.posts import Line, Post
from yesbut.text import escaping

_CORRECTION = "The end of the last post was taken back. This is what happened instead."


@dataclass(frozen=True)
class Style:
    escape: Callable[[str], str]
    bold: str
    italic: str
    item: str
    quote: str


STYLES = {
    "Markdown": Style(escaping.markdown, "**{}**", "*{}*", "- {}", "> {}"),
    "BBCode": Style(escaping.bbcode, "[b]{}[/b]", "[i]{}[/i]", "• {}", "[quote]{}[/quote]"),
}


def written(post: Post, style: Style, story: Sequence[str] = (), narration: bool = False) -> str:
    """With a model's `story`, only the dice and results follow it. `narration` quotes the game's own."""
    if not post.beats:
        return ""
    lines = [line for beat in post.beats for line in beat.lines]
    lines = [each for each in lines if each.kind in ("dice", "result") or not story]
    # The narration says again whatever the GM is quoted as saying in it.
    told = " ".join(each.text for each in lines if each.kind == "narration") * narration
    lines = [each for each in lines if not (each.kind == "says" and each.by_gm and each.text in told)]
    blocks = [style.italic.format(_CORRECTION)] * bool(post.undone) + list(map(style.escape, story))
    listing = False
    for line in (each for each in lines if narration or each.kind != "narration"):
        item = line.kind in ("dice", "result")
        text = style.item.format(_line(line, style)) if item else _line(line, style)
        blocks += [f"{blocks.pop()}\n{text}" if item and listing else text]
        listing = item
    return "\n\n".join(blocks)


def _line(line: Line, style: Style) -> str:
    """Any receipt or title may speak to a player, so all are quoted."""
    label, text = style.escape(line.label), style.escape(line.text)
    if roll := line.roll:
        faces = (style.bold.format(n) if at in roll.counted else str(n) for at, n in enumerate(roll.faces))
        what = f"{label} rolls {style.escape(roll.label)}" if label else style.escape(roll.label)
        return f"🎲 {what} ({', '.join(faces)})" + f" → “{text}”" * bool(text)
    return {
        "heading": style.bold.format(f"{label}: “{text}”"),
        "says": f"{style.bold.format(f'{label}:')} “{text}”",
        "result": f"{label}: {text}" if label else f"“{text}”",
        "narration": style.quote.format(text),
    }[line.kind]
