"""From bytes to lines, without seeking, so that pipes work too."""

from __future__ import annotations

import codecs
import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any, NamedTuple

from numvte.errors import InputError
from numvte.files.rows import MAX_ROW_LENGTH, ROW_TOO_LONG

_PIECE_LENGTH = 1 << 16
_OTHER_FILES = {
    b"PK\x03\x04": "a zip archive or an Excel workbook; unpack it, or save the sheet as CSV",
    b"\xd0\xcf\x11\xe0": "an Excel workbook; save the sheet as CSV",
    b"%PDF-": "a PDF, not a file of rows",
    (b"\x89PNG", b"\xff\xd8\xff"): "an image, not a file of rows",
    (b"BZh9", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd"): "compressed with bzip2, xz or zstd; unpack it, or use gzip",
}
_UNDECODED = re.compile("[\udc80-\udcff]")
_UNKNOWN_ENCODING = "the text is neither UTF-8 nor Windows-1252; name the file's encoding"


class Line(NamedTuple):
    number: int
    text: str
    """With its line end."""
    error: str | None = None


@contextmanager
def naming(name: str | None) -> Iterator[None]:
    """Turn what goes wrong with reading a file into an InputError that starts with its name."""
    prefix = "" if name is None else f"{name}: "
    try:
        yield
    except InputError as error:
        raise type(error)(f"{prefix}{error}") from error
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InputError(f"{prefix}the gzip data is damaged or cut short ({error})") from error
    except UnicodeError as error:
        raise InputError(f"{prefix}the text is damaged, or in another encoding ({error})") from error
    except OSError as error:
        raise InputError(f"{prefix}{error.strerror or error}") from error


def unpack(file: IO[bytes]) -> tuple[bytes, IO[bytes]]:
    """The first bytes of the content, and the whole of it, gunzipped if need be."""
    stream: Any = file if hasattr(file, "peek") else io.BufferedReader(file)
    if stream.peek(2).startswith(b"\x1f\x8b"):
        stream = gzip.GzipFile(fileobj=stream, mode="rb")
    head = stream.peek(8)[:8]
    for mark, kind in _OTHER_FILES.items():
        if head.startswith(mark):
            raise InputError(f"this is {kind}")
    return head, stream


def _as_windows_1252(error: Any) -> tuple[str, int]:
    if error.encoding != "utf-8":
        raise error
    return error.object[error.start : error.end].decode("cp1252", "surrogateescape"), error.end


codecs.register_error("numvte-cp1252", _as_windows_1252)


def text_pieces(file: IO[bytes], encoding: str | None = None) -> Iterator[Line]:
    """The lines of a file, gzipped or not. A long line comes in several pieces of the same number."""
    head, content = unpack(file)
    try:
        stream = io.TextIOWrapper(
            content, encoding or json.detect_encoding(head), "strict" if encoding else "numvte-cp1252", newline=""
        )
    except LookupError:
        raise InputError(f"unknown encoding {encoding!r}") from None
    number, previous = 0, "\n"
    try:
        while text := stream.readline(_PIECE_LENGTH):
            starts_line = previous in "\r\n" and (previous, text) != ("\r", "\n")
            number, previous = number + starts_line, text[-1]
            error = _UNKNOWN_ENCODING if not text.isascii() and _UNDECODED.search(text) else None
            # Joined files have a byte order mark at each seam.
            yield Line(number, text.removeprefix("\ufeff") if starts_line else text, error)
    finally:
        if not stream.closed:
            stream.detach()  # the file is the caller's to close


def whole_lines(pieces: Iterator[Line]) -> Iterator[Line]:
    """Join the pieces of each line. Of a line that is too long only the start is kept."""
    parts: list[str] = []
    length, number, error = 0, 0, None
    for piece in pieces:
        if piece.number == number and not parts:
            continue  # the second half of a CRLF that was cut in two
        number, error, length = piece.number, error or piece.error, length + len(piece.text)
        if length > MAX_ROW_LENGTH:
            del parts[1:]
            error = ROW_TOO_LONG
        else:
            parts.append(piece.text)
        if piece.text.endswith(("\n", "\r")):
            yield Line(number, "".join(parts), error)
            parts, length, error = [], 0, None
    if parts:
        yield Line(number, "".join(parts), error)
