"""What a text says beside the lesions that were read from it. An error that it may answer is a doubt instead."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from functools import cached_property

from numvte.engine.graph.fit import Fitter, stem
from numvte.engine.graph.lesions import Group, LesionGraph
from numvte.engine.graph.scope import ANY_LESION, Scope
from numvte.engine.reading.sentences import Sentence, Text
from numvte.engine.text.units import Size, Unit

# In millimetres.
_ROUNDING = 0.5


class Leftovers:
    def __init__(self, text: Text, graph: LesionGraph, fitter: Fitter) -> None:
        self._text, self._graph, self._fitter = text, graph, fitter

    @cached_property
    def _starts(self) -> list[int]:
        return [self._text.tokens.starts[sentence.units[0].first] for sentence in self._text.sentences]

    def _sentences_of(self, root: Group) -> list[Sentence]:
        spans = (one.span for group in root.walk() for one in (group, *group.repeats))
        numbers = {bisect_right(self._starts, span.start) - 1 for span in spans}
        return [] if self._graph.typed else [self._text.sentences[number] for number in numbers]

    @cached_property
    def _roots(self) -> dict[Sentence, list[Group]]:
        found = defaultdict(list)
        for root in self._graph.roots:
            for sentence in self._sentences_of(root):
                found[sentence].append(root)
        return found

    @cached_property
    def _unread(self) -> dict[str, list[Sentence]]:
        """The sentences that gave no lesion, by each site that holds one of theirs.

        A question in the background is left out, and so is a denial that gives no size.
        """
        found = defaultdict(list)
        for sentence in () if self._graph.typed else self._text.sentences:
            is_question = sentence.section == "background" and "doubt" in sentence.roles
            is_denial = "negation" in sentence.roles and "size" not in sentence.roles
            if not (self._roots[sentence] or is_denial or is_question):
                for site in self._sites(_units(sentence)):
                    found[site].append(sentence)
        return found

    def _sites(self, units: list[Unit]) -> set[str]:
        named = [unit.name for unit in units if unit.role == "site"]
        named += (site for scope in _made_of(units) for site in self._fitter.nature(scope).sites)
        return {whole for site in named for whole in self._fitter.ontology.wholes(site)}

    def _neighbors(self, root: Group) -> tuple[list[Unit], list[Group]]:
        """The words of the sentences about some lesions, and all the lesions that were read from those."""
        sentences = self._sentences_of(root)
        roots = (other for sentence in sentences for other in self._roots[sentence])
        return [unit for one in sentences for unit in _units(one)], [group for one in roots for group in one.walk()]

    def has_size(self, root: Group, size: Size | None) -> bool:
        """Whether the size stands in a sentence about the lesions, though none of them took it."""
        changes = {value.word for group in root.walk() if group.count.max == 1 for value in group.scope.values}
        if size is None or {"grown", "shrunk"} & changes:
            return False  # the other size is the earlier one
        units, groups = self._neighbors(root)
        taken = {group.scope.size.high for group in groups if group.scope.size}
        return any(one.high not in taken and _is_as_long(one, size) for unit in units for one in _sizes(unit))

    def has_place(self, root: Group, scope: Scope) -> bool:
        """Whether a sentence about the lesions names the scope's site, though none of them was placed there."""
        units, groups = self._neighbors(root)
        placed = {site for group in groups for place in group.scope.places for site in place.sites}
        named = {unit.name for unit in units if unit.role == "site"} - placed
        return any(place.sites and place.sites[0] in named for place in scope.places)

    def may_report(self, scope: Scope) -> bool:
        """Whether an unread finding has the site, and the size or else a word like the noun, such as "nodular"."""
        nature = self._fitter.nature(scope)
        sites = [site for place in scope.places for site in place.sites] or (*nature.sites, *scope.landmarks)
        stems = tuple(stem(name.split()[-1]) for name in nature.types)
        sides = {place.side for place in scope.places} - {None}
        for units in (_units(sentence) for site in sites for sentence in self._unread.get(site, ())):
            stated = {unit.name for unit in units if unit.is_a("side", "left", "right")}
            if self._is_named_as_a_disease(scope, units):
                is_like = True
            elif scope.size:
                is_like = any(_is_as_long(one, scope.size) for unit in units for one in _sizes(unit))
            else:
                is_like = any(self._text.tokens.keys[unit.stop - 1].startswith(stems) for unit in units)
            if is_like and not (sides and stated and sides.isdisjoint(stated)):
                return True
        return False

    def _is_named_as_a_disease(self, scope: Scope, units: list[Unit]) -> bool:
        """ "Cholelithiasis" reports gallstones, and "atherosclerotic changes" calcified plaques."""
        fitter = self._fitter
        qualities = {unit.name for unit in units if unit.role == "descriptor" and not unit.negated}
        if fitter.is_material(scope) and qualities & fitter.nature(scope).descriptors:
            return True
        return any(fitter.nature(kind).types & {*scope.types} - {*ANY_LESION} for kind in _made_of(units))


def _made_of(units: list[Unit]) -> list[Scope]:
    return [Scope((str(kind),)) for unit in units if unit.role == "finding" and (kind := unit.attribute("made_of"))]


def _is_as_long(stated: Size, size: Size) -> bool:
    return abs(stated.high - size.high) <= _ROUNDING


def _units(sentence: Sentence) -> list[Unit]:
    return [inner for unit in sentence.units for inner in (unit, *unit.inner)]


def _sizes(unit: Unit) -> list[Size]:
    return [unit.size, *unit.items] if unit.size and unit.role == "size" else []
