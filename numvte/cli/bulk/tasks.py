"""What a run does with one row. A task travels to the worker processes, and its outcomes travel back."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from numvte.batch.schema import COUNT_ANSWER, COUNT_TRACE, VERDICT_ANSWER, VERDICT_TRACE, python_types
from numvte.cli.bulk.figure_files import paths_in
from numvte.errors import InputError, NumvteError
from numvte.figure import FigureOptions, load_figure
from numvte.files.columns import TextColumns
from numvte.files.rows import Columns, Row, kind_of
from numvte.results import LesionCount, Verdict

if TYPE_CHECKING:
    from numvte.checker import Checker
    from numvte.comparison import Comparison
    from numvte.figure import Figure
    from numvte.figure.model import Detector
    from numvte.figure.thumbnail import Thumbnail


class Outcome(NamedTuple):
    fields: dict[str, Any]
    error: str | None = None
    result: Verdict | LesionCount | Comparison | None = None
    """Only for a report or a model, since it is slow to send between processes."""
    thumbnail: Thumbnail | None = None


@dataclass(frozen=True, kw_only=True)
class Task(ABC):
    checker: Checker
    trace: bool
    keep_results: bool

    ANSWER: ClassVar[dict[str, type]] = python_types(VERDICT_ANSWER)
    TRACE: ClassVar[dict[str, type]] = python_types(VERDICT_TRACE)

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

    def files_named(self, row: Row) -> Iterator[str]:
        """The other files that solving the row may read."""
        return iter(())

    def __call__(self, row: Row) -> Outcome:
        try:
            return Outcome({}, row.error) if row.error else self._solve(row)
        except (NumvteError, OSError) as error:
            return Outcome({}, str(error))
        except Exception as error:  # one row must not cost the rest of a long run
            return Outcome({}, f"a fault in numvte, please report it: {type(error).__name__}: {error}")

    def _outcome(self, result: Verdict | LesionCount | Comparison, **more: Any) -> Outcome:
        found = result.to_dict() | more
        return Outcome(
            {name: found[name] for name in self.fields if name in found},
            result=result if self.keep_results else None,
        )


@dataclass(frozen=True, kw_only=True)
class Check(Task):
    texts: TextColumns
    policy: str
    figure_options: FigureOptions
    folder: str
    """Where a figure's relative path starts."""
    detector: Detector | None = None
    """With one, each figure is an image."""
    _last_image: dict[str, Figure] = field(default_factory=dict, init=False)
    """The rows of one image tend to stand together."""

    TRACE: ClassVar[dict[str, type]] = {"figure_text": str} | Task.TRACE

    @property
    def columns(self) -> Columns:
        return (self.texts.premises_or_figure, self.texts.hypotheses)

    def files_named(self, row: Row) -> Iterator[str]:
        yield from paths_in([getattr(self.figure_options, one.name) for one in fields(self.figure_options)], "")
        with suppress(InputError):  # the row will get this as its error
            yield from paths_in(self.texts.figure_in(row), self.folder)

    def _solve(self, row: Row) -> Outcome:
        hypothesis, source = self.texts.hypothesis_in(row), self.texts.figure_in(row)
        if source is None:
            return self._outcome(self.checker.check(self.texts.caption_in(row), hypothesis, self.policy))
        figure = self._figure(source)
        verdict = self.checker.check(figure, hypothesis, self.policy)
        outcome = self._outcome(verdict, figure_text=verdict.premise)  # the text that the premise's spans index
        return outcome._replace(thumbnail=figure.thumbnail)

    def _figure(self, source: Any) -> Figure:
        if self.detector is None:
            return load_figure(source, self.figure_options, folder=self.folder)
        if not isinstance(source, str):
            raise InputError(f"with --detector, a figure is the path of an image, not {kind_of(source)}")
        if source not in self._last_image:
            from numvte.figure.images import read_image

            self._last_image.clear()
            self._last_image[source] = read_image(os.path.join(self.folder, source), self.detector, self.figure_options)
        return self._last_image[source]


@dataclass(frozen=True, kw_only=True)
class CheckBlind(Task):
    texts: TextColumns

    @property
    def columns(self) -> Columns:
        return (self.texts.hypotheses,)

    def _solve(self, row: Row) -> Outcome:
        return self._outcome(self.checker.check_blind(self.texts.hypothesis_in(row)))


@dataclass(frozen=True, kw_only=True)
class Count(Task):
    texts: TextColumns

    ANSWER: ClassVar[dict[str, type]] = python_types(COUNT_ANSWER)
    TRACE: ClassVar[dict[str, type]] = python_types(COUNT_TRACE)

    @property
    def columns(self) -> Columns:
        return (self.texts.texts,)

    def _solve(self, row: Row) -> Outcome:
        count = self.checker.count(self.texts.text_in(row))
        return self._outcome(count, decided=not count.doubts)
