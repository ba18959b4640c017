"""Where the rows of a run go."""

from __future__ import annotations

from contextlib import ExitStack
from typing import Any

from numvte.cli.bulk.records import Records, flattened
from numvte.files.row_output import RowOutput
from numvte.files.tables import Layout

Routes = list[tuple[str, set[bool]]]
"""Each path with the values of `decided` that it takes."""


class Outputs:
    """Files take their names when `stack` closes without an error."""

    def __init__(self, stack: ExitStack, records: Records, routes: Routes, format: str | None, bom: bool) -> None:
        self._layout = Layout(records.table_fields)
        self._has_total = "total_min" in records.table_fields
        self._routes = [(RowOutput(stack, path, self._layout, format, bom), decided) for path, decided in routes]
        self._has_table = any(output.is_table for output, _ in self._routes)

    def write(self, record: dict[str, Any]) -> None:
        flat = record
        if self._has_table:
            flat = flattened(record) if self._has_total else record
            self._layout.note(flat)
        for output, decided in self._routes:
            if record["decided"] in decided:
                output.write(flat if output.is_table else record)

    def finish(self, arrow_types: dict[str, Any]) -> None:
        self._layout.arrow_types = arrow_types
        for output, _ in self._routes:
            output.finish()


def routes(output: str | None, decided: str | None, undecided: str | None) -> Routes:
    """Standard output gets the rows that no file takes."""
    chosen = [
        (path, taken)
        for path, taken in ((output, {True, False}), (decided, {True}), (undecided, {False}))
        if path is not None
    ]
    left = {True, False}.difference(*(taken for _, taken in chosen))
    return [*chosen, ("-", left)] if left else chosen
