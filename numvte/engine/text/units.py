"""A unit: one phrase of a text, with its part in the grammar."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from numvte.engine.grammar import Term
from numvte.engine.logic import Interval


@dataclass(frozen=True, slots=True)
class Size:
    """A lesion's longest diameter in millimetres, or bounds on it."""

    low: float
    high: float


@dataclass(slots=True, eq=False)
class Unit:
    role: str
    """A role of the grammar, or one that reading gives: count, size, measure, label, landmark, aside, word, mark."""
    name: str
    first: int
    stop: int
    """The tokens are those from `first` up to `stop`."""
    term: Term | None = None
    plural: bool = False
    negated: bool = False
    count: Interval | None = None
    size: Size | None = None
    rules: tuple[str, ...] = ()
    """The rules that shaped the unit, besides its term's."""
    inner: Sequence[Unit] = ()
    """What an aside holds between its brackets."""

    def is_a(self, role: str, *names: str) -> bool:
        return self.role == role and self.name in names

    def attribute(self, name: str) -> object:
        return self.term.attributes.get(name) if self.term else None

    @property
    def rule_ids(self) -> tuple[str, ...]:
        return (self.term.rule, *self.rules) if self.term else self.rules


VIEW_ROLES = frozenset(("modality", "picture", "technique"))
NOTHING = Unit("end", "", 0, 0)


def at(units: Sequence[Unit], index: int) -> Unit:
    return units[index] if 0 <= index < len(units) else NOTHING
