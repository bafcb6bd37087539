"""From bytes, however they were saved, to clean text."""

import codecs
import re
import unicodedata

from engine.base import IllegalInput

_AS_TEXT = "Save a sheet as CSV, or a document as plain text, and import that."
_COPY = "Copy its table or notes into a plain text file, and import that."
_PICTURE = f"It is a picture, not text. {_COPY}"
_NOT_TEXT = [
    (rb"PK\x03\x04", f"It is a workbook, a document or a zip, such as .xlsx, .ods or .docx. {_AS_TEXT}"),
    (rb"\xd0\xcf\x11\xe0", f"It is an Excel or Word file. {_AS_TEXT}"),
    (rb"%PDF-", f"It is a PDF. {_COPY}"),
    (rb"\{\\rtf", "It is rich text (RTF). Save it as plain text, and import that."),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\x00|MM\x00\*|....ftyp(heic|avif)", _PICTURE),
    (rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a", "It is compressed. Unpack it, and import the file inside."),
    (rb"SQLite format 3\x00", "It is a database. Export a campaign from it as JSON, and import that."),
]
# UTF-32 first: its little-endian mark begins with UTF-16's.
_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_SAMPLE = 65_536
_STRAY = re.compile("[\udc80-\udcff]")
_AS_WINDOWS = {0xDC00 + byte: bytes([byte]).decode("cp1252", "ignore") for byte in range(128, 256)}
# What Western text does not do: a capital or a sign inside a word, or a letter as a range's dash.
_ODD = re.compile(r"[a-z][À-ÞŽŠŒŸ]|[A-Za-z][ˆ˜ƒ†‡‰‹›‚„¥¤§¨∞≠≤≥∂∑∏∫Ω√≈∆◊][a-z]|\d[Ðñó]\d|[a-z][ìîí]s\b")
# Zero-width joiners stay: emoji and some scripts need them.
_UNSEEN = re.compile(
    "\x1b\\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060"
    "\u2066-\u2069\ud800-\udfff\ufeff]"
)
_SPACES = re.compile("[\x0b\x0c\xa0\u2000-\u200a\u2028\u2029\u202f]")


def decode(data: bytes) -> tuple[str, list[str]]:
    """The text, and notes on any guess."""
    for signature, message in _NOT_TEXT:
        if re.match(signature, data, re.DOTALL):
            raise IllegalInput(message)
    wide = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked_utf16(data)
    text = data.decode(wide, "replace") if wide else data.decode("utf-8-sig", "surrogateescape")
    sample = text[:_SAMPLE]
    controls = len(re.findall("[\x01-\x08\x0e-\x19\x1c-\x1f\ufffd]", sample))
    if controls > 2 + len(sample) / 25:
        raise IllegalInput(f"It is not a text file. {_AS_TEXT}")
    notes = []
    if wide and "\ufffd" in text:
        notes.append("Some characters were damaged, and show as \ufffd.")
    elif stray := _STRAY.search(text):
        text, note = _not_utf8(data, text, stray.start())
        notes.append(note)
    return plain(text), notes


def _unmarked_utf16(data: bytes) -> str | None:
    sample = data[:_SAMPLE]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) <= 3 * min(even, odd):
        return None
    name = "utf-16-be" if even > odd else "utf-16-le"
    # Latin text has a zero in most pairs. Other scripts have one at least beside every line end.
    ends = sample.decode(name, "replace").count("\n")
    latin = max(even, odd) > len(sample) / 6
    return name if latin or (ends > 1 and ends > 0.6 * sample.count(b"\n")) else None


def _not_utf8(data: bytes, text: str, first: int) -> tuple[str, str]:
    start = max(0, first - _SAMPLE // 2)
    sample = text[start : start + _SAMPLE]
    strays = len(_STRAY.findall(sample))
    sound = len(sample) - len(sample.encode("ascii", "ignore")) - strays
    in_runs = sum(map(len, re.findall("[^\x00-\x7f]{4,}", sample)))
    # Western text has an accent here and there among its letters, never whole words of them.
    is_dense = in_runs > max(7, (strays + sound) / 2) or strays > max(7, len(re.findall("[A-Za-z]", sample)))
    if strays > sound / 4 and is_dense:
        raise IllegalInput(
            "It is in an older encoding for a non-Latin script, and the file does not say which. "
            "Save it as UTF-8 (in Excel, “CSV UTF-8”)."
        )
    if strays <= sound or data.startswith(codecs.BOM_UTF8):
        line = text.count("\n", 0, first) + 1
        return text.translate(_AS_WINDOWS), f"Line {line}: a byte that is not UTF-8 was read as Windows-1252."
    readings = {"Windows-1252": data.decode("cp1252", "ignore"), "Mac Roman": data.decode("mac_roman")}
    name = min(readings, key=lambda name: len(_ODD.findall(readings[name], start, start + _SAMPLE)))
    return readings[
        name
    ], f"It is not UTF-8, so it was read as {name}. If accents look wrong, save it as UTF-8."


def plain(text: str) -> str:
    """One kind of line end, space and accent, and nothing unseen."""
    text = _UNSEEN.sub("", re.sub("\r\r?\n|\r", "\n", text))
    if text.isascii():
        return text
    text = _SPACES.sub(" ", text)
    if unicodedata.is_normalized("NFC", text):
        return text
    # In pieces, as normalising one long run of accents takes quadratic time.
    return re.sub(r"(?s).{1,200}\S{0,50}", lambda piece: unicodedata.normalize("NFC", piece[0]), text)
