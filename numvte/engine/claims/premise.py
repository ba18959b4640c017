"""A premise as the claims see it: its lesions, and its words."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from numvte.engine.claims.support import PremiseWords
from numvte.engine.graph.bounds import Bounds, as_count
from numvte.engine.graph.fit import Fitter
from numvte.engine.graph.lesions import Group, LesionGraph
from numvte.engine.graph.membership import Membership
from numvte.engine.graph.scope import Scope
from numvte.engine.logic.interval import ZERO, Interval
from numvte.engine.logic.sets import Intersect, Kind, Minus, Set
from numvte.engine.reading.sentences import Text
from numvte.engine.reading.strays import likely_scopes


@dataclass(slots=True)
class Tally:
    count: Interval | None
    """None when the premise is silent on the set."""
    bounds: Bounds
    membership: Membership
    denial: Group | None = None
    rules: list[str] = field(default_factory=list)


class Premise:
    def __init__(self, graph: LesionGraph, text: Text, fitter: Fitter, words: PremiseWords | None = None) -> None:
        self.graph, self.text, self.fitter = graph, text, fitter
        self.words = words or PremiseWords(text, fitter.ontology)

    @property
    def noun(self) -> str:
        return "figure" if self.graph.typed else "caption"

    @cached_property
    def likely(self) -> Mapping[Group, Scope]:
        return {} if self.graph.typed else likely_scopes(self.graph, self.text, self.fitter.ontology)

    def membership(
        self, *, bold: bool = False, generous: bool = False, strict: bool = False, denies: bool = False
    ) -> Membership:
        return Membership(self.graph, self.fitter, self.likely if bold else {}, denies, generous, strict)

    def tally(self, things: Set, membership: Membership | None = None) -> Tally:
        membership = membership or self.membership()
        bounds = Bounds([(things, 1)], membership)
        count = as_count(bounds.total())
        denial = self.denial(things) if self.graph.absences else None
        if (
            denial
            and denial.scope.words
            and count != ZERO
            and isinstance(things, Kind)
            and membership.named(things.test.types)
        ):
            denial = None  # an unknown word may limit the denial to others than those that are shown
        rules = ["scope.other_noun"] * membership.other_nouns
        if denial and not count.min and not (count.max != 0 and self._is_overruled(denial)):
            return Tally(ZERO, bounds, membership, denial, rules)
        return Tally(None if count == ZERO else count, bounds, membership, denial, rules)

    def _is_overruled(self, denial: Group) -> bool:
        """A denial of lesions that the premise shows, too, can only mean "no others"."""
        shown = (root.scope for root in self.graph.roots if root.count.min)
        return any(
            self.fitter.covers(denial.scope, scope) and not self.fitter.unrelated(denial.view, scope.places)
            for scope in shown
        )

    def names_trait(self, scope: Scope) -> bool:
        """Whether the premise has a word for something that narrows the scope, wherever it put it."""
        sites = (site for place in scope.places + scope.outside for site in place.sites)
        positions = {name for place in scope.places for name in place.positions}
        is_named = any(map(self.words.has_descriptor, scope.descriptors + scope.lacks)) or any(
            map(self.words.has_part_of, sites)
        )
        is_named |= bool(scope.size) and any(unit.role == "size" for unit in self.text.units)
        return not self.graph.typed and (is_named or any(unit.name in positions for unit in self.text.units))

    def denial(self, things: Set) -> Group | None:
        """The denial that covers the set, if there is one."""
        if isinstance(things, Minus):
            return self.denial(things.whole)
        if not isinstance(things, Kind):
            denials = [self.denial(part) for part in things.parts]
            return next(filter(None, denials), None) if isinstance(things, Intersect) or all(denials) else None
        scope = things.test
        if not isinstance(scope, Scope):
            return None
        if len(scope.places) > 1:
            denials = [self.denial(Kind(replace(scope, places=(place,)))) for place in scope.places]
            return denials[0] if all(denials) else None
        return next((absence for absence, denied in self._denials(scope) if self.fitter.covers(denied, scope)), None)

    def partial_denial(self, scope: Scope) -> tuple[Group, bool] | None:
        """A denial that may cover the scope, and whether it likely does: it only names a place, and the claim none."""
        fitter = self.fitter
        for absence, denied in () if scope.places else self._denials(scope):
            if fitter.covers(replace(denied, places=(), panels=()), scope):
                return absence, not any(place.side for place in denied.places) or not self.graph.roots
        alike = (group for group in self.graph.absences if fitter.has_type(scope, group.scope))
        return next(((group, False) for group in alike if not fitter.apart(scope, group.scope)), None)

    def _denials(self, scope: Scope) -> list[tuple[Group, Scope]]:
        in_view = [group for group in self.graph.absences if not self._is_out_of_view(scope, group)]
        panels = bool(scope.panels)
        return [(g, replace(g.scope, landmarks=(), words=(), panels=g.scope.panels if panels else ())) for g in in_view]

    def _is_out_of_view(self, scope: Scope, denial: Group) -> bool:
        is_aside = not denial.scope.places and self.fitter.unrelated(denial.view, scope.places)
        return is_aside or self.fitter.apart(scope, Scope(places=denial.view))

    def may_hide(self, scope: Scope) -> bool:
        """Whether the premise may put its lesions in the scope in words that were not read, or in other words."""
        if self.graph.typed or not (scope.places or scope.descriptors or scope.lacks or scope.outside):
            return False
        has_landmarks = bool(scope.places) and any(root.scope.landmarks for root in self.graph.roots)
        is_unplaced = bool(scope.places) and not all(root.scope.places for root in self.graph.roots)
        return has_landmarks or self.words.has_unknown or (is_unplaced and self.words.has_modality)

    def stray_site(self, scope: Scope) -> str | None:
        """A site of the scope that the premise names, though none of its lesions or denials was placed there."""
        if self.graph.typed or not self.graph.roots or not scope.places:
            return None
        wholes = self.fitter.ontology.wholes
        placed = {
            w for group in self.graph.groups() for place in group.scope.places for s in place.sites for w in wholes(s)
        }
        wanted = (site for place in scope.places for site in place.sites if site not in placed)
        return next((site for site in wanted if self.words.has_part_of(site)), None)
