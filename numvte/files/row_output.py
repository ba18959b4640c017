"""Write rows in the format that the file's name promises."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import IO, Any

from numvte.errors import InputError
from numvte.files.formats import ROW_FORMATS, output_format
from numvte.files.output import atomic_output, is_stream
from numvte.files.parquet_writer import ParquetWriter
from numvte.files.tables import Layout, Spool
from numvte.files.writers import DelimitedWriter, JsonArrayWriter, JsonLinesWriter, Writer


class RowOutput:
    """The file takes its name when `stack` closes without an error. A table's columns are those of `layout`."""

    def __init__(
        self, stack: ExitStack, path: str, layout: Layout, format: str | None = None, bom: bool = False
    ) -> None:
        format = format or output_format(path, ROW_FORMATS, "rows")
        self.is_table = format not in ("jsonl", "json")
        self._stream: IO[bytes] = stack.enter_context(atomic_output(path, binary=True))
        if format == "parquet" and self._stream.isatty():
            raise InputError("Parquet is no text to show on a terminal; name a file with --output")
        self._writer: Writer
        if format == "jsonl":
            self._writer = JsonLinesWriter(self._stream, live=is_stream(path))
        elif format == "json":
            self._writer = JsonArrayWriter(self._stream)
        else:
            # The rows wait beside their output, because the usual temporary folder may be small, or held in memory.
            folder = None if is_stream(path) else os.path.dirname(os.path.realpath(path))
            spool = Spool(stack.enter_context(tempfile.TemporaryFile(dir=folder)))  # noqa: SIM115
            if format == "parquet":
                self._writer = ParquetWriter(self._stream, spool, layout)
            else:
                self._writer = DelimitedWriter(self._stream, spool, layout, "," if format == "csv" else "\t", bom)

    def write(self, row: dict[str, Any]) -> None:
        self._writer.write(row)

    def finish(self) -> None:
        """Write the file to its end, so that a full disk is met before it replaces an older one."""
        self._writer.finish()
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
