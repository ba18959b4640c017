"""Write rows as JSON Lines, JSON, CSV or TSV."""

from __future__ import annotations

import codecs
import csv
import io
import re
from collections.abc import Sequence
from typing import IO, Any, Protocol

from numvte.files.cells import as_json, as_text
from numvte.files.delimited import NUL_STAND_IN
from numvte.files.tables import Layout, Spool
from numvte.terminal import visible

_FORMULA = re.compile(r"[\t\r\n]|[\s\0]*[-=+@－＝＋＠]")
_NUMBER = re.compile(r"[-+]?[0-9]+(?:[.,][0-9]+)?(?:[eE][-+]?[0-9]+)?")


class Writer(Protocol):
    def write(self, row: dict[str, Any]) -> None: ...

    def finish(self) -> None: ...


class JsonLinesWriter:
    def __init__(self, stream: IO[bytes], live: bool) -> None:
        """With `live`, each row is passed on at once, for a program that waits at the other end of a pipe."""
        self._stream = stream
        self._live = live

    def write(self, row: dict[str, Any]) -> None:
        self._stream.write(f"{as_json(row)}\n".encode())
        if self._live:
            self._stream.flush()

    def finish(self) -> None:
        pass


class JsonArrayWriter:
    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self._started = False

    def write(self, row: dict[str, Any]) -> None:
        self._stream.write(f"{',' if self._started else '['}\n{as_json(row)}".encode())
        self._started = True

    def finish(self) -> None:
        self._stream.write(b"\n]\n" if self._started else b"[]\n")


class DelimitedWriter:
    def __init__(self, stream: IO[bytes], spool: Spool, layout: Layout, delimiter: str, bom: bool) -> None:
        self._stream, self._spool, self._layout, self._bom = stream, spool, layout, bom
        self._is_terminal = stream.isatty()
        self._line = io.StringIO(newline="")
        self._csv = csv.writer(self._line, delimiter=delimiter)

    def write(self, row: dict[str, Any]) -> None:
        self._spool.add(row)

    def finish(self) -> None:
        if self._bom:
            self._stream.write(codecs.BOM_UTF8)
        names = self._layout.names
        self._write_line(names)
        for row in self._spool:
            self._write_line([row.get(name) for name in names])

    def _write_line(self, values: Sequence[Any]) -> None:
        self._line.seek(0)
        self._line.truncate()
        self._csv.writerow(spreadsheet_text(as_text(value)).replace("\0", NUL_STAND_IN) for value in values)
        line = self._line.getvalue().replace(NUL_STAND_IN, "\0")
        self._stream.write((visible(line) if self._is_terminal else line).encode(errors="backslashreplace"))


def spreadsheet_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running the text as a formula. A plain number needs none."""
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text
