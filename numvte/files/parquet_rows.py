"""Rows from Parquet, a batch at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import IO, Any

from numvte.errors import InputError, import_extra
from numvte.files.rows import Columns, Row, require_columns

_BATCH_ROWS = 256
_BUFFER_BYTES = 1 << 20


def parquet_rows(
    stream: IO[bytes], columns: Columns, progress: Callable[[float], None], types: dict[str, Any]
) -> Iterator[Row]:
    """Stream the rows, and record each column's Arrow type in `types`."""
    arrow = import_extra("pyarrow", "parquet")
    parquet = import_extra("pyarrow.parquet", "parquet")
    try:
        # With a buffer and no pre-buffering, even a file that is one huge row group is read page by page.
        file = parquet.ParquetFile(stream, buffer_size=_BUFFER_BYTES, pre_buffer=False)
        names = file.schema_arrow.names
        require_columns(names, columns)
        if repeated := [name for name in names if names.count(name) > 1]:
            raise InputError(f"two columns are named {repeated[0]!r}; rename one")
        types.update({field.name: field.type for field in file.schema_arrow})
        number = 0
        for batch in file.iter_batches(_BATCH_ROWS, use_threads=False):
            for values in zip(*map(_python_values, batch.columns), strict=True):
                number += 1
                yield Row(number, dict(zip(names, values, strict=True)))
            progress(number / max(file.metadata.num_rows, 1))
    except InputError:
        raise
    except (arrow.ArrowException, OSError, ValueError, OverflowError) as error:
        raise InputError(f"cannot be read as Parquet: {error}") from error


def _python_values(column: Any) -> list[Any]:
    try:
        return list(column.to_pylist())
    except (ValueError, OverflowError):
        return list(column.cast("string").to_pylist())  # Python's times hold no nanoseconds
