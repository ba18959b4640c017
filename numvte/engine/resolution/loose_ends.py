"""A second, bolder reading of a premise: sites and descriptors that no lesion took go to the lesions beside them."""

from collections import defaultdict
from dataclasses import replace

from numvte.engine.graph.lesions import Group, LesionGraph
from numvte.engine.graph.ontology import Ontology
from numvte.engine.graph.scope import Place, Scope, union
from numvte.engine.mentions.reader import Reading
from numvte.engine.text.units import Unit, at

_MAX_GROUPS = 12
_MAX_UNITS = 400


def likely_scopes(graph: LesionGraph, reading: Reading, ontology: Ontology) -> dict[Group, Scope]:
    """A premise's only lesion takes the loose words of the whole text. Otherwise each takes its sentence's."""
    groups = [group for root in graph.roots if not root.component for group in (root, *graph.parts(root))]
    if len(groups) > _MAX_GROUPS or len(reading.units) > _MAX_UNITS:
        return {}
    taken = {name for group in groups + graph.absences for name in _names(group.scope)}
    loose: dict[int, list[Unit]] = defaultdict(list)
    sentences: dict[int, int] = {}
    for clause in reading.clauses:
        units = [inner for unit in clause.units for inner in (unit, *unit.inner)]
        loose[clause.sentence] += (u for i, u in enumerate(units) if u.name not in taken and not _is_denied(units, i))
        sentences |= {reading.tokens.starts[unit.first]: clause.sentence for unit in clause.units}
    is_alone = sum(not root.component for root in graph.roots) == 1
    scopes = {}
    for group in groups:
        own = {sentences.get(other.span.start) for other in (group, *graph.repeats(group))}
        units = [unit for number, some in loose.items() if is_alone or number in own for unit in some]
        scopes[group] = _widened(group.scope, units, ontology)
        donors = [other for other in groups if other.scope.types == group.scope.types and other.scope.places]
        if donors and group.scope.landmarks and not group.scope.places:  # "a bladder tumor and two near the trigone"
            scopes[group] = replace(
                scopes[group], places=ontology.within_organ(scopes[group].places, donors[0].scope.places)
            )
    return scopes


def _names(scope: Scope) -> tuple[str, ...]:
    placed = (name for place in scope.places for name in place.sites + place.positions)
    return (*scope.descriptors, *scope.lacks, *placed)


def _is_denied(units: list[Unit], index: int) -> bool:
    return units[index].negated or any(at(units, index - back).is_a("negation", "no", "not") for back in (1, 2, 3))


def _usual_organ(place: Place, ontology: Ontology) -> tuple[str, ...]:
    """A lesion of which we know only that it is in the chest is most likely in the lung."""
    return tuple(ontology.implied("site", place.sites, "mostly")) if len(place.sites) == 1 else ()


def _widened(scope: Scope, units: list[Unit], ontology: Ontology) -> Scope:
    def named(role: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(unit.name for unit in units if unit.term and unit.term.role == role))

    sides = [side for side in named("side") if side in ("left", "right")]
    places = tuple(
        replace(
            ontology.with_sites(place, named("site") + _usual_organ(place, ontology)),
            side=place.side or (sides[0] if len(sides) == 1 else None),
            positions=union(place.positions, named("position")),
        )
        for place in scope.places or (Place(),)
    )
    return replace(scope, places=places, descriptors=union(scope.descriptors, named("descriptor")))
