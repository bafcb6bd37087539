"""Formats that we know by sight and do not read."""

import re

from engine.base import IllegalInput

_COPY = "Copy its table or notes into a plain text file, and import that."
_SIGNATURES = {
    rb"%PDF-": f"It is a PDF. {_COPY}",
    rb"\{\\rtf": "It is rich text (RTF). Save it as plain text, and import that.",
    rb"(?s)GIF8[79]a|II\*\x00|MM\x00\*|....ftyp(heic|avif)": f"It is a picture, not text. {_COPY}",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": "It is compressed. Unpack it, and import the file inside.",
    rb"SQLite format 3\x00": "It is a database. Export a campaign from it as JSON, and import that.",
}
_TAG = r"</?(?!(?:[biup]|li|em|strong)>)[\w:-]+(?: [^<>]*)?>(?:.*>)?"
_CODE = r".*(?:\);|[\]}\"'];|[)=:>] ?[{\[])|[\]})]+[,;]?|\"[^\"]*\",|'[^']*',"
_CODE += r"|(?:const|let|var|local) \w+ ?=.*|def \w+\(.*|import [a-z.]+"
# A language's name, how its files' names end, what many of its lines look like, and how many.
_LANGUAGES = [
    ("a web page or XML", "html htm xml svg", _TAG, 0.7),
    ("TOML or INI", "toml ini cfg", r"\[\[?[a-z_][\w.-]*\]\]?|[a-z_][\w.-]* ?= ?.+|[\"'].*[\"'],|\]", 0.8),
    ("an Inspiration Pad generator", "ipt", "", 1),
    ("LaTeX", "tex", r"\\[a-z]+[{\[ ].*|.* \\\\", 0.4),
    ("a program's code", "js mjs ts py lua sql rb php cs java css sh", _CODE, 0.5),
]


def refuse_binary(data: bytes) -> None:
    for signature, message in _SIGNATURES.items():
        if re.match(signature, data):
            raise IllegalInput(message)


def refuse_source(text: str, suffix: str) -> None:
    lines = [line.strip()[:300] for line in text[:30_000].split("\n") if line.strip()]
    suffix = "html" if re.match(r"(?i)\s*<(?:!doctype|html|\?xml|table)", text) else suffix
    # A list may quote its rows, or give them weights with "=", but it has no brackets that open a line.
    nests = any(line[0] in "<[]}\\" or line.endswith((");", "];", "};")) for line in lines)
    for name, suffixes, look, share in _LANGUAGES:
        alike = sum(bool(re.fullmatch(look, line)) for line in lines)
        if suffix in suffixes.split() or (nests and alike > max(2, share * len(lines))):
            raise IllegalInput(f"It is {name}, which is not read. {_COPY}")
