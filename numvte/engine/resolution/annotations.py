"""Turns a figure's findings into a lesion graph."""

from dataclasses import replace

from numvte.engine.graph.fit import Fitter
from numvte.engine.graph.lesions import Group, LesionGraph, Tie
from numvte.engine.graph.scope import Place, Scope
from numvte.engine.logic.interval import ONE, ZERO
from numvte.engine.mentions.places import PLACE_ROLES, PlaceReader
from numvte.engine.mentions.reader import Reader
from numvte.engine.text.units import Size
from numvte.errors import InputError
from numvte.figure import Figure, Finding
from numvte.results import Span

_SIDES = {None: (None,), "left": ("left",), "right": ("right",), "bilateral": ("left", "right")}


def graph_of_figure(figure: Figure, reader: Reader) -> tuple[LesionGraph, str]:
    """The graph, and the findings in words; the groups' spans index those words."""
    graph = LesionGraph(typed=True)
    by_id: dict[str, Group] = {}
    fitter = Fitter(reader.ontology)
    sentences: list[str] = []
    offset = 0
    for finding in figure.findings:
        try:
            scope = _scope(finding, reader)
            words = f"{'no' if finding.count == ZERO else finding.count} {scope.describe(finding.count != ONE)}"
            group = Group(finding.count, scope, Span(offset, offset + len(words), words), str(finding.count))
            _add(graph, group, finding.id, by_id, fitter)
        except InputError as error:
            raise InputError(f"{figure.source}: {error}" if figure.source else str(error)) from None
        sentences.append(f"{words}.")
        offset += len(words) + 2
    return graph, " ".join(sentences) or "No findings."


def _add(graph: LesionGraph, group: Group, name: str | None, by_id: dict[str, Group], fitter: Fitter) -> None:
    group.rules = ("figure.finding",)
    first = group if name is None else by_id.setdefault(name, group)
    if group.count == ZERO:
        graph.absences.append(group)
    elif first is group:
        graph.add(group)
    elif fitter.apart(first.scope, group.scope):
        raise InputError(f"the findings with the id {name!r} lie in different places; give them different ids")
    elif count := first.count.overlap(group.count):
        first.count, first.scope = count, first.scope.merged(group.scope)
        graph.tie(group, Tie.SAME_AS, first)
    else:
        raise InputError(f"the findings with the id {name!r} count {first.count} and {group.count}; make them agree")


def _scope(finding: Finding, reader: Reader) -> Scope:
    phrases = reader.read(finding.type).phrases
    if len(phrases) != 1 or not phrases[0].types or phrases[0].count.min == 0:
        raise InputError(f"unknown lesion type {finding.type!r}; use one such as 'tumor', or add it to a grammar")
    traits = phrases[0].own
    for descriptor in finding.descriptors:
        units = reader.read(descriptor).units
        known = [unit for unit in units if unit.role == "descriptor"]
        if any(unit.role == "word" for unit in units) or not (known or all(u.role == "adjective" for u in units)):
            raise InputError(f"unknown descriptor {descriptor!r}; use one such as 'calcified', or add it to a grammar")
        for unit in known:
            traits.describe(unit.name, unit.negated or units[0].role == "negation")
    if finding.side not in _SIDES:
        raise InputError(f"unknown side {finding.side!r}; use 'left', 'right' or 'bilateral'")
    stated = _places(finding.site, reader) if finding.site else [Place()]
    if finding.side in ("left", "right") and any(place.side not in (None, finding.side) for place in stated):
        raise InputError(f"the site {finding.site!r} is not on the side {finding.side!r}; make them agree")
    places = (
        Place(side=side).joined(place).joined(implied)
        for side in _SIDES[finding.side]
        for place in stated
        for implied in traits.places or [Place()]
    )
    size = None if finding.size_mm is None else Size(finding.size_mm, finding.size_mm)
    panels = (finding.panel.strip("() ").lower(),) if finding.panel else ()
    return replace(traits.scope(phrases[0].types), places=tuple(filter(None, places)), size=size, panels=panels)


def _places(site: str, reader: Reader) -> list[Place]:
    reading = reader.read(site)
    units = reading.units
    start = next((index for index, unit in enumerate(units) if unit.role in PLACE_ROLES), None)
    places = [] if start is None else PlaceReader(reading.tokens, reader.ontology).read(units, start, len(units)).places
    if not places or any(unit.role == "word" for unit in units):
        raise InputError(
            f"unknown site {site!r}; use one such as 'liver' or 'right upper lobe', or add it to a grammar"
        )
    return [reader.as_body_part(place) for place in places]
