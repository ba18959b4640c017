"""A row of an input file, and how its columns are found by name."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from numvte.errors import InputError

MAX_ROW_LENGTH = 8_000_000
"""Characters. A longer row is refused without being held in memory."""
ROW_TOO_LONG = f"the row is longer than {MAX_ROW_LENGTH:,} characters"

Columns = Sequence[str | tuple[str, ...]]
"""The columns that a file must have. A tuple stands for any one of its names."""

_SPACING = re.compile(r"[\s_\-\ufeff\u200b]+")
_FILLER = re.compile(r"(```\w*|\x1a)?")
_KINDS = {bool: "true or false", int: "a number", float: "a number", list: "a list", dict: "an object"}


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    """The line on which the row starts, from 1. In Parquet, the row's number."""
    values: dict[str, Any]
    """The cells under the file's own column names. Of a bad row, those that could still be read."""
    error: str | None = None
    """Why the row could not be read."""
    raw: str | None = None
    """A bad row as it stands in the file."""

    def get(self, column: str, default: Any = None) -> Any:
        """A cell, whatever the case and spacing of its column's name."""
        name = find_column(self.values, column)
        return default if name is None else self.values[name]

    def text(self, column: str) -> str:
        """A cell that must hold text. Raises InputError for a bad row, or a missing, blank or other cell."""
        if self.error:
            raise InputError(self.error)
        name = find_column(self.values, column)
        if name is None:
            raise MissingColumnsError(f"no {column!r} in this row, which has {listed(self.values)}")
        value = self.values[name]
        if is_blank(value):
            raise InputError(f"{column!r} is empty")
        if not isinstance(value, str):
            raise InputError(f"{column!r} is {kind_of(value)}, not text")
        return value


@lru_cache(maxsize=256)
def column_key(name: str) -> str:
    return _SPACING.sub("", name).casefold()


def find_column(names: Iterable[str], wanted: str) -> str | None:
    """The name that matches exactly, or else the only one that matches apart from case and spacing."""
    if wanted in names:
        return wanted
    key = column_key(wanted)
    matches = [name for name in names if column_key(name) == key]
    if len(matches) > 1:
        raise InputError(f"{listed(matches)} could each be the column {wanted!r}; rename one")
    return matches[0] if matches else None


def alternatives(column: str | tuple[str, ...]) -> tuple[str, ...]:
    return (column,) if isinstance(column, str) else column


def missing_columns(names: Iterable[str], columns: Columns) -> list[str]:
    keys = {column_key(name) for name in names}
    return [options[0] for options in map(alternatives, columns) if keys.isdisjoint(map(column_key, options))]


class MissingColumnsError(InputError):
    """A table lacks a column that the caller needs."""


def require_columns(names: Sequence[str], columns: Columns) -> None:
    if missing := missing_columns(names, columns):
        raise MissingColumnsError(f"no column {' or '.join(map(repr, missing))}; the header has {listed(names)}")


def is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def is_filler(line: str) -> bool:
    """Whether a line holds no row: it is blank, the fence of a pasted Markdown block, or DOS's end-of-file mark."""
    return bool(_FILLER.fullmatch(line.strip()))


def kind_of(value: Any) -> str:
    return "null" if value is None else "text" if isinstance(value, str) else _KINDS.get(type(value), "another type")


def listed(names: Iterable[str]) -> str:
    shown = [repr(name if len(name) <= 40 else f"{name[:40]}...") for name in names]
    return ", ".join(shown[:20] + ["..."] * (len(shown) > 20)) or "nothing"
