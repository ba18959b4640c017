"""Write rows as Parquet, with one type for each column whatever the rows hold."""

from __future__ import annotations

from itertools import islice
from typing import IO, Any

from numvte.errors import import_extra
from numvte.files.cells import as_text
from numvte.files.tables import Layout, Spool

_ROWS_A_BATCH = 256
_BYTES_A_GROUP = 8 << 20


class ParquetWriter:
    def __init__(self, stream: IO[bytes], spool: Spool, layout: Layout) -> None:
        self._arrow = import_extra("pyarrow", "parquet")
        self._parquet = import_extra("pyarrow.parquet", "parquet")
        self._stream, self._spool, self._layout = stream, spool, layout

    def write(self, row: dict[str, Any]) -> None:
        self._spool.add(row)

    def finish(self) -> None:
        layout = self._layout
        types = {name: self._type(name) for name in layout.names}
        schema = self._arrow.schema([(_storable(name), types[name]) for name in layout.names])
        rows = iter(self._spool)
        with self._parquet.ParquetWriter(self._stream, schema) as file:
            group, size = [], 0
            while batch := list(islice(rows, _ROWS_A_BATCH)):
                arrays = [self._array([row.get(name) for row in batch], types[name]) for name in layout.names]
                group.append(self._arrow.record_batch(arrays, schema=schema))
                size += group[-1].nbytes
                if size >= _BYTES_A_GROUP:
                    file.write_table(self._arrow.Table.from_batches(group))
                    group, size = [], 0
            if group:
                file.write_table(self._arrow.Table.from_batches(group))

    def _type(self, name: str) -> Any:
        """The type that the column came with. Else text, unless a truth value or a number holds each value exactly."""
        if name in self._layout.arrow_types:
            return self._layout.arrow_types[name]
        kinds = self._layout.kinds(name)
        if kinds == {"bool"}:
            return self._arrow.bool_()
        if kinds and kinds <= {"int", "long"}:
            return self._arrow.int64()
        return self._arrow.float64() if kinds and kinds <= {"int", "float"} else self._arrow.string()

    def _array(self, values: list[Any], type: Any) -> Any:
        if type == self._arrow.string():
            return self._arrow.array([None if value is None else _storable(as_text(value)) for value in values], type)
        if self._arrow.types.is_temporal(type) and any(isinstance(value, str) for value in values):
            return self._array(values, self._arrow.string()).cast(type)  # see `parquet_rows._python_values`
        return self._arrow.array(values, type)


def _storable(text: str) -> str:
    """Parquet's text is UTF-8, which has no lone surrogates."""
    return text if text.isascii() else text.encode(errors="backslashreplace").decode()
