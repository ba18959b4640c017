"""Sets of things, and what can be told of one thing's place in them when its traits are only partly known."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import product
from typing import Any

# Open kinds beyond this number are not tried in every combination.
_MAX_OPEN = 8


class Fit(IntEnum):
    """Ordered, so that `min` is "and" and `max` is "or"."""

    NO = 0
    MAYBE = 1
    YES = 2


@dataclass(frozen=True, slots=True)
class Kind:
    """The things that meet a test. The logic never looks inside it."""

    test: Any


@dataclass(frozen=True, slots=True)
class Union:
    parts: tuple[Set, ...]


@dataclass(frozen=True, slots=True)
class Intersect:
    parts: tuple[Set, ...]


@dataclass(frozen=True, slots=True)
class Minus:
    whole: Set
    part: Set


Set = Kind | Union | Intersect | Minus
Terms = Sequence[tuple[Set, int]]
"""A weighted sum of the sizes of sets."""


def union(*parts: Set) -> Set:
    return parts[0] if len(parts) == 1 else Union(parts)


def intersect(*parts: Set) -> Set:
    return parts[0] if len(parts) == 1 else Intersect(parts)


def kinds(things: Set) -> Iterator[Kind]:
    if isinstance(things, Kind):
        yield things
    else:
        for part in (things.whole, things.part) if isinstance(things, Minus) else things.parts:
            yield from kinds(part)


def fit(things: Set, fits: Mapping[Kind, Fit]) -> Fit:
    if isinstance(things, Kind):
        return fits[things]
    if isinstance(things, Minus):
        return min(fit(things.whole, fits), Fit(Fit.YES - fit(things.part, fits)))
    return (max if isinstance(things, Union) else min)(fit(part, fits) for part in things.parts)


def weight(terms: Terms, fits: Mapping[Kind, Fit]) -> tuple[int, int]:
    """The least and the most that one thing can add to a sum, however its open kinds are settled."""
    unsettled = [kind for kind, known in fits.items() if known is Fit.MAYBE]
    if len(unsettled) > _MAX_OPEN:
        return sum(min(factor, 0) for _, factor in terms), sum(max(factor, 0) for _, factor in terms)
    choices = product((Fit.NO, Fit.YES), repeat=len(unsettled))
    worlds = ({**fits, **dict(zip(unsettled, choice, strict=True))} for choice in choices)
    sums = [sum(factor for things, factor in terms if fit(things, world)) for world in worlds]
    return min(sums), max(sums)
