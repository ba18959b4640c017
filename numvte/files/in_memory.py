"""Rows from the tables that programs hold. No library is imported: each is known by what it can do."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sized
from typing import Any

from numvte.errors import InputError
from numvte.files.rows import Row, listed


def items_of(table: Any, noun: str = "row") -> Iterable[Any]:
    """A dict for each row of a DataFrame, an Arrow table or a dict of columns. Any other iterable stays as it is."""
    if hasattr(table, "itertuples"):  # pandas
        if not table.columns.is_unique:
            raise InputError(f"two columns are named {table.columns[table.columns.duplicated()][0]!r}; rename one")
        return (dict(zip(table.columns, row, strict=True)) for row in table.itertuples(index=False, name=None))
    if hasattr(table, "to_batches"):  # pyarrow
        return (row for batch in table.to_batches(256) for row in batch.to_pylist())
    if hasattr(table, "to_pylist"):
        return table.to_pylist()  # type: ignore[no-any-return]
    if hasattr(table, "iter_rows"):  # Polars
        return table.iter_rows(named=True)  # type: ignore[no-any-return]
    if is_dataset(table):
        return table.with_format(None)  # type: ignore[no-any-return]
    if isinstance(table, Mapping) and any(map(is_dataset, table.values())):
        raise InputError(f"this holds the splits {listed(map(str, table))}; give one of them")
    if isinstance(table, Mapping) and table and all(map(_is_column, table.values())):
        if len({len(column) for column in table.values()}) > 1:
            raise InputError("the columns differ in length")
        return (dict(zip(table, row, strict=True)) for row in zip(*table.values(), strict=True))
    # A string would be read letter by letter, and a single row key by key.
    if (
        isinstance(table, str | bytes | Mapping)
        or not isinstance(table, Iterable)
        and not hasattr(table, "__getitem__")
    ):
        raise InputError(
            f"expected a table, or an iterable that gives one {noun} at a time, not a {type(table).__name__}"
        )
    return table  # type: ignore[no-any-return]


def is_dataset(table: Any) -> bool:
    """Whether it is a Hugging Face Dataset, streamed or not."""
    return hasattr(table, "with_format") and hasattr(table, "features")


def as_row(number: int, item: Any) -> Row:
    if not isinstance(item, Mapping):
        return Row(number, {}, f"expected a dict of cells, not {item!r:.80}")
    return Row(number, {str(name): _plain(value) for name, value in item.items()})


def rows_of(table: Any) -> Iterator[Row]:
    return (as_row(number, item) for number, item in enumerate(items_of(table), 1))


def _is_column(value: Any) -> bool:
    return isinstance(value, Sized) and not isinstance(value, str | bytes | Mapping)


def _plain(value: Any) -> Any:
    """Python's own numbers for NumPy's, and None for each of pandas' missing values."""
    if getattr(value, "ndim", None) == 0 and hasattr(value, "item"):
        value = value.item()
    is_missing = type(value).__name__ in ("NAType", "NaTType") or (isinstance(value, float) and value != value)
    return None if is_missing else value
