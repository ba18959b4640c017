"""The lesion graph: groups of lesions, each counted once. Every kind of premise becomes one."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

import networkx as nx

from numvte.engine.graph.scope import Place, Scope
from numvte.engine.logic.interval import ZERO, Interval
from numvte.engine.text.spans import Span


class Tie(Enum):
    SAME_AS = "same-as"
    PART_OF = "part-of"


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
    sample: bool = False
    """As a part, it is only an example: the rest of the whole may be like it."""
    shown: bool = True
    """False when the premise speaks of the lesions only in passing."""
    view: tuple[Place, ...] = ()
    """For an absence, what the images cover. It says nothing of the rest of the body."""
    guess: str = ""
    """What had to be guessed to count these lesions once."""


class LesionGraph:
    """Groups are tied by same-as and part-of. Those that no tie joins are distinct from each other."""

    def __init__(self, *, typed: bool = False) -> None:
        self._ties: nx.DiGraph[Group] | None = None  # most captions need none, and a graph takes time to make
        self.roots: list[Group] = []
        self.absences: list[Group] = []
        """Scopes that are said to hold no lesion."""
        self.typed = typed
        """Whether the types are categories that exclude each other, as in annotations."""

    def add(self, group: Group) -> None:
        self.roots.append(group)

    def remove(self, root: Group) -> None:
        del self.roots[next(index for index in range(len(self.roots) - 1, -1, -1) if self.roots[index] is root)]

    def tie(self, group: Group, tie: Tie, other: Group) -> None:
        self._ties = self._ties if self._ties is not None else nx.DiGraph()
        self._ties.add_edge(group, other, tie=tie)

    def parts(self, whole: Group) -> list[Group]:
        return self._tied_to(whole, Tie.PART_OF)

    def count_of_parts(self, whole: Group) -> Interval:
        return sum((part.count for part in self.parts(whole)), ZERO)

    def repeats(self, group: Group) -> list[Group]:
        return self._tied_to(group, Tie.SAME_AS)

    def whole(self, part: Group) -> Group | None:
        if self._ties is None or part not in self._ties:
            return None
        return next((other for other, edge in self._ties.succ[part].items() if edge["tie"] is Tie.PART_OF), None)

    def total(self) -> Interval:
        return sum((root.count for root in self.roots if not root.component), ZERO)

    def _tied_to(self, group: Group, tie: Tie) -> list[Group]:
        if self._ties is None or group not in self._ties:
            return []
        return [other for other, edge in self._ties.pred[group].items() if edge["tie"] is tie]
