"""What can be stated of sets, and three-valued logic over the labels of such statements."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from numvte.engine.logic.comparator import Label, Relation
from numvte.engine.logic.interval import Interval
from numvte.engine.logic.sets import Intersect, Set, Terms

SOME_SHARE = Fraction(1, 10**6)
"""Stands for any share above none."""


class Range(NamedTuple):
    """The numbers from `low` to `high`, both included. Either may be infinite."""

    low: float
    high: float

    def relation(self, claimed: Range) -> Relation:
        if claimed.low <= self.low and self.high <= claimed.high:
            return Relation.EQUAL
        if claimed.high < self.low:
            return Relation.SMALLER
        return Relation.LARGER if self.high < claimed.low else Relation.UNDETERMINABLE


Condition = tuple[Terms, Range]
"""A weighted sum of counts lies in a range."""


@dataclass(frozen=True, slots=True)
class Count:
    things: Set
    count: Interval


@dataclass(frozen=True, slots=True)
class Share:
    """Of the things in `whole`, a share from `low` to `high` is in `part`. A universal is a share of 1."""

    part: Set
    whole: Set
    low: Fraction
    high: Fraction

    def conditions(self) -> list[Condition]:
        inside = Intersect((self.whole, self.part))
        if self.low == SOME_SHARE and self.high == 1:
            return [([(inside, 1)], Range(1, math.inf))]
        if not self.low and self.high == 1 - SOME_SHARE:
            return [([(inside, 1), (self.whole, -1)], Range(-math.inf, -1))]
        ends = ((self.low, Range(0, math.inf)), (self.high, Range(-math.inf, 0)))
        return [([(inside, end.denominator), (self.whole, -end.numerator)], side) for end, side in ends]

    def fits(self, part: Interval, whole: Interval) -> bool:
        """False if no whole number is this share of the whole."""
        return not whole.is_exact or math.ceil(self.low * whole.min) <= self.high * whole.min

    def of(self, whole: Interval) -> Interval:
        """The count that the share comes to."""
        low = math.ceil(self.low * whole.min)
        if whole.max is None:
            return Interval(low, None if self.high else 0)
        return Interval(*sorted((low, math.floor(self.high * whole.max))))


@dataclass(frozen=True, slots=True)
class Compare:
    """The count of `first`, less `factor` times that of `second`, lies in `excess`."""

    first: Set
    second: Set
    excess: Range
    factor: Fraction = Fraction(1)

    def conditions(self) -> list[Condition]:
        return [([(self.first, self.factor.denominator), (self.second, -self.factor.numerator)], self.excess)]

    def fits(self, first: Interval, second: Interval) -> bool:
        """False if the one count is known, and no whole number stands to it in this ratio."""
        if self.excess != (0, 0) or not self.factor:
            return True
        others = [first.min / self.factor] * first.is_exact + [second.min * self.factor] * second.is_exact
        return all(other.denominator == 1 for other in others)


Statement = Count | Share | Compare


def negation(label: Label) -> Label:
    return {Label.ENTAILMENT: Label.CONTRADICTION, Label.CONTRADICTION: Label.ENTAILMENT}.get(label, label)


def disjunction(labels: Iterable[Label]) -> Label:
    found = set(labels)
    if Label.ENTAILMENT in found:
        return Label.ENTAILMENT
    return Label.CONTRADICTION if found == {Label.CONTRADICTION} else Label.NEUTRAL
