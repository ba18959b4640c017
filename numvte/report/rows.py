"""What a report is made from."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from numvte.comparison.results import Comparison
from numvte.engine.logic import Interval
from numvte.errors import InputError
from numvte.results import LesionCount, Verdict

if TYPE_CHECKING:
    from numvte.figure.thumbnail import Thumbnail


@dataclass(frozen=True, slots=True)
class CustomResult:
    """A result that draws itself, such as an NLVR scene."""

    label: str
    html: str
    """Goes into the page as it is, so escape any text in it. Search reads the text that it shows."""
    rules: Sequence[str] = ()
    decided: bool = True


@dataclass(frozen=True, slots=True)
class ReportRow:
    """One row of a report, with either a result or an error."""

    id: str | int
    result: Verdict | LesionCount | Comparison | CustomResult | None = None
    gold: str | int | Interval | None = None
    """The right label (a verdict's loose one), or the right total of a count."""
    gold_strict: str | None = field(default=None, kw_only=True)
    error: str | None = field(default=None, kw_only=True)
    details: Mapping[str, object] = field(default_factory=dict, kw_only=True, hash=False)
    """Further facts to show and search, such as another model's label. A verdict's `relation` is its gold one."""
    thumbnail: Thumbnail | None = field(default=None, kw_only=True, repr=False)
    """That of a figure from `Figure.from_image`, to draw the image with its counted regions."""

    def __post_init__(self) -> None:
        if (self.result is None) == (self.error is None):
            raise InputError(f"the report's row {self.id} needs either a result or an error")
        if not isinstance(self.result, Verdict | LesionCount | Comparison | CustomResult | None):
            kind = type(self.result).__name__
            raise TypeError(
                f"a row's result must be a Verdict, a LesionCount, a Comparison or a CustomResult, not {kind}"
            )
