"""Whether lesions of which one thing is known fall in the scope of a claim: yes, no or maybe."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from numvte.engine.graph.ontology import Ontology
from numvte.engine.graph.scope import Place, Scope, Value
from numvte.engine.logic.sets import Fit
from numvte.engine.text.units import JUST_OVER, Size

_STEM = 5


class Nature(NamedTuple):
    """All that follows from some types and descriptors."""

    types: frozenset[str]
    descriptors: frozenset[str]
    lacks: frozenset[str]
    sites: tuple[str, ...]


def stem(word: str) -> str:
    return word.removesuffix("s")[:_STEM]


class Fitter:
    def __init__(self, ontology: Ontology) -> None:
        self.ontology = ontology
        self._nature = lru_cache(4096)(self._derive)

    def nature(self, scope: Scope) -> Nature:
        return self._nature(scope.types, scope.descriptors, scope.lacks)

    def _derive(self, types: tuple[str, ...], descriptors: tuple[str, ...], lacks: tuple[str, ...]) -> Nature:
        ontology = self.ontology
        stated = _all(map(ontology.qualities, descriptors))
        kinds = _all(map(ontology.kinds, {*types, *ontology.implied("descriptor", stated, "type")}))
        qualities = stated | _all(map(ontology.qualities, ontology.implied("lesion", kinds, "implies")))
        lacking = frozenset({*lacks, *ontology.implied("descriptor", qualities, "lacks")})
        return Nature(kinds, qualities, lacking, tuple(sorted(ontology.implied("lesion", kinds, "site"))))

    def is_material(self, scope: Scope) -> bool:
        return any(self.ontology.has("lesion", kind, "material") for kind in self.nature(scope).types)

    def has_type(self, known: Scope, claim: Scope) -> bool:
        kinds = self.nature(known).types
        # Of "tumor nodules", the kind matters and the look does not.
        wanted = [name for name in claim.types if not self.ontology.is_generic(name)] or claim.types
        return all(name in kinds or self._is_by_site(name, known, kinds) for name in wanted)

    def _is_by_site(self, name: str, known: Scope, kinds: frozenset[str]) -> bool:
        """A calculus in the gallbladder is a gallstone."""
        ontology = self.ontology
        if not known.places or not ontology.has("lesion", name, "by_site"):
            return False
        site = ontology.attribute("lesion", name, "site")
        is_there = all(any(site in ontology.wholes(own) for own in place.sites) for place in known.places)
        return is_there and all(
            parent in kinds or self._is_by_site(parent, known, kinds)
            for parent in ontology.implied("lesion", (name,), "is_a")
        )

    def traits(self, known: Scope, claim: Scope) -> Fit:
        """The fit of everything but the type, the place and the stated values."""
        if not (claim.descriptors or claim.lacks or claim.size or claim.landmarks or claim.words):
            return Fit.YES
        nature = self.nature(known)
        fits = [self._descriptor(nature, name) for name in claim.descriptors]
        fits += (self._lack(nature, name) for name in claim.lacks)
        if claim.size and claim.size.is_bound:
            fits.append(within(known.size, claim.size))
        if claim.landmarks:
            fits += (_sure(any(self.ontology.related(a, b) for a in known.landmarks)) for b in claim.landmarks)
        if claim.words:
            fits.append(_sure({*map(stem, claim.words)} <= {*map(stem, known.words)}))
        return min(fits, default=Fit.YES)

    def places(self, known: Scope, claim: Scope) -> list[Fit]:
        """The fit of each place that the lesions are known to lie in."""
        if not (claim.places or claim.outside or claim.panels):
            return [Fit.YES]
        implied = self.nature(known).sites
        fits = []
        for place in known.places or (Place(),):
            fit = max((self._lies(known, place, implied, wanted) for wanted in claim.places), default=Fit.YES)
            for unwanted in claim.outside:
                fit = min(fit, Fit(Fit.YES - self._lies(known, place, implied, unwanted)))
            fits.append(min(fit, _panel(place.panels or known.panels, claim.panels)))
        return fits

    def values(self, known: Scope, claim: Scope) -> Iterator[tuple[Value, Fit | None]]:
        """The fit of each value that the claim states, or None where nothing is known on its axis."""
        if (size := claim.size) and not size.is_bound:
            is_rough = known.size is not None and known.size.is_bound
            agrees = Fit.NO if known.size and known.size.conflicts(size) else None if is_rough else Fit.YES
            yield Value("size", number=size), agrees if known.size else None
        for value in claim.values:
            own = next((own for own in known.values if own.axis == value.axis), None)
            if value.number and value.number.is_bound:
                yield value, within(own.number if own else None, value.number)
            else:
                yield value, None if own is None else Fit.NO if own.conflicts(value) else Fit.YES

    def covers(self, wide: Scope, narrow: Scope) -> bool:
        """Whether whatever lies in `narrow` lies in `wide`."""
        if not self.has_type(narrow, wide) or min(self.traits(narrow, wide), *self.places(narrow, wide)) is not Fit.YES:
            return False
        return all(fit is Fit.YES for _, fit in self.values(narrow, wide))

    def apart(self, first: Scope, second: Scope) -> bool:
        """Whether the places of two scopes exclude each other."""
        implied = self.nature(first).sites if second.places and not first.places else ()
        return bool(second.places) and all(
            self._place(place, implied, other) is Fit.NO
            for place in first.places or (Place(),)
            for other in second.places
        )

    def unrelated(self, first: tuple[Place, ...], second: tuple[Place, ...]) -> bool:
        """Whether both name sites of the body, and none of one lies in any of the other, though they may overlap."""
        ontology = self.ontology
        ours, theirs = (
            [site for p in some for site in p.sites if ontology.is_placed(site)] for some in (first, second)
        )
        return bool(ours and theirs) and not any(ontology.related(one, other) for one in ours for other in theirs)

    def _descriptor(self, nature: Nature, name: str) -> Fit:
        if name in nature.descriptors:
            return Fit.YES
        qualities = self.ontology.qualities(name)
        if qualities & nature.lacks or self.ontology.opposed("descriptor", nature.descriptors, qualities):
            return Fit.NO
        # "Nodular" is said of a nodule, and "metastatic" of a metastasis.
        return _sure(self.ontology.attribute("descriptor", name, "type") in nature.types)

    def _lack(self, nature: Nature, name: str) -> Fit:
        if self.ontology.qualities(name) & nature.lacks:
            return Fit.YES
        return Fit(Fit.YES - self._descriptor(nature, name))

    def _is_median(self, place: Place) -> bool:
        return any(self.ontology.has("position", name, "median") for name in place.positions)

    def _lies(self, known: Scope, place: Place, implied: tuple[str, ...], wanted: Place) -> Fit:
        fit = self._place(place, implied, wanted)
        if fit is Fit.MAYBE and any(self._place(wanted.joined(place), implied, no) is Fit.YES for no in known.outside):
            return Fit.NO
        return fit

    def _place(self, known: Place, implied: tuple[str, ...], wanted: Place) -> Fit:
        ontology = self.ontology
        sites = known.sites + implied
        fit = Fit.YES
        for site in wanted.sites:
            if not any(site in ontology.wholes(own) for own in sites):
                fit = min(fit, Fit.NO if any(ontology.disjoint(site, own) for own in sites) else Fit.MAYBE)
        if wanted.side and wanted.side != (side := known.side or ontology.side_of(sites)):
            fit = min(fit, Fit.NO if side else Fit.MAYBE)
        if (wanted.side and not known.side and self._is_median(known)) or (known.side and self._is_median(wanted)):
            return Fit.NO if not (known.side and wanted.side) and known.positions != wanted.positions else fit
        if wanted.positions and not set(wanted.positions) <= set(known.positions):
            # A kidney's lower pole may lie in the upper abdomen.
            is_comparable = not (known.sites and wanted.sites and set(known.sites).isdisjoint(wanted.sites))
            is_opposed = is_comparable and ontology.opposed("position", known.positions, wanted.positions)
            fit = min(fit, Fit.NO if is_opposed else Fit.MAYBE)
        return fit


def within(known: Size | None, wanted: Size) -> Fit:
    if known is None:
        return Fit.MAYBE
    if wanted.low <= known.low and known.high <= wanted.high:
        return Fit.YES
    return Fit.NO if known.high < wanted.low or wanted.high < known.low else Fit.MAYBE


def opposite_bound(size: Size) -> Size | None:
    if size.is_bound and math.isinf(size.high):
        return Size(0, size.low - JUST_OVER, is_bound=True)
    return Size(size.high + JUST_OVER, math.inf, is_bound=True) if size.is_bound and not size.low else None


def _panel(known: Iterable[str], wanted: tuple[str, ...]) -> Fit:
    if not wanted or not set(known).isdisjoint(wanted):
        return Fit.YES
    return Fit.NO if known else Fit.MAYBE


def _sure(is_known: bool) -> Fit:
    return Fit.YES if is_known else Fit.MAYBE


def _all(sets: Iterable[frozenset[str]]) -> frozenset[str]:
    return frozenset().union(*sets)
