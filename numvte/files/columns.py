"""Which cells of a row hold its texts, whether the row comes from a file or from a table in memory."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from numvte.files.rows import Row, find_column, is_blank


@dataclass(frozen=True, slots=True)
class TextColumns:
    """The columns that the user named. For each of the others, the first of its usual names that a row has serves."""

    premise: str | None = None
    hypothesis: str | None = None
    figure: str | None = None
    text: str | None = None

    @property
    def premises(self) -> tuple[str, ...]:
        return (self.premise,) if self.premise else ("premise", "sentence1")

    @property
    def premises_or_figure(self) -> tuple[str, ...]:
        return (self.figure,) if self.figure else (*self.premises, "figure")

    @property
    def hypotheses(self) -> tuple[str, ...]:
        return (self.hypothesis,) if self.hypothesis else ("hypothesis", "sentence2")

    @property
    def texts(self) -> tuple[str, ...]:
        return (self.text,) if self.text else ("text", "caption", "premise", "sentence1")

    def hypothesis_in(self, row: Row) -> str:
        return row.text(first_column(row, self.hypotheses))

    def text_in(self, row: Row) -> str:
        return row.text(first_column(row, self.texts))

    def figure_in(self, row: Row) -> Any:
        """The cell to load as a figure, or None when the premise is a caption. A caption wins unless told not to."""
        premise, figure = row.get(first_column(row, self.premises)), row.get(self.figure or "figure")
        if not is_blank(figure) and (self.figure or is_blank(premise)):
            return figure
        return premise if isinstance(premise, dict | list) or hasattr(premise, "findings") else None

    def caption_in(self, row: Row) -> str:
        column = first_column(row, self.premises)
        return row.text(self.figure if self.figure and is_blank(row.get(column)) else column)


def first_column(row: Row, names: tuple[str, ...]) -> str:
    """The first of the names that the row has, or else the first of all, for the error to name."""
    return next((name for name in names if find_column(row.values, name) is not None), names[0])
