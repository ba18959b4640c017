"""Whether a group's lesions are of a kind that a claim names, given what else the premise names."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from numvte.engine.graph.fit import Fitter
from numvte.engine.graph.lesions import Group, LesionGraph
from numvte.engine.graph.scope import ANY_LESION, Place, Scope, Value
from numvte.engine.logic.sets import Fit


@dataclass(slots=True, eq=False)
class Membership:
    graph: LesionGraph
    fitter: Fitter
    scopes: Mapping[Group, Scope] = field(default_factory=dict)
    """For the bolder reading, scopes to take in place of the groups' own."""
    denies: bool = False
    """Whether the claim is a denial, for which a value that the premise is silent on stays open."""
    generous: bool = False
    """Whether a place or a trait that the premise leaves open is taken to fit."""
    strict: bool = False
    """Whether it is taken not to."""
    is_open: bool = False
    """Whether a place or a trait was left open."""
    other_nouns: bool = False
    """Whether lesions were left out for their noun."""
    _named: dict[tuple[str, ...], list[Group]] = field(default_factory=dict)
    _spoken: dict[tuple[tuple[str, ...], Value], Fit] = field(default_factory=dict)

    def fit(self, group: Group, claim: Scope) -> Fit:
        fitter, known = self.fitter, self.scopes.get(group, group.scope)
        kind = self._kind(group, claim)
        if kind is Fit.NO:
            return kind
        places = fitter.places(known, claim)
        # One lesion may reach into several places. Several lesions are each in one of them.
        place = max(places) if group.count.max == 1 or min(places) is max(places) else Fit.MAYBE
        if place is Fit.NO and claim.panels and group.divisions:
            return Fit.MAYBE  # a part may be shown in a panel of its own
        if place is Fit.MAYBE and self.scopes and len(self.graph.roots) > 1 and self._lies_elsewhere(group, claim):
            return Fit.NO
        fit = min(place, fitter.traits(known, claim))
        for value, stated in fitter.values(known, claim) if claim.size or claim.values else ():
            fit = min(fit, self._unstated(group, claim, value) if stated is None else stated)
        has_other_words = claim.words and known.words and fitter.traits(known, Scope(words=claim.words)) is Fit.MAYBE
        if fit is Fit.MAYBE and has_other_words and self.bears(claim):
            return Fit.NO  # "Forrest IIa ulcers", beside "Forrest III ulcers"
        if fit is Fit.MAYBE and not group.divisions:
            if group.unlike and self._is_counted_apart(group, known, claim):
                return Fit.NO
            self.is_open = True
            fit = Fit.YES if self.generous else Fit.NO if self.strict else fit
        return min(kind, fit)

    def named(self, types: tuple[str, ...]) -> list[Group]:
        """The groups that the premise names with these nouns, or with kinds of them."""
        if types not in self._named:
            wanted = Scope(types)
            self._named[types] = [group for group in self.graph.groups() if self.fitter.has_type(group.scope, wanted)]
        return self._named[types]

    def bears(self, claim: Scope) -> bool:
        """Whether some lesions of the premise, and not all, have the claim's unknown words."""
        wanted = Scope(words=claim.words)
        return len({self.fitter.traits(group.scope, wanted) for group in self.named(claim.types)}) > 1

    def _lies_elsewhere(self, group: Group, claim: Scope) -> bool:
        """Beside other lesions, one that is placed elsewhere is hardly in a site that only borders on its own."""
        known = group.scope
        if any(place.sites for place in known.places):
            return self.fitter.unrelated(tuple(Place(place.sites[:1]) for place in known.places), claim.places)
        beside = Scope(places=tuple(Place((site,)) for site in known.landmarks))
        return bool(known.landmarks) and self.fitter.apart(beside, claim)

    def _is_counted_apart(self, group: Group, known: Scope, claim: Scope) -> bool:
        both = claim.merged(known) if len(claim.places) < 2 and len(known.places) < 2 else claim
        return any(self.fitter.covers(other, both) for other in group.unlike)

    def _kind(self, group: Group, claim: Scope) -> Fit:
        if claim.types == ANY_LESION or self.fitter.has_type(group.scope, claim):
            return Fit.YES
        if self.graph.typed:
            # An annotated "tumor" may be a metastasis or a mass, but it is no cyst.
            ontology, known = self.fitter.ontology, self.fitter.nature(group.scope).types
            ours = [name for name in group.scope.types if not ontology.is_generic(name)]
            wanted = [name for name in claim.types if not ontology.is_generic(name) and name not in known]
            if any(own not in ontology.kinds(name) for own in ours for name in wanted):
                return Fit.NO
            if group.scope.types == ANY_LESION or (ours and wanted):
                return Fit.MAYBE
        if group.divisions or not self.named(claim.types):
            return Fit.MAYBE
        self.other_nouns = True
        return Fit.NO

    def _unstated(self, group: Group, claim: Scope, value: Value) -> Fit:
        """A value narrows a scope only where the premise speaks of it. If it singles some out, the rest are out."""
        key = (claim.types, value)
        if key not in self._spoken:
            alone = Scope(size=value.number) if value.axis == "size" else Scope(values=(value,))
            fits = {fit for other in self.named(claim.types) for _, fit in self.fitter.values(other.scope, alone)}
            is_open = Fit.NO in fits or self.denies
            self._spoken[key] = Fit.NO if Fit.YES in fits else Fit.MAYBE if is_open else Fit.YES
        return Fit.MAYBE if group.divisions else self._spoken[key]
