"""Reads both texts, aligns them, and asks whether another reading would give other errors."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from numvte.checker import Checker, default_checker
from numvte.comparison.likeness import Likener
from numvte.comparison.mismatches import Audit
from numvte.comparison.results import KINDS, Comparison
from numvte.engine.claims import certainty
from numvte.engine.graph.lesions import LesionGraph
from numvte.engine.reading.builder import build_graph
from numvte.engine.reading.choices import Choices, OpenPoint
from numvte.engine.reading.reader import TextReader
from numvte.engine.reading.sentences import Text
from numvte.figure import Figure

_LIKENERS: WeakKeyDictionary[TextReader, Likener] = WeakKeyDictionary()


@dataclass(frozen=True, slots=True)
class _Side:
    """One reading of the reference or of the candidate."""

    name: str
    text: Text
    graph: LesionGraph
    points: Sequence[OpenPoint] = ()
    doubts: list[str] = field(default_factory=list)


def compare(reference: str | Figure, candidate: str, *, checker: Checker | None = None) -> Comparison:
    """Align a candidate report's lesions with those of its reference, a text or a `Figure`, and name its errors."""
    if not isinstance(candidate, str):
        raise TypeError(f"the candidate must be a str, not {type(candidate).__name__}")
    checker = default_checker() if checker is None else checker
    reader = checker._reader
    likener = _LIKENERS.get(reader) or _LIKENERS.setdefault(reader, Likener(reader.fitter))
    sides = _read(checker, reference, "reference"), _read(checker, candidate, "candidate")
    audit = Audit([side.graph for side in sides], [side.text for side in sides], likener)
    doubts = sides[0].doubts + sides[1].doubts
    doubts += (
        f"in the {sides[side].name}, {span.text!r} ({span.start}–{span.end}) was taken to repeat other lesions"
        for side, span in audit.repeats
    )
    doubts += (
        f"unread words of the {sides[1 - side].name} may say the same as {span.text!r} ({span.start}–{span.end})"
        for side, span in dict.fromkeys(audit.excused)
    )
    for name, points, rival in () if doubts else _rivals(sides, reader, likener):
        if _tally(rival) != _tally(audit):
            doubts.append(f"in the {name}, {certainty.rival_doubt(points, _tally(rival))}")
            break
    return Comparison(sides[0].text.tokens.text, candidate, tuple(audit.findings), tuple(audit.errors), tuple(doubts))


def _read(checker: Checker, source: str | Figure, name: str) -> _Side:
    text, graph, _ = checker._premise(source, name, whole=True)
    if graph is not None:
        return _Side(name, text, graph)
    reader, choices, text.is_report = checker._reader, Choices(), True
    reading = reader.read(text, choices)
    graph, points = build_graph(reading.phrases, reader.fitter, choices)[0], list(choices.met)
    doubts = checker._unreadable(text, name) or [*certainty.text_doubts(reading, name)]
    doubts += (f"in the {name}, {doubt}" for doubt in certainty.too_many_readings(points))
    return _Side(name, text, graph, points, doubts)


def _rivals(
    sides: tuple[_Side, _Side], reader: TextReader, likener: Likener
) -> Iterator[tuple[str, Sequence[OpenPoint], Audit]]:
    """Each other reading of one text, against the likeliest of the other."""
    (reference, candidate), texts = sides, [side.text for side in sides]
    for points, graph in _rival_graphs(candidate, reader):
        yield candidate.name, points, Audit((reference.graph, graph), texts, likener)
    for points, graph in _rival_graphs(reference, reader):
        yield reference.name, points, Audit((graph, candidate.graph), texts, likener)


def _rival_graphs(side: _Side, reader: TextReader) -> Iterator[tuple[Sequence[OpenPoint], LesionGraph]]:
    def graph_of(text: Text, flipped: frozenset[OpenPoint] = frozenset()) -> LesionGraph:
        choices = Choices(flipped)
        return build_graph(reader.read(text, choices).phrases, reader.fitter, choices)[0]

    yield from certainty.rival_outcomes(side.points, lambda flipped: graph_of(side.text, flipped))
    if not side.graph.typed and (slips := side.text.slips()):
        yield [OpenPoint(slips[0], certainty.AS_WRITTEN)], graph_of(reader.analyzer.unrepaired(side.text))


def _tally(audit: Audit) -> str:
    counts = Counter(error.kind for error in audit.errors)
    listed = ", ".join(kind + f" ×{counts[kind]}" * (counts[kind] > 1) for kind in KINDS if counts[kind])
    return f"{len(audit.errors)} error{'s' * (len(audit.errors) > 1)} ({listed})" if listed else "no error"
