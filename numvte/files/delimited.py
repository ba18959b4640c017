"""Rows from CSV and TSV, under a header that may have a title above it."""

from __future__ import annotations

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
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
_QUOTING = 'put a cell with a double quote in double quotes, and write its own as ""'
NUL_STAND_IN = "\udbff\udbff\udbfe"
"""Python 3.10's csv module refuses NUL. No text holds this run of lone surrogates."""


def delimited_rows(lines: Iterator[Line], columns: Columns, delimiter: str | None, likely: str) -> Iterator[Row]:
    # The limit is the whole process's, so it is only ever raised.
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_LENGTH))
    found = _find_header(lines, columns, delimiter or likely + _DELIMITERS.replace(likely, ""))
    if found is None:
        return
    delimiter, start = found
    records = _records(chain(start, lines), delimiter, padded=f"{delimiter} " in start[0].text)
    line, header = next(records)
    names = _column_names(line, header, columns)
    unnamed = [name for name, cell in zip(names, header, strict=True) if not cell.strip()]
    titles = _filled(header)
    for (number, text, error), cells in records:
        filled = _filled(cells)
        if error is None and (filled == titles or is_filler("".join(filled))):  # joined files repeat the header
            continue
        values = dict(zip(names, cells, strict=False))
        for name in unnamed:
            if not values.get(name, "").strip():
                values.pop(name, None)
        if error is None and _filled(cells[len(names) :]):
            error = (
                f"the row has {len(cells)} cells and the header {len(names)}; "
                f"put text that holds {delimiter!r} in double quotes"
            )
        yield Row(number, values, error, text.rstrip("\r\n") if error else None)


def _filled(cells: list[str]) -> list[str]:
    return [cell.strip() for cell in cells if cell.strip()]


def _cells(line: Line, delimiter: str) -> list[str]:
    return next(csv.reader([line.text.replace("\0", "")], delimiter=delimiter, skipinitialspace=True), [])


def _find_header(lines: Iterator[Line], columns: Columns, delimiters: str) -> tuple[str, list[Line]] | None:
    """The delimiter, and the lines that were read from the header on. None for an empty file."""
    seen: list[Line] = []
    for line in lines:
        if not seen and (hint := _EXCEL_HINT.fullmatch(line.text)):
            delimiters = hint[1] if len(delimiters) > 1 else delimiters
        elif seen or not is_filler(line.text):
            seen.append(line)
            for delimiter in delimiters if columns else "":
                if not missing_columns(_cells(line, delimiter), columns):
                    return delimiter, [line]
            if len(seen) == _HEADER_WITHIN:
                break
    if not seen:
        return None
    _, delimiter, place = max((_likely_header(seen, mark) for mark in delimiters), key=lambda guess: guess[0])
    require_columns(_filled(_cells(seen[place], delimiter)), columns)
    return delimiter, seen[place:]


def _likely_header(lines: list[Line], delimiter: str) -> tuple[int, str, int]:
    """How many lines this delimiter gives one width, and the place of the first that fills most of that width."""
    rows = [_cells(line, delimiter) for line in lines]
    widths = Counter(len(cells) for cells in rows if len(_filled(cells)) > 1)
    width, count = max(widths.items(), key=lambda item: item[::-1], default=(1, 0))
    fullest = max((len(_filled(cells)) for cells in rows if len(cells) == width), default=0)
    fitting = (at for at, cells in enumerate(rows) if len(cells) >= width and 2 * len(_filled(cells)) > fullest)
    return count, delimiter, next(fitting, 0)


def _column_names(line: Line, header: list[str], columns: Columns) -> list[str]:
    if line.error:
        raise InputError(f"line {line.number}, the header: {line.error}")
    needed = {column_key(name) for column in columns for name in alternatives(column)}
    names: dict[str, None] = {}
    for position, cell in enumerate(header, 1):
        name = cell.strip() or f"column_{position}"
        if name in names and column_key(name) in needed:
            raise InputError(f"line {line.number}: two columns are named {name!r}; rename one")
        while name in names:
            name = f"{name}_{position}"
        names[name] = None
    return list(names)


def _records(lines: Iterable[Line], delimiter: str, padded: bool) -> Iterator[tuple[Line, list[str]]]:
    """Each record's lines as one, with its cells."""
    taken: list[Line] = []

    def feed() -> Iterator[str]:
        for line in lines:
            taken.append(line)
            yield line.text.replace("\0", NUL_STAND_IN)

    reader = csv.reader(feed(), delimiter=delimiter, skipinitialspace=padded, strict=True)
    width = 0
    while True:
        taken.clear()
        try:
            cells, error = [cell.replace(NUL_STAND_IN, "\0") for cell in next(reader)], None
        except StopIteration:
            return
        except csv.Error:
            if len(taken) > 1:  # nothing tells where the next row starts
                raise InputError(f"line {taken[0].number}: a double quote is not closed; {_QUOTING}") from None
            # Many programs write TSV with no quoting at all.
            is_plain = delimiter == "\t"
            cells = taken[0].text.rstrip("\r\n").split("\t") if is_plain else []
            error = None if is_plain else f"a double quote is misplaced or not closed; {_QUOTING}"
        width = width or len(cells)  # the header's
        if delimiter == "\t" and len(taken) > 1 and all(0 < line.text.count("\t") == width - 1 for line in taken):
            error = f"these {len(taken)} lines are one row if their quotes pair up, and several if not; {_QUOTING}"
        error = next((line.error for line in taken if line.error), error)
        yield Line(taken[0].number, "".join(line.text for line in taken), error), cells
