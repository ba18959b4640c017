"""From rows of reports to the row-by-descriptor matrix for multi-label training."""

import csv
from collections.abc import Sequence
from functools import cache
from typing import IO, Any

from numvte.files import Row
from numvte.files.cells import as_text
from numvte.files.rows import is_blank
from numvte.files.writers import spreadsheet_text
from numvte.mesh.tagger import Tag, Tagger
from numvte.terminal import visible


def report_text(row: Row, columns: Sequence[str]) -> str:
    """The cells, a paragraph each. A report may leave a section empty."""
    empty = {name for name in columns if not row.error and is_blank(row.get(name, default=False))}
    return "\n\n".join(row.get(name) or "" if name in empty else row.text(name) for name in columns)


class LabelMatrix:
    """The columns are the `wanted` ids or names, or else the id of each descriptor that some row affirms or doubts."""

    def __init__(self, tagger: Tagger, wanted: Sequence[str], uncertain: str) -> None:
        self._tagger = tagger
        self._wanted = {name: tagger.vocabulary.find(name) for name in wanted}
        self._values = {"present": "1", "uncertain": uncertain, "absent": "0", None: "0"}
        self._rows: list[tuple[Any, frozenset[Tag] | None]] = []
        # Without their offsets, all rows' tags are a few shared objects.
        self._shared = cache(lambda descriptor, status: Tag(descriptor, "", 0, 0, status))

    def add(self, row_id: Any, tags: Sequence[Tag] | None) -> None:
        """`tags` is None for a row that could not be read, whose cells stay empty."""
        stated = (self._shared(tag.descriptor, tag.status) for tag in tags or () if tag.status != "absent")
        self._rows.append((row_id, None if tags is None else frozenset(stated)))

    def write(self, output: IO[str], delimiter: str) -> None:
        found = {tag for _, tags in self._rows for tag in tags or ()}
        columns = self._wanted or {key: self._tagger.vocabulary[key] for key in sorted({t.descriptor for t in found})}
        bearing = [{tag for tag in found if self._tagger.label([tag], column)} for column in columns.values()]
        writer = csv.writer(output, delimiter=delimiter)
        writer.writerow(["id", *columns])
        for row_id, tags in self._rows:
            cells = [
                "" if tags is None else self._values[self._tagger.label(some, column) if (some := tags & own) else None]
                for column, own in zip(columns.values(), bearing, strict=True)
            ]
            name = spreadsheet_text(as_text(row_id))
            writer.writerow([visible(name) if output.isatty() else name, *cells])
