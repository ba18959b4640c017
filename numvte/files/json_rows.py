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

_MAX_DEPTH = 100
_TOO_DEEP = f"the row is nested more than {_MAX_DEPTH} levels deep"
_STRING = r'"[^"\\]*(?:\\.[^"\\]*)*"'
_SIMPLE_MEMBER = re.compile(rf"[{{,]\s*({_STRING})\s*:\s*({_STRING}|-?\d+(?=\s*(?:[,}}]|$)))")
_SALVAGED_LENGTH = 20_000
_STRUCTURE = re.compile(r'[\[\]{},"\\]')


def _without_repeats(members: list[tuple[str, Any]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, value in members:
        if values.setdefault(key, value) != value:
            raise InputError(f"the key {key!r} occurs twice, with different values")
    return values


# Python and pandas write NaN for a missing value.
_DECODER = json.JSONDecoder(strict=False, parse_constant=lambda _: None, object_pairs_hook=_without_repeats)


def parse_row(line: int, text: str, error: str | None = None) -> Row:
    if error is None:
        try:
            value = _DECODER.decode(text)
        except json.JSONDecodeError as problem:
            error = f"not valid JSON: {problem.msg.removesuffix(' at')} at character {problem.pos + 1} of the row"
        except InputError as problem:
            error = str(problem)
        except ValueError:
            error = "a number has too many digits"
        except RecursionError:
            error = _TOO_DEEP
        else:
            if not isinstance(value, dict):
                error = f"the row is {kind_of(value)}, not a JSON object"
            elif text.count("[") + text.count("{") > _MAX_DEPTH and _too_deep(value):
                error = _TOO_DEEP
            else:
                return Row(line, value)
    return Row(line, _salvage(text), error, text)


def _too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(_MAX_DEPTH):
        children = (child for item in level for child in (item.values() if isinstance(item, dict) else item))
        level = [child for child in children if isinstance(child, dict | list)]
    return bool(level)


def _salvage(text: str) -> dict[str, Any]:
    """The plain members of a broken object, so that its error can carry its id."""
    values: dict[str, Any] = {}
    for key, value in _SIMPLE_MEMBER.findall(text[:_SALVAGED_LENGTH]):
        with suppress(ValueError):
            values.setdefault(_DECODER.decode(key), _DECODER.decode(value))
    return values


def json_lines(lines: Iterable[Line]) -> Iterator[Row]:
    for number, text, error in lines:
        if not is_filler(text):
            yield parse_row(number, text.strip().removesuffix("\x1a"), error)


class _Element:
    """The text of one row, gathered from pieces."""

    def __init__(self) -> None:
        self.parts: list[str] = []
        self.line = self.length = 0
        self.error: str | None = None

    def add(self, piece: Line, start: int, end: int | None) -> None:
        text = piece.text[start:end] if self.parts else piece.text[start:end].lstrip()
        if not text:
            return
        self.line = self.line or piece.number
        self.length += len(text)
        if self.length > MAX_ROW_LENGTH:
            raise InputError(f"line {self.line}: {ROW_TOO_LONG}, or a bracket is never closed")
        if piece.error and not text.isascii():
            self.error = piece.error
        self.parts.append(text)

    def rows(self) -> Iterator[Row]:
        text = "".join(self.parts).rstrip()
        if not is_filler(text):
            yield parse_row(self.line, text, self.error)


def json_values(pieces: Iterable[Line]) -> Iterator[Row]:
    """The elements of an array, or objects that follow one another, however they are laid out.

    Streaming parsers give no line numbers and stop at the first mistake. So this only finds where each
    element ends, and leaves the parsing to `json`: one malformed element costs one row.
    """
    element = _Element()
    depth = 0
    in_array = in_string = False
    escaped = -1  # the offset in this piece of a character that follows a backslash
    for piece in pieces:
        start = 0
        for match in _STRUCTURE.finditer(piece.text):
            mark, at = match[0], match.start()
            if at == escaped:
                continue
            if mark == '"':
                in_string = not in_string
            elif mark == "\\":
                escaped = at + 1
            elif in_string:
                continue
            elif mark == "{" or (mark == "[" and (depth or in_array)):
                depth += 1
            elif depth > 1 or (depth and mark == ","):
                depth -= mark != ","
            else:
                element.add(piece, start, at + 1 if depth or mark == "}" else at)
                yield from element.rows()
                if not depth and mark in "[]":
                    in_array = mark == "["
                element, start, depth = _Element(), at + 1, 0
        element.add(piece, start, None)
        escaped = 0 if escaped == len(piece.text) else -1
        if piece.text.endswith(("\n", "\r")):
            in_string = False  # no JSON string spans lines, so a lost quote harms one line only
    if in_array or depth:
        place = f"the row on line {element.line}" if depth else "the array"
        raise InputError(f"{place} is never closed: the file is cut short, or a bracket or quote is missing")
    yield from element.rows()
