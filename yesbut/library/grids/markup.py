"""A cell or a line as plain words, without Markdown, HTML or the marks of Obsidian, Foundry and Reddit."""

import re
from functools import lru_cache

from markdown_it import MarkdownIt

from yesbut.library import limits

# Obsidian's Dice Roller or Roll20, rolling on a table.
_OBSIDIAN = r"`dice[-+]?: ?\d{0,3}d?\[\[[^\[\]]{0,200}?([^\[\]#^/]{1,80})\]\][^`]{0,80}`"
ROLLER = re.compile(_OBSIDIAN + r"|\[\[ ?\d{0,3}t\[([^\[\]]{1,80})\] ?\]\]")
CALLS_ON = "the row names another table, and will not roll on it."
_TAG = "(?:@|&(?:amp;)?)"
_DIALECTS = [
    (ROLLER.pattern, r"roll on “\1\2”"),
    (r"`dice[-+]?(?:-mod)?: ?([^`|]{1,80}?)(?:\\?\|[^`]{0,200})?`", r"\1"),
    (r"!\[\[[^\[\]|]{1,200}\.(?:png|jpe?g|gif|webp|svg)(?:[#\\|][^\[\]]{0,80})?\]\]", ""),
    (r"(?<![\w=])==(?![\s=])([^=]{1,500})(?<!\s)==", r"\1"),
    # What Obsidian's plugins compute, Markdown's pictures and footnotes, and Dataview's fields.
    (r"`(?:\$?=|[A-Z]{4,6}\[|dice: ?\[\]\()[^`]{1,500}`|<%[^<>]{1,200}%>|\[\^\w{1,20}\]:?", ""),
    (r"!\[[^\[\]]{0,200}\]\([^()]{1,500}\)", ""),
    (r"[(\[](\w[\w -]{0,40}):: ([^()\[\]]{1,200})[)\]]", r"\1: \2;"),
    (r"(?<=[\w*]):: ", ": "),
    # Foundry's links and rolls: with a label, then without, as are Roll20's.
    ("(?:" + _TAG + r"\w{1,20}|\[)\[(?:[^\[\]]|\[\w*\]){1,200}\]\]?\{([^{}]{1,200})\}", r"\1"),
    (r"\[\[(?:/\w{1,20} |(?=[ (]*\d*d\d))((?:[^\[\]#]|\[\w*\]){1,200})(?:#[^\[\]]{0,200})?\]\]", r"\1"),
    (r"@[A-Z]\w{1,20}\[[\w.-]{1,200}\.(?=\w*\d|\w*[A-Z]{2})\w{16}\]", "(a link)"),
    (_TAG + r"[A-Z]\w{1,20}\[(?:[\w.-]{0,200}[.=])?((?:[^\[\]]|\[\w*\]){1,200}?)(?: \w+=\w+)*\]", r"\1"),
    # A wiki's link: its words, or else its page or heading.
    (r"!?\[\[(?:[^\[\]|]{0,200}(?:\||/|#(?!\^)))?([^\[\]|]{1,200}?)(?:#?\^[\w-]+)?\]\]", r"\1"),
    # 5etools' tags, and Datasworn's place for a table.
    (r"\{@\w{1,20} ([^{}|]{1,200})(?:\|[^{}]{0,200})?\}|\{\{table[:>][^{}]{0,200}\}\}", r"\1"),
    # Reddit's credit for a row, and its empty paragraph.
    (r"[(\[]/?u/[\w\\-]{1,40}[)\]]$|&#x200B;", ""),
    # In 2*3*4 the stars are no emphasis.
    (r"(?<=\d)\*(?=\w)", r"\\*"),
]
_ANY_MARKUP = re.compile(r"[<\[*_`\\&]|==|::|u/|\{[@{]")
_BREAK = re.compile(r"</?(?:br|hr|p|div|li|[ou]l|h\d|t[dhr]|table|tbody|thead|blockquote|section)\b", re.I)
_STYLE = re.compile(r"(?i)</?([abius]|em|strong|span|font|su[bp]|small|code|img|mark|input|center)[ />]|<!--")
_INLINE, _HTML = MarkdownIt("commonmark").disable("autolink"), "html_inline"


@lru_cache(maxsize=1024)
def words_of(cell: str) -> str:
    limits.check(len(cell), limits.ENTRY_LENGTH, "characters in one line or cell")
    if _ANY_MARKUP.search(cell):
        for pattern, kept in _DIALECTS:
            cell = re.sub(pattern, kept, cell)
        tokens = _INLINE.parseInline(" ".join(cell.split()))[0].children or []
        # Any other tag stays as text: <name> is more often a blank to fill.
        shown = [t for t in tokens if t.type != _HTML or not _STYLE.match(t.content)]
        cell = "".join(" " if t.type == _HTML and _BREAK.match(t.content) else t.content for t in shown)
    return " ".join(cell.split())
