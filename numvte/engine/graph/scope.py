"""What is known or claimed about some lesions, apart from their number."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import Any

from numvte.engine.logic.interval import Interval
from numvte.engine.text.units import Size

# Far more than any text says of one lesion. The limit keeps the time linear.
_MAX_TRAITS = 32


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
        sites, positions = union(self.sites, other.sites), union(self.positions, other.positions)
        return Place(sites, self.side or other.side, positions, self.panels or other.panels, self.count or other.count)

    def __str__(self) -> str:
        if not self.sites and not self.positions:
            return f"on the {self.side}"
        words = " ".join(filter(None, (self.side, " / ".join(self.sites or self.positions))))
        detail = f" ({', '.join(self.positions)})" if self.sites and self.positions else ""
        return f"in {'' if words[-1].isdigit() else 'the '}{words}{detail}"


@dataclass(frozen=True, slots=True)
class Scope:
    """An empty field means unknown in a premise, and unrestricted in a claim."""

    types: tuple[str, ...] = ("lesion",)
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

    def merged(self, other: Scope) -> Scope:
        """Two accounts of the same lesions, as one."""
        return Scope(
            union(other.types, self.types) if other.types != ("lesion",) else self.types,
            tuple(refined(list(self.places), list(other.places))),
            union(self.descriptors, other.descriptors),
            union(self.lacks, other.lacks),
            union(self.panels, other.panels),
            self.size or other.size,
            union(self.landmarks, other.landmarks),
            union(self.words, other.words),
        )

    def describe(self, plural: bool) -> str:
        noun = self.types[-1]
        parts = [*(f"non-{name}" for name in self.lacks), *self.descriptors, *self.words, *self.types[:-1]]
        parts.append(_plural(noun) if plural else noun)
        if self.size:
            parts.append(_describe_size(self.size))
        parts.append(" or ".join(map(str, self.places)))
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
            "places": [{"sites": list(p.sites), "side": p.side, "positions": list(p.positions)} for p in self.places],
            "descriptors": list(self.descriptors),
            "lacks": list(self.lacks),
            "panels": list(self.panels),
            "size_mm": size,
            "landmarks": list(self.landmarks),
            "words": list(self.words),
        }


def refined(places: list[Place], details: list[Place]) -> list[Place]:
    """Two accounts of where the same lesions lie, as one."""
    if not places or not details:
        return places or details
    if len(places) > 1 and len(details) > 1:
        return details
    joined = [detail.joined(place) for place in places for detail in details]
    sides = {place.side for place in places + details} - {None}
    return places + details if len(joined) == 1 and len(sides) > 1 else joined


def union(first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(first + second))[:_MAX_TRAITS] if second else first


def _plural(noun: str) -> str:
    for ending, plural in (("is", "es"), ("us", "i"), ("ss", "sses"), ("ty", "ties"), ("cy", "cies")):
        if noun.endswith(ending):
            return noun[: -len(ending)] + plural
    return noun + "s"


def _describe_size(size: Size) -> str:
    low, high = round(size.low, 3), round(size.high, 3)
    if math.isinf(high):
        return f"of {low:g} mm or more" if low == size.low else f"larger than {low:g} mm"
    if not low:
        return f"of up to {high:g} mm" if high == size.high else f"smaller than {high:g} mm"
    return f"of {low:g} mm" if low == high else f"of {low:g} to {high:g} mm"
