"""Write rows in the format that the file's name promises."""

from __future__ import annotations

import codecs
import os
import pickle
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import IO, Any

from numvte.errors import InputError, import_extra
from numvte.files.cells import as_json
from numvte.files.formats import ROW_FORMATS, output_format
from numvte.files.output import atomic_output, is_stream
from numvte.files.parquet_writer import write_parquet
from numvte.files.tables import Layout
from numvte.files.writers import write_delimited, write_json_array


class RowOutput:
    """The file takes its name when `stack` closes without an error. A table's columns are those of `layout`."""

    def __init__(
        self, stack: ExitStack, path: str, layout: Layout, format: str | None = None, bom: bool = False
    ) -> None:
        self._format = format or output_format(path, ROW_FORMATS, "rows")
        self._layout, self._bom, self._is_live, self._waiting = layout, bom, is_stream(path), 0
        self.is_table = self._format not in ("jsonl", "json")
        self._stream: IO[bytes] = stack.enter_context(atomic_output(path, binary=True))
        if self._format == "parquet":
            import_extra("pyarrow", "parquet")
            if self._stream.isatty():
                raise InputError("Parquet is no text to show on a terminal; name a file with --output")
        if self._format != "jsonl":
            # A table starts with its columns, and any row may bring a new one. So the rows wait, and beside their
            # output, because the usual temporary folder may be small, or held in memory.
            folder = None if self._is_live else os.path.dirname(os.path.realpath(path))
            self._spool = stack.enter_context(tempfile.TemporaryFile(dir=folder))  # noqa: SIM115

    def write(self, row: dict[str, Any]) -> None:
        if self._format == "jsonl":
            self._stream.write(f"{as_json(row)}\n".encode())
            if self._is_live:  # a program may wait at the pipe's other end
                self._stream.flush()
        else:
            pickle.dump(row, self._spool, pickle.HIGHEST_PROTOCOL)
            self._waiting += 1

    def finish(self) -> None:
        """Write the file to its end, so that a full disk is met before it replaces an older one."""
        if self._waiting:
            self._spool.seek(0)
        rows = (pickle.load(self._spool) for _ in range(self._waiting))
        if self._format == "json":
            write_json_array(self._stream, rows)
        elif self._format == "parquet":
            write_parquet(self._stream, rows, self._layout)
        elif self.is_table:
            self._stream.write(codecs.BOM_UTF8 if self._bom else b"")
            write_delimited(self._stream, rows, self._layout.names, "," if self._format == "csv" else "\t")
        self._stream.flush()


@contextmanager
def row_output(path: str | os.PathLike[str], key: str = "id") -> Iterator[Callable[[dict[str, Any]], None]]:
    """Gives a function that writes one row. `key` is a table's first column."""
    layout = Layout({}, key)
    with ExitStack() as stack:
        output = RowOutput(stack, os.fspath(path), layout)

        def write(row: dict[str, Any]) -> None:
            if output.is_table:
                layout.note(row)
            output.write(row)

        yield write
        output.finish()
