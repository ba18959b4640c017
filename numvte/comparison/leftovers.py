"""What a text says beside the lesions that were read from it. An error that it may answer is a doubt instead."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from functools import cached_property

from numvte.engine.graph.fit import Fitter, stem
from numvte.engine.graph.lesions import Group, LesionGraph
from numvte.engine.graph.scope import Scope
from numvte.engine.reading.sentences import Sentence, Text
from numvte.engine.text.units import Size, Unit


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
    def _unread(self) -> dict[str, list[Sentence]]:
        """The findings that deny nothing and gave no lesion, by each site that holds one of theirs."""
        read = {sentence for root in self._graph.roots for sentence in self._sentences_of(root)}
        found = defaultdict(list)
        for sentence in () if self._graph.typed else self._text.sentences:
            if not (sentence in read or "negation" in sentence.roles or sentence.section == "background"):
                for site in self._sites(_units(sentence)):
                    found[site].append(sentence)
        return found

    def _sites(self, units: list[Unit]) -> set[str]:
        return {whole for unit in units if unit.role == "site" for whole in self._fitter.ontology.wholes(unit.name)}

    def has_size(self, root: Group, size: Size | None) -> bool:
        """Whether the size stands in a sentence about the lesions, though none of them took it."""
        sentences = self._sentences_of(root)
        roots = (other for other in self._graph.roots if not set(sentences).isdisjoint(self._sentences_of(other)))
        groups = [group for other in roots for group in other.walk()]
        taken = {group.scope.size.high for group in groups if group.scope.size}
        is_compared = any(value.axis == "change" for value in root.scope.values) and len(taken) == len(groups)
        stated = (one for sentence in sentences for unit in _units(sentence) for one in _sizes(unit))
        left = [] if is_compared and root.count.max == 1 else [one for one in stated if one.high not in taken]
        return size is not None and any(not one.conflicts(Size(size.high, size.high, size.slack)) for one in left)

    def has_place(self, root: Group, scope: Scope) -> bool:
        """Whether a sentence about the lesions names the scope's site, though none of them was placed there."""
        placed = {site for group in root.walk() for place in group.scope.places for site in place.sites}
        named = {unit.name for sentence in self._sentences_of(root) for unit in _units(sentence) if unit.role == "site"}
        return any(place.sites and place.sites[0] in named - placed for place in scope.places)

    def may_report(self, scope: Scope) -> bool:
        """Whether an unread finding has the site and a word like the noun, as "nodular appearances" has."""
        keys, stems = self._text.tokens.keys, {stem(name.split()[-1][:-1]) for name in self._fitter.nature(scope).types}
        sites = [site for place in scope.places for site in place.sites] or self._fitter.nature(scope).sites
        units = (unit for site in sites for sentence in self._unread.get(site, ()) for unit in _units(sentence))
        return any(
            any(one in keys[unit.stop - 1] for one in stems) or (scope.size and scope.size in _sizes(unit))
            for unit in units
        )


def _units(sentence: Sentence) -> list[Unit]:
    return [inner for unit in sentence.units for inner in (unit, *unit.inner)]


def _sizes(unit: Unit) -> list[Size]:
    return [unit.size, *unit.items] if unit.size and unit.role == "size" else []
