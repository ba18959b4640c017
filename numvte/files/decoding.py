"""From bytes to lines: gzip, encodings and line ends, without seeking, so that pipes work too."""

from __future__ import annotations

import codecs
import gzip
import io
import re
from collections.abc import Iterator
from typing import IO, Any, NamedTuple

from numvte.errors import InputError
from numvte.files.rows import MAX_ROW_LENGTH, ROW_TOO_LONG

_HEAD_SIZE = 8
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FILES = {
    b"PK\x03\x04": "a zip archive or an Excel workbook; unpack it, or save the sheet as CSV",
    b"\xd0\xcf\x11\xe0": "an Excel workbook; save the sheet as CSV",
    b"%PDF-": "a PDF, not a file of rows",
    b"\x89PNG": "an image, not a file of rows",
    b"\xff\xd8\xff": "an image, not a file of rows",
    b"BZh9": "compressed with bzip2; unpack it, or use gzip",
    b"\xfd7zXZ": "compressed with xz; unpack it, or use gzip",
    b"\x28\xb5\x2f\xfd": "compressed with zstd; unpack it, or use gzip",
}
_STRAY_BYTES = re.compile("[\udc80-\udcff]+")
_UNDECODED = re.compile("[\udc80-\udcff]")
UNKNOWN_ENCODING = "the text is neither UTF-8 nor Windows-1252; name the file's encoding"


class Line(NamedTuple):
    number: int
    text: str
    """With its line end."""
    error: str | None = None


class _Rewound(io.RawIOBase):
    """A stream with its first bytes put back."""

    def __init__(self, head: bytes, rest: IO[bytes]) -> None:
        self._head = head
        self._read = getattr(rest, "read1", rest.read)  # read1 does not wait for a pipe to fill the buffer

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._head[: len(buffer)] or self._read(len(buffer))
        self._head = self._head[len(data) :]
        buffer[: len(data)] = data
        return len(data)


def unpack(stream: IO[bytes]) -> tuple[bytes, IO[bytes]]:
    """The first bytes of the content, and the whole of it, gunzipped if need be."""
    head = stream.read(_HEAD_SIZE)
    if head.startswith(b"\x1f\x8b"):
        unzipped: Any = gzip.GzipFile(fileobj=_Rewound(head, stream), mode="rb")
        head, stream = unzipped.read(_HEAD_SIZE), unzipped
    for mark, kind in _OTHER_FILES.items():
        if head.startswith(mark):
            raise InputError(f"this is {kind}")
    return head, io.BufferedReader(_Rewound(head, stream))


class Text:
    """A decoded stream. Without a stated or marked encoding it is UTF-8, and bytes that are not are Windows-1252."""

    def __init__(self, head: bytes, stream: IO[bytes], encoding: str | None) -> None:
        known = encoding or _wide_encoding(head)
        self._guessing = known is None
        errors = "surrogateescape" if known is None else "strict" if encoding else "surrogatepass"
        try:
            self._stream = io.TextIOWrapper(stream, encoding=known or "utf-8", errors=errors, newline="")
        except LookupError:
            raise InputError(f"unknown encoding {encoding!r}") from None

    def pieces(self, size: int) -> Iterator[Line]:
        """The lines, with those longer than `size` cut into several pieces of the same number."""
        number, previous = 0, "\n"
        while text := self._stream.readline(size):
            if previous in "\r\n" and (previous, text) != ("\r", "\n"):
                number += 1
                previous, text = text[-1], text.removeprefix("\ufeff")  # joined files have a mark at each seam
            else:
                previous = text[-1]
            if self._guessing and not text.isascii():
                text = _STRAY_BYTES.sub(_from_windows_1252, text)
                yield Line(number, text, UNKNOWN_ENCODING if _UNDECODED.search(text) else None)
            else:
                yield Line(number, text)


def _from_windows_1252(match: re.Match[str]) -> str:
    return match[0].encode("utf-8", "surrogateescape").decode("cp1252", "surrogateescape")


def _wide_encoding(head: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    zeros = "".join("x" if byte else "0" for byte in head[:4])
    return {"x0x0": "utf-16-le", "0x0x": "utf-16-be"}.get(zeros)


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
