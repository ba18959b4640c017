"""A second, bolder reading of a premise: sites and descriptors that no lesion took go to the lesions beside them."""

from dataclasses import replace

from numvte.engine.graph.lesions import Group, LesionGraph
from numvte.engine.graph.ontology import Ontology
from numvte.engine.graph.scope import Place, Scope, merged
from numvte.engine.reading.sentences import Text
from numvte.engine.text.units import Unit, at

_MAX_GROUPS = 12
_MAX_UNITS = 400


def likely_scopes(graph: LesionGraph, text: Text, ontology: Ontology) -> dict[Group, Scope]:
    """A premise's only lesion takes the stray words of the whole text. Otherwise each takes its sentence's."""
    groups = [group for group in graph.groups() if not group.component]
    if len(groups) > _MAX_GROUPS or len(text.units) > _MAX_UNITS:
        return {}
    taken = {name for group in groups + graph.absences for name in _names(group.scope)}
    taken.update(site for absence in graph.absences for place in absence.view for site in place.sites)
    strays: list[tuple[range, list[Unit]]] = []
    for sentence in text.sentences:
        units = [inner for unit in sentence.units for inner in (unit, *unit.inner)]
        span = text.span(sentence.units[0].first, sentence.units[-1].stop)
        kept = [unit for index, unit in enumerate(units) if unit.name not in taken and _is_free(units, index)]
        strays.append((range(span.start, span.end), kept))
    is_alone = sum(not root.component for root in graph.roots) == 1
    scopes = {}
    for group in groups:
        starts = [other.span.start for other in (group, *group.repeats)]
        units = [unit for extent, some in strays if is_alone or any(n in extent for n in starts) for unit in some]
        scope = _widened(
            group.scope, [] if any(d.parts[0].span != group.span for d in group.divisions) else units, ontology
        )
        donors = [other for other in groups if other.scope.types == group.scope.types and other.scope.places]
        is_further = group.scope.landmarks or "graph.further" in group.rules
        if donors and is_further and not group.scope.places:  # "a bladder tumor and two near the trigone"
            scope = replace(scope, places=ontology.within_organ(scope.places, donors[0].scope.places))
        scopes[group] = scope
    return scopes


def _names(scope: Scope) -> tuple[str, ...]:
    placed = (name for place in scope.places for name in (*place.sites, *place.positions, place.side or ""))
    return (*scope.descriptors, *scope.lacks, *placed)


def _is_free(units: list[Unit], index: int) -> bool:
    """False of a word that is denied, and of the side of another finding: "a left pneumothorax"."""
    if units[index].negated or (units[index].role == "side" and at(units, index + 1).role == "finding"):
        return False
    return not any(at(units, index - back).is_a("negation", "no", "not") for back in (1, 2, 3))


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
            positions=merged(place.positions, named("position")),
        )
        for place in scope.places or (Place(),)
    )
    return replace(scope, places=places, descriptors=merged(scope.descriptors, named("descriptor")))
