"""The hierarchies of lesion types, descriptors and anatomy that the grammar states."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product

from numvte.engine.grammar import Grammar
from numvte.engine.grammar.roles import MAIN
from numvte.engine.graph.scope import Place, Scope, merged

_BODY = "body"
_CACHED = 4096
_Links = Mapping[str, Iterable[str]]


class Ontology:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self._terms = grammar.terms
        self._types = self._hierarchy("lesion", "is_a")
        self._descriptors = self._hierarchy("descriptor", "is_a")
        self._sites = self._hierarchy("site", "within")
        self._modalities = self._hierarchy("modality", "is_a")
        self._inner_sites: dict[str, list[str]] = defaultdict(list)
        for site, wholes in self._sites.items():
            for whole in wholes:
                self._inner_sites[whole].append(site)
        # For each site, the partitions that name it, and the numbers of the cells in which they do.
        self._named: dict[str, dict[str, set[int]]] = defaultdict(dict)
        for partition, cells in grammar.partitions.items():
            for number, cell in enumerate(cells):
                for site in cell:
                    self._named[site].setdefault(partition, set()).add(number)
        self._suffixes = sorted(grammar.terms["suffix"].values(), key=lambda term: -len(term.words[0]))
        self.kinds = lru_cache(_CACHED)(self._kinds)
        self.wholes = lru_cache(_CACHED)(lambda site: _reached(self._sites, site))
        self.parts = lru_cache(_CACHED)(lambda site: _reached(self._inner_sites, site))
        self.part_of = lru_cache(_CACHED)(self._part_of)
        self.qualities = lru_cache(_CACHED)(lambda descriptor: _reached(self._descriptors, descriptor))
        self.disjoint = lru_cache(16 * _CACHED)(self._disjoint)
        self._extent = lru_cache(_CACHED)(self._find_extent)

    def _hierarchy(self, role: str, attribute: str) -> _Links:
        """The broader terms that each term names."""
        return {name: term.attributes.get(attribute, ()) for name, term in self._terms[role].items()}

    def _kinds(self, name: str) -> frozenset[str]:
        """A lesion type and all that it is a kind of. An unlisted type is the kind that its suffix names."""
        if name in self._types:
            return _reached(self._types, name) | {"lesion"}
        kind = next((term.name for term in self._suffixes if name.endswith(term.words[0])), "lesion")
        return frozenset({name, "lesion"}) | _reached(self._types, kind)

    def modalities(self, name: str) -> frozenset[str]:
        return _reached(self._modalities, name)

    def attribute(self, role: str, name: str, attribute: str) -> str | None:
        term = self._terms[role].get(name)
        value = term.attributes.get(attribute) if term else None
        return None if value is None else str(value)

    def has(self, role: str, name: str, flag: str) -> bool:
        term = self._terms[role].get(name)
        return term is not None and bool(term.attributes.get(flag))

    def is_generic(self, name: str) -> bool:
        """Whether the type says how a lesion looks (a mass, a nodule), and not what it is."""
        return self.has("lesion", name, "generic")

    def implied(self, role: str, names: Iterable[str], attribute: str) -> set[str]:
        """The values that these terms give to an attribute."""
        found: set[str] = set()
        for name in names:
            term = self._terms[role].get(name)
            value = term.attributes.get(attribute, ()) if term else ()
            found.update((value,) if isinstance(value, str) else value)
        return found

    def is_placed(self, site: str) -> bool:
        """False for a tissue that occurs all over the body."""
        return _BODY in self.wholes(site)

    def _disjoint(self, first: str, second: str) -> bool:
        """Whether nothing can lie in both sites. They may overlap unless the grammar parts them."""
        if self._is_absent(first, second) or self._is_absent(second, first):
            return True
        if not (self.is_placed(first) and self.is_placed(second) and self.parts(first).isdisjoint(self.parts(second))):
            return False
        exclusive = self.grammar.exclusive_sites
        if first in exclusive or second in exclusive:
            # Only through newer sites that were put within it can a version 1 site overlap one that shares no part.
            pairs = product(self.parts(first) - exclusive, self.parts(second) - exclusive)
            return all(self._parted(*pair) for pair in pairs)
        return self._parted(first, second)

    def _is_absent(self, tissue: str, site: str) -> bool:
        """Bone occurs all over the body, but not in the liver."""
        return not self.implied("site", (tissue,), "absent_from").isdisjoint(self.wholes(site))

    def _parted(self, first: str, second: str) -> bool:
        ours, theirs = self._extent(first), self._extent(second)
        return any(cells.isdisjoint(theirs[partition]) for partition, cells in ours.items() if partition in theirs)

    def _find_extent(self, site: str) -> dict[str, set[int]]:
        """In each partition, the cells that name the site or else its nearest wholes, and those that name its parts."""
        named = self.wholes(site) & self._named.keys()
        nearest: dict[str, list[set[int]]] = defaultdict(list)
        for whole in named:
            nearer = [other for other in named if other != whole and whole in self.wholes(other)]
            for partition, cells in self._named[whole].items():
                if not any(partition in self._named[other] for other in nearer):
                    nearest[partition].append(cells)
        # A site whose wholes have no cell in common is their junction, and reaches into each.
        extent = {partition: set.intersection(*cells) or set.union(*cells) for partition, cells in nearest.items()}
        for part in self.parts(site) & self._named.keys():
            for partition in extent.keys() & self._named[part].keys():
                extent[partition] |= self._named[part][partition]
        return extent

    def with_sites(self, place: Place, sites: tuple[str, ...]) -> Place:
        """The place, as lying also in those of `sites` that can hold it."""
        fitting = tuple(site for site in sites if not any(self.disjoint(site, own) for own in place.sites))
        return replace(place, sites=merged(place.sites, fitting))

    def within_organ(self, places: Sequence[Place], models: Sequence[Place]) -> tuple[Place, ...]:
        """After "two in the right lung", "one in the left" lies in the lung too."""
        shared = tuple(site for site in models[0].sites if all(site in m.sites for m in models)) if models else ()
        is_contrasted = not any(map(self.is_placed, shared))  # "five osseous and three hepatic"
        tissues = () if is_contrasted else tuple(site for site in shared if not self.is_placed(site))
        return tuple(self.with_sites(p, tissues if any(map(self.is_placed, p.sites)) else shared) for p in places)

    def _part_of(self, site: str, word: str) -> str | None:
        """The site that "the WORD of the SITE" has a name for: the head of the femur is the femoral head."""
        for words in self._terms["site"][site].words:
            match = self.grammar.layers[MAIN].lookup(words.split()[0], word)
            if match and match.term.role == "site":
                return match.term.name
        return None

    def side_of(self, sites: Iterable[str]) -> str | None:
        """The side of a site that only one side has, such as the lingula."""
        return min(self.implied("site", sites, "side"), default=None)

    def related(self, first: str, second: str) -> bool:
        return first in self.wholes(second) or second in self.wholes(first)

    def opposed(self, role: str, first: Iterable[str], second: Iterable[str]) -> bool:
        """Whether the two sets take different values on one axis, as "upper" and "lower" do."""
        ours, theirs = set(first), set(second)
        axes = self.implied(role, ours - theirs, "axis") & self.implied(role, theirs - ours, "axis")
        return bool(axes - self.implied(role, ours & theirs, "axis"))

    def mesh(self, scope: Scope) -> dict[str, str]:
        named = [("lesion", name) for name in scope.types]
        named += (("site", name) for place in scope.places for name in place.sites)
        return {name: found for role, name in named if (found := self.attribute(role, name, "mesh"))}


def _reached(links: _Links, name: str) -> frozenset[str]:
    """The name, and all that its links lead to."""
    found, pending = {name}, [name]
    while pending:
        new = set(links.get(pending.pop(), ())) - found
        found |= new
        pending += new
    return frozenset(found)
