"""The count of a text's or a figure's lesions, in all or in a scope, and whether every reading gives it."""

from numvte.engine.claims import certainty
from numvte.engine.claims.premise import Premise
from numvte.engine.claims.selections import Selection, Selector
from numvte.engine.graph.lesions import LesionGraph
from numvte.engine.logic.interval import ZERO, Interval
from numvte.engine.reading.builder import Entry, build_graph
from numvte.engine.reading.choices import Choices, OpenPoint
from numvte.engine.reading.gaps import unknown_nouns
from numvte.engine.reading.phrases import LISTED
from numvte.engine.reading.reader import TextReader
from numvte.engine.reading.sentences import Text
from numvte.errors import InputError
from numvte.results import LesionCount, Mention


def selection_of(words: str, reader: TextReader) -> Selection:
    """The lesions that a noun phrase names, such as "nodules in the left lung"."""
    reading = reader.read(reader.analyzer.text(words), Choices(), whole=True)
    phrases = reading.phrases
    selector = Selector(phrases, reader.fitter, cites_pathology=False)
    is_read = (
        reading.is_whole
        and not reading.gaps
        and not any(p.unread or p.own.words or p.number or p.negated for p in phrases)
    )
    if not phrases or not is_read or any(phrase.link not in LISTED for phrase in selector.claiming[1:]):
        raise InputError(f"cannot read {words!r} as a kind of lesion; write one such as 'nodules in the left lung'")
    first, *others = (
        selector.subject(p).narrowed(selector.predicate(p) or selector.subject(p)) for p in selector.claiming
    )
    return Selection(first.scope, first.limits, tuple(other.scope for other in others))


def count_text(reader: TextReader, text: Text, of: Selection | None) -> LesionCount:
    if not text.units:
        return LesionCount(text.tokens.text, ZERO, (), scope=of.scope if of else None)
    choices = Choices()
    reading = reader.read(text, choices, views=of is not None)
    graph, entries = build_graph(reading.phrases, reader.fitter, choices)
    total, points = _total(graph, text, of, reader), list(choices.met)

    def outcome(flipped: frozenset[OpenPoint] = frozenset(), text: Text = text) -> Interval:
        rival = Choices(flipped)
        phrases = reader.read(text, rival, views=of is not None).phrases
        return _total(build_graph(phrases, reader.fitter, rival)[0], text, of, reader)

    doubts = [*certainty.text_doubts(reading, "text"), *certainty.too_many_readings(points)]
    rivals = () if doubts else certainty.rival_outcomes(points, outcome)
    doubts += next(([certainty.rival_doubt(some, other)] for some, other in rivals if other != total), [])
    if (slips := text.slips()) and (written := outcome(text=reader.analyzer.unrepaired(text))) != total:
        doubts.append(certainty.rival_doubt([OpenPoint(slips[0], certainty.AS_WRITTEN)], written))
    mentions = tuple(
        _mention(entry, text) for entry in entries if not (entry.phrase.is_pronoun or "state" in entry.phrase.marks)
    )
    return LesionCount(
        text.tokens.text,
        total,
        mentions,
        tuple(doubts),
        tuple(unknown_nouns(text)) if doubts else (),
        of.scope if of else None,
    )


def count_figure(reader: TextReader, graph: LesionGraph, text: Text, of: Selection | None) -> LesionCount:
    groups = [(group, "counted") for group in graph.roots] + [(group, "absent") for group in graph.absences]
    groups += [(again, "repeated") for group in graph.roots for again in group.repeats]
    mentions = (
        Mention(
            group.span.text, group.count, group.span.start, group.span.end, group.span, group.scope, status, group.rules
        )
        for group, status in sorted(groups, key=lambda pair: pair[0].span.start)
    )
    return LesionCount(
        text.tokens.text, _total(graph, text, of, reader), tuple(mentions), scope=of.scope if of else None
    )


def _total(graph: LesionGraph, text: Text, of: Selection | None, reader: TextReader) -> Interval:
    if of is None:
        return graph.total()
    premise = Premise(graph, text, reader.fitter)
    return premise.tally(of.without_sides().things, premise.membership(denies=True)).count or ZERO


def _mention(entry: Entry, text: Text) -> Mention:
    phrase = entry.phrase
    unit = phrase.head.units[0]
    stop = unit.inner[0].stop if unit.inner else phrase.head.stop
    head, rules = text.span(stop - 1, stop), tuple(dict.fromkeys((*phrase.rules, entry.rule)))
    return Mention(head.text, phrase.count, head.start, head.end, phrase.span, entry.scope, entry.status, rules)
