"""The lesion graph: groups of lesions, each counted once. Every kind of premise becomes one."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from numvte.engine.graph.scope import Place, Scope
from numvte.engine.logic.interval import ZERO, Interval
from numvte.engine.text.spans import Span


@dataclass(slots=True, eq=False)
class Group:
    count: Interval
    scope: Scope
    span: Span
    wording: str
    """The count as the premise puts it, such as "two"."""
    rules: tuple[str, ...] = ()
    component: bool = False
    """A part of a lesion, such as its calcification. It is no lesion of its own."""
    is_incidental: bool = False
    """Whether a report only touches on these lesions, so that another need not name them."""
    whole: Group | None = None
    divisions: list[Division] = field(default_factory=list)
    repeats: list[Group] = field(default_factory=list)
    """Later mentions of the same lesions."""
    unlike: tuple[Scope, ...] = ()
    """None of its lesions is in any of these scopes, since those that are were counted apart."""
    view: tuple[Place, ...] = ()
    """For an absence, what the images cover. It says nothing of the rest of the body."""

    def walk(self) -> Iterator[Group]:
        """The group, and each of its parts at any depth."""
        yield self
        for division in self.divisions:
            for part in division.parts:
                yield from part.walk()


@dataclass(slots=True, eq=False)
class Division:
    """Parts of a whole that share no lesion. A whole may be divided in several ways: by site, by calcification."""

    parts: list[Group]
    rest: Group | None = None
    """The lesions that are in no part, once the text has been read; None if the parts exhaust the whole."""

    @property
    def taken(self) -> Interval:
        return sum((part.count for part in self.parts), ZERO)

    @property
    def pieces(self) -> list[Group]:
        return [*self.parts, self.rest] if self.rest else self.parts


@dataclass(slots=True, eq=False)
class LesionGraph:
    roots: list[Group] = field(default_factory=list)
    """No two of them share a lesion."""
    absences: list[Group] = field(default_factory=list)
    """Scopes that are said to hold no lesion."""
    typed: bool = False
    """Whether the types are categories that exclude each other, as in annotations."""

    def groups(self) -> list[Group]:
        return [group for root in self.roots for group in root.walk()]

    def total(self) -> Interval:
        return sum((root.count for root in self.roots if not root.component), ZERO)
