"""Reads from a lesion graph the bounds on a count, or on a weighted sum of counts."""

from __future__ import annotations

import math
from dataclasses import dataclass

from numvte.engine.graph.fit import within
from numvte.engine.graph.lesions import Group
from numvte.engine.graph.membership import Membership
from numvte.engine.graph.scope import ANY_LESION, Scope, Value
from numvte.engine.logic.interval import Interval
from numvte.engine.logic.sets import Fit, Kind, Set, Terms, kinds, weight
from numvte.engine.logic.statements import Range
from numvte.engine.text.units import JUST_OVER, Size

_ANY_SIZE = Size(0, math.inf, is_bound=True)
_MAX_DEPTH = 4
# Sizes that differ by less than this share count as the same.
_ALIKE = 0.05
_OF_ONE_KIND = {Fit.NO: (0, 0), Fit.MAYBE: (0, 1), Fit.YES: (1, 1)}


@dataclass(frozen=True, slots=True)
class SizeOrder:
    """The test of being larger (1) than, as large (0) as, or smaller (-1) than `factor` times each of other lesions."""

    sign: int
    than: Set
    factor: Size = Size(1, 1)
    rank: Value | None = None
    """For a superlative, the value by which a premise may say so outright."""


class Bounds:
    """The least and the most that a sum can be, over all the ways in which the premise can be settled."""

    def __init__(self, terms: Terms, membership: Membership) -> None:
        self._terms = terms
        self._membership = membership
        first = terms[0][0]
        self._only = first if isinstance(first, Kind) and len(terms) == 1 and terms[0][1] == 1 else None
        self._kinds = [self._only] if self._only else list({kind: 0 for things, _ in terms for kind in kinds(things)})
        self._weights: dict[Group, tuple[int, int]] = {}
        self._thresholds: dict[SizeOrder, tuple[Size, Size]] = {}
        # A lesion's own parts answer a claim about their kind, and add nothing to a total of lesions.
        takes_components = any(isinstance(kind.test, Scope) and kind.test.types != ANY_LESION for kind in self._kinds)
        self.roots = [root for root in membership.graph.roots if takes_components or not root.component]

    def total(self) -> Range:
        ranges = [self._range(root, 0, 0) for root in self.roots]
        return Range(sum(low for low, _ in ranges), sum(high for _, high in ranges))

    def shares(self) -> list[tuple[Group, Interval]]:
        """For a count, the groups that give it, each with how many of its lesions are in the set."""
        return [share for root in self.roots for share in self._shares(root, 0)]

    def _shares(self, group: Group, depth: int) -> list[tuple[Group, Interval]]:
        share = as_count(self._range(group, 0, depth))
        if share.max == 0:
            return []
        for division in group.divisions if share != group.count and depth < _MAX_DEPTH else ():
            found = [one for part in division.parts for one in self._shares(part, depth + 1)]
            if found and sum((count for _, count in found[1:]), found[0][1]) == share:
                return found
        return [(group, share)]

    def _weight(self, group: Group) -> tuple[int, int]:
        if (known := self._weights.get(group)) is None:
            if self._only:
                known = _OF_ONE_KIND[self._fit(group, self._only)]
            else:
                known = weight(self._terms, {kind: self._fit(group, kind) for kind in self._kinds})
            self._weights[group] = known
        return known

    def _range(self, group: Group, shift: int, depth: int) -> Range:
        """What the group adds to the sum, if each lesion's weight is lessened by `shift`."""
        least, most = self._weight(group)
        low, high = _times(least - shift, group.count).low, _times(most - shift, group.count).high
        for division in group.divisions if least < most and depth < _MAX_DEPTH else ():
            # The parts share the whole's count. Shifting their weights brings that in, as a multiplier does.
            for inner in {shift, least, most}:
                ranges = [self._range(piece, inner, depth + 1) for piece in division.pieces]
                ranges.append(_times(inner - shift, group.count))
                narrowed = max(low, sum(one.low for one in ranges)), min(high, sum(one.high for one in ranges))
                if narrowed[0] <= narrowed[1]:
                    low, high = narrowed
        return Range(low, high)

    def _fit(self, group: Group, kind: Kind) -> Fit:
        if isinstance(order := kind.test, Scope):
            return self._membership.fit(group, order)
        if order.rank in group.scope.values:
            return Fit.YES
        if order not in self._thresholds:
            self._thresholds[order] = _thresholds(order, self._membership)
        surely, possibly = self._thresholds[order]
        size = group.scope.size or _ANY_SIZE
        if within(size, surely) is Fit.YES:
            return Fit.YES
        is_outranked = (
            order.rank and not group.divisions and Bounds([(order.than, 1)], self._membership).has(order.rank)
        )
        return Fit.NO if is_outranked or within(size, possibly) is Fit.NO else Fit.MAYBE

    def has(self, value: Value) -> bool:
        """Whether the premise gives this value to a lesion of the set."""
        return any(value in group.scope.values and self._weight(group)[0] for group in self._membership.graph.groups())

    def extreme(self, sign: int) -> Range:
        """Bounds on the set's largest size (sign 1), or on the negative of its smallest (sign -1)."""
        ranges = [self._extreme(root, sign, 0) for root in self.roots]
        return _greatest(ranges)

    def _extreme(self, group: Group, sign: int, depth: int) -> Range:
        least, most = self._weight(group)
        if not most or group.count.max == 0:
            return _greatest([])
        size = group.scope.size or _ANY_SIZE
        low, high = sorted((sign * size.low, sign * size.high))
        low = low if least and group.count.min else -math.inf
        for division in group.divisions if depth < _MAX_DEPTH else ():
            inner = _greatest([self._extreme(piece, sign, depth + 1) for piece in division.pieces])
            low, high = max(low, inner.low), min(high, inner.high)
        return Range(low, high)


def as_count(bounds: Range) -> Interval:
    return Interval(int(bounds.low), None if math.isinf(bounds.high) else int(bounds.high))


def _times(factor: int, count: Interval) -> Range:
    if not factor:
        return Range(0, 0)
    ends = factor * count.min, factor * (math.inf if count.max is None else count.max)
    return Range(*ends) if factor > 0 else Range(ends[1], ends[0])


def _greatest(ranges: list[Range]) -> Range:
    return Range(max((low for low, _ in ranges), default=-math.inf), max((h for _, h in ranges), default=-math.inf))


def _thresholds(order: SizeOrder, membership: Membership) -> tuple[Size, Size]:
    """The sizes that surely stand in the order, and those that possibly do."""
    others, factor = Bounds([(order.than, 1)], membership), order.factor
    if order.sign == 0:
        low, high = others.extreme(1)
        if math.isinf(high):
            return Size(math.inf, math.inf), Size(max(low, 0) * factor.low * (1 - _ALIKE), math.inf)
        slack = max(high * factor.high * _ALIKE, JUST_OVER)
        return (
            Size(high * factor.low - slack, low * factor.high + slack),
            Size(low * factor.low - slack, high * factor.high + slack),
        )
    low, high = others.extreme(order.sign)
    if high == -math.inf and order.rank is None:  # the premise does not show the other lesions
        return Size(math.inf, math.inf), _ANY_SIZE
    margin = 0 if order.rank else JUST_OVER / 2
    sure, possible = high * factor.low + margin, low * factor.low + margin
    if order.sign > 0:
        return Size(sure, math.inf), Size(possible, math.inf)
    return Size(-math.inf, -sure), Size(-math.inf, -possible)
