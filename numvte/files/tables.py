"""The columns that a table's rows have brought so far."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any


class Layout:
    """A table's columns: the id, then the user's own in the order met, then the results.

    The outputs of a run share one, so that they get the same columns and types.
    """

    def __init__(self, results: Mapping[str, type], key: str = "id") -> None:
        self._results = results
        self._own: dict[str, set[str]] = {key: set()}
        self.arrow_types: dict[str, Any] = {}
        """The types of the columns that came from Parquet."""

    def note(self, row: Mapping[str, Any]) -> None:
        for name, value in row.items():
            if name not in self._results:
                kinds = self._own.setdefault(name, set())
                if value is not None:
                    kinds.add(_kind(value))

    @property
    def names(self) -> list[str]:
        return [*self._own, *self._results]

    def kinds(self, name: str) -> set[str]:
        """The names of the Python types in a column. An integer is "long" if a float would round it."""
        return {self._results[name].__name__} if name in self._results else self._own[name]


def _kind(value: Any) -> str:
    if type(value) is int and abs(value) > 2**53:
        return "long" if abs(value) < 2**63 else "str"
    return type(value).__name__
