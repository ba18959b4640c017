"""A premise as the claims see it: its lesions, and its words."""

from functools import cached_property

from numvte.claims.support import Vocabulary
from numvte.graph.fit import Fitter
from numvte.graph.lesions import Group, LesionGraph
from numvte.graph.loose_ends import likely_scopes
from numvte.graph.scope import Scope
from numvte.graph.tally import Tally, tally
from numvte.mentions.reader import Reading


class Premise:
    def __init__(self, graph: LesionGraph, reading: Reading, fitter: Fitter) -> None:
        self.graph = graph
        self.reading = reading
        self.vocabulary = Vocabulary(reading, fitter.ontology)
        self._fitter = fitter

    @property
    def noun(self) -> str:
        return "figure" if self.graph.typed else "caption"

    def tally(self, scope: Scope, *, likely: bool = False) -> Tally:
        return tally(self.graph, scope, self._fitter, self._likely if likely else None)

    def may_hide(self, scope: Scope) -> bool:
        """Whether unread words of the premise could put its lesions in the scope."""
        is_narrowed = bool(scope.places or scope.descriptors or scope.lacks)
        return is_narrowed and not self.graph.typed and any(unit.role == "word" for unit in self.reading.units)

    @cached_property
    def _likely(self) -> dict[Group, Scope] | None:
        return None if self.graph.typed else likely_scopes(self.graph, self.reading, self._fitter.ontology)
