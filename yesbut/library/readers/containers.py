"""Zips and pictures, and the cards and lorebooks that travel inside them."""

import base64
import io
import re
import struct
import warnings
import zipfile
import zlib

import png
from PIL import Image

from engine.base import IllegalInput
from yesbut.library import limits

PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)
# Where a PNG keeps a V3 card, an older card or a NovelAI lorebook, best first.
_KEYWORDS = (b"ccv3", b"chara", b"naidata")
_CARD = re.compile(r"card\.json|characters/[^/]+/character\.json")
_EXIF, _USER_COMMENT = 0x8769, 0x9286


def unzipped(data: bytes) -> dict[str, bytes]:
    """The members of a zip that may hold a card or a workbook's cells."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            limits.check(
                sum(m.file_size for m in members) >> 20, limits.UNPACKED_MEGABYTES, "MB when unpacked"
            )
            if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
                raise zipfile.BadZipFile
            # With a size, so that a member that understates its own is not unpacked whole.
            return {m.filename: archive.open(m).read(m.file_size + 1) for m in members}
    except IllegalInput:
        raise
    except (zipfile.BadZipFile, zlib.error, struct.error, RuntimeError, EOFError, ValueError):
        raise IllegalInput("It is a damaged or locked zip. Save a sheet as CSV, or a card as JSON.") from None


def card_in_zip(members: dict[str, bytes]) -> bytes | None:
    return next((held for name, held in members.items() if _CARD.fullmatch(name)), None)


def card_in_picture(data: bytes) -> bytes:
    # RisuAI puts a zip behind a JPEG.
    card = card_in_zip(unzipped(data)) if zipfile.is_zipfile(io.BytesIO(data)) else None
    try:
        with warnings.catch_warnings(action="ignore"):
            card = card or (_in_png(data) if data.startswith(b"\x89PNG") else _in_exif(data))
        if card and not card.lstrip().startswith(b"{"):
            card = base64.b64decode(card + b"==")
    except IllegalInput:
        raise
    except (zlib.error, ValueError):
        raise IllegalInput(
            "The character card in this picture is damaged. Export it again as JSON."
        ) from None
    if not card:
        raise IllegalInput("It is a picture with no character card in it. Export the card as JSON.")
    return card


def _in_png(data: bytes) -> bytes:
    reader, found = png.Reader(bytes=data), {}
    try:
        while (chunk := reader.chunk(lenient=True))[0] != b"IEND":
            if chunk[0] in (b"tEXt", b"zTXt", b"iTXt"):
                keyword, _, text = chunk[1].partition(b"\0")
                found[keyword.lower()] = chunk[0], text
    except (png.Error, EOFError):
        pass  # A picture that is cut short may still hold its whole card.
    kind, text = next((found[keyword] for keyword in _KEYWORDS if keyword in found), (b"tEXt", b""))
    packed = kind == b"zTXt" or (kind == b"iTXt" and text[:1] == b"\1")
    text = text[2:].split(b"\0", 2)[-1] if kind == b"iTXt" else text[packed:]
    if packed:
        text = zlib.decompressobj().decompress(text, limits.BYTES + 1)
        limits.check_size(text, "Unpacked, it")
    return bytes(text)


def _in_exif(data: bytes) -> bytes:
    try:
        comment = Image.open(io.BytesIO(data)).getexif().get_ifd(_EXIF).get(_USER_COMMENT, b"")
    except (OSError, SyntaxError, Image.DecompressionBombError):
        return b""
    text = (
        (comment if isinstance(comment, bytes) else str(comment).encode()).removeprefix(b"ASCII").strip(b"\0")
    )
    # TavernAI writes the bytes as numbers.
    if re.fullmatch(rb"123,[\d,]+", text):
        return bytes(map(int, text.split(b",")))
    return text if text.startswith((b"{", b"ey")) else b""
