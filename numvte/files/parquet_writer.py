"""Write rows as Parquet, with one type for each column whatever the rows hold."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import IO, Any

from numvte.errors import import_extra
from numvte.files.cells import as_text
from numvte.files.tables import Layout

_ROWS_A_BATCH = 256
_BYTES_A_GROUP = 8 << 20


def write_parquet(stream: IO[bytes], rows: Iterator[dict[str, Any]], layout: Layout) -> None:
    arrow, parquet = import_extra("pyarrow", "parquet"), import_extra("pyarrow.parquet", "parquet")
    types = {name: layout.arrow_types.get(name, _type(arrow, layout.kinds(name))) for name in layout.names}
    schema = arrow.schema([(_storable(name), type) for name, type in types.items()])
    with parquet.ParquetWriter(stream, schema) as file:
        group, size = [], 0
        while batch := list(islice(rows, _ROWS_A_BATCH)):
            arrays = [_array(arrow, [row.get(name) for row in batch], type) for name, type in types.items()]
            group.append(arrow.record_batch(arrays, schema=schema))
            size += group[-1].nbytes
            if size >= _BYTES_A_GROUP:
                file.write_table(arrow.Table.from_batches(group))
                group, size = [], 0
        if group:
            file.write_table(arrow.Table.from_batches(group))


def _type(arrow: Any, kinds: set[str]) -> Any:
    """Text, unless a truth value or a number holds each value exactly."""
    if kinds == {"bool"}:
        return arrow.bool_()
    if kinds and kinds <= {"int", "long"}:
        return arrow.int64()
    return arrow.float64() if kinds and kinds <= {"int", "float"} else arrow.string()


def _array(arrow: Any, values: list[Any], type: Any) -> Any:
    if type == arrow.string():
        return arrow.array([None if value is None else _storable(as_text(value)) for value in values], type)
    if arrow.types.is_temporal(type) and any(isinstance(value, str) for value in values):
        return _array(arrow, values, arrow.string()).cast(type)  # see `parquet_rows._python_values`
    return arrow.array(values, type)


def _storable(text: str) -> str:
    """Parquet's text is UTF-8, which has no lone surrogates."""
    return text if text.isascii() else text.encode(errors="backslashreplace").decode()
