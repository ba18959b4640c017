"""Where the rows of a run go, and in which format."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterable
from contextlib import ExitStack
from typing import IO, Any

from numvte.cli.bulk.records import Records, flattened
from numvte.errors import InputError
from numvte.files.output import atomic_output, is_stream
from numvte.files.parquet_writer import ParquetWriter
from numvte.files.reader import format_from_name
from numvte.files.tables import Layout, Spool
from numvte.files.writers import DelimitedWriter, JsonArrayWriter, JsonLinesWriter, Writer

_MISLEADING_SUFFIXES = (".xlsx", ".xls", ".ods", ".html", ".htm", ".xml", ".zip", ".bz2", ".xz", ".zst")
_DELIMITERS = {"csv": ",", "tsv": "\t"}


class Outputs:
    """Files take their names when `stack` closes without an error."""

    def __init__(self, stack: ExitStack, records: Records, format: str | None, bom: bool) -> None:
        self._stack, self._format, self._bom = stack, format, bom
        self._layout = Layout(records.table_fields)
        self._has_total = "total_min" in records.table_fields
        self._streams: list[IO[bytes]] = []
        self._routes: list[tuple[Writer, bool, set[bool]]] = []
        self._has_table = False

    def add(self, path: str, decided: set[bool]) -> None:
        """Send to `path` the rows whose `decided` is one of those given."""
        format = self._format or format_from_name(path) or _default_format(path)
        if format == "parquet" and path == "-" and os.isatty(1):
            raise InputError("Parquet is no text to show on a terminal; name a file with --output")
        stream = self._stack.enter_context(atomic_output(path, binary=True))
        is_table = format not in ("jsonl", "json")
        self._has_table |= is_table
        self._streams.append(stream)
        self._routes.append((self._writer(stream, path, format), is_table, decided))

    def write(self, record: dict[str, Any]) -> None:
        flat = record
        if self._has_table:
            flat = flattened(record) if self._has_total else record
            self._layout.note(flat)
        for writer, is_table, decided in self._routes:
            if record["decided"] in decided:
                writer.write(flat if is_table else record)

    def finish(self, arrow_types: dict[str, Any]) -> None:
        """Write every file to its end, so that a full disk is met before any of them replaces an older one."""
        self._layout.arrow_types = arrow_types
        for writer, _, _ in self._routes:
            writer.finish()
        for stream in self._streams:
            stream.flush()

    def _writer(self, stream: IO[bytes], path: str, format: str) -> Writer:
        if format == "jsonl":
            return JsonLinesWriter(stream, live=is_stream(path))
        if format == "json":
            return JsonArrayWriter(stream)
        # The rows wait beside their output, because the usual temporary folder may be small, or held in memory.
        folder = None if is_stream(path) else os.path.dirname(os.path.realpath(path))
        spool = Spool(self._stack.enter_context(tempfile.TemporaryFile(dir=folder)))  # noqa: SIM115
        if format == "parquet":
            return ParquetWriter(stream, spool, self._layout)
        return DelimitedWriter(stream, spool, self._layout, _DELIMITERS[format], self._bom)


def routes(output: str | None, decided: str | None, undecided: str | None) -> list[tuple[str, set[bool]]]:
    """Each path with the values of `decided` that it takes. Standard output gets the rows that no file takes."""
    chosen = [
        (path, taken)
        for path, taken in ((output, {True, False}), (decided, {True}), (undecided, {False}))
        if path is not None
    ]
    left = {True, False}.difference(*(taken for _, taken in chosen))
    return [*chosen, ("-", left)] if left else chosen


def refuse_clashes(source: str, paths: Iterable[str]) -> None:
    """No output may replace the input, or another output."""
    seen: list[str] = []
    for path in paths:
        if path != "-" and is_stream(path):
            continue
        if path != "-" and source != "-" and _same_file(path, source):
            raise InputError(f"{path} is the input; write to another file")
        if any(_same_file(path, other) for other in seen):
            raise InputError(f"two outputs go to {'standard output' if path == '-' else path}; give each its own file")
        seen.append(path)


def _same_file(first: str, second: str) -> bool:
    try:
        return os.path.samefile(first, second)
    except OSError:
        return os.path.realpath(first) == os.path.realpath(second)


def _default_format(path: str) -> str:
    if path.lower().endswith(_MISLEADING_SUFFIXES):
        raise InputError(
            f"cannot write rows as {os.path.splitext(path)[1]}; end the name {path} in .jsonl, .json, .csv, .tsv or "
            ".parquet. A spreadsheet opens CSV, and --report writes HTML"
        )
    return "jsonl"
