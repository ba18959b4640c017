"""A verdict: the label of the preferred reading, and whether every other reading gives it too."""

from __future__ import annotations

from dataclasses import replace

from numvte.engine.claims import certainty
from numvte.engine.claims.assertions import MAX_ASSERTIONS
from numvte.engine.claims.judge import Judgement
from numvte.engine.claims.premise import Premise
from numvte.engine.claims.support import PremiseWords
from numvte.engine.claims.trace import dropped_claim, judged_claim, presumed_claim
from numvte.engine.claims.verdict import Hypothesis, hypothesis_of, judgements, label_of, loose_label
from numvte.engine.graph.lesions import LesionGraph
from numvte.engine.logic import Label, Policy
from numvte.engine.logic.interval import ZERO
from numvte.engine.logic.sets import Kind
from numvte.engine.logic.statements import Count
from numvte.engine.reading.builder import build_graph
from numvte.engine.reading.choices import Choices, OpenPoint
from numvte.engine.reading.reader import TextReader
from numvte.engine.reading.sentence_reader import Reading
from numvte.engine.reading.sentences import Text
from numvte.results import OutOfFigure, Span, Verdict


class Pair:
    """A premise and a hypothesis. `graph` is given for a figure, whose text only names its findings."""

    def __init__(
        self, reader: TextReader, premise: Text, graph: LesionGraph | None, hypothesis: Text, policy: Policy
    ) -> None:
        self.reader, self.policy, self.texts = reader, policy, (premise, hypothesis)
        self.words = PremiseWords(premise, reader.ontology)
        self.points = [Choices(), Choices(), Choices()]
        """Those of the premise, of the hypothesis, and of their comparison."""
        self.reading: Reading | None
        self.reading, self.premise = (
            self._premise(self.points[0])
            if graph is None
            else (None, Premise(graph, premise, reader.fitter, self.words))
        )
        self.hypothesis = self._hypothesis(self.points[1])
        self.judged = judgements(self.hypothesis, self.premise, policy, self.points[2])
        self.loose = label_of(self.hypothesis, self.judged)

    def _premise(self, choices: Choices) -> tuple[Reading, Premise]:
        reading = self.reader.read(self.texts[0], choices)
        graph, _ = build_graph(reading.phrases, self.reader.fitter, choices)
        return reading, Premise(graph, self.texts[0], self.reader.fitter, self.words)

    def _hypothesis(self, choices: Choices) -> Hypothesis:
        return hypothesis_of(self.reader.read(self.texts[1], choices, whole=True), self.reader.fitter, choices)

    def _label(self, flipped: frozenset[OpenPoint]) -> Label:
        choices = Choices(flipped)
        premise = self.premise if flipped.isdisjoint(self.points[0].met) else self._premise(choices)[1]
        hypothesis = self.hypothesis if flipped.isdisjoint(self.points[1].met) else self._hypothesis(choices)
        return label_of(hypothesis, judgements(hypothesis, premise, self.policy, choices))

    def _as_written(self) -> Label:
        premise, hypothesis = (self.reader.analyzer.unrepaired(text, whole=True) for text in self.texts)
        return Pair(self.reader, premise, None if self.reading else self.premise.graph, hypothesis, self.policy).loose

    def verdict(self) -> Verdict:
        hypothesis, loose = self.hypothesis, self.loose
        doubts = [*certainty.hypothesis_doubts(hypothesis, self.words)]
        doubts += certainty.panel_doubts(self.texts[1], self.reader.ontology.grammar)
        if self.reading and (any(self.judged) or self.policy is Policy.CLOSED):
            doubts += certainty.text_doubts(self.reading, "premise")
            doubts += ["the premise names no lesion that the rules know"] * (not self.reading.phrases)
            doubts += certainty.value_doubts(self.reading, hypothesis)
        doubts += certainty.measure_doubts(hypothesis, self.words)
        points = [point for choices in self.points for point in choices.met]
        doubts += certainty.too_many_readings(points)
        possible = set(Label) if doubts else {loose}
        for rivals, label in certainty.rival_outcomes(points, self._label):
            if label is not loose and (len(rivals) == 1 or len(possible) == 1):
                doubts.append(certainty.rival_doubt(rivals, label))
            possible.add(label)
        if (slips := self.texts[0].slips() + self.texts[1].slips()) and (label := self._as_written()) is not loose:
            doubts.append(certainty.rival_doubt([OpenPoint(slips[0], certainty.AS_WRITTEN)], label))
            possible.add(label)
        outside = [span for span in hypothesis.outside.spans if not self._is_compared(span)]
        unsupported = self._unsupported() if loose is Label.ENTAILMENT else ()
        strict = Label.NEUTRAL if loose is Label.ENTAILMENT and (outside or unsupported) else loose
        claims = (
            judged_claim(judged, self.premise, self.policy)
            if judged
            else dropped_claim(assertion, hypothesis.outside.dropped[assertion.phrase], self.reader.ontology)
            for assertion, judged in zip(hypothesis.assertions, self.judged, strict=False)
        )
        return Verdict(
            self.texts[0].tokens.text,
            self.texts[1].tokens.text,
            self.policy,
            loose,
            Label.CONTRADICTION
            if loose is Label.NEUTRAL and any(map(self._gives_wrong_value, self.judged))
            else strict,
            tuple(claims),
            tuple(outside),
            unsupported,
            tuple(dict.fromkeys(doubts)),
            tuple(label for label in Label if label not in possible),
        )

    def _is_compared(self, span: OutOfFigure) -> bool:
        """A grade or a score that the premise states is compared, and is not out of figure."""
        axes = {value.axis for one in self.judged if one for value in one.assertion.scope.values if value.number}
        stated = (value.axis for group in self.premise.graph.groups() for value in group.scope.values)
        return span.reason == "measurement" and not axes.isdisjoint(stated)

    def _gives_wrong_value(self, judged: Judgement | None) -> bool:
        """Whether the claim is about the premise's own lesions, and gives them a value that conflicts."""
        if judged is None or judged.found.count is not None or not isinstance(judged.assertion.statement, Count):
            return False
        scope, phrase = judged.assertion.scope, judged.assertion.phrase
        if not (scope.values or scope.size) or not phrase.definite or phrase.within or not judged.claimed.min:
            return False
        return bool((self.premise.tally(Kind(replace(scope, size=None, values=()))).count or ZERO).min)

    def _unsupported(self) -> tuple[Span, ...]:
        """In-figure content of the hypothesis that the premise says nothing of."""
        scopes = [assertion.scope for assertion in self.hypothesis.assertions]
        compared = {site for scope in scopes for place in scope.places + scope.outside for site in place.sites}
        compared.update(name for scope in scopes for name in scope.descriptors + scope.lacks)
        text, outside = self.texts[1], self.hypothesis.outside.tokens
        units = (
            u
            for u in text.units
            if u.name not in compared and u.first not in outside and u.first not in self.hypothesis.reading.keywords
        )
        return tuple(
            text.span(unit.first, unit.stop) for unit in units if not self.words.supports(unit, text.tokens.keys)
        )


def blind_verdict(reader: TextReader, text: Text) -> Verdict:
    """With no premise, a verdict is decided only where the text itself says that the lesions are not shown."""
    hypothesis = hypothesis_of(reader.read(text, Choices(), whole=True), reader.fitter, Choices(), blind=True)
    dropped, assertions = hypothesis.outside.dropped, hypothesis.assertions[:MAX_ASSERTIONS]
    claims = [
        dropped_claim(a, dropped[a.phrase], reader.ontology)
        if a.phrase in dropped
        else presumed_claim(a, reader.ontology)
        for a in assertions
    ]
    loose = loose_label(
        [((), claim.label) for claim in claims if not claim.out_of_figure], len(claims) == len(hypothesis.assertions)
    )
    doubts = list(certainty.hypothesis_doubts(hypothesis, None))
    if any(a.phrase not in dropped or dropped[a.phrase].reason != "not shown" for a in assertions):
        doubts.insert(0, "no premise was compared")
    strict = Label.NEUTRAL if hypothesis.outside.spans else loose
    return Verdict(
        None,
        text.tokens.text,
        Policy.MEDVTE,
        loose,
        strict,
        tuple(claims),
        tuple(hypothesis.outside.spans),
        doubts=tuple(dict.fromkeys(doubts)),
    )
