"""A count that may be known only within bounds."""

from __future__ import annotations

from dataclasses import dataclass

from numvte.errors import InputError


@dataclass(frozen=True, slots=True)
class Interval:
    """The whole numbers from `min` to `max`, both included. `max` is None when the count is open."""

    min: int
    max: int | None

    def __post_init__(self) -> None:
        if self.min < 0 or (self.max is not None and self.max < self.min):
            raise InputError(f"a count needs 0 <= min <= max, not min={self.min} and max={self.max}")

    @classmethod
    def exactly(cls, number: int) -> Interval:
        return cls(number, number)

    @property
    def is_exact(self) -> bool:
        return self.min == self.max

    def __contains__(self, number: int) -> bool:
        return self.min <= number and (self.max is None or number <= self.max)

    def __add__(self, other: Interval) -> Interval:
        return Interval(self.min + other.min, None if self.max is None or other.max is None else self.max + other.max)

    def without(self, part: Interval) -> Interval:
        """What is left of this count once `part` of it is taken away."""
        low = 0 if part.max is None else max(self.min - part.max, 0)
        return Interval(low, None if self.max is None else max(self.max - part.min, 0))

    def within(self, other: Interval) -> bool:
        return other.min <= self.min and (other.max is None or (self.max is not None and self.max <= other.max))

    def below(self, other: Interval) -> bool:
        return self.max is not None and self.max < other.min

    def overlap(self, other: Interval) -> Interval | None:
        """The numbers in both intervals, or None when they share none."""
        if self.below(other) or other.below(self):
            return None
        ends = [end for end in (self.max, other.max) if end is not None]
        return Interval(max(self.min, other.min), min(ends, default=None))

    def hull(self, other: Interval) -> Interval:
        """The narrowest interval that holds both."""
        high = None if self.max is None or other.max is None else max(self.max, other.max)
        return Interval(min(self.min, other.min), high)

    def or_fewer(self) -> Interval:
        return Interval(0, self.max)

    def or_more(self) -> Interval:
        return Interval(self.min, None)

    def to_dict(self) -> dict[str, int | None]:
        return {"min": self.min, "max": self.max}

    def __str__(self) -> str:
        if self.max is None:
            return f"at least {self.min}" if self.min else "any number of"
        return str(self.min) if self.is_exact else f"{self.min} to {self.max}"


ZERO = Interval(0, 0)
ONE = Interval(1, 1)
SOME = Interval(1, None)
SEVERAL = Interval(2, None)
UNKNOWN = Interval(0, None)
