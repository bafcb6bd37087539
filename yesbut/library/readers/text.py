"""From bytes to clean text."""

import re
import unicodedata

import chardet

from engine.base import IllegalInput
from yesbut.library.grids.notes import Notes

# Among all its encodings, chardet misreads short files.
_ENCODINGS = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1252 mac-roman cp1250 cp1251 cp932"
# Zero-width joiners stay: emoji and some scripts need them.
_UNSEEN = "\x1b\\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060"
_UNSEEN += "\u2066-\u2069\ud800-\udfff\ufeff]"
_SPACES = "[\x0b\x0c\xa0\u2000-\u200a\u2028\u2029\u202f]"


def decode(data: bytes, notes: Notes) -> str:
    encoding = chardet.detect(data, include_encodings=_ENCODINGS.split(), max_bytes=len(data) + 1)["encoding"]
    if not encoding:
        raise IllegalInput("It is not a text file. Save a sheet as CSV, or a document as plain text.")
    if not encoding.lower().startswith(("utf-8", "ascii")):
        notes.add(f"It is not UTF-8, so it was read as {encoding}. If accents look wrong, save it as UTF-8.")
    return plain(data.decode(encoding, "replace"))


def plain(text: str) -> str:
    """One kind of line end, space and accent, and nothing unseen."""
    text = re.sub(_SPACES, " ", re.sub(_UNSEEN, "", re.sub("\r\r?\n|\r", "\n", text)))
    # In pieces, as normalising one long run of accents takes quadratic time.
    return "".join(unicodedata.normalize("NFC", piece) for piece in re.findall(r"(?s).{1,200}\S{0,50}", text))
