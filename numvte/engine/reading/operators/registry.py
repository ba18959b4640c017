"""The table of operators that a construction's meaning can name."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from numvte.engine.reading.phrases import Phrase, Traits
from numvte.engine.syntax.forms import Form

if TYPE_CHECKING:
    from numvte.engine.reading.meaning import Interpreter

Operator = Callable[["Interpreter", Form, Phrase, Traits], None]
TRAIT_OPERATORS: dict[str, tuple[int, Operator]] = {}
"""Each operator, with the fewest arguments that it takes."""
MARKS = frozenset(
    {"the", "other", "first", "plural", "asked", "tallied", "total", "history", "not_all", "sole", "evenly", "largest"}
    | {"smallest", "ranked", "member", "nonrestrictive", "seen", "absent", "gone", "removed", "doubted", "unseen"}
    | {"item", "former", "latter", "viewed"}
)
"""Operators without arguments, which only mark the phrase."""


def operator(*names: str, arguments: int = 1) -> Callable[[Operator], Operator]:
    def register(function: Operator) -> Operator:
        TRAIT_OPERATORS.update(dict.fromkeys(names, (arguments, function)))
        return function

    return register
