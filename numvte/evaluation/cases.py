"""A labelled row, as every evaluation sees it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, TypeVar

from numvte.engine.logic import Interval, Label
from numvte.results import LesionCount, Verdict

if TYPE_CHECKING:
    from numvte.checker import Checker
    from numvte.figure.thumbnail import Thumbnail

Answer = Label | Interval
Answers = Mapping[str, Sequence[Answer]]
"""Answers by task, such as "loose". A row has one for most tasks, and one for each span for a task over spans."""
Result = TypeVar("Result", bound=Verdict | LesionCount)
LOOSE, STRICT, TOTAL = "loose", "strict", "total"


@dataclass(frozen=True, kw_only=True)
class GoldCase(ABC, Generic[Result]):
    id: str
    figure: str
    """Rows of one figure are resampled together."""
    gold: Answers
    facets: Mapping[str, str] = field(default_factory=dict)
    """What the accuracy is broken down by, such as the row's kind."""
    thumbnail: "Thumbnail | None" = None
    """Of the image that the premise was read from."""

    @abstractmethod
    def judge(self, checker: "Checker") -> Result:
        """Run the engine on this row."""

    @abstractmethod
    def answers(self, result: Result) -> Answers:
        """The result's answers to at least the tasks in `gold`."""
