"""A unit: one phrase of a text, with its part in the grammar."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from numvte.engine.grammar import Term
from numvte.engine.logic import Interval

JUST_OVER = 1e-6
"""What parts "more than" from "at least"."""


@dataclass(frozen=True, slots=True)
class Size:
    """A lesion's longest diameter in millimetres, or another of its measures, or bounds on one."""

    low: float
    high: float
    slack: float = 0
    """How far a stated figure may have been rounded: "2 cm" stands for 15 to 25 mm."""
    is_bound: bool = False

    def conflicts(self, other: Size) -> bool:
        gap, slack = max(self.low - other.high, other.low - self.high), self.slack + other.slack
        return gap > 0 and gap >= slack - JUST_OVER


@dataclass(slots=True, eq=False)
class Unit:
    role: str
    """A role of the grammar, or one that reading gives: count, size, measure, share, landmark, aside, word, mark."""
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
    items: Sequence[Size] = ()
    """Each figure of a list or a range: "4 and 9 mm", "three to five"."""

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
