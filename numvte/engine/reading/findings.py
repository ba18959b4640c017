"""Turns a figure's findings into a lesion graph."""

from dataclasses import replace

from numvte.engine.graph.fit import Fitter
from numvte.engine.graph.lesions import Group, LesionGraph
from numvte.engine.graph.scope import Place, Scope, Value
from numvte.engine.logic.interval import ONE, ZERO
from numvte.engine.reading.choices import Choices
from numvte.engine.reading.description import scope_of
from numvte.engine.reading.divisions import Divider
from numvte.engine.reading.reader import TextReader
from numvte.engine.text.quantities import figure as stated_figure
from numvte.engine.text.spans import Span
from numvte.engine.text.units import Size
from numvte.errors import InputError
from numvte.figure import Figure, Finding

_SIDES = {None: (None,), "left": ("left",), "right": ("right",), "bilateral": ("left", "right")}


def graph_of_figure(figure: Figure, reader: TextReader) -> tuple[LesionGraph, str]:
    """The graph, and the findings in words; the groups' spans index those words."""
    graph = LesionGraph(typed=True)
    by_id: dict[str, Group] = {}
    sentences: list[str] = []
    offset = 0
    for finding in figure.findings:
        try:
            scope = _scope(finding, reader)
            words = f"{'no' if finding.count == ZERO else finding.count} {scope.describe(finding.count != ONE)}"
            if finding.size_range_mm:
                scope = replace(scope, size=Size(*finding.size_range_mm))
            group = Group(finding.count, scope, Span(offset, offset + len(words), words), str(finding.count))
            _add(graph, group, finding.id, by_id, reader.fitter)
        except InputError as error:
            raise InputError(f"{figure.source}: {error}" if figure.source else str(error)) from None
        sentences.append(f"{words}.")
        offset += len(words) + 2
    for root in graph.roots:
        Divider(reader.fitter).complete(root)
    return graph, " ".join(sentences) or "No findings."


def _add(graph: LesionGraph, group: Group, name: str | None, by_id: dict[str, Group], fitter: Fitter) -> None:
    group.rules = ("figure.finding",)
    first = group if name is None else by_id.setdefault(name, group)
    if group.count == ZERO:
        graph.absences.append(group)
    elif first is group:
        graph.roots.append(group)
    elif fitter.apart(first.scope, group.scope):
        raise InputError(f"the findings with the id {name!r} lie in different places; give them different ids")
    elif count := first.count.overlap(group.count):
        first.count, first.scope = count, first.scope.merged(group.scope)
        first.repeats.append(group)
    else:
        raise InputError(f"the findings with the id {name!r} count {first.count} and {group.count}; make them agree")


def _scope(finding: Finding, reader: TextReader) -> Scope:
    scope = _read(finding.type, reader)
    if scope is None:
        raise InputError(f"unknown lesion type {finding.type!r}; use one such as 'tumor', or add it to a grammar")
    for descriptor in finding.descriptors:
        roles = {unit.role for unit in reader.analyzer.text(descriptor).units}
        described = _read(f"a lesion that is {descriptor}", reader) or _read(f"a lesion with {descriptor}", reader)
        if described is None or "word" in roles or not ("descriptor" in roles or roles == {"adjective"}):
            raise InputError(f"unknown descriptor {descriptor!r}; use one such as 'calcified', or add it to a grammar")
        scope = scope.merged(described)
    if finding.side not in _SIDES:
        raise InputError(f"unknown side {finding.side!r}; use 'left', 'right' or 'bilateral'")
    stated = _places(finding.site, reader) if finding.site else (Place(),)
    if finding.side in ("left", "right") and any(place.side not in (None, finding.side) for place in stated):
        raise InputError(f"the site {finding.site!r} is not on the side {finding.side!r}; make them agree")
    places = (
        Place(side=side).joined(place).joined(implied)
        for side in _SIDES[finding.side]
        for place in stated
        for implied in scope.places or [Place()]
    )
    size = scope.size if finding.size_mm is None else Size(finding.size_mm, finding.size_mm)
    panels = (finding.panel.strip("() ").lower(),) if finding.panel else ()
    values = _values(finding, reader) + scope.values
    return replace(scope, places=tuple(filter(None, places)), size=size, panels=panels, values=values)


def _values(finding: Finding, reader: TextReader) -> tuple[Value, ...]:
    values = [] if finding.volume_ml is None else [Value("ml", number=Size(finding.volume_ml, finding.volume_ml))]
    if finding.change:
        values.append(Value("novelty" if finding.change in ("new", "known") else "change", finding.change))
    if finding.change not in (None, "new", "known"):
        values.append(Value("novelty", "known"))
    for name, number in finding.values.items():
        named = next((unit for unit in reader.analyzer.text(f"{name} 1").units if unit.size), None)
        if named is None:
            raise InputError(f"unknown grade or score {name!r}; use one such as 'BI-RADS', or add it to a grammar")
        values.append(Value(named.name, number=stated_figure(f"{number:g}")))
    return tuple(values)


def _places(site: str, reader: TextReader) -> tuple[Place, ...]:
    is_known = all(unit.role != "word" for unit in reader.analyzer.text(site).units)
    scope = _read(f"a lesion in {site}", reader) or _read(f"a lesion {site}", reader)
    if scope is None or not (is_known and scope.places):
        raise InputError(
            f"unknown site {site!r}; use one such as 'liver' or 'right upper lobe', or add it to a grammar"
        )
    return scope.places


def _read(words: str, reader: TextReader) -> Scope | None:
    """The scope of the one lesion phrase that the words make."""
    phrases = reader.read(reader.analyzer.text(words), Choices()).phrases
    return scope_of(phrases[0], None, reader.fitter) if len(phrases) == 1 and phrases[0].count.min else None
