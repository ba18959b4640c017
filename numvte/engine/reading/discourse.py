"""What a text has said of lesions so far, and the ways in which a phrase can be linked to that."""

from __future__ import annotations

from collections import defaultdict, deque
from enum import Enum
from typing import NamedTuple

from numvte.engine.graph.fit import Fitter
from numvte.engine.graph.lesions import Group, LesionGraph
from numvte.engine.graph.scope import Scope
from numvte.engine.reading.phrases import Phrase

# A phrase refers no further back than this, in all and under one type or site, which keeps the time linear.
LOOK_BACK = 12


class Referent(NamedTuple):
    """A phrase, and the group that it came to stand for."""

    phrase: Phrase
    group: Group


class Relation(Enum):
    """How a phrase stands to earlier lesions. The value is the status of its mention."""

    NEW = "counted"
    SAME = "repeated"
    SUMMARY = "summary"
    PART = "subset"
    COMPONENT = "component"
    INTERPRETATION = "interpretation"


class Link(NamedTuple):
    relation: Relation
    rule: str
    target: Referent | None = None
    rival: Link | None = None
    """What else the text allows."""


NEW = Link(Relation.NEW, "graph.distinct")


class Discourse:
    def __init__(self, fitter: Fitter) -> None:
        self.fitter = fitter
        self.ontology = fitter.ontology
        self.graph = LesionGraph()
        self.recent: deque[Referent] = deque(maxlen=LOOK_BACK)
        """The latest first."""
        self.groups: dict[Phrase, Group] = {}
        self.titles: set[Group] = set()
        """Groups that are so far only named, as in a heading, and not yet shown."""
        self.listed: set[Group] = set()
        """Headings whose plural is used up by the lesions that the text then lists."""
        self.reduced: set[Group] = set()
        """Groups of which some are gone."""
        self.anchors: dict[Group, Phrase] = {}
        """For each group, the phrase whose image it is seen in."""
        self.forgotten: set[Group] = set()
        self._index: dict[str, deque[Referent]] = defaultdict(lambda: deque(maxlen=LOOK_BACK))

    @property
    def host(self) -> Referent | None:
        """The latest lesions that are no component of others."""
        return next((other for other in self.recent if not other.group.component), None)

    def referent(self, phrase: Phrase | None) -> Referent | None:
        return Referent(phrase, self.groups[phrase]) if phrase and phrase in self.groups else None

    def candidates(self, scope: Scope) -> list[Referent]:
        """The recent referents, then earlier ones of the same type or site."""
        if len(self.groups) <= LOOK_BACK:
            return list(self.recent)
        earlier = (other for name in _names(scope) for other in self._index.get(name, ()))
        return [other for other in dict.fromkeys((*self.recent, *earlier)) if other.group not in self.forgotten]

    def remember(self, phrase: Phrase, group: Group) -> None:
        referent = Referent(phrase, group)
        self.recent.appendleft(referent)
        self.groups[phrase] = group
        if not self.anchors.setdefault(group, phrase).view:
            self.anchors[group] = phrase
        for name in _names(group.scope):
            self._index[name].appendleft(referent)

    def forget(self, root: Group) -> None:
        self.remove(root)
        self.forgotten.add(root)
        self.recent = deque((other for other in self.recent if other.group is not root), maxlen=LOOK_BACK)

    def remove(self, root: Group) -> None:
        roots = self.graph.roots
        del roots[next(index for index in range(len(roots) - 1, -1, -1) if roots[index] is root)]


def _names(scope: Scope) -> list[str]:
    return [scope.types[-1], *[site for place in scope.places[:2] for site in place.sites[:1]]]
