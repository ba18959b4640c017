"""Rows from JSON Lines and from JSON arrays, one at a time."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from numvte.errors import InputError
from numvte.files.decoding import Line
from numvte.files.rows import MAX_ROW_LENGTH, ROW_TOO_LONG, Row, is_filler, kind_of
from numvte.files.strict_json import parse_json

_MAX_DEPTH = 100
_BETWEEN_ROWS = re.compile(r"(?:[\s,\x1a]+|```\w*)*")
_PLAIN_MEMBER = re.compile(r'(?:^\{|,)\s*("[^"]*"\s*:\s*(?:"(?:[^"\\]|\\.)*"|-?\d+(?=\s*,)))')
_START_LENGTH = 20_000
_END_FINDER = json.JSONDecoder(strict=False)


def json_lines(lines: Iterable[Line]) -> Iterator[Row]:
    for number, text, error in lines:
        if not is_filler(text):
            yield _row(number, text.strip().removesuffix("\x1a"), error)


def json_values(pieces: Iterator[Line]) -> Iterator[Row]:
    """The elements of an array, or objects that follow one another, however they are laid out."""
    window = _Window(pieces)
    in_array = False
    while start := window.next_character():
        if start == ("]" if in_array else "["):
            in_array = not in_array
            window.take(1)
        else:
            yield _row(window.line, window.take_value(), None)
    if in_array:
        raise InputError("the array is never closed: the file is cut short, or a bracket is missing")


def refuse_whole_table(rows: Iterator[Row]) -> Iterator[Row]:
    """Pass the rows on, unless the file is one object of columns, as pandas writes by default."""
    for first in rows:
        if first.values and all(isinstance(value, dict | list) for value in first.values.values()):
            if (second := next(rows, None)) is None:
                raise InputError(
                    'this is one JSON object, not an object for each row; in pandas, use to_json(orient="records")'
                )
            yield from (first, second)
        else:
            yield first
        yield from rows


def _row(line: int, text: str, error: str | None) -> Row:
    try:
        if error:
            raise InputError(error)
        value = parse_json(text, line)
        if not isinstance(value, dict):
            raise InputError(f"the row is {kind_of(value)}, not a JSON object")
        if text.count("[") + text.count("{") > _MAX_DEPTH and _too_deep(value):  # it could not be written again
            raise InputError(f"the row is nested more than {_MAX_DEPTH} levels deep")
    except InputError as problem:
        return Row(line, _sound_start(text), str(problem), text)
    return Row(line, value)


def _sound_start(text: str) -> dict[str, Any]:
    """The plain members that stand before the mistake, so that a bad row still has its id."""
    values: dict[str, Any] = {}
    position = 0
    with suppress(InputError):
        while member := _PLAIN_MEMBER.match(text, position, _START_LENGTH):
            values |= parse_json(f"{{{member[1]}}}")
            position = member.end()
    return values


def _too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(_MAX_DEPTH):
        children = (child for item in level for child in (item.values() if isinstance(item, dict) else item))
        level = [child for child in children if isinstance(child, dict | list)]
    return bool(level)


class _Window:
    """The text that has been read and not yet taken, and the line on which it starts."""

    def __init__(self, pieces: Iterator[Line]) -> None:
        self._pieces, self._text = pieces, ""
        self.line = self._last_line = 1

    def next_character(self) -> str:
        while True:
            gap = _BETWEEN_ROWS.match(self._text)
            self.take(gap.end() if gap else 0)
            if self._text or not self._grow():
                return self._text[:1]

    def take(self, length: int) -> str:
        taken, self._text = self._text[:length], self._text[length:]
        self.line += taken.count("\n")
        return taken

    def take_value(self) -> str:
        while True:
            try:
                return self.take(_END_FINDER.raw_decode(self._text)[1])
            except (ValueError, RecursionError):
                if len(self._text) > MAX_ROW_LENGTH or not self._grow():
                    break
        try:
            parse_json(self._text, self.line)
        except InputError as error:
            long = f", or {ROW_TOO_LONG}" if len(self._text) > MAX_ROW_LENGTH else ""
            raise InputError(f"the row on line {self.line}: {error}{long}") from error
        return self.take(len(self._text))

    def _grow(self) -> bool:
        """Doubles the text, so that a long value is not parsed again for each of its lines."""
        parts, length = [], 0
        for number, text, error in self._pieces:
            if error:
                raise InputError(f"line {number}: {error}")
            parts.append("\n" * (number - self._last_line) + text.rstrip("\r\n"))
            self._last_line, length = number, length + len(text)
            if length > len(self._text):
                break
        self._text += "".join(parts)
        return bool(parts)
