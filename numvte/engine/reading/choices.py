"""The points at which a text can be read in two ways. A verdict is decided only if every reading gives its label."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from numvte.engine.text.spans import Span


class OpenPoint(NamedTuple):
    span: Span
    rival: str
    """What the words may also mean, as the rest of a sentence that starts with them."""


@dataclass(slots=True)
class Choices:
    """One reading: the preferred one at every point but those in `flipped`."""

    flipped: frozenset[OpenPoint] = frozenset()
    met: dict[OpenPoint, None] = field(default_factory=dict)
    """The points that this reading came to, in order."""

    def takes_rival(self, span: Span, rival: str) -> bool:
        point = OpenPoint(span, rival)
        self.met[point] = None
        return point in self.flipped
