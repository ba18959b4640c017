"""A premise as the claims see it: its lesions, and its words."""

from functools import cached_property

from numvte.engine.claims.support import Vocabulary
from numvte.engine.graph.fit import Fitter
from numvte.engine.graph.lesions import Group, LesionGraph
from numvte.engine.graph.scope import Scope
from numvte.engine.graph.tally import Tally, tally
from numvte.engine.mentions.gaps import loose_numbers, unknown_nouns
from numvte.engine.mentions.reader import Reading
from numvte.engine.resolution.loose_ends import likely_scopes

_MAX_DOUBTS = 5
_MAX_SURE_MENTIONS = 4


class Premise:
    def __init__(self, text: str, graph: LesionGraph, reading: Reading, fitter: Fitter) -> None:
        self.text = text
        self.graph = graph
        self.reading = reading
        self.vocabulary = Vocabulary(reading, fitter.ontology)
        self._fitter = fitter
        self.gaps = [] if graph.typed else _gaps(reading)
        """Doubts about any count that is read from the premise."""
        self.guesses = [] if graph.typed else _guesses(graph, reading)
        """Doubts that put a count off by one or so."""

    @property
    def noun(self) -> str:
        return "figure" if self.graph.typed else "caption"

    def tally(self, scope: Scope, *, likely: bool = False) -> Tally:
        return tally(self.graph, scope, self._fitter, self._likely if likely else None)

    def may_hide(self, scope: Scope) -> bool:
        """Whether unread words of the premise could put its lesions in the scope."""
        is_narrowed = bool(scope.places or scope.descriptors or scope.lacks)
        has_landmarks = bool(scope.places) and any(root.scope.landmarks for root in self.graph.roots)
        has_unread = any(unit.role == "word" for unit in self.reading.units)
        return is_narrowed and not self.graph.typed and (has_landmarks or has_unread)

    def stray_site(self, scope: Scope) -> str | None:
        """A site of the scope that the premise names, though none of its lesions was placed there."""
        if self.graph.typed or not self.graph.roots:
            return None
        wholes = self._fitter.ontology.wholes
        placed = {w for root in self.graph.roots for place in root.scope.places for s in place.sites for w in wholes(s)}
        wanted = (site for place in scope.places for site in place.sites if site not in placed)
        return next((site for site in wanted if self.vocabulary.has_part_of(site)), None)

    @cached_property
    def _likely(self) -> dict[Group, Scope] | None:
        return None if self.graph.typed else likely_scopes(self.graph, self.reading, self._fitter.ontology)


def _gaps(reading: Reading) -> list[str]:
    if not reading.phrases:
        return ["the premise names no lesion that the rules know"]
    nouns = unknown_nouns(reading)[:_MAX_DOUBTS]
    return [f"the premise counts {noun.text!r}, which the rules do not know" for noun in nouns]


def _guesses(graph: LesionGraph, reading: Reading) -> list[str]:
    guesses = [f"in the premise, {root.guess}" for root in graph.roots if root.guess]
    guesses += (f"could not tell what {span.text!r} counts in the premise" for span in loose_numbers(reading))
    if len(reading.phrases) > _MAX_SURE_MENTIONS:
        guesses.append(f"the premise's count was pieced together from {len(reading.phrases)} mentions")
    return guesses[:_MAX_DOUBTS]
