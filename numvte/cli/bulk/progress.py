"""What a run tells its user, on standard error: a bar while it works, and a summary at the end."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from numvte.cascade import Answer
from numvte.evaluation.tables import Table

_SECONDS_A_FRAME = 0.1
_DISPUTES_SHOWN = 10


class RunSummary:
    def __init__(self, audit: bool = False) -> None:
        self.rows = self.decided = self.by_model = self.bad = self.disputed = 0
        self._audit = audit
        self._first_disputes: list[str] = []

    def add(self, record: dict[str, Any], line: int, answer: Answer | None) -> None:
        self.rows += 1
        self.decided += record["decided"]
        self.by_model += answer is not None and answer.answered_by == "model"
        self.bad += "error" in record
        if answer and answer.disputed:
            self.disputed += 1
            if self.disputed <= _DISPUTES_SHOWN:
                self._first_disputes.append(
                    f"line {line}: the rules say {answer.label}, the model {answer.model_label}"
                )

    def disputes(self) -> list[str]:
        total = f"the model disputes {self.disputed:,} of {self.decided:,} decided labels; see the column `disputed`"
        return [*self._first_disputes, total] if self._audit else []

    def table(self) -> Table:
        return Table("rows", "Rows", ("outcome", "rows"), list(self._outcomes().items()))

    def __str__(self) -> str:
        parts = ", ".join(f"{count:,} {name}" for name, count in self._outcomes().items() if count)
        return f"{self.rows:,} row{'s' * (self.rows != 1)}: {parts}" if self.rows else "no rows"

    def _outcomes(self) -> dict[str, int]:
        undecided = self.rows - self.decided - self.by_model - self.bad
        rest = {"answered by the model": self.by_model} if self.by_model else {}
        if undecided or not rest:
            rest["undecided"] = undecided
        return {"decided": self.decided, **rest, "with an error": self.bad}


@contextmanager
def progress_bar(summary: RunSummary, share_done: Callable[[], float | None]) -> Iterator[Callable[[], None]]:
    """Gives a function to call after each row. It draws from this thread, so that workers can be forked safely."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

    columns = (BarColumn(), TaskProgressColumn(), TimeRemainingColumn(), TextColumn("{task.description}"))
    with Progress(
        *columns,
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as bar:
        task = bar.add_task("", total=None)
        drawn = 0.0

        def draw() -> None:
            nonlocal drawn
            if time.monotonic() - drawn >= _SECONDS_A_FRAME:
                share = share_done()
                bar.update(task, total=share and 1.0, completed=share, description=str(summary), refresh=True)
                drawn = time.monotonic()

        yield draw
