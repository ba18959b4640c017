"""Reads labelled rows. One bad row stops the run, since a score over the others would mislead."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from numvte.engine.logic import Interval
from numvte.errors import InputError
from numvte.evaluation.sources import Source
from numvte.files import Row
from numvte.files.rows import Columns, find_column, is_blank, kind_of, listed

Record = TypeVar("Record")
# A column of whole numbers comes back from pandas as "2.0" once it has a gap.
_WHOLE = re.compile(r"([0-9]{1,18})(\.00?)?")
_NAMES_SHOWN = 5


def read_records(
    sources: Sequence[Source],
    columns: Columns,
    identify: Callable[[Row], str | None],
    parse: Callable[[str, Row, Source], Record],
) -> dict[str, Record]:
    """Every row of the sources by its id. A row for which `identify` gives None is known by its number, from 1."""
    records: dict[str, Record] = {}
    places: dict[str, str] = {}
    for source in sources:
        before = len(records)
        for row in source.rows(columns):
            place = f"{source}:{row.line}"
            try:
                if row.error:
                    raise InputError(row.error)
                name = identify(row) or str(len(records) + 1)
                if name in places:
                    raise InputError(f"the id {name!r} is a duplicate; it first stands at {places[name]}")
                records[name], places[name] = parse(name, row, source), place
            except InputError as error:
                raise InputError(f"{place}: {error}") from error
        if len(records) == before:
            raise InputError(f"{source}: it has no rows")
    return records


def name_in(row: Row, column: str) -> str | None:
    """An id or a category, written as text or as a number. None when the cell is missing or blank."""
    value = row.get(column)
    if is_blank(value):
        return None
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise InputError(f"{column!r} is {kind_of(value)}, not text or a number")
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()


def id_in(row: Row) -> str | None:
    return name_in(row, "id")


def category_in(row: Row, column: str) -> str | None:
    """A name in one spelling, so that "Sum" and "sum" are one category."""
    name = name_in(row, column)
    return name and " ".join(unicodedata.normalize("NFKC", name).lower().split())


def column_in(row: Row, names: Sequence[str]) -> str | None:
    """Which of several names for one column the row uses."""
    used = [name for name in names if not is_blank(row.get(name))]
    if len(used) > 1:
        raise InputError(f"{listed(used)} could each hold the answer; keep only one of them")
    return used[0] if used else None


def total_in(row: Row, column: str | None = None) -> Interval:
    """A number of lesions: `count`, or `min` and `max`, or `total` as numvte writes it."""
    column = column or column_in(row, ("min", "count", "total"))
    if column is None:
        raise InputError(f"'min' or 'count' is missing or empty; the row has {listed(row.values)}")
    if isinstance(row.get(column), dict):
        return total_in(Row(row.line, row.get(column)))
    if column != "min":
        return Interval.exactly(whole_in(row, column))
    if find_column(row.values, "max") is None:
        raise InputError("'min' needs a 'max'; make it null or empty for an open count")
    return Interval(whole_in(row, "min"), None if is_blank(row.get("max")) else whole_in(row, "max"))


def whole_in(row: Row, column: str) -> int:
    value = row.get(column)
    if is_blank(value):
        raise InputError(f"{column!r} is missing or empty; the row has {listed(row.values)}")
    match = _WHOLE.fullmatch(str(value).strip())
    if not match:
        raise InputError(f"{column!r} is {shown(value)}, not a whole number of 0 or more")
    return int(match[1])


def some_of(names: Iterable[str]) -> str:
    """The first few names, for a message."""
    every = list(names)
    rest = len(every) - _NAMES_SHOWN
    return ", ".join(every[:_NAMES_SHOWN]) + (f" and {rest} more" if rest > 0 else "")


def shown(value: Any) -> str:
    text = repr(value)
    return text if len(text) <= 60 else f"{text[:60]}..."
