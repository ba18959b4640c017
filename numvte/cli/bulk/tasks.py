"""What a run does with one row. A task travels to the worker processes, and its outcomes travel back."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from numvte.cascade.routing import undecided_pair
from numvte.errors import NumvteError
from numvte.files.rows import Columns, Row, find_column, is_blank
from numvte.results import LesionCount, Verdict

if TYPE_CHECKING:
    from numvte.checker import Checker
    from numvte.figure import Figure


class Outcome(NamedTuple):
    fields: dict[str, Any]
    error: str | None = None
    question: tuple[str, str] | None = None
    """What to ask a model about an undecided pair."""
    result: Verdict | LesionCount | None = None
    """Only for a report, since it is slow to send between processes."""


@dataclass(frozen=True, kw_only=True)
class Task(ABC):
    checker: Checker
    trace: bool
    keep_results: bool

    ANSWER: ClassVar[dict[str, type]] = {"loose": str, "strict": str, "decided": bool, "doubts": list}
    TRACE: ClassVar[dict[str, type]] = {
        "possible": list,
        "claims": list,
        "out_of_figure": list,
        "unsupported": list,
        "policy": str,
    }

    @property
    @abstractmethod
    def columns(self) -> Columns:
        """The columns that a table must have."""

    @abstractmethod
    def _solve(self, row: Row) -> Outcome: ...

    @property
    def fields(self) -> dict[str, type]:
        """What an outcome may hold, in the order of the output."""
        return self.ANSWER | (self.TRACE if self.trace else {}) | {"format": int}

    def __call__(self, row: Row) -> Outcome:
        try:
            return Outcome({}, row.error) if row.error else self._solve(row)
        except (NumvteError, OSError) as error:
            return Outcome({}, str(error))
        except Exception as error:  # one row must not cost the rest of a long run
            return Outcome({}, f"a fault in numvte, please report it: {type(error).__name__}: {error}")

    def _outcome(self, result: Verdict | LesionCount, **more: Any) -> Outcome:
        found = result.to_dict() | more
        return Outcome(
            {name: found[name] for name in self.fields if name in found},
            question=undecided_pair(result) if isinstance(result, Verdict) else None,
            result=result if self.keep_results else None,
        )


@dataclass(frozen=True, kw_only=True)
class Check(Task):
    premise: str
    hypothesis: str
    figure: str | None
    """The column that the user named. Without one, "figure" serves the rows that have no premise."""
    policy: str
    load_figure: Callable[[Any], Figure]

    TRACE: ClassVar[dict[str, type]] = {"figure_text": str} | Task.TRACE

    @property
    def columns(self) -> Columns:
        return (self.figure or (self.premise, "figure"), self.hypothesis)

    def _solve(self, row: Row) -> Outcome:
        hypothesis = row.text(self.hypothesis)
        premise = self._premise(row)
        verdict = self.checker.check(premise, hypothesis, self.policy)
        if isinstance(premise, str):
            return self._outcome(verdict)
        return self._outcome(verdict, figure_text=verdict.premise)  # the text that the premise's spans index

    def _premise(self, row: Row) -> str | Figure:
        premise, figure = row.get(self.premise), row.get(self.figure or "figure")
        if not is_blank(figure) and (self.figure or is_blank(premise)):
            return self.load_figure(figure)
        if isinstance(premise, dict | list):
            return self.load_figure(premise)
        if self.figure and is_blank(premise):
            return row.text(self.figure)  # raises, and names the column that the user asked for
        return row.text(self.premise)


@dataclass(frozen=True, kw_only=True)
class CheckBlind(Task):
    hypothesis: str

    @property
    def columns(self) -> Columns:
        return (self.hypothesis,)

    def _solve(self, row: Row) -> Outcome:
        return self._outcome(self.checker.check_blind(row.text(self.hypothesis)))


@dataclass(frozen=True, kw_only=True)
class Count(Task):
    texts: tuple[str, ...]
    """The first of these columns that a row has is counted."""

    ANSWER: ClassVar[dict[str, type]] = {"total": dict, "decided": bool, "doubts": list}
    TRACE: ClassVar[dict[str, type]] = {"mentions": list, "unknown_nouns": list}

    @property
    def columns(self) -> Columns:
        return (self.texts,)

    def _solve(self, row: Row) -> Outcome:
        column = next((name for name in self.texts if find_column(row.values, name) is not None), self.texts[0])
        count = self.checker.count(row.text(column))
        return self._outcome(count, decided=not count.doubts)
