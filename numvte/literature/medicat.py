"""The records of MedICaT (Subramanian et al. 2020): one figure a line."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass, field

from numvte.errors import InputError
from numvte.files import Row, read_rows
from numvte.files.rows import is_blank, kind_of

CAPTION_FIELDS = ("s2_caption", "s2orc_caption")


@dataclass(frozen=True, slots=True)
class MedicatRecord:
    line: int
    pdf_hash: str = ""
    fig_uri: str = ""
    fig_key: str = ""
    """The figure's name in its article, such as "Figure4"."""
    captions: dict[str, str] = field(default_factory=dict, hash=False)
    """The captions that are not empty, by field name: what MedVTE's `caption_choice` picks from."""
    references: tuple[str, ...] = ()
    """The passages of the article that cite the figure."""
    error: str | None = None
    """Why the line could not be read."""

    @property
    def fig_basename(self) -> str:
        """The name of the figure's image file, and the key by which MedVTE refers to it."""
        return f"{self.pdf_hash}_{self.fig_uri}"


def read_medicat(path: str | os.PathLike[str]) -> Iterator[MedicatRecord]:
    """Stream the records of a MedICaT file, gzipped or not. A line that cannot be read comes with `error` set."""
    for row in read_rows(path, ("pdf_hash", "fig_uri")):
        try:
            yield _record(row)
        except InputError as error:
            # What is left of the key lets a join say which figure was damaged.
            pdf_hash, fig_uri = (str(row.values.get(name) or "") for name in ("pdf_hash", "fig_uri"))
            yield MedicatRecord(row.line, pdf_hash, fig_uri, error=str(error))


def _record(row: Row) -> MedicatRecord:
    return MedicatRecord(
        row.line,
        row.text("pdf_hash").strip(),
        row.text("fig_uri").strip(),
        str(row.get("fig_key") or ""),
        {name: row.text(name) for name in CAPTION_FIELDS if not is_blank(row.get(name))},
        _references(row.get("s2orc_references")),
    )


def _references(value: object) -> tuple[str, ...]:
    if is_blank(value):
        return ()
    if not isinstance(value, list):
        raise InputError(f"'s2orc_references' is {kind_of(value)}, not a list")
    for passage in value:
        if not isinstance(passage, str | None):
            raise InputError(f"'s2orc_references' holds {kind_of(passage)}, not text")
    return tuple(passage for passage in value if not is_blank(passage))
