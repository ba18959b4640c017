"""Write rows as JSON, CSV or TSV."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable
from itertools import chain
from types import SimpleNamespace
from typing import IO, Any

from numvte.files.cells import as_json, as_text
from numvte.files.delimited import NUL_STAND_IN
from numvte.terminal import visible

_FORMULA = re.compile(r"[\t\r\n]|[\s\0]*[-=+@－＝＋＠]")
_NUMBER = re.compile(r"[-+]?[0-9]+(?:[.,][0-9]+)?(?:[eE][-+]?[0-9]+)?")


def write_json_array(stream: IO[bytes], rows: Iterable[dict[str, Any]]) -> None:
    stream.write(b"[")
    comma = ""
    for row in rows:
        stream.write(f"{comma}\n{as_json(row)}".encode())
        comma = ","
    stream.write(b"\n]\n" if comma else b"]\n")


def write_delimited(stream: IO[bytes], rows: Iterable[dict[str, Any]], names: list[str], delimiter: str) -> None:
    is_terminal = stream.isatty()

    def write(line: str) -> None:
        line = line.replace(NUL_STAND_IN, "\0")
        stream.write((visible(line) if is_terminal else line).encode(errors="backslashreplace"))

    table = csv.writer(SimpleNamespace(write=write), delimiter=delimiter)
    for row in chain([{name: name for name in names}], rows):
        table.writerow(spreadsheet_text(as_text(row.get(name))).replace("\0", NUL_STAND_IN) for name in names)


def spreadsheet_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running the text as a formula. A plain number needs none."""
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text
