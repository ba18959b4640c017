"""Rows from CSV and TSV: find the header and the delimiter, and let no stray quote swallow other rows."""

from __future__ import annotations

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

from numvte.errors import InputError
from numvte.files.decoding import Line
from numvte.files.rows import (
    MAX_ROW_LENGTH,
    Columns,
    Row,
    alternatives,
    column_key,
    is_filler,
    missing_columns,
    require_columns,
)

_DELIMITERS = ",;\t|"
_HEADER_WITHIN = 50
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)
NUL_STAND_IN = "\udbff\udbff\udbfe"
"""Python 3.10's csv module refuses NUL. No text holds this run of lone surrogates."""


@dataclass(frozen=True, slots=True)
class _Record:
    line: Line
    cells: list[str]
    error: str | None

    @property
    def filled(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]


def delimited_rows(lines: Iterator[Line], columns: Columns, delimiter: str | None, likely: str) -> Iterator[Row]:
    # The limit is the whole process's, so it is only ever raised.
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_LENGTH))
    found = _find_header(lines, columns, delimiter or likely + _DELIMITERS.replace(likely, ""))
    if found is None:
        return
    delimiter, start = found
    records = _records(chain(start, lines), delimiter, padded=f"{delimiter} " in start[0].text)
    header = next(records)
    names = _column_names(header, columns)
    unnamed = [name for name, cell in zip(names, header.cells, strict=True) if not cell.strip()]
    header_cells = header.filled
    for record in records:
        filled = record.filled
        if record.error is None and (filled == header_cells or is_filler("".join(filled))):  # joined files repeat it
            continue
        values = dict(zip(names, record.cells, strict=False))
        for name in unnamed:
            if not values.get(name, "").strip():
                values.pop(name, None)
        error = record.error
        if error is None and any(cell.strip() for cell in record.cells[len(names) :]):
            error = (
                f"the row has {len(record.cells)} cells and the header {len(names)}; "
                f"put text that holds {delimiter!r} in double quotes"
            )
        yield Row(record.line.number, values, error, record.line.text.rstrip("\r\n") if error else None)


def _find_header(lines: Iterator[Line], columns: Columns, delimiters: str) -> tuple[str, list[Line]] | None:
    """The delimiter, and the lines that were read from the header on. None for an empty file."""
    seen: list[Line] = []
    for line in lines:
        if not seen and (hint := _EXCEL_HINT.fullmatch(line.text)):
            delimiters = hint[1] if len(delimiters) > 1 else delimiters
        elif seen or not is_filler(line.text):
            seen.append(line)
            for delimiter in delimiters if columns else "":
                if not missing_columns(next(_records([line], delimiter, padded=True)).cells, columns):
                    return delimiter, [line]
            if len(seen) == _HEADER_WITHIN:
                break
    if not seen:
        return None
    delimiter, header = _guess_header(seen, delimiters)
    require_columns(header.filled, columns)
    return delimiter, [line for line in seen if line.number >= header.line.number]


def _guess_header(lines: list[Line], delimiters: str) -> tuple[str, _Record]:
    """Take the delimiter that gives most rows one width, and the first row that fills most of that width."""
    guesses = []
    for delimiter in delimiters:
        records = list(_records(lines, delimiter, padded=True))
        widths = Counter(len(record.cells) for record in records if len(record.filled) > 1)
        width, rows = max(widths.items(), key=lambda item: item[::-1], default=(1, 0))
        fullest = max((len(record.filled) for record in records if len(record.cells) == width), default=0)
        fitting = (record for record in records if len(record.cells) >= width and 2 * len(record.filled) > fullest)
        guesses.append((rows, delimiter, next(fitting, records[0])))
    return max(guesses, key=lambda guess: guess[0])[1:]


def _column_names(header: _Record, columns: Columns) -> list[str]:
    if header.error:
        raise InputError(f"line {header.line.number}, the header: {header.error}")
    needed = {column_key(name) for column in columns for name in alternatives(column)}
    names: dict[str, None] = {}
    for position, cell in enumerate(header.cells, 1):
        name = cell.strip() or f"column_{position}"
        if name in names and column_key(name) in needed:
            raise InputError(f"line {header.line.number}: two columns are named {name!r}; rename one")
        while name in names:
            name = f"{name}_{position}"
        names[name] = None
    return list(names)


def _records(lines: Iterable[Line], delimiter: str, padded: bool) -> Iterator[_Record]:
    source = iter(lines)
    again: deque[Line] = deque()
    taken: list[Line] = []

    def feed() -> Iterator[str]:
        while line := again.popleft() if again else next(source, None):
            taken.append(line)
            yield line.text.replace("\0", NUL_STAND_IN)

    while True:
        try:
            for cells in csv.reader(feed(), delimiter=delimiter, skipinitialspace=padded, strict=True):
                if delimiter == "\t" and len(taken) > 1 and any("\t" in cell for cell in cells):
                    raise csv.Error  # two unrelated quotes in a TSV that does not quote, with rows between them
                line = Line(taken[0].number, "".join(line.text for line in taken))
                error = next((line.error for line in taken if line.error), None)
                taken.clear()
                yield _Record(line, [cell.replace(NUL_STAND_IN, "\0") for cell in cells], error)
            return
        except csv.Error:
            # Only the first line is at fault. The lines that its quote ran on into are rows of their own.
            again.extendleft(reversed(taken[1:]))
            line = taken[0]
            taken.clear()
            yield _with_literal_quotes(line, delimiter)


def _with_literal_quotes(line: Line, delimiter: str) -> _Record:
    """Read a line such as `1,"Target" sign,...`, whose quotes are part of the text."""
    cells = line.text.rstrip("\r\n").split(delimiter)
    sound = delimiter == "\t" or all(cell.count('"') % 2 == 0 for cell in cells)
    error = None if sound else 'a double quote is not closed; inside a quoted cell, write it as ""'
    return _Record(line, [_unquoted(cell) for cell in cells], line.error or error)


def _unquoted(cell: str) -> str:
    text = cell.strip()
    return text[1:-1] if text.count('"') == 2 and text[0] == text[-1] == '"' else cell
