"""How far two accounts go to show that they are of the same lesions, and where they conflict."""

from __future__ import annotations

from enum import IntEnum
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from numvte.engine.graph.fit import Fitter
from numvte.engine.graph.ontology import Ontology
from numvte.engine.graph.scope import ANY_LESION, Place, Scope

_CACHED = 4096
# Each agreement weighs as much as it is unlikely to come about by chance.
_SAME_SIZE, _SAME_SITE, _SAME_RANK, _DETAIL = 4.0, 2.0, 2.0, 0.5
_CONFLICTS = {"site": 3.0, "side": 2.0, "size": 2.0, "change": 1.0}


class Naming(IntEnum):
    """How the nouns of two accounts compare."""

    APART = 0
    """A cyst and a stone."""
    OPEN = 1
    """A mass and a metastasis, or a nodule and a mass."""
    WIDER = 2
    """Any lesion and a cyst."""
    ALIKE = 3


class Likeness(NamedTuple):
    naming: Naming
    evidence: float
    """The weight of what agrees, less that of what conflicts."""
    conflicts: tuple[str, ...]
    """As kinds of error."""
    is_elsewhere: bool = False
    """Whether neither's site lies in the other's, though the two may overlap."""

    @property
    def is_other(self) -> bool:
        """Whether anything speaks against their being the same lesions."""
        return bool(self.conflicts) or self.is_elsewhere


class Likener:
    def __init__(self, fitter: Fitter) -> None:
        self.fitter, self._ontology = fitter, fitter.ontology
        self.likeness = lru_cache(_CACHED)(self._likeness)
        self._place = lru_cache(_CACHED)(self._compare_places)

    def _likeness(self, first: Scope, second: Scope) -> Likeness:
        naming = self._naming(first, second)
        if naming is Naming.APART:
            return Likeness(naming, 0, ())
        ours, theirs = self.places(first), self.places(second)
        if _reaches(first) and _reaches(second):  # two lesions may invade the same organ
            ours, theirs = ours[:1], theirs[:1]
        evidence, misplaced, is_elsewhere = max(
            (self._place(*pair) for pair in product(ours, theirs)), key=lambda found: (not found[1], found[0])
        )
        # Of two places that agree with a third, the one that stands alone agrees better.
        evidence += naming - _DETAIL / 2 * (len(ours) != len(theirs))
        is_sized_alike = are_sized_alike(first, second)
        if naming < Naming.ALIKE and not is_sized_alike and (is_elsewhere or self._is_other_thing(first, second)):
            return Likeness(Naming.APART, 0, ())
        conflicts = [misplaced] if misplaced else []
        if first.size and second.size:
            if first.size.conflicts(second.size):
                conflicts.append("size")
            elif first.size.is_bound == second.size.is_bound:
                evidence += _DETAIL if first.size.is_bound else _SAME_SIZE
                evidence += _DETAIL * (first.size.high == second.size.high)
        evidence += _DETAIL * (is_measured(first) == is_measured(second))
        if changes_conflict(first, second):
            conflicts.append("change")
        evidence += sum(_SAME_RANK if v.axis == "rank" else _DETAIL for v in {*first.values} & {*second.values})
        evidence += _DETAIL * bool(_around(first) & _around(second))
        natures = self.fitter.nature(first), self.fitter.nature(second)
        evidence += _DETAIL * min(len(natures[0].descriptors & natures[1].descriptors), 2)
        return Likeness(naming, evidence - sum(map(_CONFLICTS.__getitem__, conflicts)), tuple(conflicts), is_elsewhere)

    def places(self, scope: Scope) -> tuple[Place, ...]:
        """With the sites that the type implies: a meningioma is of the meninges."""
        sides = {place.side for place in scope.places} - {None}
        implied = Place(self.fitter.nature(scope).sites, sides.pop() if len(sides) == 1 else None)
        return tuple(place.joined(implied) for place in scope.places) or (implied,)

    def _is_other_thing(self, first: Scope, second: Scope) -> bool:
        """A plaque, a node or a named tumor is no lesion of another name, unless the two share a site."""
        ours, theirs = _around(first), _around(second)
        is_unlike = self._matter(first) != self._matter(second) or not any(map(self._is_look, (first, second)))
        is_far = self.fitter.unrelated((Place(tuple(ours)),), (Place(tuple(theirs)),))
        return is_far or (is_unlike and not ours & theirs)

    def _matter(self, scope: Scope) -> tuple[bool, bool]:
        return self.fitter.is_material(scope), "enlarged lymph node" in self.fitter.nature(scope).types

    def _is_look(self, scope: Scope) -> bool:
        return all(map(self._ontology.is_generic, scope.types))

    def may_interpret(self, diagnosis: Scope, look: Scope) -> bool:
        """Whether one names tumors, and the other only says how lesions of the same site look."""
        is_tumor = "tumor" in self.fitter.nature(diagnosis).types
        return is_tumor and self._is_look(look) and bool(diagnosis.places and look.places)

    def _naming(self, first: Scope, second: Scope) -> Naming:
        ontology, fitter = self._ontology, self.fitter
        ours, theirs = fitter.nature(first), fitter.nature(second)
        if (first.types == ANY_LESION) != (second.types == ANY_LESION):
            return Naming.WIDER
        shared = (ours.types & {*second.types} | theirs.types & {*first.types}).difference(ANY_LESION)
        if shared or fitter.has_type(first, second) or fitter.has_type(second, first):
            return Naming.ALIKE
        for one, other in ((first, theirs), (second, ours)):  # calcifications, and calcified plaques
            if ontology.implied("lesion", one.types, "as_descriptor") & other.descriptors:
                return Naming.WIDER
        are_named = not any(map(self._is_look, (first, second)))
        return Naming.APART if are_named and "tumor" not in ours.types & theirs.types else Naming.OPEN

    def _compare_places(self, first: Place, second: Place) -> tuple[float, str, bool]:
        """The weight of what agrees, the kind of conflict if there is one, and whether the sites are unrelated."""
        ontology = self._ontology
        shared = [(a, b) for a in first.sites for b in second.sites if ontology.related(a, b)]
        same = set(first.sites) & set(second.sites)
        is_as_fine = not same.isdisjoint(finest(first.sites + second.sites, ontology))
        evidence = _SAME_SITE * bool(shared) + _DETAIL * (min(len(same), 3) + is_as_fine)
        evidence += _DETAIL * (bool(first.positions) and set(first.positions) == set(second.positions))
        sides = [place.side or ontology.side_of(place.sites) for place in (first, second)]
        evidence += 2 * _DETAIL * (sides[0] is not None and sides[0] == sides[1])
        if self._lies_outside(first, second) and self._lies_outside(second, first):
            return evidence, "site", False
        if None not in sides and sides[0] != sides[1]:
            return evidence, "side", False
        if ontology.opposed("position", first.positions, second.positions):
            return evidence, "site", False
        return evidence, "", self.fitter.unrelated((first,), (second,))

    def _lies_outside(self, first: Place, second: Place) -> bool:
        """Whether it has a site that the other lacks, and cannot lie in."""
        wholes, disjoint = self._ontology.wholes, self._ontology.disjoint
        lacking = (site for site in first.sites if not any(site in wholes(own) for own in second.sites))
        return any(disjoint(site, own) for site in lacking for own in second.sites if own not in first.sites)


def finest(sites: tuple[str, ...], ontology: Ontology) -> tuple[str, ...]:
    """Without those that only hold another of them."""
    return tuple(site for site in sites if not any(site != own and site in ontology.wholes(own) for own in sites))


def changes_conflict(first: Scope, second: Scope) -> bool:
    ours, theirs = course_of(first), course_of(second)
    if not (ours and theirs):
        return False
    # A lesion that has grown or is stable was there before.
    return ours != theirs if "known" not in (ours, theirs) else "new" in (ours, theirs)


def course_of(scope: Scope) -> str:
    """One of new, grown, shrunk, stable and known, or nothing."""
    words = {value.axis: value.word for value in scope.values}
    return "new" if words.get("novelty") == "new" else words.get("change") or words.get("novelty", "")


def _reaches(scope: Scope) -> bool:
    """Whether it lies in its first place, and only extends into the others."""
    beyond = [site for place in scope.places[1:] for site in place.sites]
    return bool(beyond and scope.places[0].sites) and set(beyond) <= set(scope.landmarks)


def _around(scope: Scope) -> set[str]:
    return {*scope.landmarks, *(site for place in scope.places for site in place.sites)}


def is_measured(scope: Scope) -> bool:
    return scope.size is not None and not scope.size.is_bound


def are_sized_alike(first: Scope, second: Scope) -> bool:
    return is_measured(first) and first.size == second.size
