"""Open a file of rows, and tell its format from its name and its content."""

from __future__ import annotations

import os
import re
import shutil
import stat
import sys
import tempfile
from collections.abc import Generator, Iterator
from contextlib import nullcontext
from itertools import chain
from typing import IO, Any

from numvte.errors import InputError
from numvte.files.decoding import Line, naming, text_pieces, unpack, whole_lines
from numvte.files.delimited import delimited_rows
from numvte.files.formats import ROW_FORMATS, format_from_name
from numvte.files.json_rows import json_lines, json_values, refuse_whole_table
from numvte.files.parquet_rows import parquet_rows
from numvte.files.rows import Columns, Row, is_filler

_ARRAY_OF_OBJECTS = re.compile(r"\[\s*(\{|\]?\s*$)")
_OPEN_OBJECT = re.compile(r"\{(.*[,\[{])?\s*$")


def read_rows(
    path: str | os.PathLike[str],
    columns: Columns = (),
    *,
    format: str | None = None,
    encoding: str | None = None,
    delimiter: str | None = None,
) -> Generator[Row, None, None]:
    """Stream the rows of JSON Lines, JSON, CSV, TSV or Parquet, gzipped or not. The path "-" is standard input.

    `columns` are those that a table must have; they also tell its header from a title above it.
    A row that cannot be read comes with `error` set. A file that cannot be read raises InputError.
    """
    return RowFile(path, columns, format, encoding, delimiter).rows()


class RowFile:
    """`read_rows`, with what a progress bar and a Parquet writer need to know about the file."""

    def __init__(
        self,
        path: str | os.PathLike[str],
        columns: Columns = (),
        format: str | None = None,
        encoding: str | None = None,
        delimiter: str | None = None,
    ) -> None:
        if format not in (None, *ROW_FORMATS):
            raise InputError(f"unknown format {format!r}; choose from {', '.join(ROW_FORMATS)}")
        if delimiter is not None and (len(delimiter) != 1 or delimiter in '"\r\n'):
            raise InputError(f"the delimiter must be one character, and no quote or line end: {delimiter!r}")
        self._path = os.fspath(path)
        self._columns, self._format, self._encoding, self._delimiter = columns, format, encoding, delimiter
        self.name = "standard input" if self._path == "-" else self._path
        self.share_read: float | None = None
        """None while the file's size is unknown."""
        self.arrow_types: dict[str, Any] = {}

    def rows(self) -> Generator[Row, None, None]:
        with naming(self.name), nullcontext(sys.stdin.buffer) if self._path == "-" else open(self._path, "rb") as file:
            yield from self._read(file)

    def _read(self, file: IO[bytes]) -> Iterator[Row]:
        size = _size_of(file)
        head, content = unpack(file)
        if head.startswith(b"PAR1") or (self._format or format_from_name(self._path)) == "parquet":
            yield from self._read_parquet(content, can_seek=bool(size) and content is file)
            return
        for count, row in enumerate(self._read_text(text_pieces(content, self._encoding))):
            if size and count % 64 == 0:
                self.share_read = file.tell() / size
            yield row

    def _read_parquet(self, content: IO[bytes], can_seek: bool) -> Iterator[Row]:
        def progress(share: float) -> None:
            self.share_read = share

        if can_seek:
            yield from parquet_rows(content, self._columns, progress, self.arrow_types)
            return
        with tempfile.TemporaryFile() as copy:  # Parquet's index is at its end, where a pipe or gzip cannot seek
            shutil.copyfileobj(content, copy)
            yield from parquet_rows(copy, self._columns, progress, self.arrow_types)

    def _read_text(self, pieces: Iterator[Line]) -> Iterator[Row]:
        first = next((piece for piece in pieces if not is_filler(piece.text)), None)
        if first is None:
            return iter(())
        start, pieces = first.text.strip(), chain([first], pieces)
        format = self._format or format_from_name(self._path)
        if _ARRAY_OF_OBJECTS.match(start) and self._format not in ("csv", "tsv"):
            return json_values(pieces)
        if format in ("json", "jsonl") or (start.startswith("{") and self._format is None):
            spread = start == "{" or (format == "json" and (start.startswith("[") or _OPEN_OBJECT.match(start)))
            rows = json_values(pieces) if spread else json_lines(whole_lines(pieces))
            return refuse_whole_table(rows) if self._columns else rows
        return delimited_rows(whole_lines(pieces), self._columns, self._delimiter, "\t" if format == "tsv" else ",")


def _size_of(file: IO[bytes]) -> int | None:
    try:
        status = os.fstat(file.fileno())
    except OSError:
        return None
    return status.st_size if stat.S_ISREG(status.st_mode) else None
