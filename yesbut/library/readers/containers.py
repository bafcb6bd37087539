"""Zips and pictures, and the cards and lorebooks that travel inside them."""

import io
import re
import struct
import warnings
import zlib
from base64 import b64decode
from contextlib import suppress
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, is_zipfile

import png
from PIL import Image
from PIL.ExifTags import IFD, Base

from engine.base import IllegalInput
from yesbut.library import limits

PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)
_CARD = re.compile(r"card\.json|characters/[^/]+/character\.json")


def unzipped(data: bytes) -> dict[str, bytes]:
    with suppress(BadZipFile, zlib.error, struct.error, RuntimeError, EOFError, UnicodeError, OSError):
        members = (archive := ZipFile(io.BytesIO(data))).infolist()
        limits.check(sum(m.file_size for m in members) >> 20, limits.UNPACKED_MEGABYTES, "MB when unpacked")
        # Only a deflated member can be read up to a size, in case it understates its own.
        if all(m.compress_type <= ZIP_DEFLATED and m.header_offset >= 0 for m in members):
            return {m.filename: archive.open(m).read(m.file_size + 1) for m in members}
    raise IllegalInput("It is a damaged or locked zip. Save a sheet as CSV, or a card as JSON.")


def card_in(data: bytes) -> bytes:
    """Empty for a zip that holds none. RisuAI puts its zip behind a JPEG."""
    is_zip = (data.startswith(b"PK") or PICTURE.match(data)) and is_zipfile(io.BytesIO(data))
    card = next((m for name, m in unzipped(data).items() if _CARD.fullmatch(name)), b"") if is_zip else b""
    if not card and PICTURE.match(data):
        try:
            with warnings.catch_warnings(action="ignore"):
                card = _in_png(data) if data.startswith(b"\x89PNG") else _in_exif(data)
            card = card if card[limits.BYTES :] or card.lstrip()[:1] == b"{" else b64decode(card + b"==")
        except (zlib.error, ValueError):
            raise IllegalInput("The card in this picture is damaged. Export it again as JSON.") from None
        if not card:
            raise IllegalInput("It is a picture with no character card in it. Export the card as JSON.")
    limits.check_size(card, "Unpacked, it")
    return card


def _in_png(data: bytes) -> bytes:
    reader, found = png.Reader(bytes=data), {}
    # A picture that is cut short may still hold its whole card.
    with suppress(png.Error, EOFError):
        while (chunk := reader.chunk(lenient=True))[0] != b"IEND":
            keyword, _, text = chunk[1].partition(b"\0")
            found[keyword.lower()] = chunk[0], text
    # A V3 card, an older card or a NovelAI lorebook, best first.
    kind, text = found.get(b"ccv3") or found.get(b"chara") or found.get(b"naidata") or (b"tEXt", b"")
    packed = kind == b"zTXt" or (kind == b"iTXt" and text[:1] == b"\1")
    text = text[2:].split(b"\0", 2)[-1] if kind == b"iTXt" else text[packed:]
    return zlib.decompressobj().decompress(text, limits.BYTES + 1) if packed else bytes(text)


def _in_exif(data: bytes) -> bytes:
    comment = b""
    with suppress(OSError, SyntaxError, Image.DecompressionBombError):
        comment = Image.open(io.BytesIO(data)).getexif().get_ifd(IFD.Exif).get(Base.UserComment, b"")
    text = comment if isinstance(comment, bytes) else str(comment).encode()
    # TavernAI writes the bytes as numbers.
    if re.fullmatch(rb"123,[\d,]+", text := text.removeprefix(b"ASCII").strip(b"\0")):
        return bytes(map(int, text.split(b",")))
    return text if text.startswith((b"{", b"ey")) else b""
