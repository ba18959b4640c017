"""What is known or claimed about some lesions, apart from their number."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from numvte.engine.grammar import inflection
from numvte.engine.logic.interval import Interval
from numvte.engine.text.units import Size

# Far more than any text says of one lesion. The limit keeps the time linear.
_MAX_TRAITS = 32
_UNITS = {"ml": " ml", "percent": "%"}
ANY_LESION = ("lesion",)


@dataclass(frozen=True, slots=True)
class Place:
    """One location, such as the head (a position) of the pancreas (a site)."""

    sites: tuple[str, ...] = ()
    side: str | None = None
    positions: tuple[str, ...] = ()
    panels: str = field(default="", compare=False)
    """The letters of a label that follows this place alone."""
    count: Interval | None = field(default=None, compare=False)
    """A count that follows this place alone, as in "the liver (n = 4)"."""

    def __bool__(self) -> bool:
        return bool(self.sites or self.side or self.positions)

    def joined(self, other: Place) -> Place:
        sites, positions = merged(self.sites, other.sites), merged(self.positions, other.positions)
        return Place(sites, self.side or other.side, positions, self.panels or other.panels, self.count or other.count)

    def to_dict(self) -> dict[str, Any]:
        return {"sites": list(self.sites), "side": self.side, "positions": list(self.positions)}

    def __str__(self) -> str:
        if not self.sites and not self.positions:
            return f"on the {self.side}"
        words = " ".join(filter(None, (self.side, " / ".join(self.sites or self.positions))))
        detail = f" ({', '.join(self.positions)})" if self.sites and self.positions else ""
        return f"in {'' if words[-1].isdigit() else 'the '}{words}{detail}"


class Value(NamedTuple):
    """A stated value: a word such as "new", or a number such as a grade. Those on one axis exclude each other."""

    axis: str
    word: str = ""
    number: Size | None = None

    def conflicts(self, other: Value) -> bool:
        return self.number.conflicts(other.number) if self.number and other.number else self.word != other.word

    def __str__(self) -> str:
        if self.number is None:
            return self.word
        return (
            _figures(self.number, _UNITS[self.axis])
            if self.axis in _UNITS
            else f"{self.axis} {_figures(self.number, '')}"
        )


NOVEL = Value("novelty", "new")


@dataclass(frozen=True, slots=True)
class Scope:
    """An empty field means unknown in a premise, and unrestricted in a claim."""

    types: tuple[str, ...] = ANY_LESION
    places: tuple[Place, ...] = ()
    """Each lesion lies in one of these."""
    descriptors: tuple[str, ...] = ()
    lacks: tuple[str, ...] = ()
    """Descriptors that are denied."""
    panels: tuple[str, ...] = ()
    size: Size | None = None
    landmarks: tuple[str, ...] = ()
    """Sites that the lesions lie beside."""
    words: tuple[str, ...] = ()
    """Modifiers that the grammar does not know."""
    values: tuple[Value, ...] = ()
    outside: tuple[Place, ...] = ()
    """No lesion lies in any of these."""

    def merged(self, other: Scope) -> Scope:
        """Two accounts of the same lesions, as one. Where their values differ, the first holds."""
        axes = {value.axis for value in self.values}
        return Scope(
            merged(other.types, self.types) if other.types != ANY_LESION else self.types,
            refined(self.places, other.places),
            merged(self.descriptors, other.descriptors),
            merged(self.lacks, other.lacks),
            merged(self.panels, other.panels),
            _narrower(self.size, other.size),
            merged(self.landmarks, other.landmarks),
            merged(self.words, other.words),
            self.values + tuple(value for value in other.values if value.axis not in axes),
            tuple(dict.fromkeys(self.outside + other.outside))[:_MAX_TRAITS],
        )

    def describe(self, plural: bool) -> str:
        noun = self.types[-1]
        parts = [*map(str, self.values), *(f"non-{name}" for name in self.lacks), *self.descriptors, *self.words]
        parts += (*self.types[:-1], inflection.plural(noun) if plural else noun)
        if self.size:
            figures = _figures(self.size, " mm")
            parts.append(figures if "than" in figures else f"of {figures}")
        parts.append(" or ".join(map(str, filter(None, self.places))))
        parts += (f"not {place}" for place in self.outside)
        if self.landmarks:
            parts.append("near the " + " and the ".join(self.landmarks))
        if self.panels:
            parts.append("in panel " + " or ".join(self.panels))
        return " ".join(filter(None, parts))

    def to_dict(self) -> dict[str, Any]:
        size = self.size and {
            "min": round(self.size.low, 3),
            "max": None if math.isinf(self.size.high) else round(self.size.high, 3),
        }
        return {
            "types": list(self.types),
            "places": [place.to_dict() for place in self.places],
            "descriptors": list(self.descriptors),
            "lacks": list(self.lacks),
            "panels": list(self.panels),
            "size_mm": size,
            "landmarks": list(self.landmarks),
            "words": list(self.words),
            "values": list(map(str, self.values)),
            "outside": [place.to_dict() for place in self.outside],
        }


def refined(places: tuple[Place, ...], details: tuple[Place, ...]) -> tuple[Place, ...]:
    """Two accounts of where the same lesions lie, as one."""
    if not places or not details or places == details:
        return places or details
    if len(places) > 1 and len(details) > 1:
        return details
    if len(places) == 1 and places[0].side and {detail.side for detail in details} == {"left", "right"}:
        return tuple(detail.joined(places[0]) if detail.side == places[0].side else detail for detail in details)
    if len(details) == 1 and details[0].side and {place.side for place in places} == {"left", "right"}:
        return tuple(details[0].joined(place) if place.side == details[0].side else place for place in places)
    joined = tuple(detail.joined(place) for place in places for detail in details)
    sides = {place.side for place in places + details} - {None}
    return places + details if len(joined) == 1 and len(sides) > 1 else joined


def merged(first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(first + second))[:_MAX_TRAITS] if second else first


def _narrower(first: Size | None, second: Size | None) -> Size | None:
    if not (first and second and first.is_bound) or first.conflicts(second):
        return first or second
    return Size(max(first.low, second.low), min(first.high, second.high), is_bound=True) if second.is_bound else second


def _figures(size: Size, unit: str) -> str:
    low, high = round(size.low, 3), round(size.high, 3)
    if math.isinf(high):
        return f"{low:g}{unit} or more" if low == size.low else f"larger than {low:g}{unit}"
    if not low and high:
        return f"up to {high:g}{unit}" if high == size.high else f"smaller than {high:g}{unit}"
    return f"{low:g}{unit}" if low == high else f"{low:g} to {high:g}{unit}"
