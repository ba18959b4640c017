"""What a text has said of lesions so far."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from numvte.engine.graph.fit import Fitter
from numvte.engine.graph.lesions import Group, LesionGraph
from numvte.engine.mentions.phrase import Phrase
from numvte.engine.mentions.reader import Reading

# A phrase refers no further back than this, which also keeps the time linear.
LOOK_BACK = 12


@dataclass(frozen=True, slots=True, eq=False)
class Referent:
    """A phrase, and the group that it came to stand for."""

    phrase: Phrase
    group: Group


class Bearing(Enum):
    """How a phrase stands to the lesions that were spoken of before it."""

    NEW = auto()
    SAME = auto()
    SUBSET = auto()
    SUMMARY = auto()
    COMPONENT = auto()
    INTERPRETATION = auto()


class Reference(NamedTuple):
    bearing: Bearing
    rule: str
    target: Referent | None = None
    guess: str = ""
    """What else the phrase may mean, when the text leaves it open."""


class Discourse:
    def __init__(self, reading: Reading, fitter: Fitter) -> None:
        self.reading = reading
        self.fitter = fitter
        self.ontology = fitter.ontology
        self.graph = LesionGraph()
        self.recent: deque[Referent] = deque(maxlen=LOOK_BACK)
        """The latest first."""
        self.titles: set[Group] = set()
        """Groups that are so far only named, as in a heading, and not yet shown."""
        self.anchors: dict[Group, Phrase] = {}
        """For each group, the phrase whose image it is seen in."""

    @property
    def last(self) -> Referent | None:
        return self.recent[0] if self.recent else None

    @property
    def host(self) -> Referent | None:
        """The latest lesions that are no component of others."""
        return next((other for other in self.recent if not other.group.component), None)

    def neighbor(self, phrase: Phrase) -> Referent | None:
        """The latest referent, if it is in the phrase's sentence."""
        last = self.last
        return last if last and last.phrase.clause.sentence == phrase.clause.sentence else None

    def is_title(self, referent: Referent) -> bool:
        return referent.group in self.titles

    def remember(self, phrase: Phrase, group: Group) -> None:
        self.recent.appendleft(Referent(phrase, group))
        if not self.reading.views[self.anchors.setdefault(group, phrase).clause]:
            self.anchors[group] = phrase

    def forget(self, root: Group) -> None:
        self.graph.remove(root)
        self.recent = deque((other for other in self.recent if other.group is not root), maxlen=LOOK_BACK)
